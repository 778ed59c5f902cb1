<!-- The player's figures over the friend's. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { Winner } from '../../backend/types';
  import { t } from '../../text';

  interface Props {
    name: string;
    winner: Winner;
    columns: { label: string; own: string; theirs: string }[];
  }

  const { name, winner, columns }: Props = $props();
</script>

{#snippet row(who: string, side: 'own' | 'theirs', hasWon: boolean)}
  <tr class={{ good: hasWon }}>
    <th scope="row">
      <span class="who">
        <bdi>{who}</bdi>{#if hasWon}<Crown />{/if}
      </span>
    </th>
    {#each columns as column (column.label)}<td class="figure">{column[side]}</td>{/each}
  </tr>
{/snippet}

<table data-testid="comparison">
  <thead>
    <tr>
      <td></td>
      {#each columns as { label } (label)}<th scope="col" class="label">{label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {@render row(t('race-you'), 'own', winner === 'player')}
    {@render row(name || t('race-friend'), 'theirs', winner === 'rival')}
  </tbody>
</table>

<style>
  table {
    table-layout: fixed;
  }

  th,
  td {
    padding-block: min(0.3rem, 0.5vh);
  }

  .figure {
    font-size: min(1.3rem, 5.6vw);
  }

  .who {
    display: flex;
    align-items: center;
    gap: 0.35em;
    font-size: 1rem;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
