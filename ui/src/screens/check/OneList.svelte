<script lang="ts">
  import type { Snippet } from 'svelte';
  import { towerOn } from '../../backend/stacks';
  import type { PuzzleView } from '../../backend/types';
  import Picture from '../../parts/Picture.svelte';
  import OutcomeLine from '../../parts/OutcomeLine.svelte';
  import { showReview } from '../../state/review.svelte';
  import { t } from '../../text';
  import { draft } from '../custom/draft.svelte';
  import Answers from './Answers.svelte';
  import ListField from './ListField.svelte';
  import { checking } from './checking.svelte';
  import { assumptions, fault, headline, lineOf } from './verdict';

  const { controls, openButton }: { controls: Snippet; openButton: Snippet } = $props();

  const { list, problem } = $derived(checking);
  const verdict = $derived(list?.verdict);
  const mistake = $derived(verdict?.mistake);
  const question = $derived(verdict?.question);

  /** Where the list gets to. */
  function board(set: PuzzleView) {
    if (!list) return { puzzle: set, stacks: set.start };
    const { puzzle, positions } = list.review;
    const other = list.verdict.instead?.puzzle;
    if (other) return { puzzle: other, stacks: other.goal ?? towerOn(other.goalPegs[0], other) };
    return { puzzle, stacks: positions.at(-1) ?? puzzle.start };
  }

  async function checkAs(code: string) {
    draft.typed = '';
    await draft.load(code);
    await checking.check();
    // The button that was pressed is gone.
    document.querySelector<HTMLElement>('[data-testid=review]')?.focus();
  }
</script>

<div class="columns" data-scene>
  <div class="stack">
    <div class="list">
      <ListField
        label={checking.name ?? t('check-field')}
        text={checking.text}
        isTooLong={checking.isTooLong}
        marked={lineOf(mistake ?? question) ?? problem?.line}
        ontype={(text) => checking.type(text)}
        onsubmit={() => checking.check()}
      />
    </div>
    <div class="row">
      <button
        class={['button grow', { main: !verdict }]}
        data-testid="check-moves"
        onclick={() => checking.check()}
      >
        {t('check-run')}
      </button>
      {@render openButton()}
    </div>
    {#if checking.files.length > 0}
      <button class="button" data-testid="show-class" onclick={() => checking.showClass()}>
        {t('class-show', { files: checking.files.length })}
      </button>
    {/if}
    <OutcomeLine outcome={checking.outcome} />
  </div>

  <section class="card">
    <div
      id="verdict"
      class={['stack', { unseen: !verdict && !problem }]}
      role="status"
      data-testid="verdict"
      {@attach (lines) => {
        if (verdict || problem) lines.scrollIntoView({ block: 'nearest' });
      }}
    >
      {#if verdict}
        <h2 class={verdict.grade}>{headline(verdict)}</h2>
        {#if mistake}<blockquote dir="auto">{mistake.text}</blockquote>{/if}
        <p>{fault(verdict) || t('verdict-solvedDetail', verdict)}</p>
        {#if verdict.puzzle !== checking.checkedCode}
          <p>{t('verdict-ownPuzzle', { code: verdict.puzzle })}</p>
        {/if}
        <p class="quiet">{assumptions(verdict)}</p>
      {:else if problem}
        <p class="problem">{problem.sentence()}</p>
      {/if}
    </div>
    {#if verdict?.instead}
      {const { code } = $derived(verdict.instead.puzzle)}
      <button class="button main" data-scene data-testid="check-as" onclick={() => checkAs(code)}>
        {t('check-asThat')}
      </button>
    {:else if list?.review.moves && !question}
      {const { review } = $derived(list)}
      <button class="button main" data-testid="review" onclick={() => showReview(review)}>
        {t('result-review')}
      </button>
    {/if}
    <!-- A finished tower would look like a pass. -->
    {#if draft.current && !question}
      <figure>
        <Picture {...board(draft.current.puzzle)} height="7rem" />
        {#if mistake}<figcaption class="quiet">{t('verdict-boardBefore', mistake)}</figcaption>{/if}
      </figure>
    {/if}
    <Answers questions={question ? [question] : []} />
    {@render controls()}
  </section>
</div>

<style>
  [role='status'] {
    gap: 0.3rem;
    overflow-wrap: anywhere;
  }

  h2 {
    color: var(--coral);
  }

  .perfect,
  .solved {
    color: var(--green);
  }

  .unconfirmed {
    color: var(--gold);
  }

  blockquote {
    margin: 0;
    padding-inline-start: 0.6rem;
    border-inline-start: 3px solid var(--coral);
    font-family: ui-monospace, monospace;
    font-size: 0.9rem;
  }

  figure {
    margin: 0;
    text-align: center;
  }

  /* Above a keyboard there is room only for the list and, straight under it, the verdict. */
  @container app (height < 32rem) and (width < 50rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr);
    }

    .columns > * {
      display: contents;
    }

    .list {
      order: -2;
    }

    [role='status'] {
      order: -1;
    }
  }
</style>
