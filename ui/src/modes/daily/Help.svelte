<script lang="ts">
  import HelpSection from '../../parts/HelpSection.svelte';
  import { answerTo } from '../../state/answer.svelte';
  import { t } from '../../text';
  import { timeOfDay } from '../../text/format';

  const answer = answerTo(() => ({ type: 'figures' }));
</script>

{#if answer.current}
  {const figures = $derived(answer.current)}
  <HelpSection
    title={t('help-daily')}
    paragraphs={[
      t('help-dailyOpens', { disks: figures.dailyDisks, time: timeOfDay(figures.nextDailyAt) }),
      t('help-dailyStreak'),
    ]}
  />
{/if}
