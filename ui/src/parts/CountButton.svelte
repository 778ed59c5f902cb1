<!-- Takes a round that somebody else played out of the bests, or puts it back. -->
<script lang="ts">
  import type { Id } from '../backend/types';
  import { countRound } from '../state/counting.svelte';
  import { t } from '../text';

  interface Props {
    id: Id;
    counts: boolean;
    label?: string;
    onchange?: () => void;
  }

  const { id, counts, label, onchange }: Props = $props();

  function toggle() {
    void countRound(id, !counts);
    onchange?.();
  }
</script>

<button class="button grow quiet" data-testid="count" onclick={toggle}>
  {label ?? t(counts ? 'count-stop' : 'count-resume')}
</button>

<style>
  button {
    font-weight: 500;
  }
</style>
