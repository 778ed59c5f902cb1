<script lang="ts">
  import type { PuzzleRecord } from '../../backend/types';
  import { allPages } from '../../modes';
  import Screen from '../../parts/Screen.svelte';
  import { recordsAnswer } from '../../state/counting.svelte';
  import { game } from '../../state/game.svelte';
  import { remembered } from '../../state/places.svelte';
  import { dotted, t } from '../../text';
  import { nameInSentence } from '../../text/players';
  import History from './History.svelte';
  import OtherPuzzles from './OtherPuzzles.svelte';
  import PuzzleCard from './PuzzleCard.svelte';
  import Shelf from './Shelf.svelte';

  const place = remembered<{ code?: string }>('records', 'chosen', {});
  const overview = recordsAnswer(() => ({ type: 'overview', code: place.code ?? null }));
  const towers = $derived(overview.current?.towers ?? []);
  const standing = $derived({
    perfect: towers.filter(({ perfect }) => perfect).length,
    towers: towers.length,
  });

  let card = $state<HTMLElement>();

  function chooseOther({ puzzle }: PuzzleRecord) {
    place.code = puzzle.code;
    card?.focus();
  }
</script>

<Screen
  title={t('records-title')}
  detail={dotted(
    game.view.player && nameInSentence(game.view.player),
    overview.current && t('records-standing', standing),
  )}
>
  {#if overview.current}
    {const { chosen } = $derived(overview.current)}
    <Shelf {towers} chosen={chosen.puzzle.code} onchoose={(code) => (place.code = code)} />
    <div class="columns">
      <div class="stack">
        <div tabindex="-1" bind:this={card}><PuzzleCard overview={overview.current} /></div>
        <OtherPuzzles onchoose={chooseOther} />
        {#each allPages() as pages (pages)}<pages.Records />{/each}
      </div>
      <History />
    </div>
  {/if}
</Screen>
