<script lang="ts">
  import type { PlayerView } from '../../backend/types';
  import NameField from '../../parts/NameField.svelte';
  import PlayerDot from '../../parts/PlayerDot.svelte';
  import { COLOURS } from '../../parts/colours';
  import { change } from '../../state/players';
  import { t } from '../../text';
  import NameForm from './NameForm.svelte';

  const { player, onclose }: { player: PlayerView; onclose: () => void } = $props();

  let name = $derived(player.name);
  let colour = $derived(player.colour);
</script>

<NameForm
  title={t('players-edit')}
  yes={t('top-saveName')}
  submit={() => change({ type: 'edit', name, colour })}
  {onclose}
>
  <NameField label={t('players-name')} testid="player-name" bind:value={name} />
  <div class="colours" role="radiogroup" aria-label={t('players-colour')}>
    {#each COLOURS as { name: called }, each (called)}
      <label class={['option', { chosen: each === colour }]}>
        <input
          type="radio"
          name="colour"
          value={each}
          aria-label={t(`colour-${called}`)}
          bind:group={colour}
        />
        <PlayerDot colour={each} />
      </label>
    {/each}
  </div>
</NameForm>

<style>
  .colours {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(44px, 16%), 1fr));
  }

  label {
    display: grid;
    place-content: center;
    font-size: 2rem;
  }
</style>
