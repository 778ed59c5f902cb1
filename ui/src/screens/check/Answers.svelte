<!-- What the teacher settles once, for every list. -->
<script lang="ts">
  import type { Answers, ListQuestion } from '../../backend/checker';
  import Choice from '../../parts/Choice.svelte';
  import { t } from '../../text';
  import { checking } from './checking.svelte';
  import { offeredNames } from './verdict';

  const { questions }: { questions: ListQuestion[] } = $props();

  const { answers } = $derived(checking);
  const offers = $derived(offeredNames(questions));
  const asks = (...types: ListQuestion['type'][]) => questions.some(({ type }) => types.includes(type));
  const asksOrder = $derived(asks('order'));
  const asksDisks = $derived(asks('largestFirst', 'number'));

  let isOpen = $state(false);
  let summary: HTMLElement;

  // An answer changes verdicts, so it is never out of sight when a list is checked.
  $effect(() => {
    if (offers.length > 0 || asksOrder || asksDisks || Object.values(answers).some(Boolean)) isOpen = true;
  });

  const answer = (change: Partial<Answers>) => checking.answer({ ...answers, ...change });

  function takeOffer(names: string) {
    // The button that was pressed goes.
    summary.focus();
    void answer({ pegs: answers.pegs.trim() ? `${answers.pegs}; ${names}` : names });
  }
</script>

{#snippet needed()}<p class="needed">{t('answers-needed')}</p>{/snippet}

<details bind:open={isOpen}>
  <summary bind:this={summary} data-testid="answers">{t('answers-title')}</summary>
  <div class="parts">
    <div class={['stack', { asked: offers.length > 0 }]}>
      {#if offers.length > 0}{@render needed()}{/if}
      <label class="stack">
        {t('answers-pegs')}
        <input
          type="text"
          class="field"
          dir="ltr"
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          enterkeyhint="done"
          placeholder="A, B, C"
          data-testid="peg-names"
          value={answers.pegs}
          onchange={(event) => answer({ pegs: event.currentTarget.value })}
        />
      </label>
      {#each offers as orders (orders[0])}
        <div class="row" role="group" aria-label={t('answers-pegs')} data-scene>
          {#each orders as names (names)}
            <button
              class="button grow"
              data-testid="offered-names"
              onclick={() => takeOffer(names.join(', '))}
            >
              <!-- Left to right in every script, as the pegs stand. -->
              <span dir="ltr" translate="no">
                {#each names as name, index (name)}<span>
                    {index > 0 ? ', ' : ''}<bdi>{name}</bdi>
                  </span>{/each}
              </span>
            </button>
          {/each}
        </div>
      {/each}
    </div>
    <div class={['stack', { asked: asksOrder }]}>
      {#if asksOrder}{@render needed()}{/if}
      <Choice
        label={t('answers-order')}
        options={{
          open: t('answers-open'),
          sourceFirst: t('answers-source'),
          targetFirst: t('answers-target'),
        }}
        value={answers.order ?? 'open'}
        onchange={(order) => answer({ order: order === 'open' ? null : order })}
      />
    </div>
    <div class={['stack', { asked: asksDisks }]}>
      {#if asksDisks}{@render needed()}{/if}
      <Choice
        label={t('answers-disks')}
        options={{
          open: t('answers-open'),
          smallestFirst: t('answers-smallest'),
          largestFirst: t('answers-biggest'),
          ignored: t('answers-ignored'),
        }}
        value={answers.disks ?? 'open'}
        onchange={(disks) => answer({ disks: disks === 'open' ? null : disks })}
      />
    </div>
  </div>
</details>

<style>
  summary {
    font-weight: 600;
  }

  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.8rem;
    overflow-wrap: anywhere;
  }

  .stack {
    gap: 0.4rem;
  }

  .asked {
    padding-inline-start: 0.6rem;
    border-inline-start: 3px solid var(--gold);
  }

  .needed {
    color: var(--gold);
    font-weight: 600;
  }

  .row {
    flex-wrap: wrap;
  }
</style>
