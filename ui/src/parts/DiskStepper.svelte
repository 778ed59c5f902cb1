<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import { t } from '../text';

  const {
    disks,
    canRemove,
    canAdd,
    onstep,
  }: { disks: number; canRemove: boolean; canAdd: boolean; onstep: (by: number) => void } = $props();
</script>

<div class="stepper">
  <button
    class="button icon plain"
    aria-label={t('common-fewerDisks')}
    aria-disabled={!canRemove}
    data-testid="disks-fewer"
    onclick={() => canRemove && onstep(-1)}
  >
    <Minus />
  </button>
  <p aria-live="polite" aria-atomic="true">
    <span class="label">{t('common-disks')}</span>
    <span class="figure" data-testid="disks">{disks}</span>
  </p>
  <button
    class="button icon plain"
    aria-label={t('common-moreDisks')}
    aria-disabled={!canAdd}
    data-testid="disks-more"
    onclick={() => canAdd && onstep(1)}
  >
    <Plus />
  </button>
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
