<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Export } from '../backend/types';
  import { host } from '../host';
  import { t } from '../text';
  import type { Outcome } from './OutcomeLine.svelte';
  import { exportOutcome } from './exportOutcome';

  const { kind, ondone }: { kind: Export; ondone: (outcome: Outcome | undefined) => void } = $props();

  let isBusy = false;

  async function save() {
    if (isBusy) return;
    isBusy = true;
    ondone(undefined);
    const outcome = await host.saveFile(kind, (percent) => ondone({ working: t('data-exporting'), percent }));
    isBusy = false;
    ondone(exportOutcome(outcome));
  }
</script>

<button class="button grow" data-testid="export-{kind}" onclick={save}>
  <Download />{t(`export-${kind}`)}
</button>
