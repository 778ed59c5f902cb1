<script lang="ts">
  import HelpSection from '../../parts/HelpSection.svelte';
  import { t } from '../../text';
</script>

<HelpSection title={t('help-races')} paragraphs={[t('help-racesSend'), t('help-racesPlay')]} />
