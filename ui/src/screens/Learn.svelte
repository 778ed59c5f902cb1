<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { game, send } from '../app/game.svelte';
  import { go } from '../app/navigation.svelte';
  import { upTo } from '../board/position';
  import Screen from '../parts/Screen.svelte';
  import { text } from '../text';

  const done = $derived(game.view.home?.lessonsDone ?? []);
  const next = $derived(upTo(text.learn.lessons.length).find((lesson) => !done.includes(lesson)));
</script>

<Screen title={text.learn.title}>
  <ol>
    {#each text.learn.lessons as { title, about }, index (title)}
      {const lesson = $derived(index + 1)}
      <li>
        <button
          class={['button', { next: lesson === next }]}
          data-testid="lesson-{lesson}"
          onclick={() => send({ type: 'openLesson', lesson })}
        >
          <span class="badge figure">{lesson}</span>
          <span class="words"><span class="figure">{title}</span><span class="quiet">{about}</span></span>
          {#if done.includes(lesson)}<span class="done">
              <Check /><span class="unseen">{text.learn.done}</span>
            </span>{/if}
        </button>
      </li>
    {/each}
    <li>
      <button class="button" data-testid="legend" onclick={() => go({ name: 'legend' })}>
        <span class="badge"><Sparkles /></span>
        <span class="words">
          <span class="figure">{text.legend.title}</span><span class="quiet">{text.legend.about}</span>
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
