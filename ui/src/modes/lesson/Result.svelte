<script lang="ts">
  import type { LessonView } from '../../backend/types';
  import { send } from '../../state/game.svelte';
  import { t } from '../../text';
  import ResultButton from '../ResultButton.svelte';
  import ResultDialog from '../ResultDialog.svelte';
  import type { ResultProps } from '../mode';

  const { round, mode, staging }: ResultProps<{ lesson: LessonView }> = $props();
  const { lesson } = $derived(mode);

  const { title, next } = $derived.by(() => {
    if (!lesson.passed) return { title: t('lesson-failed'), next: t('lesson-again') };
    if (lesson.task < lesson.tasks) return { title: t('lesson-passed'), next: t('lesson-continue') };
    return { title: t('lesson-done', lesson), next: t(lesson.hasNext ? 'lesson-next' : 'lesson-finish') };
  });
</script>

<ResultDialog {title} {round} {staging}>
  {#snippet body()}
    <p>{lesson.passed ? t('lesson-learnt', lesson) : t('lesson-failedBody')}</p>
  {/snippet}
  {#snippet actions()}
    <ResultButton action="next" label={next} />
    {#if lesson.hasNext}
      <button class="button grow" data-testid="home" onclick={() => send({ type: 'endPractice' })}>
        {t('lesson-leave')}
      </button>
    {/if}
  {/snippet}
</ResultDialog>
