<script lang="ts">
  import { isApple } from '../platform/system';
  import { text } from '../text';
</script>

<dl>
  {#each text.keys.rows(isApple ? 'Cmd' : 'Ctrl') as [keys, does] (does)}
    <dt>
      {#each keys as key (key)}<kbd>{key}</kbd>{/each}
    </dt>
    <dd>{does}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(42%) 1fr;
    gap: 0.35rem 0.8rem;
    align-items: baseline;
    font-size: 0.9rem;
    text-align: start;
  }

  dt {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }
</style>
