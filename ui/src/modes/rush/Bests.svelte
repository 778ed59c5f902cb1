<!-- One form's five best. -->
<script lang="ts">
  import type { RushSummary } from '../../backend/types';
  import { dotted, t } from '../../text';
  import { date, number } from '../../text/format';
  import { pace } from './wording';

  const { bests }: { bests: RushSummary[] } = $props();
</script>

<ol class="rows" aria-label={t('rush-bests')}>
  {#each bests as run, index (run.id)}
    <li data-testid="rush-best">
      <span class="figure quiet">{index + 1}</span>
      <div class="grow">
        <p>{date(run.finishedAt)}</p>
        <p class="quiet">{dotted(t('rush-slipCount', run), t('rush-paceOf', { pace: pace(run) }))}</p>
      </div>
      <span class="figure">{number(run.solved)}</span>
    </li>
  {/each}
</ol>

<style>
  .figure {
    font-size: 1.2rem;
  }

  li:first-child .figure:last-child {
    color: var(--gold);
  }

  div {
    min-width: 0;
  }

  div .quiet {
    font-size: 0.8rem;
  }
</style>
