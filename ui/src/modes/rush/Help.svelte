<script lang="ts">
  import HelpSection from '../../parts/HelpSection.svelte';
  import { answerTo } from '../../state/answer.svelte';
  import { t } from '../../text';
  import { ruleValues } from './wording';

  const lobby = answerTo(() => ({ type: 'rush' }));
</script>

{#if lobby.current}
  {const rules = $derived(ruleValues(lobby.current))}
  <HelpSection title={t('rush-title')} paragraphs={[t('help-rushRun', rules), t('help-rushSlips', rules)]} />
{/if}
