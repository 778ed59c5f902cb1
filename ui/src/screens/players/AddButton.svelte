<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import type { Players } from '../../backend/types';
  import { ask } from '../../host';
  import { t } from '../../text';
  import AddPlayer from './AddPlayer.svelte';

  /** As of the press, while the dialog is open. */
  let players = $state.raw<Players>();
</script>

<button
  class="button"
  data-testid="add-player"
  onclick={async () => (players = await ask({ type: 'players' }))}
>
  <UserPlus />{t('players-add')}
</button>

{#if players}<AddPlayer {players} onclose={() => (players = undefined)} />{/if}
