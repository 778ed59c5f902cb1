<script lang="ts">
  import type { Figures } from '../../backend/types';
  import HelpSection from '../../parts/HelpSection.svelte';
  import { t } from '../../text';
  import { timeOfDay } from '../../text/format';

  const { figures }: { figures: Figures } = $props();
</script>

<HelpSection
  title={t('help-daily')}
  paragraphs={[
    t('help-dailyOpens', { disks: figures.dailyDisks, time: timeOfDay(figures.nextDailyAt) }),
    t('help-dailyStreak'),
    t('help-squares'),
    t('help-twist'),
  ]}
/>
