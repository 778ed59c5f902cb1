<!-- The way to the lessons from the home screen, and for a newcomer straight into the first. -->
<script lang="ts">
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import X from '@lucide/svelte/icons/x';
  import type { HomeView } from '../../backend/types';
  import { send } from '../../state/game.svelte';
  import { go } from '../../state/navigation.svelte';
  import { t } from '../../text';

  const { home }: { home: HomeView } = $props();
</script>

<div class="tile">
  <button
    class={['button plain', { grow: !home.offerLesson }]}
    data-testid="learn"
    onclick={() => go({ name: 'learn' })}
  >
    <GraduationCap /><span class="figure">{t('learn-title')}</span>
    {#if !home.offerLesson}
      <span class="quiet">
        {t('home-learnNote', { done: home.lessonsDone.length, lessons: home.lessons })}
      </span>
    {/if}
  </button>
  {#if home.offerLesson}
    <div class="offer">
      <button
        class="button plain"
        data-testid="first-lesson"
        onclick={() => send({ type: 'openLesson', lesson: 1 })}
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
