<!-- A lesser figure, over what it compares with. -->
<script lang="ts">
  import Stat from './Stat.svelte';

  interface Props {
    label: string;
    value: string;
    note?: string;
    isGood: boolean;
    testid: string;
  }

  const { label, value, note, isGood, testid }: Props = $props();
</script>

<Stat {label}>
  <span data-testid={testid}>{value}</span>
  {#if note}<small class={{ better: isGood }} data-testid="{testid}-note">{note}</small>{/if}
</Stat>

<style>
  span {
    font-size: min(1.15rem, 6vw);
  }

  span,
  small {
    display: block;
  }

  small {
    color: var(--quiet);
    font:
      500 0.78rem/1.3 Inter,
      sans-serif;
  }

  .better {
    color: var(--gold);
  }
</style>
