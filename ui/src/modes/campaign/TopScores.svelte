<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { untrack } from 'svelte';
  import type { ScoreView } from '../../backend/types';
  import PlayerDot from '../../parts/PlayerDot.svelte';
  import { act, game } from '../../state/game.svelte';
  import { dotted, sentences, t } from '../../text';
  import { date, number } from '../../text/format';
  import { playerName } from '../../text/players';

  /** `fresh` is the score just made: its name is open for typing. */
  const { top, fresh, onnamed }: { top: ScoreView[]; fresh?: string; onnamed?: () => void } = $props();

  let chosen = $state<string | null>();
  /** The limit, while the name in the field is over it. */
  let most = $state<number>();
  // On a shared device a new score has its player's name already.
  const editing = $derived(chosen === undefined && !game.view.player?.name ? fresh : chosen);

  /** As it was when its field opened. */
  let nameBefore = '';

  async function save(id: string, field: HTMLInputElement | null, closes: boolean) {
    const list = field?.closest('ol');
    const name = field?.value ?? '';
    const { events } = await act({ type: 'nameScore', id, name });
    most = events.find((event) => event.type === 'nameCut')?.most;
    onnamed?.();
    if (!closes) return;
    chosen = null;
    list?.focus();
  }
</script>

<ol class="rows" tabindex="-1" aria-label={t('top-title')}>
  {#each top as { id, name, score, stars, finishedAt, owner }, index (id)}
    {const player = $derived(owner ?? game.view.player)}
    <li class={{ fresh: id === fresh }}>
      <span class="figure rank">{index + 1}</span>
      {#if id === editing}
        <form
          class="row grow"
          onsubmit={(event) => {
            event.preventDefault();
            void save(id, event.currentTarget.querySelector('input'), true);
          }}
        >
          <!-- Saved as it is typed, so that leaving without pressing Save loses nothing. -->
          <input
            type="text"
            class="field grow"
            dir="auto"
            autocomplete="nickname"
            aria-label={t('top-yourName')}
            aria-invalid={!!most}
            aria-describedby="name-fault"
            placeholder={t('top-yourName')}
            data-testid="name"
            onkeydown={(event) => {
              // One Enter too many after the winning move must not put the field away.
              if (event.key === 'Enter' && !nameBefore && !event.currentTarget.value) event.preventDefault();
            }}
            oninput={(event) => save(id, event.currentTarget, false)}
            {@attach (field) => {
              untrack(() => {
                field.value = nameBefore = name;
                if (chosen) field.focus();
              });
            }}
          />
          <button class="button">{t('top-saveName')}</button>
          <p id="name-fault" class="problem" role="alert">
            {most && sentences(t('top-nameLimit', { most }), t('top-nameCut'))}
          </p>
        </form>
      {:else}
        <div class="who">
          <div class="name">
            {#if player}<PlayerDot colour={player.colour} />{/if}
            <bdi class={{ quiet: !name }} data-testid="score-name">
              {name || (player ? playerName(player) : t('top-noName'))}
            </bdi>
          </div>
          <p class="quiet">{dotted(t('top-stars', { stars }), date(finishedAt))}</p>
        </div>
        <span class="figure">{number(score)}</span>
        {#if owner}<span class="icon"></span>{:else}
          <button
            class="button icon plain"
            onclick={() => {
              chosen = id;
              most = undefined;
            }}
          >
            <Pencil />
            <!-- With no text here, WebKitGTK reads on into what follows the row, and crashes. -->
            <span class="unseen">{t('top-rename', { points: score })}</span>
          </button>{/if}
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    text-align: start;
  }

  li {
    position: relative;
    flex-wrap: wrap;
  }

  .figure {
    font-size: 1.2rem;
  }

  .rank,
  .icon {
    color: var(--quiet);
  }

  /* It keeps the scores in line, where another player's has no button. */
  span.icon {
    width: var(--target);
  }

  .fresh .figure {
    color: var(--gold);
  }

  .who,
  form {
    flex: 1 1 6rem;
    min-width: 0;
    overflow: clip;
    overflow-clip-margin: 5px;
  }

  form {
    row-gap: 0;
    overflow: visible;
  }

  .who p {
    font-size: 0.8rem;
  }

  .name {
    display: flex;
    align-items: baseline;
    gap: 0.35em;
  }

  bdi {
    min-width: 0;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }

  .problem {
    flex-basis: 100%;
  }

  form:has([aria-invalid='true']) {
    row-gap: 0.4rem;
  }
</style>
