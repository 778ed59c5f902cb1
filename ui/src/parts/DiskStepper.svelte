<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '../text';
  import IconButton from './IconButton.svelte';

  const {
    disks,
    canRemove,
    canAdd,
    onstep,
  }: { disks: number; canRemove: boolean; canAdd: boolean; onstep: (by: number) => void } = $props();
</script>

<div class="stepper">
  <IconButton
    Icon={Minus}
    label={t('common-fewerDisks')}
    isOff={!canRemove}
    testid="disks-fewer"
    onclick={() => onstep(-1)}
  />
  <p aria-live="polite" aria-atomic="true">
    <span class="label">{t('common-disks')}</span>
    <span class="figure" data-testid="disks">{disks}</span>
  </p>
  <IconButton
    Icon={Plus}
    label={t('common-moreDisks')}
    isOff={!canAdd}
    testid="disks-more"
    onclick={() => onstep(1)}
  />
</div>

<style>
  .stepper {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.1rem;
  }

  p {
    display: grid;
    text-align: center;
  }

  .figure {
    font-size: 1.55rem;
    line-height: 1;
  }
</style>
