<!-- The pupil's table on its side, to fit over the board and in a result. -->
<script lang="ts">
  import type { DiscoverView } from '../../backend/types';
  import { t } from '../../text';
  import Best from './Best.svelte';

  const { mode }: { mode: DiscoverView } = $props();
  const { rows } = $derived(mode.table);
</script>

<table aria-label={t('discover-table')} data-testid="discovery">
  <tbody>
    <tr>
      <th scope="row">{t('common-disks')}</th>
      {#each rows as { disks } (disks)}<th scope="col">{disks}</th>{/each}
    </tr>
    <tr>
      <th scope="row">{t('play-moves')}</th>
      {#each rows as row (row.disks)}<td><Best {row} /></td>{/each}
    </tr>
  </tbody>
</table>

<style>
  table {
    align-self: center;
    width: min(26rem, 100%);
    border-radius: var(--radius);
    background: var(--veil);
  }

  th,
  td {
    padding: 0.2rem 0.1rem;
    text-align: center;
  }

  td {
    width: 12.5%;
  }
</style>
