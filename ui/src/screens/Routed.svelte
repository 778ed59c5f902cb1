<!-- The screens that lie over the home screen and the board. They load after the first paint. -->
<script lang="ts">
  import type { Screen } from '../backend/types';
  import { allPages } from '../modes';
  import type { ModePages } from '../modes/mode';
  import { back } from '../state/navigation.svelte';
  import { reviewed } from '../state/review.svelte';
  import Help from './Help.svelte';
  import Legend from './Legend.svelte';
  import Teachers from './Teachers.svelte';
  import Check from './check/Check.svelte';
  import Custom from './custom/Custom.svelte';
  import WhoPlays from './players/WhoPlays.svelte';
  import Records from './records/Records.svelte';
  import Review from './review/Review.svelte';
  import Watch from './review/Watch.svelte';
  import Settings from './settings/Settings.svelte';

  const OWN: ModePages['screens'] = {
    records: Records,
    settings: Settings,
    players: WhoPlays,
    help: Help,
    legend: Legend,
    custom: Custom,
    check: Check,
    teachers: Teachers,
  };

  const { screen }: { screen: Screen } = $props();
  const Shown = $derived(
    OWN[screen] ?? allPages().find(({ screens }) => screens?.[screen])?.screens?.[screen],
  );
  const review = $derived(screen === 'review' ? reviewed() : undefined);

  // The app's page was loaded again, and what it was reviewing went with the old one.
  $effect(() => {
    if (!Shown && !review) back();
  });
</script>

{#if review && 'keyStops' in review}<Watch trick={review} />{:else if review}<Review
    reviewed={review}
  />{:else}<Shown />{/if}
