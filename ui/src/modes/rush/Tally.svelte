<!-- A gold star for each puzzle solved without a slip, and a hollow one for each of the others. -->
<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { RushView } from '../../backend/types';
  import { t } from '../../text';

  const { mode }: { mode: RushView } = $props();
  const { solved, flawless } = $derived(mode);
  const label = $derived(
    t('rush-marks', { flawless: flawless.filter(Boolean).length, shown: flawless.length }),
  );
</script>

<div role="img" aria-label={label} aria-hidden={solved === 0}>
  {#each flawless as isFlawless, index (solved - flawless.length + index)}
    <span class={{ starred: isFlawless }}><Star /></span>
  {/each}
</div>

<style>
  div {
    --size: min(1.05rem, 5vw);

    display: flex;
    grid-area: standing;
    justify-content: center;
    gap: calc(var(--size) / 4);
    min-height: var(--size);
    color: var(--quiet);
  }

  span {
    display: flex;
    flex: 0 1 var(--size);
    min-width: 0;
  }

  span:last-child {
    animation: arrive 260ms ease-out;
  }

  span :global(svg) {
    width: 100%;
    height: var(--size);
  }

  .starred {
    color: var(--gold);
  }

  .starred :global(svg) {
    fill: var(--gold-fill);
  }

  /* Very large text on a phone: the board needs the room. */
  @container app (width < 34rem) and (height < 32rem) {
    div {
      display: none;
    }
  }

  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(2.2);
    }
  }
</style>
