<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { onMount, tick } from 'svelte';
  import type { Edit } from '../../backend/types';
  import { type ListFile, host } from '../../host';
  import Screen from '../../parts/Screen.svelte';
  import { t } from '../../text';
  import { puzzleName } from '../../text/board';
  import { draft } from '../custom/draft.svelte';
  import OneList from './OneList.svelte';
  import PuzzleControls from './PuzzleControls.svelte';
  import WholeClass from './WholeClass.svelte';
  import { checking } from './checking.svelte';

  let isDropping = $state(false);

  async function edit(change: Edit) {
    await draft.edit(change);
    await checking.refresh();
  }

  async function load(code: string) {
    const fault = await draft.load(code);
    if (!fault) await checking.refresh();
    return fault;
  }

  async function backToRow(row: number) {
    await checking.showClass();
    await tick();
    document.querySelectorAll<HTMLElement>('[data-testid=class-row] button')[row]?.focus();
  }

  // The two views replace each other, with whatever had the focus.
  $effect(() => {
    void checking.showsClass;
    if (document.activeElement === document.body) document.querySelector('h1')?.focus();
  });

  const { openedRow } = $derived(checking);

  async function start() {
    const [isLoaded] = await Promise.all([checking.load(), draft.reopen()]);
    if (isLoaded) await checking.refresh();
  }

  onMount(() => {
    void start();
    const take = (files: ListFile[]) => void checking.take(files);
    const listening = host.lists().then((lists) => lists.onDrop(take, (isOver) => (isDropping = isOver)));
    return () => void listening.then((stop) => stop());
  });
</script>

{#snippet controls()}
  {#if draft.current}<PuzzleControls draft={draft.current} onedit={edit} oncode={load} />{/if}
{/snippet}

{#snippet openButton()}
  <button class="button grow" data-testid="open-moves" onclick={() => checking.choose()}>
    <Upload />{t('check-open')}
  </button>
{/snippet}

<Screen
  title={t('check-title')}
  detail={draft.current && puzzleName(draft.current.puzzle)}
  onback={openedRow === undefined ? undefined : () => backToRow(openedRow)}
>
  {#if checking.showsClass}
    <WholeClass {controls} {openButton} />
  {:else}
    <OneList {controls} {openButton} />
  {/if}
</Screen>
{#if isDropping}<p class="drop" data-testid="drop-here"><span class="card">{t('check-drop')}</span></p>{/if}

<style>
  .drop {
    position: absolute;
    inset: 0.5rem;
    display: grid;
    place-items: center;
    border: 3px dashed var(--gold);
    border-radius: var(--radius);
    font-weight: 600;
    pointer-events: none;
  }
</style>
