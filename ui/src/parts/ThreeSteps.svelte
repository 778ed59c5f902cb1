<!-- Why a tower takes twice the moves of the one on top of it, and one more. -->
<script lang="ts">
  import { upTo } from '../backend/stacks';
  import { t } from '../text';
  import PictureRow from './PictureRow.svelte';

  const { disks }: { disks: number } = $props();
  const smaller = $derived(upTo(disks - 1).toReversed());
</script>

<PictureRow
  pictures={[
    [[[disks], smaller, []], t('help-aside')],
    [[[], smaller, [disks]], t('help-across')],
    [[[], [], [disks, ...smaller]], t('help-onTop')],
  ]}
/>
