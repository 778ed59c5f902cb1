<!-- The way to the Journey from the home screen. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { DiskKind, HomeView, Stacks } from '../../backend/types';
  import Picture from '../../parts/Picture.svelte';
  import { go } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import { stepName } from './names';

  const stack = (kind: DiskKind) => [3, 2].map((size) => ({ size, kind }));
  const TWINS: Stacks = [stack('light'), stack('dark'), []];

  const { home }: { home: HomeView } = $props();

  const status = $derived.by(() => {
    if (home.offersWelcome) return t('home-journeyAbout');
    return home.nextStep ? t('home-nextStep', { step: stepName(home.nextStep) }) : t('home-journeyDone');
  });
</script>

<button class="card" data-testid="journey" onclick={() => go('journey')}>
  <span class="words">
    <span class="figure">{t('journey-title')}</span>
    <span class="quiet">{status}</span>
  </span>
  <span class="picture" aria-hidden="true"><Picture stacks={TWINS} height="2.5rem" /></span>
  <ChevronRight />
</button>

<style>
  button {
    flex: none;
    flex-direction: row;
    align-items: center;
    gap: 0.4rem;
    min-height: var(--target);
    padding: min(0.6rem, 0.9vh) clamp(0.7rem, 1.6vw, 1.1rem);
    text-align: start;
  }

  @media (hover: hover) {
    button:hover {
      border-color: var(--quiet);
    }
  }

  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  .figure {
    font-size: 1.25rem;
    line-height: 1.2;
  }

  .quiet {
    font-size: 0.84rem;
    line-height: 1.3;
  }

  .picture {
    width: 5rem;
  }

  @container app (height < 40rem) {
    .words {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      column-gap: 0.6rem;
    }

    .figure {
      font-size: 1.1rem;
    }

    .picture {
      display: none;
    }
  }
</style>
