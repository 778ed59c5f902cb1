<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { upTo } from '../backend/position';
  import Screen from '../parts/Screen.svelte';
  import { game, send } from '../state/game.svelte';
  import { go } from '../state/navigation.svelte';
  import { t } from '../text';

  const home = $derived(game.view.home);
</script>

<Screen title={t('learn-title')}>
  <ol>
    {#each upTo(home?.lessons ?? 0) as lesson (lesson)}
      <li>
        <button
          class={['button', { next: lesson === home?.nextLesson }]}
          data-testid="lesson-{lesson}"
          onclick={() => send({ type: 'openLesson', lesson })}
        >
          <span class="badge figure">{lesson}</span>
          <span class="words">
            <span class="figure">{t('lesson-title', { lesson })}</span><span class="quiet">
              {t('lesson-about', { lesson })}
            </span>
          </span>
          {#if home?.lessonsDone.includes(lesson)}<span class="done">
              <Check /><span class="unseen">{t('learn-done')}</span>
            </span>{/if}
        </button>
      </li>
    {/each}
    <li>
      <button class="button" data-testid="legend" onclick={() => go({ name: 'legend' })}>
        <span class="badge"><Sparkles /></span>
        <span class="words">
          <span class="figure">{t('legend-title')}</span><span class="quiet">{t('legend-about')}</span>
        </span>
      </button>
    </li>
  </ol>
</Screen>

<style>
  ol {
    display: grid;
    gap: 0.6rem;
    width: min(36rem, 100%);
    margin-inline: auto;
    list-style: none;
  }

  button {
    position: relative;
    gap: min(1rem, 3.5vw);
    width: 100%;
    padding-block: min(1.1rem, 2vh);
    border-radius: 1.1rem;
    text-align: start;
  }

  .badge {
    display: grid;
    flex: none;
    place-content: center;
    width: 2.6rem;
    height: 2.6rem;
    border: 1px solid var(--line);
    border-radius: 50%;
  }

  .figure {
    font-size: 1.2rem;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 0.2rem;
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .next {
    border-color: var(--gold);
  }

  .next .badge {
    background: var(--gold-fill);
    color: var(--on-gold);
  }

  .done {
    color: var(--green);
  }
</style>
