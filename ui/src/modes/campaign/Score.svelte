<script lang="ts">
  import type { CampaignView } from '../../backend/types';
  import Digits from '../../parts/Digits.svelte';
  import Stat from '../../parts/Stat.svelte';
  import { t } from '../../text';

  const { mode }: { mode: CampaignView } = $props();
</script>

<Stat label={t('campaign-score')}><Digits value={mode.total} testid="score" /></Stat>
