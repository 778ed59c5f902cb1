<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import OutcomeLine from '../../parts/OutcomeLine.svelte';
  import { t } from '../../text';
  import ClassTable from './ClassTable.svelte';
  import { checking } from './checking.svelte';

  const { controls, openButton }: { controls: Snippet; openButton: Snippet } = $props();
</script>

<section class="card">
  <div role="status" data-testid="class-summary">
    {#if checking.class}<h2>
        {t('class-summary', { ...checking.class, files: checking.files.length })}
      </h2>{/if}
    {#if checking.problem}<p class="problem">{checking.problem.sentence()}</p>{/if}
  </div>
  {@render controls()}
  <div class="row">
    <button class="button grow main" data-testid="export-class" onclick={() => checking.export()}>
      <Download />{t('class-export')}
    </button>
    {@render openButton()}
    <button class="button grow" data-testid="show-list" onclick={() => checking.showList()}>
      {t('class-oneList')}
    </button>
  </div>
  <OutcomeLine outcome={checking.outcome} />
</section>
{#if checking.class}
  <section class="card">
    <ClassTable lists={checking.class.lists} onopen={(row) => checking.openRow(row)} />
  </section>
{/if}

<style>
  .row {
    flex-wrap: wrap;
  }
</style>
