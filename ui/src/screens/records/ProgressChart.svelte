<script lang="ts">
  import type { RoundSummary } from '../../backend/types';
  import Choice from '../../parts/Choice.svelte';
  import { recordsAnswer } from '../../state/counting.svelte';
  import { remembered } from '../../state/places.svelte';
  import { direction, t } from '../../text';
  import { decimal, fineClock, number } from '../../text/format';

  const MEASURES = {
    moves: { of: (round: RoundSummary) => round.moves, print: number },
    time: { of: (round: RoundSummary) => round.timeMs, print: fineClock },
    pace: {
      of: (round: RoundSummary) => (round.moves * 1000) / Math.max(round.timeMs, 1),
      print: decimal,
    },
  };

  const { code }: { code: string } = $props();

  const picked = remembered<Record<string, keyof typeof MEASURES>>('records', 'measures', {});
  const progress = recordsAnswer(() => ({ type: 'progress', code }));
  const rounds = $derived(progress.current ?? []);
  /** At the minimum, moves are a flat line and only time can improve. */
  const isAtMinimum = $derived(rounds.slice(-3).filter(({ moves, minimum }) => moves === minimum).length > 1);
  const measure = $derived(picked[code] ?? (isAtMinimum ? 'time' : 'moves'));
  const { of, print } = $derived(MEASURES[measure]);
  const values = $derived(rounds.map(of));
  const low = $derived(measure === 'moves' ? (rounds[0]?.minimum ?? 0) : Math.min(...values));
  const high = $derived(Math.max(...values));
  const points = $derived(
    values.map(
      (value, index) =>
        `${(100 * index) / (values.length - 1)} ${high === low ? 100 : (100 * (high - value)) / (high - low)}`,
    ),
  );
</script>

{#if values.length > 1}
  <Choice
    label={t('chart-measure')}
    labelled={false}
    options={{ moves: t('measure-moves'), time: t('measure-time'), pace: t('measure-pace') }}
    value={measure}
    onchange={(value) => (picked[code] = value)}
  />
  <figure dir="ltr">
    <div class="axis quiet" aria-hidden="true">
      <span>{high === low ? '' : print(high)}</span><span>{print(low)}</span>
    </div>
    <svg
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
      data-testid="progress-chart"
      data-measure={measure}
    >
      <path class="grid" d="M0 0H100M0 50H100M0 100H100" />
      <path d="M{points.join('L')}" />
      <path class="dots" d={points.map((point) => `M${point}h0.01`).join('')} />
    </svg>
    <figcaption class="quiet" dir={direction()}>
      {t('chart-trend', {
        measure,
        rounds: values.length,
        first: print(values[0] ?? 0),
        last: print(values.at(-1) ?? 0),
      })}
    </figcaption>
  </figure>
{/if}

<style>
  figure {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.4rem 0.7rem;
  }

  .axis {
    display: grid;
    align-content: space-between;
    font-size: 0.78rem;
    text-align: end;
  }

  svg {
    width: 100%;
    height: 7.5rem;
    padding: 0.55rem 4px;
    overflow: visible;
  }

  path {
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .dots {
    stroke-width: 7;
  }

  .grid {
    stroke: var(--line);
    stroke-width: 1;
  }

  figcaption {
    grid-column: span 2;
  }
</style>
