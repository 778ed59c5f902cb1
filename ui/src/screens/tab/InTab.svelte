<!-- What a browser's tab must know of the screen, and what only a tab has to tell. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { on } from 'svelte/events';
  import type { LinkFault, View } from '../../backend/types';
  import type { Advice, Board, Tab } from '../../host';
  import Banner from '../../parts/Banner.svelte';
  import { withRemedy } from '../../parts/notLoaded';
  import { game } from '../../state/game.svelte';
  import { keyList } from '../../state/keyList.svelte';
  import { link } from '../../state/link.svelte';
  import { look } from '../../state/look.svelte';
  import { shared } from '../../state/sharing';
  import { t, tell } from '../../text';

  const { tab }: { tab: Tab } = $props();

  let hasStopped = $state(false);
  let lacksPart = $state(false);
  let advice = $state<Advice>();
  let hasAsked = false;
  let remembered: Board | undefined;

  const isHome = $derived(!!game.view.home && !game.view.screen);
  const board = $derived.by(() => (remembered = shared(remembered, boardOf(game.view))));

  function boardOf({ round, board: target, lastingResult, player }: View): Board | undefined {
    if (lastingResult) return { result: lastingResult, player: player?.id };
    const isInPlay = target && round && !round.won && target.type !== 'practice';
    return isInPlay ? { target, id: round.moves ? round.id : undefined, player: player?.id } : undefined;
  }

  function faultSentence(fault: LinkFault): string {
    const reason = tell('codeFault', fault);
    return fault.type === 'raceIncomplete' || fault.type === 'raceNewer'
      ? reason
      : t('tab-badLink', { reason });
  }

  onMount(() => tab.onCrash(() => (hasStopped = true)));
  // A browser does not try again for a script that it failed to fetch.
  onMount(() => on(window, 'vite:preloadError', () => (lacksPart = true)));
  $effect(() => tab.rememberBoard(board));
  $effect(() => tab.setQuiet(isHome && !keyList.isOpen && !link.fault && !advice));

  $effect(() => {
    if (hasAsked || !isHome || !game.view.home?.hasMuchToLose || game.view.notice) return;
    hasAsked = true;
    void tab.askToKeep().then((given) => (advice = given));
  });

  $effect(() => {
    if (advice && isHome) tab.noteAdvised();
  });

  $effect(() => {
    void look.theme;
    const ground = getComputedStyle(document.documentElement).getPropertyValue('--ground-edge');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', ground);
  });
</script>

<div role="status">
  {#if hasStopped || lacksPart}
    <Banner
      text={hasStopped ? t('tab-stopped') : withRemedy(t('tab-lacksPart'))}
      testid="stopped"
      remedy={{ label: t('tab-reload'), testid: 'reload', onclick: () => location.reload() }}
    />
  {:else if link.fault}
    <Banner text={faultSentence(link.fault)} testid="bad-link" ondismiss={() => (link.fault = undefined)} />
  {:else if advice && isHome}
    <Banner text={t(`advice-${advice}`)} testid="advice" isCalm ondismiss={() => (advice = undefined)} />
  {/if}
</div>
