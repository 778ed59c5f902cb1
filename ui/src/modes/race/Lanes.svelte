<!-- Who has how many disks home at this time. -->
<script lang="ts">
  import { upTo } from '../../backend/stacks';
  import type { PuzzleView, RaceView } from '../../backend/types';
  import { t } from '../../text';
  import GapFigure from './GapFigure.svelte';
  import { standingSentence } from './wording';

  const { mode, puzzle }: { mode: RaceView; puzzle: PuzzleView } = $props();
  const { rival, sizesHome, gap } = $derived(mode);
</script>

{#snippet lane(name: string, home: number, isOwn: boolean)}
  <bdi>{name}</bdi>
  <span class={['lane', { own: isOwn }]}>
    {#each upTo(puzzle.sizes) as place (place)}<span class={{ home: place <= home }}></span>{/each}
  </span>
{/snippet}

<div role="img" aria-label={standingSentence(mode)} data-testid="rival">
  {@render lane(t('race-you'), sizesHome, true)}
  <GapFigure {gap} />
  {@render lane(rival.name || t('race-friend'), rival.sizesHome, false)}
</div>

<style>
  div {
    display: grid;
    grid-area: standing;
    grid-template-columns: fit-content(30%) minmax(2rem, 1fr) auto;
    align-items: center;
    justify-self: center;
    gap: 0 0.6rem;
    width: min(100%, 24rem);
    padding: 0.25rem 0.7rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--veil);
    font-size: 0.84rem;
    line-height: 1.35;
  }

  bdi {
    justify-self: start;
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .lane {
    display: flex;
    gap: 2px;
    color: var(--text);
  }

  .own {
    color: var(--green);
  }

  .lane span {
    flex: 1;
    height: 0.5rem;
    border: 1px solid var(--quiet);
    border-radius: 0.25rem;
  }

  .lane .home {
    border: 0.25rem solid;
  }
</style>
