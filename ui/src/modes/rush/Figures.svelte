<script lang="ts">
  import type { RoundView, RushView } from '../../backend/types';
  import Digits from '../../parts/Digits.svelte';
  import Stat from '../../parts/Stat.svelte';
  import { t } from '../../text';
  import { number } from '../../text/format';
  import Countdown from './Countdown.svelte';

  const { mode, round }: { mode: RushView; round: RoundView } = $props();
</script>

<Stat label={t('rush-solved')}><Digits value={mode.solved} testid="solved" /></Stat>
{#if mode.leftMs !== null}
  <Stat label={t('rush-left')}>
    <Countdown leftMs={mode.leftMs} isRunning={round.running} />
  </Stat>
{:else if mode.slipsLeft !== null}
  <Stat label={t('rush-slipsLeft')}><span data-testid="slips-left">{number(mode.slipsLeft)}</span></Stat>
{/if}
