<!-- Asks before Solve gives up the clear of a daily or a twist. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Confirm from '../../parts/Confirm.svelte';
  import { onUpdate, send } from '../../state/game.svelte';
  import { t } from '../../text';

  const { isTwist, onconsent }: { isTwist: boolean; onconsent: () => void } = $props();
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
    body={t(isTwist ? 'twist-revealBody' : 'daily-revealBody')}
    yes={t('daily-reveal')}
    isForGood
    {onanswer}
  />
{/if}
