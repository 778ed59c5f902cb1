<script lang="ts">
  import { send } from '../../app/game.svelte';
  import { go, openReview } from '../../app/navigation.svelte';
  import type { Action, RoundView } from '../../backend/types';
  import CopyButton from '../../parts/CopyButton.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import Stars from '../../parts/Stars.svelte';
  import Stat from '../../parts/Stat.svelte';
  import { text } from '../../text';
  import { fineClock, number } from '../../text/format';
  import Finale from './Finale.svelte';
  import { celebration } from './celebration.svelte';

  /** `isFresh`: it was just won, as opposed to returned to from its review. */
  const { round, isFresh }: { round: RoundView; isFresh: boolean } = $props();
  const { mode } = $derived(round);
  // svelte-ignore state_referenced_locally
  const counting = celebration(isFresh);
  const counted = (value: number) => Math.round(value * counting.share);
  const leave = () =>
    send({ type: mode.type === 'lesson' || mode.type === 'practice' ? 'endPractice' : 'goHome' });

  const title = $derived.by(() => {
    if (mode.type === 'campaign')
      return mode.finale ? text.campaign.finale : text.campaign.won(mode.level.level.number);
    if (mode.type === 'daily') return text.daily.won(mode.day, mode.counts);
    return mode.type === 'lesson' ? text.learn.verdict(mode.lesson) : text.result.title(round);
  });
</script>

{#snippet button(label: string, type: Extract<Action['type'], 'next' | 'restart'>)}
  <button
    class={['button grow', { main: type === 'next' }]}
    data-testid={type === 'next' ? 'next' : 'again'}
    onclick={() => send({ type })}
  >
    {label}
  </button>
{/snippet}

<div class={{ settled: counting.share === 1 }}>
  <Dialog
    {title}
    back={leave}
    escape={() => undefined}
    celebrates
    wide={mode.type === 'campaign' && !!mode.finale}
    testid="result"
    stars={mode.type === 'campaign' ? mode.level.stars : undefined}
  >
    {#if mode.type === 'campaign'}
      {const { level, finale } = $derived(mode)}
      {#if finale}
        <Finale {finale} total={mode.total} shown={counted(mode.total)} />
        <p class="quiet">{text.campaign.lastLevel(level)} {text.campaign.nextStar(level)}</p>
      {:else}
        <Stars stars={level.stars} size="min(2.8rem, 9vh)" pops />
        <p class="quiet">{text.campaign.played(level)} {text.campaign.nextStar(level)}</p>
        <table>
          <tbody>
            <tr><th scope="row">{text.campaign.starSum(level)}</th><td>{number(level.starScore)}</td></tr>
            <tr><th scope="row">{text.campaign.bonus}</th><td>+{level.bonus}</td></tr>
            <tr class="sum figure">
              <th scope="row">{text.campaign.levelScore}</th>
              <td>
                <span aria-hidden="true">{number(counted(level.score))}</span><span class="unseen">
                  {level.score}
                </span>
              </td>
            </tr>
            <tr><th scope="row">{text.campaign.total}</th><td>{number(mode.total)}</td></tr>
          </tbody>
        </table>
      {/if}
    {:else if mode.type === 'lesson'}
      <p>{text.learn.learnt(mode.lesson)}</p>
    {:else}
      <dl class="row">
        <Stat label={text.result.moves}>{number(round.moves)}</Stat>
        <Stat label={text.result.minimum}>{number(round.minimum)}</Stat>
        {#if mode.type !== 'practice'}<Stat label={text.result.time}>{fineClock(round.timeMs)}</Stat>{/if}
      </dl>
      {#if mode.type === 'free'}
        <p class={mode.newBest ? 'good' : 'quiet'}>
          {text.result.best(round.marks, mode.newBest, mode.best)}
        </p>
      {:else if mode.type === 'daily'}
        <p class="quiet">{text.daily.verdict(mode.day, mode.counts)}</p>
        {#if mode.streak?.current}<p class="good">{text.daily.streak(mode.streak)}</p>{/if}
      {/if}
    {/if}

    <div class="row actions">
      {#if mode.type === 'free'}
        {@render button(mode.nextDisks ? text.result.more(mode.nextDisks) : text.result.again, 'next')}
        {#if mode.nextDisks}{@render button(text.result.again, 'restart')}{/if}
      {:else if mode.type === 'campaign'}
        {@render button(mode.finale ? text.result.again : text.campaign.nextLevel, 'next')}
      {:else if mode.type === 'daily'}
        <button
          class="button main grow"
          data-testid="next"
          onclick={() => {
            send({ type: 'next' });
            go({ name: 'archive' });
          }}
        >
          {text.daily.more}
        </button>
        {#if mode.day.state.type === 'cleared'}<CopyButton
            label={text.daily.share}
            content={() => text.daily.shared(mode.day)}
          />{/if}
      {:else if mode.type === 'lesson'}
        {@render button(text.learn.next(mode.lesson), 'next')}
        {#if mode.lesson.hasNext}<button class="button grow" data-testid="home" onclick={leave}>
            {text.learn.toLessons}
          </button>{/if}
      {:else}
        {@render button(text.review.backToReview, 'next')}
        {@render button(text.review.practiceAgain, 'restart')}
      {/if}
      {#if mode.type !== 'lesson' && mode.type !== 'practice'}
        <div class="row after">
          <button class="button grow" data-testid="review" onclick={() => openReview(round.id)}>
            {text.result.review}
          </button>
          <button class="button grow" data-testid="home" onclick={leave}>{text.common.home}</button>
        </div>
      {/if}
    </div>
  </Dialog>
</div>

<style>
  div:first-child {
    --stat-size: 1.6rem;
  }

  dl {
    justify-content: space-evenly;
  }

  .good {
    color: var(--gold);
    font-weight: 500;
  }

  .sum {
    color: var(--gold);
    font-size: 1.25rem;
  }

  .after {
    flex: 1 1 15rem;
  }

  /* In reach while a long finale scrolls. */
  @container app (height >= 20rem) and (width >= 19rem) {
    :global(.wide) .actions {
      position: sticky;
      bottom: 0;
      flex-wrap: nowrap;
      background: var(--panel);
      box-shadow: 0 0.6rem 0 1rem var(--panel);
    }
    :global(.wide) .button {
      padding-inline: 0.3rem;
    }

    :global(.wide) .after {
      display: contents;
    }
  }

  @container app (height < 30rem) {
    th,
    td {
      padding-block: 0.1rem;
    }
  }
</style>
