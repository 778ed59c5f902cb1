<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import { disksOn } from '../../backend/stacks';
  import type { Review } from '../../backend/types';
  import IconButton from '../../parts/IconButton.svelte';
  import { direction, dotted, t } from '../../text';
  import { fullName, pegValues } from '../../text/board';
  import { seconds } from '../../text/time';

  /** A replay hurries so as to take about this long, within the two bounds on a move. */
  const REPLAY_MS = 30_000;
  const [FASTEST_MS, SLOWEST_MS] = [30, 500];

  let {
    review,
    slowestMs = SLOWEST_MS,
    stop = $bindable(),
    isPlaying = $bindable(),
  }: { review: Review; slowestMs?: number; stop: number; isPlaying: boolean } = $props();
  const last = $derived(review.moves);
  const sentence = $derived.by(() => {
    const { positions, movesLeft, thinkMs, puzzle } = review;
    const [before, after = [], ms] = [positions[stop - 1], positions[stop], thinkMs[stop - 1]];
    const to = before
      ? 1 + after.findIndex((stack, index) => stack.length > disksOn(before, index + 1).length)
      : 0;
    const disk = disksOn(after, to).at(-1);
    const made = disk
      ? t('review-move', { number: stop, disk: fullName(disk), ...pegValues(to, puzzle.pegs) })
      : t('review-start');
    const took = ms !== undefined && t('review-took', { time: seconds(ms) });
    return `${made}\n${dotted(t('review-toGo', { moves: movesLeft[stop] ?? 0 }), took)}`;
  });

  $effect(() => {
    if (!isPlaying) return;
    const step = () => (stop < last ? stop++ : (isPlaying = false));
    const timer = setInterval(step, Math.min(Math.max(REPLAY_MS / last, FASTEST_MS), slowestMs));
    return () => clearInterval(timer);
  });

  function seek(to: number) {
    isPlaying = false;
    stop = Math.min(Math.max(to, 0), last);
  }

  function toggle() {
    if (!isPlaying && stop === last) stop = 0;
    isPlaying = !isPlaying;
  }
</script>

<!-- It runs the way that the chart does. -->
<div class="row" dir="ltr">
  <input
    type="range"
    min="0"
    max={last}
    value={stop}
    aria-label={t('review-scrubber')}
    aria-valuetext={sentence}
    data-testid="scrubber"
    oninput={(event) => seek(event.currentTarget.valueAsNumber)}
  />
</div>
<div class="row controls" dir="ltr">
  <IconButton
    Icon={ChevronLeft}
    isFramed
    label={t('review-previous')}
    isOff={stop === 0}
    onclick={() => seek(stop - 1)}
  />
  <IconButton
    Icon={isPlaying ? Pause : Play}
    isFramed
    label={isPlaying ? t('review-pause') : t('review-play')}
    onclick={toggle}
  />
  <IconButton
    Icon={ChevronRight}
    isFramed
    label={t('review-next')}
    isOff={stop === last}
    onclick={() => seek(stop + 1)}
  />
  <p class="quiet" dir={direction()} aria-live={isPlaying ? 'off' : 'polite'}>{sentence}</p>
</div>

<style>
  .controls {
    gap: 0.35rem;
  }

  p {
    display: grid;
    flex: 1 1 8rem;
    align-content: center;
    min-height: 3.75em;
    margin-inline-start: 0.3rem;
    font-size: 0.84rem;
    line-height: 1.25;
    white-space: pre-line;
  }
</style>
