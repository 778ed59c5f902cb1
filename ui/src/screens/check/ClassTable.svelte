<script lang="ts">
  import type { GradedList } from '../../backend/checker';
  import { t } from '../../text';
  import { number } from '../../text/format';
  import { fault, listFault } from './verdict';

  const { lists, onopen }: { lists: GradedList[]; onopen: (index: number) => void } = $props();

  function firstFault({ result }: GradedList): string {
    if ('Err' in result) return listFault(result.Err);
    const { mistake } = result.Ok;
    return mistake ? t('class-atLine', { ...mistake, fault: fault(result.Ok) }) : fault(result.Ok);
  }
</script>

<table data-testid="class">
  <thead>
    <tr>
      <th scope="col">{t('class-name')}</th>
      <th scope="col">{t('class-verdict')}</th>
      <th scope="col" class="moves">{t('class-moves')}</th>
      <th scope="col" class="fault">{t('class-fault')}</th>
    </tr>
  </thead>
  <tbody>
    {#each lists as list, index (index)}
      {const judged = $derived('Ok' in list.result ? list.result.Ok : undefined)}
      <tr data-testid="class-row">
        <td><button class="name" onclick={() => onopen(index)}><bdi>{list.name}</bdi></button></td>
        <td class={['verdict', judged?.grade]}>{t(judged ? `grade-${judged.grade}` : 'class-noVerdict')}</td>
        <td class="moves">{judged && number(judged.moves)}</td>
        <td class="fault quiet">{firstFault(list)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  tr {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2.4fr) 4.4em minmax(0, 5fr);
    align-items: center;
    column-gap: 0.7rem;
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  th,
  td {
    padding: 0;
    border: none;
    text-align: start;
    overflow-wrap: anywhere;
  }

  th {
    padding-bottom: 0.4rem;
  }

  .name {
    width: 100%;
    min-height: 44px;
    padding: 0;
    border: none;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    text-decoration: underline;
    text-underline-offset: 0.2em;
    cursor: pointer;
  }

  .moves {
    text-align: end;
  }

  .verdict {
    font-weight: 600;
  }

  .perfect,
  .solved {
    color: var(--green);
  }

  .unconfirmed {
    color: var(--gold);
  }

  .wrong,
  .unfinished,
  .otherPuzzle {
    color: var(--coral);
  }

  .fault {
    padding-inline-start: 0.8rem;
  }

  td.fault:not(:empty) {
    padding-block: 0.4rem;
  }

  @container app (width < 39rem) {
    tr {
      grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) 4.4em;
    }

    .fault {
      grid-column: 1 / -1;
      padding-inline-start: 0;
    }

    td.fault:not(:empty) {
      padding-top: 0;
    }
  }
</style>
