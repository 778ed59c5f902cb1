<!-- The stars and the speed bonus that the level would earn if it ended now. -->
<script lang="ts">
  import type { CampaignView } from '../../backend/types';
  import Stars from '../../parts/Stars.svelte';
  import { game } from '../../state/game.svelte';
  import { t } from '../../text';

  const { mode }: { mode: CampaignView } = $props();
  const { stars, bonus } = $derived(mode.level);
</script>

<div class="standing">
  <Stars {stars} size="1.35rem" />
  {#if game.settings.clock}
    <span class="label" data-testid="bonus">{t('campaign-speedBonus', { bonus })}</span>
    <span class="bar"><span style:transform="scaleX({bonus}%)"></span></span>
  {/if}
</div>

<style>
  .standing {
    display: grid;
    grid-area: standing;
    grid-template-columns: auto auto;
    align-items: center;
    justify-content: end;
    justify-items: end;
    gap: 0.2rem 0.5rem;
  }

  .standing > :global(:first-child) {
    grid-column: span 2;
  }

  .label {
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }

  .bar {
    width: 4rem;
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--gold);
    transform-origin: left;
    forced-color-adjust: none;
  }

  @container app (width < 50rem) and (height < 32rem) {
    .label {
      display: none;
    }

    .standing {
      grid-template-columns: auto;
    }

    .standing > :global(:first-child) {
      grid-column: auto;
    }
  }

  @container app (width < 34rem) or ((width < 50rem) and (height >= 32rem)) {
    .standing {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
    }
  }
</style>
