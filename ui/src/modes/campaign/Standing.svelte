<!-- The limit for the most stars that are still to be had, and the speed bonus as it drains. -->
<script lang="ts">
  import type { CampaignView } from '../../backend/types';
  import { game } from '../../state/game.svelte';
  import { t } from '../../text';

  const { mode }: { mode: CampaignView } = $props();
  const { nextLimit, level } = $derived(mode);
</script>

<div class="standing quiet">
  <p data-testid="star-limit">{nextLimit ? t('campaign-limit', nextLimit) : t('campaign-noLimit')}</p>
  {#if game.settings.clock}
    <div class="speed">
      <span data-testid="bonus">{t('campaign-speedBonus', level)}</span>
      <span class="bar"><span style:transform="scaleX({level.bonus}%)"></span></span>
    </div>
  {/if}
</div>

<style>
  .standing {
    display: flex;
    flex-direction: column;
    grid-area: standing;
    align-items: end;
    font-size: 0.86rem;
    font-variant-numeric: tabular-nums;
    line-height: 1.3;
    text-align: end;
  }

  p {
    color: var(--gold);
    font-weight: 600;
  }

  .speed {
    display: flex;
    align-items: center;
    gap: 0.45rem;
    white-space: nowrap;
  }

  .bar {
    width: 2.2rem;
    height: 4px;
    overflow: hidden;
    border-radius: 2px;
    background: var(--line);
  }

  .bar span {
    display: block;
    height: 100%;
    background: var(--gold);
    transform-origin: var(--line-start);
    forced-color-adjust: none;
  }

  @container app (width < 50rem) and (height < 32rem) {
    .standing {
      font-size: 0.76rem;
    }

    .bar {
      display: none;
    }
  }

  @container app (width < 34rem) or ((width < 50rem) and (height >= 32rem)) {
    .standing {
      align-items: center;
      text-align: center;
    }
  }
</style>
