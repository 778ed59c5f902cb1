<script lang="ts">
  import { ask } from '../../host';
  import Choice from '../../parts/Choice.svelte';
  import CopyButton from '../../parts/CopyButton.svelte';
  import GameBoard from '../../parts/GameBoard.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { keepsPlace } from '../../parts/keepPlace';
  import { answerTo } from '../../state/answer.svelte';
  import { remembered } from '../../state/places.svelte';
  import type { Reviewed } from '../../state/review.svelte';
  import { t } from '../../text';
  import { againstMinimum } from '../../text/rounds';
  import Chart from './Chart.svelte';
  import Findings from './Findings.svelte';
  import PathMap from './PathMap.svelte';
  import Transport from './Transport.svelte';

  const { reviewed }: { reviewed: Reviewed } = $props();
  // svelte-ignore state_referenced_locally
  const { review, id } = reviewed;
  /** Where the player was, for their return from a practice. */
  const memory = remembered('review', 'replay', {
    stop: review.detours[0]?.start ?? 0,
    detour: 0,
    shown: 'board' as 'board' | 'map',
  });

  let stop = $state(memory.stop);
  let detour = $state(memory.detour);
  let isPlaying = $state(false);
  /** A narrow screen has room for one of the two. */
  let shown = $state(memory.shown);

  const start = $derived(review.detours[detour]?.start);
  const mistake = answerTo(() => {
    if (start === undefined) return undefined;
    const positions = review.positions.slice(Math.max(start - 1, 0), start + 2);
    return { type: 'mistake', code: review.puzzle.code, positions };
  });

  function summary(): string {
    return review.solved ? againstMinimum(review) : t('review-unsolved', review);
  }

  $effect(() => {
    Object.assign(memory, { stop, detour, shown });
  });
</script>

<Screen title={t('review-title')} detail={summary()}>
  {#snippet action()}
    {#if id}<CopyButton
        iconOnly
        label={t('review-copyMoves')}
        content={async () => (await ask({ type: 'moveList', id })) ?? ''}
      />{/if}
  {/snippet}
  <div class={[`review shows-${shown}`, { mapped: review.map }]}>
    <div class="findings" {@attach keepsPlace('review', { part: 'findings' })}>
      <Findings
        {review}
        mistake={mistake.current}
        bind:chosen={detour}
        onseek={(to) => {
          isPlaying = false;
          stop = to;
        }}
      />
    </div>
    {#if review.map}
      <div class="switch">
        <Choice
          label={t('review-show')}
          labelled={false}
          options={{ board: t('review-board'), map: t('review-map') }}
          value={shown}
          onchange={(value) => (shown = value)}
        />
      </div>
      <div class="map"><PathMap {review} map={review.map} {stop} /></div>
    {/if}
    <div class="board">
      <GameBoard
        stacks={review.positions[stop] ?? review.puzzle.start}
        puzzle={review.puzzle}
        hint={stop === start ? mistake.current?.advice.best : undefined}
      />
    </div>
    <div class="replay">
      <Chart {review} {stop} />
      <Transport {review} bind:stop bind:isPlaying />
    </div>
  </div>
</Screen>

<style>
  .review {
    display: grid;
    flex: 1 1 0;
    /* However many findings there are, they scroll and the controls stay in view. */
    grid-template:
      'findings' minmax(5rem, max-content) 'switch' auto 'view' minmax(min(12rem, 24vh), 1fr) 'replay' auto
      / minmax(0, 1fr);
    min-height: 0;
    gap: 0.5rem 2rem;
  }

  .switch {
    grid-area: switch;
  }

  .board,
  .map {
    position: relative;
    grid-area: view;
  }

  .replay {
    grid-area: replay;
  }

  .findings {
    grid-area: findings;
    overflow-y: auto;
  }

  @container app (width < 44rem) or (height < 32rem) {
    .shows-board .map,
    .shows-map .board {
      display: none;
    }
  }

  @container app (width >= 44rem) {
    .review {
      grid-template:
        'view findings' minmax(7rem, 1fr) 'replay findings' auto 'replay switch' auto / minmax(0, 3fr)
        minmax(0, 2fr);
    }
  }

  @container app (width >= 44rem) and (height >= 32rem) {
    .mapped {
      grid-template:
        'view findings' fit-content(50%) 'view map' minmax(0, 1fr) 'replay map' auto / minmax(0, 3fr)
        minmax(0, 2fr);
    }

    .switch {
      display: none;
    }

    .map {
      grid-area: map;
    }
  }

  /* An upright tablet gives the board its whole width. */
  @container app (width >= 44rem) and (aspect-ratio < 0.8) {
    .review {
      grid-template: 'view' minmax(0, 5fr) 'replay' auto 'findings' minmax(0, 3fr) / minmax(0, 1fr);
      row-gap: 1rem;
    }

    .mapped {
      grid-template: 'view view' minmax(0, 5fr) 'replay replay' auto 'findings map' minmax(0, 3fr) / 1fr 1fr;
    }
  }
</style>
