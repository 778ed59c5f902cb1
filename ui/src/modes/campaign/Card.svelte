<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { HomeView } from '../../backend/types';
  import Confirm from '../../parts/Confirm.svelte';
  import { send } from '../../state/game.svelte';
  import { open } from '../../state/navigation.svelte';
  import { t } from '../../text';
  import ModeCard from '../ModeCard.svelte';
  import PlayButton from '../PlayButton.svelte';

  const { home }: { home: HomeView } = $props();
  const card = $derived(home.campaign);
  const isSuggested = $derived(home.suggested === 'campaign');

  const standing = $derived.by(() => {
    const { inProgress, level, stars, total, topScore } = card;
    if (inProgress) return t('campaign-inProgress', { level, levels: stars.length, points: total });
    if (topScore === null) return t('campaign-unplayed', { levels: stars.length });
    return t('campaign-topScore', { score: topScore });
  });

  const earned = $derived(card.stars.reduce((sum, stars) => sum + stars, 0));
  const most = $derived(card.mostStars);

  let asksToStartOver = $state(false);

  function onanswer(isYes: boolean) {
    asksToStartOver = false;
    if (isYes) send({ type: 'startOver', target: { type: 'campaign' } });
  }
</script>

<ModeCard>
  {#snippet title()}{t('campaign-title')}{/snippet}
  {#snippet status()}<p>{standing}</p>{/snippet}
  {#if earned > 0}
    <p class="stars">
      <span class="unseen">{t('campaign-starsOf', { stars: earned, most })}</span>
      <span aria-hidden="true" dir="ltr"><Star /><span class="figure">{earned}</span> / {most}</span>
    </p>
  {/if}
  {#snippet actions()}
    <PlayButton
      action={t(card.inProgress ? 'home-resume' : 'home-play')}
      mode={t('campaign-title')}
      {isSuggested}
      testid="campaign-play"
      onclick={() => open({ type: 'campaign' })}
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
    body={card.level > 1
      ? t('campaign-startOverBody', { level: card.level, points: card.total })
      : t('campaign-startOverFirst')}
    yes={t('campaign-startOver')}
    isForGood
    {onanswer}
  />
{/if}

<style>
  .stars {
    position: relative;
    color: var(--quiet);
    font-size: 0.84rem;
  }

  .stars :global(svg) {
    width: 1rem;
    height: 1rem;
    margin-inline-end: 0.25rem;
    color: var(--gold);
    fill: var(--gold-fill);
    vertical-align: -0.1rem;
  }

  .figure {
    color: var(--gold);
    font-size: 1.25rem;
  }
</style>
