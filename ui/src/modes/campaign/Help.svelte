<script lang="ts">
  import HelpSection from '../../parts/HelpSection.svelte';
  import { answerTo } from '../../state/answer.svelte';
  import { t } from '../../text';
  import LevelTables from './LevelTables.svelte';

  const answer = answerTo(() => ({ type: 'figures' }));
</script>

{#if answer.current}
  {const figures = $derived(answer.current)}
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
{/if}
