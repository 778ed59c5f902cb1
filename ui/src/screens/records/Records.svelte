<script lang="ts">
  import type { PuzzleRecord } from '../../backend/types';
  import RushRecords from '../../modes/rush/RecordsCard.svelte';
  import LevelStars from '../../parts/LevelStars.svelte';
  import Screen from '../../parts/Screen.svelte';
  import TopScores from '../../parts/TopScores.svelte';
  import { answerTo } from '../../state/answer.svelte';
  import { remembered } from '../../state/places.svelte';
  import { t } from '../../text';
  import History from './History.svelte';
  import OtherPuzzles from './OtherPuzzles.svelte';
  import PuzzleCard from './PuzzleCard.svelte';
  import Shelf from './Shelf.svelte';

  const place = remembered<{ code?: string }>('records', 'chosen', {});
  const overview = answerTo(() => ({ type: 'overview', code: place.code ?? null }));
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

<Screen title={t('records-title')} detail={overview.current && t('records-standing', standing)}>
  {#if overview.current}
    {const { chosen, averages, top, levelStars } = $derived(overview.current)}
    <Shelf {towers} chosen={chosen.puzzle.code} onchoose={(code) => (place.code = code)} />
    <div class="columns">
      <div class="stack">
        <div tabindex="-1" bind:this={card}><PuzzleCard record={chosen} {averages} /></div>
        <OtherPuzzles onchoose={chooseOther} />
        {#if levelStars.some(Boolean) || top.length > 0}
          <section class="card">
            <h2>{t('records-campaign')}</h2>
            {#if top.length > 0}
              <TopScores {top} onnamed={overview.reload} />
            {:else}
              <p class="quiet">{t('records-noScores')}</p>
            {/if}
            <h3 class="label">{t('records-stars')}</h3>
            <LevelStars stars={levelStars} />
          </section>
        {/if}
        <RushRecords />
      </div>
      <History />
    </div>
  {/if}
</Screen>

<style>
  h3 {
    font-family: inherit;
  }
</style>
