<!-- In a browser it appears and turns while the page's thread is frozen, so the compositor alone must animate it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { onWorking } from '../host';
  import { look } from '../state/look.svelte';
  import { t } from '../text';

  const UNNOTICED_MS = 150;

  let isWorking = $state(false);

  onMount(() => onWorking((latest) => (isWorking = latest)));

  function appear(element: HTMLElement) {
    // Only a popover lies over a dialog. An older browser shows it wherever there is none.
    if (element.popover) element.showPopover();
    element.animate({ opacity: [0, 1] }, { delay: UNNOTICED_MS, duration: 100, fill: 'both' });
  }

  function turn(element: HTMLElement) {
    if (!look.isStill)
      element.animate({ rotate: ['0turn', '1turn'] }, { duration: 900, iterations: Infinity });
  }
</script>

{#if isWorking}
  <div popover="manual" aria-hidden="true" data-testid="working" {@attach appear}>
    <span {@attach turn}></span>{t('common-working')}
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: auto auto calc(1.2rem + env(safe-area-inset-bottom)) 50%;
    z-index: 9;
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.6rem 1.1rem;
    border: 1px solid var(--line);
    border-radius: 2rem;
    background: var(--panel);
    color: inherit;
    box-shadow: 0 0.3rem 1rem var(--shadow);
    translate: -50%;
    pointer-events: none;
  }

  span {
    width: 1rem;
    height: 1rem;
    border: 2px solid var(--gold);
    border-top-color: transparent;
    border-radius: 50%;
  }
</style>
