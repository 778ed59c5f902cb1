<!-- The personal best, and the gap to it. With no best or no clock, the board stays plain. -->
<script lang="ts">
  import type { FreeView } from '../../backend/types';
  import { game } from '../../state/game.svelte';
  import { t } from '../../text';
  import { movesAndTime } from '../../text/rounds';
  import GapFigure from '../race/GapFigure.svelte';

  const { mode }: { mode: FreeView } = $props();
</script>

{#if mode.best && game.settings.clock}
  <p class="quiet" data-testid="own-best">
    <span>{t('free-best', movesAndTime(mode.best))}</span>
    <GapFigure gap={mode.gap} />
  </p>
{/if}

<style>
  p {
    display: flex;
    flex-direction: column;
    grid-area: standing;
    align-items: end;
    font-size: 0.86rem;
    line-height: 1.3;
    text-align: end;
  }

  @container app (width < 34rem) or ((width < 50rem) and (height >= 32rem)) {
    p {
      flex-flow: row wrap;
      justify-content: center;
      column-gap: 0.3rem;
    }
  }
</style>
