<script lang="ts">
  import type { Explanation } from '../../backend/types';
  import ThreeSteps from '../../parts/ThreeSteps.svelte';
  import { t } from '../../text';

  const { explanation, takesFocus }: { explanation: Explanation; takesFocus: boolean } = $props();
  const { disks, predicted, minimum: moves, smallerMinimum } = $derived(explanation);
</script>

<section class="card" data-testid="explanation">
  <h2 tabindex="-1" {@attach (heading) => void (takesFocus && heading.focus())}>
    {predicted === moves
      ? t('discover-predictedRight', { disks, moves })
      : t('discover-predictedWrong', { disks, moves, predicted })}
  </h2>
  <p>{t('discover-steps', { disks: disks - 1, moves: smallerMinimum })}</p>
  <ThreeSteps {disks} />
  <p class="figure" dir="ltr">{smallerMinimum} + 1 + {smallerMinimum} = {moves}</p>
  <p>{t('discover-formula')}</p>
</section>

<style>
  .figure {
    color: var(--gold);
    font-size: 1.5rem;
    text-align: center;
  }
</style>
