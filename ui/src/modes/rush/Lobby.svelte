<script lang="ts">
  import type { RushForm, WaitingRush } from '../../backend/types';
  import { open } from '../../state/navigation.svelte';
  import PlayButton from '../PlayButton.svelte';
  import ResumeButton from '../race/ResumeButton.svelte';
  import Bests from './Bests.svelte';
  import { ruleValues } from './wording';
  import Screen from '../../parts/Screen.svelte';
  import { answerTo } from '../../state/answer.svelte';
  import { t } from '../../text';
  import { clock } from '../../text/format';

  const TESTIDS: Record<RushForm, string> = { timed: 'rush-play', untimed: 'rush-play-untimed' };

  const lobby = answerTo(() => ({ type: 'rush' }));
  const forms = $derived(lobby.current?.forms ?? []);
  const suggested = $derived((forms.find(({ waiting }) => waiting) ?? forms[0])?.form);

  function soFar({ solved, leftMs }: WaitingRush): string {
    if (leftMs === null) return t('rush-waiting', { solved });
    return t('rush-waitingTimed', { solved, time: clock(Math.ceil(leftMs / 1000) * 1000) });
  }
</script>

<Screen title={t('rush-title')} detail={t('rush-about')}>
  {#if lobby.current}
    {const rules = $derived(ruleValues(lobby.current))}
    {#if lobby.current.race}<div class="row"><ResumeButton race={lobby.current.race} /></div>{/if}
    <div class="columns">
      {#each forms as { form, bests, waiting } (form)}
        <section class="card">
          <h2>{t('rush-form', { form })}</h2>
          <p class="quiet">{t('rush-rule', { form, ...rules })}</p>
          {#if waiting}<p>{soFar(waiting)}</p>{/if}
          <div class="row">
            <PlayButton
              action={t(waiting ? 'home-resume' : 'home-play')}
              mode={t('rush-form', { form })}
              isSuggested={form === suggested}
              testid={TESTIDS[form]}
              onclick={() => open({ type: 'rush', timed: form === 'timed' })}
            />
          </div>
          {#if bests.length > 0}<Bests {bests} />{/if}
        </section>
      {/each}
    </div>
  {/if}
</Screen>
