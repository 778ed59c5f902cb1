<script lang="ts">
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import Play from '@lucide/svelte/icons/play';
  import Redo2 from '@lucide/svelte/icons/redo-2';
  import Square from '@lucide/svelte/icons/square';
  import StepForward from '@lucide/svelte/icons/step-forward';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { Action, RoundView } from '../../backend/types';
  import { uiOf } from '../../modes';
  import { game } from '../../state/game.svelte';
  import { t } from '../../text';
  import { repeatsWhileHeld } from './hold';
  import type { Solving } from './solving.svelte';

  const { round, play, solving }: { round: RoundView; play: (action: Action) => void; solving: Solving } =
    $props();
  const { mode } = $derived(round);
  const ui = $derived(uiOf(mode));
</script>

{#snippet key(cap: string)}
  {#if game.settings.shortcuts}<kbd aria-hidden="true">{cap}</kbd>{/if}
{/snippet}

<!-- Not a group, for the same reason as the board. -->
<div class="tools" role="region" aria-label={t('play-tools')}>
  <button
    class="button"
    aria-disabled={!round.canUndo}
    data-testid="undo"
    {@attach repeatsWhileHeld(() => play({ type: 'undo' }))}
  >
    <Undo2 />{t('play-undo')}{@render key('Z')}
  </button>
  {#if ui.stepsThrough && round.canSolve}
    <button class="button" data-testid="step-call" onclick={() => play({ type: 'stepCall' })}>
      <CornerDownRight />{t('play-stepCall')}
    </button>
    <button class="button main" data-testid="step" onclick={() => play({ type: 'solve', steps: 1 })}>
      <StepForward />{t('play-stepMove')}
    </button>
  {:else}
    <button
      class="button"
      aria-disabled={!round.canRedo}
      data-testid="redo"
      {@attach repeatsWhileHeld(() => play({ type: 'redo' }))}
    >
      <Redo2 />{t('play-redo')}{@render key('Y')}
    </button>
    {#if round.canHint}<button
        class="button"
        title={ui.hintQuestion?.(mode)?.body}
        data-testid="hint"
        onclick={() => play({ type: 'hint' })}
      >
        <Lightbulb />{t('play-hint')}{@render key('H')}
      </button>{/if}
  {/if}
  {#if round.canSolve}
    <button class="button" data-testid="solve" onclick={() => solving.toggle()}>
      {#if solving.isOn}<Square />{:else}<Play />{/if}<span class="steady">
        {solving.isOn ? t('play-stop') : t('play-solve')}
      </span>{@render key('⇧S')}
    </button>
  {/if}
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    grid-area: tools;
    justify-content: center;
    gap: 0.7rem;
  }

  .steady {
    min-width: 2.8em;
  }

  @media (hover: none) and (pointer: coarse) {
    kbd {
      display: none;
    }
  }

  @container app (width < 39rem) or (height < 32rem) {
    .tools {
      gap: 0.45rem;
    }

    .button {
      flex: 1 1 0;
      flex-direction: column;
      gap: 0.15rem;
      min-width: 3.6rem;
      min-height: min(4rem, 15vh);
      padding-inline: 0.2rem;
      font-size: 0.78rem;
    }

    kbd {
      display: none;
    }
  }

  /* Very large text on a phone: words alone, so that the board keeps its room. */
  @container app (width < 16rem) {
    .tools {
      gap: 6px;
    }

    .button {
      flex-basis: auto;
      min-width: 44px;
      min-height: var(--target);
    }

    .button :global(svg) {
      display: none;
    }
  }

  @container app (height < 32rem) and (width >= 34rem) {
    .tools {
      flex-flow: column nowrap;
      width: 6rem;
    }

    .button {
      max-height: 4.6rem;
    }

    .button:not(.main) {
      background: var(--veil);
    }
  }
</style>
