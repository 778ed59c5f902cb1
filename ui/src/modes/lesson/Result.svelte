<script lang="ts">
  import type { LessonView } from '../../backend/types';
  import { send } from '../../state/game.svelte';
  import { t } from '../../text';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import type { ResultProps } from '../mode';

  const { round, mode, staging }: ResultProps<{ lesson: LessonView }> = $props();
  const { lesson } = $derived(mode);
</script>

<ResultDialog title={t(lesson.passed ? 'journey-passed' : 'lesson-failed')} {round} {staging}>
  {#snippet body()}<p>{t('lesson-learnt', lesson)}</p>{/snippet}
  {#snippet actions()}
    <ResultButton action="next" label={t(lesson.passed ? 'lesson-continue' : 'lesson-again')} />
    <button class="button grow" data-testid="home" onclick={() => send({ type: 'endPractice' })}>
      {t('common-back')}
    </button>
  {/snippet}
</ResultDialog>
