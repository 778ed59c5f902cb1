<script lang="ts">
  import { answerTo } from '../../app/answer.svelte';
  import { game, set } from '../../app/game.svelte';
  import Choice from '../../parts/Choice.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { isPhone } from '../../platform/system';
  import { text } from '../../text';
  import Licences from './Licences.svelte';
  import Progress from './Progress.svelte';

  const settings = $derived(game.settings);
  const figures = answerTo(() => ({ type: 'figures' }));
  let showsLicences = $state(false);
</script>

{#snippet toggle(name: keyof typeof text.settings.switches)}
  {const [label, note] = $derived(text.settings.switches[name])}
  <label>
    <span>
      {label}{#if note}<small class="quiet">{note}</small>{/if}
    </span>
    <input
      type="checkbox"
      role="switch"
      checked={settings[name]}
      data-testid={name}
      onchange={(event) => set({ name, value: event.currentTarget.checked })}
    />
  </label>
{/snippet}

<Screen title={text.settings.title}>
  <div class="columns">
    <div class="stack">
      <section class="card">
        <h2>{text.settings.look}</h2>
        <Choice
          label={text.settings.theme}
          options={text.settings.themes}
          value={settings.theme}
          onchange={(value) => set({ name: 'theme', value })}
        />
        <Choice
          label={text.settings.motion}
          options={text.settings.motions}
          value={settings.motion}
          onchange={(value) => set({ name: 'motion', value })}
        />
        {@render toggle('diskNumbers')}
        {@render toggle('clock')}
      </section>
      <section class="card">
        <h2>{text.settings.feel}</h2>
        {@render toggle('sound')}
        {#if isPhone}{@render toggle('haptics')}{/if}
        {@render toggle('shortcuts')}
      </section>
    </div>
    <div class="stack">
      <Progress />
      <section class="card">
        <h2>{text.settings.about}</h2>
        <p data-testid="version">{text.settings.version(figures.current?.version ?? '')}</p>
        <p class="quiet">{text.settings.aboutBody}</p>
        <button class="button" onclick={() => (showsLicences = true)}>{text.settings.licences}</button>
      </section>
    </div>
  </div>
</Screen>

{#if showsLicences}<Licences onclose={() => (showsLicences = false)} />{/if}

<style>
  label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.8rem;
    cursor: pointer;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    font-size: 0.8rem;
  }

  /* A full-size target around a smaller track. */
  input {
    position: relative;
    flex: none;
    width: 50px;
    height: 44px;
    margin: 0;
    border-radius: var(--radius);
    appearance: none;
    background: none;
    cursor: inherit;
  }

  input::before,
  input::after {
    content: '';
    position: absolute;
    border-radius: 15px;
  }

  input::before {
    inset: 7px 0;
    border: 1.5px solid var(--quiet);
  }

  input::after {
    top: 12px;
    left: 5px;
    border: 10px solid var(--quiet);
    transition: transform 120ms;
  }

  input:checked::before {
    border-color: var(--gold);
    background: var(--gold-fill);
  }

  input:checked::after {
    border-color: var(--on-gold);
    transform: translateX(20px);
  }
</style>
