<!-- A player's colour. A name always stands beside it. -->
<script lang="ts">
  import { COLOURS } from './colours';

  const { colour }: { colour: number } = $props();
</script>

<span style:background={COLOURS[colour]?.paint}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 0.8em;
    height: 0.8em;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--line);
    forced-color-adjust: none;
  }
</style>
