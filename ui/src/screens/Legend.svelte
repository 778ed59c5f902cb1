<script lang="ts">
  import { onMount } from 'svelte';
  import type { Legend, NumberFault, Span } from '../backend/types';
  import Base from '../board/Base.svelte';
  import Peg from '../board/Peg.svelte';
  import { ask } from '../host';
  import Screen from '../parts/Screen.svelte';
  import { run, sentences, t, tell } from '../text';
  import { sideOf } from '../text/board';
  import { number, unitList, withoutSeparators } from '../text/format';

  /** The scrubber is logarithmic: on an even scale, all of history would be its first pixel. */
  const STEPS_A_DISK = 8;

  let legend = $state.raw<Legend>();
  let fault = $state.raw<NumberFault>();
  let typed = $state('');
  const stacks = $derived(legend?.stacks ?? []);

  async function show(move: string | null, isTyped = false) {
    const answer = await ask({ type: 'legend', number: move });
    fault = 'Err' in answer ? answer.Err : undefined;
    if ('Ok' in answer) legend = answer.Ok;
    if ('Ok' in answer && !isTyped) typed = number(answer.Ok.number);
  }

  const moveAt = (step: number) => String(BigInt(Math.round(2 ** (step / STEPS_A_DISK))) - 1n);
  const step = $derived(Math.round(Math.log2(Number(legend?.number ?? 0) + 1) * STEPS_A_DISK));

  function scrub(to: number) {
    // The first few steps share a move; an arrow key must still get past them.
    const isStuck = moveAt(to) === legend?.number && to !== step;
    void show(isStuck ? String(BigInt(moveAt(to)) + (to > step ? 1n : 0n)) : moveAt(to));
  }

  const picture = $derived(
    run(stacks.map((stack, index) => t('legend-stack', { disks: stack.length, side: sideOf(index + 1) }))),
  );

  /** In its two largest units. */
  function duration(span: Span): string {
    const units = (['years', 'days', 'hours', 'minutes', 'seconds'] as const).filter(
      (unit) => span[unit] > 0,
    );
    return (
      unitList(units.slice(0, 2).map((unit) => t(`span-${unit}`, { count: span[unit] }))) ||
      t('legend-noTime')
    );
  }

  function standing({ number: made, last, priests, disksMoved }: Legend): string {
    if (made === last) return t('legend-ended');
    return sentences(
      made === priests && t('legend-priestsAreHere'),
      t('legend-moved', { disks: disksMoved }),
    );
  }

  const pegX = (peg: number) => 106 + (peg - 1) * 194;

  function faultSentence(fault: NumberFault): string {
    return tell('numberFault', fault.type === 'tooLarge' ? { ...fault, most: number(fault.most) } : fault);
  }

  onMount(() => void show(null));
</script>

<Screen title={t('legend-title')} detail={t('legend-about')}>
  {#if legend}
    {const disks = $derived(stacks.flat().length)}
    {const moved = $derived(legend.moved)}
    <div class="legend">
      <svg
        viewBox="0 -44 600 428"
        role="img"
        aria-label={picture}
        data-position={legend.position}
        data-testid="golden-tower"
      >
        <defs>
          <linearGradient id="gold">
            <stop stop-color="#9c6c1d" /><stop offset="0.35" stop-color="#fbe7a6" /><stop
              offset="0.6"
              stop-color="#e2b654"
            /><stop offset="1" stop-color="#875914" />
          </linearGradient>
        </defs>
        <Base from={106} to={494} y={342} radius={106} depth={16} thickness={16} />
        {#each stacks as stack, index (index)}
          {const x = $derived(pegX(index + 1))}
          <Peg {x} top={6} foot={343} width={6} />
          {#each stack as disk, level (disk)}
            {const width = $derived(16 + disk * 2.65)}
            <rect
              class={{ lit: disk === moved?.disk }}
              x={x - width / 2}
              y={339 - level * 5}
              {width}
              height="4.7"
              rx="2.3"
              fill="url(#gold)"
              stroke="#5c3c0a"
              stroke-width="0.4"
            />
          {/each}
        {/each}
        {#if moved}
          {const [from, to] = $derived([pegX(moved.from), pegX(moved.to)])}
          <path class="way" d="M{from} -2C{from} -50 {to} -50 {to} -2m-8 -10l8 10 8 -10" />
          {const level = $derived((stacks[moved.to - 1]?.length ?? 0) - 1)}
          <ellipse class="halo" cx={to} cy={341.3 - level * 5} rx={18 + moved.disk * 1.33} ry="11" />
        {/if}
      </svg>

      <div class="card">
        <div aria-live="polite">
          <p class="label">{t('legend-pace')}</p>
          <p class="figure" data-testid="legend-time">{duration(legend.takes)}</p>
          {#if moved}
            <p data-testid="legend-moved">
              {t('legend-move', { disk: moved.disk, side: sideOf(moved.from), otherSide: sideOf(moved.to) })}
            </p>
          {/if}
          <p class="quiet">{standing(legend)}</p>
        </div>
        <div class="row">
          <input
            type="range"
            min="0"
            max={disks * STEPS_A_DISK}
            value={step}
            aria-label={t('legend-scrubber')}
            aria-valuetext={number(legend.number)}
            oninput={(event) => scrub(event.currentTarget.valueAsNumber)}
          />
        </div>
        <label>
          <span class="label">{t('legend-field')}</span>
          <input
            type="text"
            class="field"
            dir="ltr"
            inputmode="numeric"
            autocomplete="off"
            aria-invalid={!!fault}
            aria-describedby="number-fault"
            data-testid="legend-move"
            bind:value={typed}
            oninput={(event) => show(withoutSeparators(event.currentTarget.value), true)}
          />
        </label>
        <p id="number-fault" class={fault ? 'problem' : 'unseen'} role="alert">
          {fault && faultSentence(fault)}
        </p>
        <div class="row">
          {#each [[t('legend-start'), '0'], [t('legend-priests'), legend.priests], [t('legend-end'), legend.last]] as const as [label, move] (label)}
            <button class="button grow" onclick={() => show(move)}>{label}</button>
          {/each}
        </div>
      </div>
    </div>
  {/if}
</Screen>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 1rem 2rem;
    margin-block: auto;
  }

  svg {
    flex: 3 1 22rem;
    min-width: 0;
    max-height: 76vh;
  }

  .lit {
    fill: #ff6a45;
  }

  .way,
  .halo {
    fill: none;
    stroke: var(--coral);
    stroke-width: 2.5;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .card {
    flex: 1 1 20rem;
    gap: 0.5rem;
  }

  [aria-live] {
    min-height: 7.8rem;
  }

  .figure {
    margin-block: 0.2rem;
    color: var(--gold);
    font-size: 1.35rem;
    overflow-wrap: anywhere;
  }

  label {
    display: grid;
    gap: 0.3rem;
  }

  .button {
    padding-inline: 0.5rem;
    font-size: 0.85rem;
  }
</style>
