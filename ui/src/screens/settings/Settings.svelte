<script lang="ts">
  import type { Setting } from '../../backend/types';
  import { host } from '../../host';
  import Choice from '../../parts/Choice.svelte';
  import Screen from '../../parts/Screen.svelte';
  import { withRemedy } from '../../parts/notLoaded';
  import { answerTo } from '../../state/answer.svelte';
  import { game, set } from '../../state/game.svelte';
  import { sentences, t } from '../../text';
  import Players from '../players/Players.svelte';
  import LanguageChoice from './LanguageChoice.svelte';
  import Licences from './Licences.svelte';
  import Progress from './Progress.svelte';
  import { type Licence, loadLicences } from './terms';

  const settings = $derived(game.settings);
  const figures = answerTo(() => ({ type: 'figures' }));
  let licences = $state.raw<Licence[]>();
  let lacksLicences = $state(false);

  async function showLicences() {
    licences = await loadLicences().catch(() => undefined);
    lacksLicences = !licences;
  }
</script>

{#snippet toggle(name: Extract<Setting, { value: boolean }>['name'], note?: string)}
  <label>
    <span>
      {t(`settings-${name}`)}{#if note}<small class="quiet">{note}</small>{/if}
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

<Screen title={t('settings-title')}>
  <div class="columns">
    <div class="stack">
      <section class="card">
        <h2>{t('settings-look')}</h2>
        <LanguageChoice />
        <Choice
          label={t('settings-theme')}
          options={{ system: t('theme-system'), dark: t('theme-dark'), light: t('theme-light') }}
          value={settings.theme}
          onchange={(value) => set({ name: 'theme', value })}
        />
        <Choice
          label={t('settings-motion')}
          options={{ system: t('motion-system'), reduced: t('motion-reduced'), full: t('motion-full') }}
          value={settings.motion}
          onchange={(value) => set({ name: 'motion', value })}
        />
        {@render toggle('diskNumbers')}
        {@render toggle('clock', t('settings-clockNote'))}
      </section>
      <section class="card">
        <h2>{t('settings-feel')}</h2>
        {@render toggle('sound')}
        {#if host.vibrate}{@render toggle('haptics')}{/if}
        {@render toggle('shortcuts', t('settings-shortcutsNote'))}
      </section>
    </div>
    <div class="stack">
      <!-- What it last reported is in the language of that time. -->
      {#key settings.language}<Players /><Progress />{/key}
      <section class="card">
        <h2>{t('settings-about')}</h2>
        <p data-testid="version">{t('settings-version', { version: figures.current?.version ?? '' })}</p>
        <p class="quiet">{t('settings-aboutBody')}</p>
        <button class="button" data-testid="licences" onclick={showLicences}>
          {t('settings-licences')}
        </button>
        {#if lacksLicences}<p class="problem" role="alert">{withRemedy(t('tab-lacksPart'))}</p>{/if}
        <h3>{t('settings-privacy')}</h3>
        <p class="quiet" data-testid="privacy">
          {sentences(t('privacy-collects'), t(host.tab ? 'privacy-web' : 'privacy-app'))}
        </p>
      </section>
    </div>
  </div>
</Screen>

{#if licences}<Licences {licences} onclose={() => (licences = undefined)} />{/if}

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
    inset-inline-start: 5px;
    border: 10px solid var(--quiet);
    transition: transform 120ms;
  }

  input:checked::before {
    border-color: var(--gold);
    background: var(--gold-fill);
  }

  input:checked::after {
    border-color: var(--on-gold);
    transform: translateX(calc(20px * var(--forwards)));
  }
</style>
