<!-- The way to the Journey from the home screen, and for a newcomer straight into its first lesson. -->
<script lang="ts">
  import Route from '@lucide/svelte/icons/route';
  import X from '@lucide/svelte/icons/x';
  import type { HomeView } from '../../backend/types';
  import { send } from '../../state/game.svelte';
  import { go, open } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import { resumeLabel } from '../../text/resume';
  import ModeTile from '../ModeTile.svelte';
  import { stepName } from './names';

  const { home }: { home: HomeView } = $props();
  const { nextStep } = $derived(home);
  const status = $derived(
    nextStep ? t('home-nextStep', { step: stepName(nextStep) }) : t('home-journeyDone'),
  );
</script>

<ModeTile
  Icon={Route}
  title={t('journey-title')}
  status={home.offerLesson ? undefined : status}
  testid="journey"
  onclick={() => go('journey')}
>
  {#if home.offerLesson && nextStep}
    <div class="offer">
      <button
        class="button plain"
        data-testid="first-lesson"
        onclick={() => open({ type: 'journey', step: nextStep.id })}
      >
        {home.isNextStepBegun ? resumeLabel(stepName(nextStep)) : t('home-offer')}
      </button>
      <button
        class="button icon plain"
        aria-label={t('home-declineOffer')}
        onclick={() => send({ type: 'declineLesson' })}
      >
        <X />
      </button>
    </div>
  {/if}
</ModeTile>

<style>
  .button {
    border-radius: inherit;
  }

  .offer {
    display: flex;
    flex: 1 1 9rem;
    max-width: max-content;
    border-radius: inherit;
  }

  .offer .button:first-child {
    padding-inline: 0.2rem;
    font-size: 0.86rem;
    font-weight: 500;
    text-decoration: underline;
    text-decoration-color: var(--gold);
    text-underline-offset: 0.2em;
    text-wrap: balance;
  }
</style>
