<!-- Asks before Solve gives up a daily's clear. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Confirm from '../../parts/Confirm.svelte';
  import { onUpdate, send } from '../../state/game.svelte';
  import { t } from '../../text';

  const { onconsent }: { onconsent: () => void } = $props();
  let isAsking = $state(false);

  onMount(() => onUpdate((events) => (isAsking ||= events.some(({ type }) => type === 'solveNeedsConsent'))));

  function onanswer(isYes: boolean) {
    isAsking = false;
    if (!isYes) return;
    send({ type: 'revealSolution' });
    onconsent();
  }
</script>

{#if isAsking}
  <Confirm
    title={t('daily-revealTitle')}
    body={t('daily-revealBody')}
    yes={t('daily-reveal')}
    isForGood
    {onanswer}
  />
{/if}
