<script lang="ts">
  import type { RoundView } from '../backend/types';
  import Stat from '../parts/Stat.svelte';
  import { t } from '../text';
  import { fineClock, number } from '../text/format';

  const { round, hidesClock }: { round: RoundView; hidesClock?: boolean } = $props();
</script>

<dl class="row figures">
  <Stat label={t('result-moves')}>{number(round.moves)}</Stat>
  <Stat label={t('result-minimum')}>{number(round.minimum)}</Stat>
  {#if !hidesClock}<Stat label={t('result-time')}>{fineClock(round.timeMs)}</Stat>{/if}
</dl>
