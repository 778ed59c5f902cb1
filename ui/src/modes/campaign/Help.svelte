<script lang="ts">
  import type { Figures } from '../../backend/types';
  import HelpSection from '../../parts/HelpSection.svelte';
  import { t } from '../../text';
  import LevelTables from './LevelTables.svelte';

  const { figures }: { figures: Figures } = $props();
</script>

<HelpSection
  title={t('help-scoring')}
  paragraphs={[
    t('help-scoringStars', { stars: figures.hintCap }),
    t('help-scoringPoints', { bonus: figures.fullBonus, most: figures.mostPoints }),
    t('help-scoringTop'),
  ]}
>
  <LevelTables levels={figures.levels} />
</HelpSection>
