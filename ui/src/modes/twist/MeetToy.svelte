<!-- Explains a toy that the player has never met, before the clock starts. -->
<script lang="ts">
  import type { DailyView, RoundView, Rules } from '../../backend/types';
  import Dialog from '../../parts/Dialog.svelte';
  import Picture from '../../parts/Picture.svelte';
  import { t } from '../../text';

  const { mode, round }: { mode: DailyView; round: RoundView } = $props();
  const { rules, start } = $derived(round.puzzle);
  const areTwins = $derived(rules === 'twins');

  let explained = $state<Rules>();
  const close = () => (explained = rules);
</script>

{#if mode.introducesToy && !round.paused && explained !== rules}
  <Dialog title={t(areTwins ? 'twist-meetTwins' : 'twist-meetMagnets')} back={close}>
    <Picture stacks={start} height="min(7rem, 16vh)" />
    <p data-testid="toy">{t(areTwins ? 'help-toysTwins' : 'help-toysMagnets')}</p>
    <p class="quiet">{t('rush-start')}</p>
    <button class="button main" data-testid="confirm" onclick={close}>{t('twist-begin')}</button>
  </Dialog>
{/if}
