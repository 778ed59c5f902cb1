<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import type { Snippet } from 'svelte';
  import OutcomeLine from '../../parts/OutcomeLine.svelte';
  import { t } from '../../text';
  import Answers from './Answers.svelte';
  import ClassTable from './ClassTable.svelte';
  import { checking } from './checking.svelte';

  const { controls, openButton }: { controls: Snippet; openButton: Snippet } = $props();

  const questions = $derived(
    (checking.class?.lists ?? []).flatMap(({ result }) => ('Ok' in result && result.Ok.question) || []),
  );
</script>

<section class="card">
  <div role="status" data-testid="class-summary">
    {#if checking.class}<h2>
        {t('class-summary', { ...checking.class, files: checking.files.length })}
      </h2>{/if}
    {#if checking.class?.unconfirmed}<p class="unconfirmed">{t('class-unconfirmed', checking.class)}</p>{/if}
    {#if checking.problem}<p class="problem">{checking.problem.sentence()}</p>{/if}
  </div>
  {@render controls()}
  <Answers {questions} />
  <div class="row">
    <button class="button grow main" data-testid="export-class" onclick={() => checking.export()}>
      <Download />{t('class-export')}
    </button>
    {@render openButton()}
    <button class="button grow" data-testid="show-list" onclick={() => checking.showList()}>
      {t('class-oneList')}
    </button>
  </div>
  {#if checking.isUnsaved}<p class="quiet" data-testid="not-saved">{t('class-notSaved')}</p>{/if}
  <OutcomeLine outcome={checking.outcome} />
</section>
{#if checking.class}
  <section class="card">
    <ClassTable lists={checking.class.lists} onopen={(row) => checking.openRow(row)} />
  </section>
{/if}

<style>
  .unconfirmed {
    color: var(--gold);
    font-weight: 600;
  }

  .row {
    flex-wrap: wrap;
  }
</style>
