<script lang="ts">
  import Screen from '../../parts/Screen.svelte';
  import { back } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import AddButton from './AddButton.svelte';
  import PlayerList from './PlayerList.svelte';
  import { everyone } from './everyone.svelte';

  const players = everyone();
</script>

<Screen title={t('players-who')}>
  {#if players.current}
    <div class="stack">
      <div class="list"><PlayerList list={players.current.list} oncurrent={back} /></div>
      <AddButton />
      <p class="quiet">{t('players-inSettings')}</p>
    </div>
  {/if}
</Screen>

<style>
  .stack {
    align-self: center;
    width: min(36rem, 100%);
    text-align: center;
  }

  .list {
    --row-height: 4.2rem;

    font-size: 1.1rem;
  }
</style>
