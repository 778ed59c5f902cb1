<script lang="ts">
  import type { CampaignCard } from '../../backend/types';
  import Confirm from '../../parts/Confirm.svelte';
  import LevelStars from '../../parts/LevelStars.svelte';
  import { send } from '../../state/game.svelte';
  import { t } from '../../text';
  import ModeCard from '../ModeCard.svelte';
  import PlayButton from '../PlayButton.svelte';

  const { card, isSuggested }: { card: CampaignCard; isSuggested: boolean } = $props();

  const standing = $derived.by(() => {
    const { inProgress, level, stars, total, topScore } = card;
    if (inProgress) return t('campaign-inProgress', { level, levels: stars.length, points: total });
    if (topScore === null) return t('campaign-unplayed', { levels: stars.length });
    return t('campaign-topScore', { score: topScore });
  });

  let asksToStartOver = $state(false);

  function onanswer(isYes: boolean) {
    asksToStartOver = false;
    if (isYes) send({ type: 'startOver' });
  }
</script>

<ModeCard>
  {#snippet title()}{t('campaign-title')}{/snippet}
  {#snippet status()}{standing}{/snippet}
  <LevelStars stars={card.stars} current={card.level} />
  {#snippet actions()}
    <PlayButton
      action={t(card.inProgress ? 'home-resume' : 'home-play')}
      mode={t('campaign-title')}
      {isSuggested}
      testid="campaign-play"
      onclick={() => send({ type: 'openCampaign' })}
    />
    {#if card.canStartOver}
      <button class="button" data-testid="start-over" onclick={() => (asksToStartOver = true)}>
        {t('campaign-startOver')}
      </button>
    {/if}
  {/snippet}
</ModeCard>

{#if asksToStartOver}
  <Confirm
    title={t('campaign-startOverTitle')}
    body={t('campaign-startOverBody', { level: card.level, points: card.total })}
    yes={t('campaign-startOver')}
    isForGood
    {onanswer}
  />
{/if}
