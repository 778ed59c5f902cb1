<!-- What a lesson shows beside the board. -->
<script lang="ts">
  import type { LessonView, Statement } from '../../backend/types';
  import { t } from '../../text';
  import { linkSentence } from '../../text/board';
  import { callValues, doing } from './calls';

  const PROGRAM: { code: string; at?: Statement }[] = [
    { code: 'def move(n, src, dst, via):', at: 'enter' },
    { code: '  if n == 0: return', at: 'return' },
    { code: '  move(n-1, src, via, dst)', at: 'clear' },
    { code: '  carry(n, src, dst)', at: 'carry' },
    { code: '  move(n-1, via, dst, src)', at: 'follow' },
  ];

  const { lesson }: { lesson: LessonView } = $props();
  const { guide } = $derived(lesson);
</script>

{#if guide?.type === 'chain'}
  <ol class="chain">
    {#each guide.chain as link, index (link.disk)}<li>{linkSentence(guide.chain, index)}</li>{/each}
  </ol>
{:else if guide?.type === 'stack'}
  <div class="recursion card" dir="ltr">
    <code>
      {#each PROGRAM as line (line.code)}
        <span
          class={{
            now: line.at === guide.calls.at(-1)?.at,
            waiting: guide.calls.some((call) => call.at === line.at),
          }}
        >
          {line.code}
        </span>
      {/each}
    </code>
    <ol
      aria-label={t('lesson-callStack')}
      data-testid="call-stack"
      style:--calls={(guide.calls[0]?.disks ?? 0) + 1}
    >
      {#each guide.calls as call, depth (call.disks)}
        <li class={{ now: depth === guide.calls.length - 1 }} style:--depth={depth}>
          <code>{t('lesson-call', callValues(call))}</code>
          <span dir="auto">{doing(call)}</span>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  ol {
    list-style: none;
  }

  .chain {
    display: grid;
    align-content: center;
    gap: 0.25em;
    min-height: 9.5em;
    color: var(--quiet);
    font-size: clamp(0.84rem, 4vw, 1.1rem);
    line-height: 1.25;
    text-wrap: balance;
    text-align: center;
  }

  .chain li:last-child {
    color: var(--gold);
  }

  .recursion {
    gap: 0.6em;
    padding: 0.7em;
    background: var(--veil);
    font-size: clamp(0.75rem, min(3.2vw, 2vh), 0.9rem);
    line-height: 1.3;
  }

  .recursion > code {
    display: grid;
    color: var(--quiet);
    white-space: pre-wrap;
  }

  .recursion ol {
    min-height: calc(var(--calls) * 1lh + 0.6em);
    padding-top: 0.5em;
    border-top: 1px solid var(--line);
  }

  .recursion li,
  .recursion > code span {
    padding-inline: 0.4em;
    border-left: 3px solid transparent;
    border-radius: 0.2em;
  }

  /* A line that large text wraps hangs under its start. */
  .recursion > code span {
    padding-left: 2.8em;
    text-indent: -2.4em;
  }

  .recursion li {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
    margin-left: calc(var(--depth) * 0.4em);
  }

  .recursion li span {
    margin-left: auto;
    color: var(--quiet);
    font-size: max(0.75rem, 0.85em);
  }

  .recursion .waiting {
    border-left-color: var(--quiet);
    color: var(--text);
  }

  .recursion .now,
  .recursion .now span {
    border-left-color: var(--gold);
    color: var(--gold);
    font-weight: 700;
  }

  /* A call and its note share a line on a phone too. */
  @container app (width < 34rem) {
    .recursion li {
      column-gap: 0.3em;
      margin-left: calc(var(--depth) * 0.2em);
      padding-right: 0;
    }

    .recursion li code {
      letter-spacing: -0.03em;
    }
  }

  @container app (width < 22.4rem) {
    .recursion {
      font-size: 0.7rem;
    }

    /* The lit line of the program says the same. */
    .recursion li span {
      display: none;
    }
  }

  /* Seven calls must leave room for the board. */
  @container app (height < 40rem) {
    .recursion {
      gap: 0.2em;
      padding-block: 0.3em;
      line-height: 1.15;
    }

    .recursion ol {
      padding-top: 0.2em;
    }
  }

  /* Beside the board, and as large as it fits: this is read from the back of a classroom. */
  @container app (aspect-ratio > 1.2) {
    .recursion {
      width: 30.5em;
      max-width: 65%;
      font-size: max(0.75rem, min(1.55vw, 3.2vh));
    }

    .chain {
      width: 17em;
      font-size: clamp(0.8rem, 4vh, 1.15rem);
      text-align: start;
      gap: 0.7em;
      padding: 0.9em;
      border-radius: 1.1rem;
      background: var(--veil);
    }
  }
</style>
