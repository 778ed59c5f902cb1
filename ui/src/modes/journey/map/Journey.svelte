<script lang="ts">
  import Code from '@lucide/svelte/icons/code';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Screen from '../../../parts/Screen.svelte';
  import { answerTo } from '../../../state/answer.svelte';
  import { game } from '../../../state/game.svelte';
  import { go, open } from '../../../state/navigation.svelte';
  import { t } from '../../../text';
  import Chapter from './Chapter.svelte';
  import GradeBadge from './GradeBadge.svelte';

  const nextId = $derived(game.view.home?.nextStep?.id);
  // A long history arrives after the first view, and can move the next step.
  const journey = answerTo(() => (void nextId, { type: 'journey' }));
</script>

<Screen title={t('journey-title')} detail={t('journey-detail')}>
  {#if journey.current}
    {const { chapters, recursion, next } = $derived(journey.current)}
    <div class="chapters">
      {#each chapters as view (view.chapter)}
        {#if view.chapter === 'road'}<h2 class="label">{t('journey-aside')}</h2>{/if}
        <Chapter {view} {next} />
      {/each}
      <h2 class="label">{t('journey-curious')}</h2>
      <div class="columns">
        {#if recursion}
          {const { step } = $derived(recursion)}
          <button
            class="button"
            data-testid="lesson-{step.lesson}"
            onclick={() => open({ type: 'journey', step: step.id })}
          >
            <Code />
            <span class="words">
              <span class="figure">{t('journey-chapter', step)}</span>
              <span class="quiet">{t('journey-about', step)}</span>
            </span>
            <GradeBadge grade={recursion.grade && 'done'} />
          </button>
        {/if}
        <button class="button" data-testid="legend" onclick={() => go('legend')}>
          <Sparkles />
          <span class="words">
            <span class="figure">{t('legend-title')}</span>
            <span class="quiet">{t('legend-about')}</span>
          </span>
        </button>
      </div>
    </div>
  {/if}
</Screen>

<style>
  .chapters {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    width: min(46rem, 100%);
    margin-inline: auto;
  }

  h2 {
    margin-top: 0.7rem;
    font-family: inherit;
  }

  .columns {
    gap: 0.6rem;
  }

  button {
    gap: min(1rem, 4vw);
    padding-block: 0.7rem;
    border-radius: 1.1rem;
    text-align: start;
  }

  button > :global(svg) {
    color: var(--gold);
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.15rem;
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .figure {
    font-size: 1.15rem;
  }
</style>
