<script lang="ts">
  import { t } from '../../text';
  import Stars from '../../parts/Stars.svelte';

  const { stars }: { stars: number[] } = $props();
</script>

<ol>
  {#each stars as earned, index (index)}
    <li class={{ reached: earned > 0 }}>
      <span class="unseen">{t('campaign-level', { level: index + 1 })}</span>
      <span class="figure" aria-hidden="true">{index + 1}</span>
      <Stars stars={earned} size="0.68rem" />
    </li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    row-gap: 0.3rem;
    container-type: inline-size;
    list-style: none;
  }

  li {
    position: relative;
    display: grid;
    flex: 1 0 16%;
    justify-items: center;
    gap: 0.2rem;
    color: var(--quiet);
    font-size: 1.15rem;
  }

  .reached {
    color: var(--text);
  }

  /* Two even rows where one does not fit. */
  @container (width < 13.4rem) {
    li {
      flex-basis: 33%;
      gap: 0;
      font-size: 0.95rem;
    }
  }
</style>
