<!-- What each level asks and pays. As one table, its headings would not fit a phone in every language. -->
<script lang="ts">
  import type { Level } from '../../backend/types';
  import { t } from '../../text';
  import { seconds } from '../../text/time';

  const TABLES = [
    ['disks', 'threeStars', 'twoStars'],
    ['starPoints', 'bonusEnds'],
  ] as const;

  const { levels }: { levels: Level[] } = $props();

  function cellsOf({ disks, minimum, twoStarMoves, starPoints, bonusGoneMs }: Level) {
    return {
      disks,
      threeStars: minimum,
      twoStars: twoStarMoves,
      starPoints,
      bonusEnds: seconds(bonusGoneMs),
    };
  }
</script>

{#each TABLES as columns (columns)}
  <table>
    <thead>
      <tr>
        <th scope="col">{t('help-level')}</th>
        {#each columns as column (column)}<th scope="col">{t(`help-${column}`)}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each levels as level (level.number)}
        <tr>
          <th scope="row">{level.number}</th>
          {#each columns as column (column)}<td>{cellsOf(level)[column]}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/each}

<style>
  table {
    table-layout: fixed;
  }
</style>
