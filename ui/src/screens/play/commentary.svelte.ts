import type { GameEvent, HintView, RoundView } from '../../backend/types';
import { uiOf } from '../../modes';
import { announce } from '../../state/announcer.svelte';
import { game } from '../../state/game.svelte';
import { sentences, t } from '../../text';
import { linksOf, reasonSentence, ruleOf } from '../../text/board';
import { heard, readOut, shown } from '../../text/events';
import { nameInSentence } from '../../text/players';
import { helpOf } from '../../text/rounds';

/** What is said of a round as it goes: under the board, and to a screen reader. */
export class Commentary {
  /** What just happened. It is kept unworded, since the language may change while it shows. */
  #latest = $state.raw<{ event: GameEvent; round: RoundView }>();
  readonly remark = $derived(this.#latest && shown(this.#latest.event, this.#latest.round));
  /** The link of the hint's chain that is unfolded. */
  link = $state<number>();
  offersSolve = $state(false);
  /** The hint on show is the round's first help. */
  tellsHintCost = $state(false);
  #hadHelp = false;
  /** Once for each visit to the board, and not for each puzzle of a run. */
  #hasNamedPlayer = false;
  /** It is announced, since Orca would go on reading a label's first text. */
  #toldTitle = '';

  /** A round has come up. What brought it up has been followed already, and may have left a remark. */
  open(round: RoundView): void {
    if (this.#latest?.round.id !== round.id) this.#latest = undefined;
    this.link = undefined;
    this.offersSolve = this.tellsHintCost = false;
    this.#hadHelp = !!helpOf(round.marks);
    if (round.won || round.paused) return;
    const ui = uiOf(round.mode);
    const { player } = game.view;
    const who = player && !this.#hasNamedPlayer && t('players-playing', { name: nameInSentence(player) });
    this.#hasNamedPlayer = true;
    const { title } = ui.heading(round.mode, round.puzzle);
    const place = title !== this.#toldTitle && t('heard-title', { title });
    this.#toldTitle = title;
    const prompt = ui.prompt?.(round.mode, round) ?? (round.moves === 0 && ruleOf(round.puzzle));
    announce(sentences(who, place, ui.intro?.(round.mode), prompt, readOut(round)));
  }

  /** A screen reader hears each update once, and nothing of a running Solve. */
  follow(events: GameEvent[], round: RoundView, isSolving: boolean): void {
    for (const event of events) {
      // After a restart, a learner needs the instruction more than the way back.
      this.#latest = event.type === 'restarted' && uiOf(round.mode).teaches ? undefined : { event, round };
      if (event.type === 'moved' || event.type === 'hinted') this.link = undefined;
      if (event.type === 'moved') this.offersSolve = event.by === 'solve';
    }
    this.tellsHintCost = !this.#hadHelp && round.marks.hint;
    this.#hadHelp = !!helpOf(round.marks);
    if (isSolving || round.won) return;
    const hasMoved = events.some(({ type }) => type === 'moved' || type === 'slipped' || type === 'called');
    announce(() =>
      sentences(
        ...events.map((event) => heard(event, round)),
        this.tellsHintCost && uiOf(round.mode).hintCost?.(round.mode),
        hasMoved && uiOf(round.mode).afterMove?.(round.mode, round),
      ),
    );
  }

  /** Goes one link further down a hint's chain, and after the last folds it away. */
  unfold(hint: HintView, pegs: number): void {
    const next = (this.link ?? -1) + 1;
    this.link = next < linksOf(hint).length ? next : undefined;
    if (this.link !== undefined) announce(reasonSentence(hint, this.link, pegs));
  }
}
