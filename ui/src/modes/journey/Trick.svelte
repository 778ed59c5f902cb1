<!-- A main puzzle's trick on its result. A player who missed the minimum gets a nudge first. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Play from '@lucide/svelte/icons/play';
  import { tick } from 'svelte';
  import type { RoundView, Stacks } from '../../backend/types';
  import Sketch from '../../board/Sketch.svelte';
  import { remembered } from '../../state/places.svelte';
  import { watchTrick } from '../../state/review.svelte';
  import { t } from '../../text';
  import type { MainStep } from './names';

  const { step, round, keyPositions }: { step: MainStep; round: RoundView; keyPositions: Stacks[] } =
    $props();

  const place = remembered('result', 'trick', { askedInRound: '' });
  const isShown = $derived(round.moves === round.minimum || place.askedInRound === round.id);
  let heading: HTMLElement;

  async function show() {
    place.askedInRound = round.id;
    await tick();
    heading.focus();
  }
</script>

<section class="card" data-testid={isShown ? 'trick' : 'nudge'}>
  <h3 tabindex="-1" bind:this={heading}>{t(isShown ? 'journey-trick' : 'journey-nudge')}</h3>
  {#if isShown}
    <p>{t(`trick-${step.chapter}`, step)}</p>
    <div class="strip" dir="ltr" aria-hidden="true">
      {#each keyPositions as stacks, frame (frame)}
        {#if frame > 0}<ChevronRight />{/if}<Sketch {stacks} />
      {/each}
    </div>
    <button class="button plain" data-testid="watch" onclick={() => watchTrick(step.id)}>
      <Play />{t('journey-watch')}
    </button>
  {:else}
    <p>{t(`nudge-${step.chapter}`, step)}</p>
    <button class="button plain" data-testid="show-trick" onclick={show}>{t('journey-showTrick')}</button>
  {/if}
</section>

<style>
  section {
    gap: 0.3rem;
    padding-block: 0.7rem 0.1rem;
    text-align: start;
  }

  h3 {
    outline: none;
  }

  section p {
    text-wrap: pretty;
  }

  .strip {
    display: flex;
    align-items: center;
    height: min(3.6rem, 13vw);
    color: var(--quiet);
  }

  .strip > :global(svg) {
    flex: none;
    width: 0.9rem;
  }

  .button {
    align-self: start;
    margin-inline-start: -0.5rem;
    padding-inline: 0.5rem;
    color: var(--gold);
  }
</style>
