<script lang="ts">
  import type { ImportSummary, Players } from '../../backend/types';
  import NameField from '../../parts/NameField.svelte';
  import { change } from '../../state/players';
  import { t } from '../../text';
  import { things } from '../settings/preview';
  import NameForm from './NameForm.svelte';

  interface Props {
    players: Players;
    /** What the new player gets from the progress file that was read. */
    file?: ImportSummary;
    onclose: (isAdded: boolean) => void;
  }

  const { players, file, onclose }: Props = $props();
  /** Whoever has played alone until now may have no name yet. */
  const first = $derived(players.list.length === 1 ? players.list[0] : undefined);
  const brought = $derived(file && things(file.added));

  let name = $derived(file?.name ?? '');
  let firstName = $derived(first?.name ?? '');

  async function submit() {
    const fault = first && (await change({ type: 'edit', name: firstName, colour: null }));
    return fault ?? change({ type: 'add', name, imports: !!file });
  }
</script>

<NameForm
  title={t(file ? 'data-importAsNew' : 'players-add')}
  yes={t(file ? 'data-import' : 'players-addYes')}
  obstacle={players.full}
  {submit}
  {onclose}
>
  {#if brought}<p>{t('preview-adds', { things: brought })}</p>{/if}
  <NameField label={t('players-newName')} testid="player-name" bind:value={name} />
  {#if first}
    <NameField label={t('players-firstName')} testid="first-name" bind:value={firstName} />
    <p class="quiet">{t('players-firstKeeps')}</p>
  {/if}
</NameForm>
