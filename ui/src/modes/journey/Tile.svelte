<!-- The way to the Journey from the home screen, and for a newcomer straight into its first lesson. -->
<script lang="ts">
  import Route from '@lucide/svelte/icons/route';
  import X from '@lucide/svelte/icons/x';
  import type { HomeView } from '../../backend/types';
  import { send } from '../../state/game.svelte';
  import { go } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import { stepName } from './names';

  const { home }: { home: HomeView } = $props();
  const { nextStep } = $derived(home);
</script>

<div class="tile">
  <button
    class={['button plain', { grow: !home.offerLesson }]}
    data-testid="learn"
    onclick={() => go({ name: 'learn' })}
  >
    <Route /><span class="figure">{t('journey-title')}</span>
    {#if !home.offerLesson}
      <span class="quiet">
        {nextStep ? t('home-nextStep', { step: stepName(nextStep) }) : t('home-journeyDone')}
      </span>
    {/if}
  </button>
  {#if home.offerLesson && nextStep}
    <div class="offer">
      <button
        class="button plain"
        data-testid="first-lesson"
        onclick={() => send({ type: 'openStep', id: nextStep.id })}
      >
        {t('home-offer')}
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
</div>

<style>
  .tile {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--raised);
  }

  .button {
    flex-wrap: wrap;
    border-radius: inherit;
  }

  .button:not(.icon) {
    padding-inline: 0.7rem;
  }

  .tile > .button :global(svg) {
    color: var(--gold);
  }

  .figure {
    font-size: 1.1rem;
  }

  .quiet {
    font-size: 0.84rem;
    font-weight: 400;
  }

  .offer {
    display: flex;
    flex: 1 1 8rem;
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
  }
</style>
