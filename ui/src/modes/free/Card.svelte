<script lang="ts">
  import type { HomeView } from '../../backend/types';
  import DiskStepper from '../../parts/DiskStepper.svelte';
  import { send } from '../../state/game.svelte';
  import { go, open } from '../../state/navigation.svelte';
  import { dotted, t } from '../../text';
  import { puzzleName } from '../../text/board';
  import { movesAndTime } from '../../text/rounds';
  import ModeCard from '../ModeCard.svelte';
  import PlayButton from '../PlayButton.svelte';
  import ResumeButton from '../race/ResumeButton.svelte';

  const { home }: { home: HomeView } = $props();
  const card = $derived(home.free);
  const isSuggested = $derived(home.suggested === 'free');

  const standing = $derived.by(() => {
    const { resumeMoves, best, puzzle } = card;
    if (resumeMoves !== null) return dotted(puzzleName(puzzle), t('free-soFar', { moves: resumeMoves }));
    return best ? t('free-best', movesAndTime(best)) : t('free-noBest');
  });
</script>

<ModeCard>
  {#snippet title()}{t('free-title')}{/snippet}
  {#snippet status()}
    <p>{standing}</p>
    {#if home.isRushWaiting}<p>{t('rush-unfinished')}</p>{/if}
  {/snippet}
  <DiskStepper
    disks={card.disks}
    canAdd={card.canAdd}
    canRemove={card.canRemove}
    onstep={(by) => send({ type: 'changeDisks', by })}
  />
  {#snippet actions()}
    <ResumeButton race={home.race} />
    <PlayButton
      action={t(card.resumeMoves === null ? 'home-play' : 'home-resume')}
      mode={t('free-title')}
      {isSuggested}
      testid="free-play"
      onclick={() => open({ type: 'free', code: null })}
    />
    <button class="button" data-testid="rush" onclick={() => go('rush')}>{t('rush-title')}</button>
    <button class="button" data-testid="custom" onclick={() => go('custom')}>
      {t('custom-title')}
    </button>
  {/snippet}
</ModeCard>
