<!-- A long tower's way, in one stretch for each disk that comes home. -->
<script lang="ts">
  import { upTo } from '../../backend/stacks';
  import type { JourneyView, PuzzleView } from '../../backend/types';
  import { milestone } from './wording';

  /** A disk's way is twice the next one's. Drawn so, the last few would be dots. */
  const GROWTH = 1.55;

  const { mode, puzzle }: { mode: JourneyView; puzzle: PuzzleView } = $props();
  const { milestones } = $derived(mode);
</script>

{#if milestones}
  {const { next, percent, isFresh } = $derived(milestones)}
  <div class="standing">
    <div class="bar">
      {#each upTo(puzzle.disks).reverse() as disk (disk)}
        {const filled = $derived(disk === next ? percent : Number(disk > next) * 100)}
        <span style:flex={GROWTH ** disk}><span style:transform="scaleX({filled}%)"></span></span>
      {/each}
    </div>
    <p class={['quiet', { isFresh }]} data-testid="milestone">{milestone(mode)}</p>
  </div>
{/if}

<style>
  .standing {
    display: grid;
    grid-area: standing;
    justify-self: center;
    gap: 0.3rem;
    width: min(20rem, 100%);
  }

  .bar {
    display: flex;
    gap: 3px;
  }

  .bar span {
    display: block;
    height: 6px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
    forced-color-adjust: none;
  }

  .bar span span {
    border-radius: 0;
    background: var(--gold-line);
    transform-origin: var(--line-start);
  }

  p {
    font-size: 0.84rem;
    line-height: 1.2;
    text-align: center;
  }

  .isFresh {
    color: var(--gold);
  }
</style>
