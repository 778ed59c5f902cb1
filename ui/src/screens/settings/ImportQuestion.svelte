<!-- Says what an import would do, and lets the player choose where each side has a game of its own. -->
<script lang="ts">
  import type { GameSummary, ImportSummary } from '../../backend/types';
  import { pagesOf } from '../../modes';
  import Confirm from '../../parts/Confirm.svelte';
  import { dotted, sentences, t } from '../../text';
  import { clock } from '../../text/format';
  import { isolated } from '../../text/rivals';
  import { changes, hasNews, leftOut } from './preview';

  interface Props {
    title: string;
    summary: ImportSummary;
    /** With the ids of the chosen games, or with nothing for no. */
    onanswer: (chosen: string[] | undefined) => void;
    /** The file is for someone who is not on this device yet. Without it, that is not offered. */
    onnewcomer?: () => void;
  }

  const SIDES = ['ours', 'theirs'] as const;

  const { title, summary, onanswer, onnewcomer }: Props = $props();
  // svelte-ignore state_referenced_locally
  const chosen = $state(summary.choices.map(({ suggested }) => suggested));

  const name = (game: GameSummary) => pagesOf(game.target)?.gameName(game);

  function standing(game: GameSummary): string {
    const usual = t('preview-round', { moves: game.moves, time: clock(game.timeMs) });
    return pagesOf(game.target)?.gameStanding?.(game) ?? usual;
  }
</script>

<Confirm
  {title}
  body={sentences(
    summary.otherName && t('preview-otherName', { name: isolated(summary.otherName) }),
    ...changes(summary),
    !hasNews(summary) && t(leftOut(summary) ? 'data-nothingToImport' : 'data-nothingNew'),
    leftOut(summary),
    t('preview-settings'),
  )}
  yes={t('data-import')}
  onanswer={(isYes) => onanswer(isYes ? [...chosen] : undefined)}
>
  {#if chosen.length > 0}<p>{t('preview-choose', { count: chosen.length })}</p>{/if}
  {#each summary.choices as choice, index (choice.ours.id)}
    <div class="choice" role="radiogroup" aria-label={name(choice.ours)}>
      <h3><bdi>{name(choice.ours)}</bdi></h3>
      {#each SIDES as side (side)}
        {const game = $derived(choice[side])}
        <label class={['option', { chosen: chosen[index] === game.id }]}>
          <input
            type="radio"
            name="game-{index}"
            value={game.id}
            data-testid="keep-{side}"
            bind:group={chosen[index]}
          />
          <p>{dotted(t(`preview-${side}`), game.id === choice.suggested && t('preview-further'))}</p>
          <p class="quiet">{standing(game)}</p>
        </label>
      {/each}
    </div>
  {/each}
  {#if onnewcomer}
    <button class="button" data-testid="import-new" onclick={onnewcomer}>{t('data-importAsNew')}</button>
  {/if}
</Confirm>

<style>
  .choice {
    display: grid;
    gap: 0.35rem;
    overflow-wrap: anywhere;
    text-align: start;
  }

  label {
    padding: 0.4rem min(0.8rem, 3vw);
    border: 1px solid var(--line);
  }
</style>
