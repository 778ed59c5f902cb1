<!-- The screens that lie over the home screen and the board. They load after the first paint. -->
<script lang="ts">
  import type { Route } from '../state/navigation.svelte';
  import Help from './help/Help.svelte';
  import Legend from './Legend.svelte';
  import Rush from './Rush.svelte';
  import Calendar from './calendar/Calendar.svelte';
  import Check from './check/Check.svelte';
  import Custom from './custom/Custom.svelte';
  import Journey from './journey/Journey.svelte';
  import Records from './records/Records.svelte';
  import Review from './review/Review.svelte';
  import Settings from './settings/Settings.svelte';

  const SCREENS = {
    records: Records,
    settings: Settings,
    help: Help,
    archive: Calendar,
    learn: Journey,
    legend: Legend,
    custom: Custom,
    check: Check,
    rush: Rush,
  };

  const { route }: { route: Route } = $props();
</script>

{#if route.name === 'review'}
  <Review {route} />
{:else}
  {const Screen = $derived(SCREENS[route.name])}
  <Screen />
{/if}
