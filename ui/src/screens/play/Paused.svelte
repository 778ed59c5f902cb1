<script lang="ts">
  import type { DroppedView, RoundView } from '../../backend/types';
  import { restartLabel, uiOf } from '../../modes';
  import CopyPuzzle from '../../parts/CopyPuzzle.svelte';
  import Dialog from '../../parts/Dialog.svelte';
  import { send } from '../../state/game.svelte';
  import { back, go } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import { puzzleName } from '../../text/board';

  const { round }: { round: RoundView } = $props();
  const ui = $derived(uiOf(round.mode));
  const extra = $derived(ui.pauseButton?.(round.mode));
  const goHome = () => send({ type: 'goHome' });

  function bringBackLabel(dropped: DroppedView): string {
    const { puzzle, moves } = dropped;
    return (
      ui.bringBackLabel?.(round.mode, dropped) ?? t('pause-bringBack', { puzzle: puzzleName(puzzle), moves })
    );
  }
</script>

<Dialog title={t('pause-title')} {back} escape={() => send({ type: 'escape' })} keepsShortcuts>
  <div class="buttons">
    <button class="button main whole" data-testid="resume" onclick={() => send({ type: 'resume' })}>
      {t('pause-resume')}
    </button>
    {#if round.restarted}
      <button class="button whole" data-testid="undo-restart" onclick={() => send({ type: 'undoRestart' })}>
        {bringBackLabel(round.restarted)}
      </button>
    {/if}
    {#if round.dropped}
      <button class="button whole" data-testid="bring-back" onclick={() => send({ type: 'bringBack' })}>
        {bringBackLabel(round.dropped)}
      </button>
    {/if}
    {#if extra}
      <button class="button whole" data-testid={extra.testid} onclick={() => send(extra.action)}>
        {extra.label}
      </button>
    {/if}
    <button class="button" data-testid="restart" onclick={() => send({ type: 'restart' })}>
      {restartLabel(round.mode)}
    </button>
    <button class="button" data-testid="home" onclick={goHome}>{t('common-home')}</button>
    {#if !ui.keepsAnswerSecret}<button class="button" data-testid="help" onclick={() => go('help')}>
        {t('help-title')}
      </button>{/if}
    <button class={['button', { whole: ui.keepsAnswerSecret }]} onclick={() => go('settings')}>
      {t('settings-title')}
    </button>
    {#if !ui.keepsAnswerSecret}<div class="row whole"><CopyPuzzle code={round.puzzle.code} /></div>{/if}
  </div>
</Dialog>

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(7.4rem, 100%), 1fr));
    gap: 0.5rem;
  }

  .whole {
    grid-column: 1 / -1;
  }
</style>
