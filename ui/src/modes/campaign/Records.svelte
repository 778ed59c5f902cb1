<script lang="ts">
  import { answerTo } from '../../state/answer.svelte';
  import { t } from '../../text';
  import LevelStars from './LevelStars.svelte';
  import TopScores from './TopScores.svelte';

  const records = answerTo(() => ({ type: 'campaign' }));
  const { top = [], levelStars = [] } = $derived({ ...records.current });
</script>

{#if levelStars.some(Boolean) || top.length > 0}
  <section class="card">
    <h2>{t('records-campaign')}</h2>
    {#if top.length > 0}
      <TopScores {top} onnamed={records.reload} />
    {:else}
      <p class="quiet">{t('records-noScores')}</p>
    {/if}
    <h3 class="label">{t('records-stars')}</h3>
    <LevelStars stars={levelStars} />
  </section>
{/if}

<style>
  h3 {
    font-family: inherit;
  }
</style>
