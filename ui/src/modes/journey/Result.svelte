<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { JourneyView } from '../../backend/types';
  import { back } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import { mistakeSentence } from '../../text/mistakes';
  import { resumeLabel } from '../../text/resume';
  import { againstMinimum } from '../../text/rounds';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import ResultFigures from '../ResultFigures.svelte';
  import type { ResultProps } from '../mode';
  import Trick from './Trick.svelte';
  import { isMain, nextName } from './names';

  const { round, mode, staging }: ResultProps<JourneyView> = $props();
  const { step, lesson, grade, flaw, mistake, mistakeAt, keyPositions, next } = $derived(mode);

  const title = $derived.by(() => {
    if (lesson) return grade ? t('lesson-done', lesson) : t('journey-passed');
    if (flaw) return t('journey-passed');
    return step.tower ? t('result-perfectTower', round.puzzle) : t('result-perfect');
  });
</script>

<ResultDialog
  {title}
  {round}
  {staging}
  wide={!!keyPositions}
  isRecorded={!lesson}
  leadsBack={!!grade && !next}
>
  {#snippet lead()}
    {#if grade && step.chapter !== 'recursion'}
      <p class={['star', flaw ? 'quiet' : 'good']} data-testid="grade" data-grade={grade}>
        <Star />{flaw ? t('journey-noStar', { flaw, moves: round.minimum }) : t('journey-star')}
      </p>
    {/if}
    {#if keyPositions}<p class="quiet">{againstMinimum(round)}</p>{/if}
  {/snippet}
  {#snippet body()}
    {#if lesson}
      <p>{t('lesson-learnt', lesson)}</p>
    {:else if keyPositions && isMain(step)}
      <Trick {step} {round} {keyPositions} />
    {:else}
      <ResultFigures {round} hidesClock />
      {#if mistake && mistakeAt}
        <div>
          <p class="label">{t('journey-firstMistake', { number: mistakeAt })}</p>
          <p data-testid="mistake">{mistakeSentence(mistake, round.puzzle.pegs)}</p>
        </div>
      {/if}
    {/if}
  {/snippet}
  {#snippet actions()}
    {#if !grade}
      <ResultButton action="next" label={t(mode.isWelcome ? 'welcome-next' : 'lesson-continue')} />
    {:else if next}
      {const name = $derived(nextName(next, step))}
      <ResultButton
        action="next"
        label={mode.isNextBegun ? resumeLabel(name) : t('journey-onTo', { step: name })}
      />
    {:else}
      <button class="button main grow" data-testid="next" onclick={back}>
        {t('journey-toMap')}
      </button>
    {/if}
    {#if grade}<ResultButton action="again" label={t('result-againShort')} />{/if}
  {/snippet}
</ResultDialog>

<style>
  .star :global(svg) {
    margin-inline-end: 0.35em;
    vertical-align: -0.22em;
    /* Keeps the picture out of the words' run of text, which WebKitGTK would miscount. */
    font-style: italic;
  }

  .good :global(svg) {
    fill: var(--gold-fill);
  }
</style>
