<!-- A puzzle's rolling averages, once there are rounds enough. -->
<script lang="ts">
  import type { Average } from '../backend/types';
  import { t } from '../text';
  import { fineClock } from '../text/format';
  import NotedStat from './NotedStat.svelte';

  const { averages }: { averages: Average[] } = $props();
</script>

{#if averages.some(({ latestMs }) => latestMs !== null)}
  <dl class="row figures">
    {#each averages as { of, latestMs, bestMs, isRecord } (of)}
      {#if latestMs !== null && bestMs !== null}
        <NotedStat
          label={t('speed-average', { rounds: of })}
          value={fineClock(latestMs)}
          note={isRecord ? t('speed-newBest') : t('speed-best', { time: fineClock(bestMs) })}
          isGood={isRecord}
          testid="average-{of}"
        />
      {/if}
    {/each}
  </dl>
{/if}
