<!-- The puzzle that was set: how many disks, and where they go. -->
<script lang="ts">
  import Choice from '../../parts/Choice.svelte';
  import DiskStepper from '../../parts/DiskStepper.svelte';
  import type { Draft, Edit } from '../../backend/types';
  import { t } from '../../text';
  import { pegValues } from '../../text/board';

  const { draft, onedit }: { draft: Draft; onedit: (edit: Edit) => void } = $props();

  const { puzzle, goal, canAdd, canRemove } = $derived(draft);
  const chosen = $derived(goal === null ? 'any' : puzzle.goal ? 'own' : String(puzzle.goalPegs[0]));
  const options = $derived.by(() => {
    const pegs = Array.from({ length: puzzle.pegs }, (_, index) => index + 1);
    const offered = pegs.filter((peg) => peg > 1 || chosen === '1');
    return {
      ...Object.fromEntries(offered.map((peg) => [peg, t('check-goalPeg', pegValues(peg, puzzle.pegs))])),
      ...(draft.allowsAnyPeg && { any: t('check-goalAny') }),
      ...(chosen === 'own' && { own: t('check-goalOwn') }),
    } as Record<string, string>;
  });
</script>

<div class="controls">
  <DiskStepper disks={puzzle.disks} {canRemove} {canAdd} onstep={(by) => onedit({ type: 'disks', by })} />
  <Choice
    label={t('custom-goal')}
    {options}
    dir="ltr"
    value={chosen}
    onchange={(peg) => onedit(peg === 'any' ? { type: 'goalAnyPeg' } : { type: 'goalPeg', peg: Number(peg) })}
  />
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.6rem 1rem;
  }
</style>
