<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { saveFile } from '../backend/client';
  import type { Export } from '../backend/types';
  import { text } from '../text';
  import type { Outcome } from './OutcomeLine.svelte';

  const { kind, ondone }: { kind: Export; ondone: (outcome: Outcome | undefined) => void } = $props();

  async function save() {
    ondone(undefined);
    try {
      if (await saveFile(kind)) ondone({ done: text.data.exported });
    } catch (cause) {
      ondone({ problem: text.data.saveFailed(String(cause)) });
    }
  }
</script>

<button class="button grow" data-testid="export-{kind}" onclick={save}>
  <Download />{text.data.exports[kind]}
</button>
