<!-- One chapter, which unfolds in place to its idea and its steps. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { onMount, tick } from 'svelte';
  import type { ChapterView } from '../../../backend/types';
  import Sketch from '../../../board/Sketch.svelte';
  import { remembered } from '../../../state/places.svelte';
  import { t } from '../../../text';
  import StepTile from './StepTile.svelte';
  import { PICTURES } from './pictures';

  const { view, next }: { view: ChapterView; next: string | null } = $props();
  const { chapter, steps, practice } = $derived(view);
  const { emblem, strip } = $derived(PICTURES[chapter]);
  const holdsNext = $derived(steps.some(({ step }) => step.id === next));
  const done = $derived(steps.filter(({ grade }) => grade).length);

  // svelte-ignore state_referenced_locally
  const place = remembered<{ isOpen?: boolean; wasShown?: boolean; showsPractice?: boolean }>(
    'journey',
    chapter,
    {},
  );
  const isOpen = $derived(place.isOpen ?? (holdsNext || chapter === 'method'));

  const showsPractice = $derived(place.showsPractice ?? practice.some(({ isBegun }) => isBegun));
  const practised = $derived(practice.filter(({ grade }) => grade).length);

  let section: HTMLElement;
  const reveal = () => section.scrollIntoView({ block: 'nearest' });

  async function toggle() {
    place.isOpen = !isOpen;
    await tick();
    reveal();
  }

  onMount(() => {
    if (holdsNext && !place.wasShown) reveal();
    place.wasShown = true;
  });
</script>

<section class={chapter} bind:this={section}>
  <h2>
    <button class="button plain" aria-expanded={isOpen} data-testid="chapter" onclick={toggle}>
      <span class="emblem" aria-hidden="true"><Sketch stacks={emblem} /></span>
      <span class="words">
        <span class="figure">{t('journey-chapter', view)}</span>
        <span class="quiet">{t('journey-about', view)}</span>
      </span>
      {#if done > 0}<span class="quiet count">{t('journey-count', { done, steps: steps.length })}</span>{/if}
      {#if isOpen}<ChevronDown />{:else}<ChevronRight />{/if}
    </button>
  </h2>
  {#if isOpen}
    <div class="idea">
      <p>{t('journey-idea', view)}</p>
      <div class="strip" aria-hidden="true">
        {#each strip as stacks, frame (frame)}
          {#if frame > 0}<ChevronRight />{/if}<Sketch {stacks} />
        {/each}
      </div>
    </div>
    <div class="steps">
      {#each steps as entry (entry.step.id)}<StepTile {entry} isNext={entry.step.id === next} />{/each}
    </div>
    {#if practice.length > 0}
      <button
        class="button plain more"
        aria-expanded={showsPractice}
        data-testid="more-practice"
        onclick={() => (place.showsPractice = !showsPractice)}
      >
        <span class="words">{t('journey-practice')}</span>
        {#if practised > 0}<span class="quiet">
            {t('journey-count', { done: practised, steps: practice.length })}
          </span>{/if}
        {#if showsPractice}<ChevronDown />{:else}<ChevronRight />{/if}
      </button>
      {#if showsPractice}
        <div class="steps">
          {#each practice as entry (entry.step.id)}<StepTile {entry} isNext={false} />{/each}
        </div>
      {/if}
    {/if}
  {/if}
</section>

<style>
  section {
    --columns: 5;
    --most-columns: 6;

    scroll-margin-block: 0.4rem;
    border: 1px solid var(--line);
    border-radius: 1.1rem;
    background: var(--raised);
  }

  h2,
  .button {
    display: flex;
    width: 100%;
    border-radius: inherit;
    font-family: inherit;
  }

  .button {
    gap: min(0.9rem, 2.6vw);
    padding: 0.55rem min(0.9rem, 3vw);
    text-align: start;
  }

  .emblem {
    flex: none;
    width: min(6rem, 21vw);
    height: min(2.9rem, 11vw);
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.15rem;
    overflow-wrap: anywhere;
  }

  .figure {
    font-size: 1.15rem;
  }

  .quiet {
    font-size: 0.84rem;
    font-weight: 400;
  }

  .idea,
  .steps {
    padding: 0 min(0.9rem, 3vw) min(0.9rem, 3vw);
  }

  .idea {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem 1.2rem;
    line-height: 1.3;
  }

  .idea > * {
    flex: 1 1 18rem;
  }

  .strip {
    display: flex;
    align-items: center;
    height: 44px;
    color: var(--quiet);
  }

  .steps {
    display: grid;
    grid-template-columns: repeat(min(var(--columns), var(--most-columns)), minmax(0, 1fr));
    gap: 0.4rem;
  }

  .more {
    margin-top: -0.5rem;
    color: var(--quiet);
    font-size: 0.9rem;
    font-weight: 500;
  }

  .method,
  .scattered,
  .patterns,
  .twins,
  .magnets {
    --columns: 4;
  }

  .road {
    --columns: 6;
  }

  @container app (width < 34rem) {
    section {
      --most-columns: 3;
    }

    .method,
    .scattered,
    .patterns {
      --columns: 2;
    }
  }

  @container app (width < 22.4rem) {
    .count {
      display: none;
    }
  }

  @container app (width < 16rem) {
    section {
      --most-columns: 1;
    }

    .emblem {
      display: none;
    }
  }
</style>
