<script lang="ts">
  import { t } from '../text';

  const { stars, size = '1rem', pops = false }: { stars: number; size?: string; pops?: boolean } = $props();
</script>

<span class={['stars', { pops }]} style:font-size={size}>
  <span class="unseen">{t('common-stars', { stars })}</span>
  {#each [1, 2, 3] as star (star)}
    <svg aria-hidden="true" viewBox="0 0 24 24" class={{ earned: star <= stars }} style:--turn={star}>
      <path d="m12 2.5 2.9 6.1 6.6.9-4.8 4.6 1.2 6.6-5.9-3.2-5.9 3.2 1.2-6.6L2.5 9.5l6.6-.9z" />
    </svg>
  {/each}
</span>

<style>
  .stars {
    position: relative;
    display: inline-flex;
    justify-content: center;
    vertical-align: middle;
  }

  svg {
    width: 1em;
    height: 1em;
    fill: none;
    stroke: var(--quiet);
    stroke-width: 1.6;
    stroke-linejoin: round;
    /* Keeps the pictures out of the words' run of text, which WebKitGTK would miscount. */
    font-style: italic;
  }

  .earned {
    fill: var(--gold-fill);
    stroke: var(--gold);
  }

  .pops .earned {
    animation: pop 320ms calc(520ms + var(--turn) * 170ms) cubic-bezier(0.3, 1.7, 0.6, 1) backwards;
  }

  @keyframes pop {
    from {
      transform: scale(0) rotate(-40deg);
    }
  }

  @media (forced-colors: active) {
    svg,
    .earned {
      stroke: CanvasText;
    }

    .earned {
      fill: CanvasText;
    }
  }
</style>
