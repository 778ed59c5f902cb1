<!-- The puzzle that was set: how many disks and where they go, or any puzzle by its code. -->
<script lang="ts">
  import Choice from '../../parts/Choice.svelte';
  import CodeField from '../../parts/CodeField.svelte';
  import DiskStepper from '../../parts/DiskStepper.svelte';
  import type { Draft, Edit, LinkFault } from '../../backend/types';
  import { t, tell } from '../../text';
  import { pegValues } from '../../text/board';

  interface Props {
    draft: Draft;
    onedit: (edit: Edit) => void;
    oncode: (code: string) => Promise<LinkFault | undefined>;
  }

  const { draft, onedit, oncode }: Props = $props();

  // A new puzzle takes the place of whatever was typed, and of its fault.
  let typed = $derived(draft.puzzle.code);
  let refused = $state.raw<{ code: string; fault?: LinkFault }>();
  const fault = $derived(refused?.code === typed && refused.fault);

  async function load(code: string) {
    refused = { code, fault: await oncode(code) };
  }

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
  <CodeField
    label={t('check-codeField')}
    aria-invalid={!!fault}
    bind:value={typed}
    onchange={() => load(typed)}
  />
  <p class={fault ? 'problem' : 'unseen'} role="alert">{fault ? tell('codeFault', fault) : ''}</p>
</div>

<style>
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    gap: 0.6rem 1rem;
  }

  .controls > :global(label) {
    flex-basis: 100%;
  }
</style>
