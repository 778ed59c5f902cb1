<script lang="ts">
  import type { StepEntry } from '../../../backend/types';
  import Sketch from '../../../board/Sketch.svelte';
  import { open } from '../../../state/navigation.svelte';
  import { stepName } from '../names';
  import { t } from '../../../text';
  import GradeBadge from './GradeBadge.svelte';

  const { entry, isNext }: { entry: StepEntry; isNext: boolean } = $props();
  const { step, puzzle, grade, isBegun } = $derived(entry);
  const { id, lesson, tower, help, number } = $derived(step);
  const caption = $derived.by(() => {
    if (lesson || step.main) return stepName(step);
    return tower && help ? t('journey-help', { help }) : number;
  });
</script>

<button
  class={['button', { isNext }]}
  data-testid={lesson ? `lesson-${lesson}` : 'journey-puzzle'}
  data-code={lesson ? undefined : puzzle.code}
  data-step={id}
  onclick={() => open({ type: 'journey', step: id })}
>
  <span class="picture" aria-hidden="true">
    <Sketch stacks={(step.chapter === 'patterns' && puzzle.goal) || puzzle.start} />
  </span>
  <span class="caption">
    <span class="unseen">{stepName(step)}</span>
    <span aria-hidden="true">
      {caption}
    </span>
    {#if isNext || isBegun}<span class="state">{t(isBegun ? 'journey-begun' : 'journey-next')}</span>{/if}
    <GradeBadge {grade} />
  </span>
  {#if tower}<span class="size figure" aria-hidden="true">{tower}</span>{/if}
</button>

<style>
  .button {
    position: relative;
    flex-direction: column;
    justify-content: start;
    gap: 0.15rem;
    padding: 0.4rem 0.35rem 0.3rem;
    font-size: 0.8rem;
    font-weight: 500;
  }

  .isNext {
    outline: 2px solid var(--gold);
    outline-offset: -2px;
  }

  .isNext:focus-visible {
    outline-color: var(--text);
    outline-offset: 2px;
  }

  .picture {
    width: 100%;
    height: 44px;
  }

  .caption {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.35em;
    overflow-wrap: anywhere;
  }

  .state {
    padding-inline: 0.45em;
    border: 1px solid var(--gold);
    border-radius: 1em;
    color: var(--gold);
    font-size: 0.9em;
    font-weight: 700;
  }

  .size {
    position: absolute;
    top: 0.25rem;
    /* The picture is never mirrored, and its tower stands on the left. */
    right: 0.4rem;
    font-size: 0.9rem;
  }
</style>
