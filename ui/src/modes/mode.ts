import type { Component } from 'svelte';
import type {
  Action,
  DroppedView,
  Figures,
  GameSummary,
  HomeView,
  PuzzleView,
  RoundView,
  Screen,
} from '../backend/types';
import type { Coaching } from '../board/Board.svelte';

/** All that the page knows of a mode. `Mode` is that mode's part of the view. */
export interface ModeEntry<Mode> {
  /** On the home screen. It is full: a new mode is reached from a card, or from the help. */
  Card?: Component<{ home: HomeView }>;
  Row?: Component<{ home: HomeView }>;
  board(): Promise<{ board: BoardUi<Mode> }>;
  pages?(): Promise<{ pages: ModePages }>;
}

/** What a mode adds to the screens that have no board. */
export interface ModePages {
  screens?: Partial<Record<Screen, Component>>;
  Help?: Component<{ figures: Figures }> | Component;
  Records?: Component;
  /** For an import's choice between two unfinished games. */
  gameName(game: GameSummary): string;
  /** How far it has got, where moves and time do not tell. */
  gameStanding?(game: GameSummary): string;
}

export interface Staging {
  /** It was just won, as opposed to returned to from its review. */
  isFresh: boolean;
  /** The scene's. */
  hour?: number;
}

export interface ResultProps<Mode> {
  round: RoundView;
  mode: Mode;
  staging: Staging;
}

/** What the play screen asks of a mode. */
export interface BoardUi<Mode> {
  heading(mode: Mode, puzzle: PuzzleView): { title: string; detail: string };
  /** The scene's hour, from 1. */
  hour?(mode: Mode, puzzle: PuzzleView): number;
  Result: Component<ResultProps<Mode>>;

  /** A dialog over the board, before play begins. */
  Opening?: Component<{ mode: Mode; round: RoundView }>;
  /** Among the figures at the top. */
  Figure?: Component<{ mode: Mode; round: RoundView }>;
  /** In their row. */
  Control?: Component<{ mode: Mode; puzzle: PuzzleView }>;
  /** Beside or under those figures. */
  Standing?: Component<{ mode: Mode; puzzle: PuzzleView }>;
  hidesClock?: boolean;
  hasNoTools?: boolean;
  /** The pause screen leaves out the help and the puzzle's link, which both lead to the minimum. */
  keepsAnswerSecret?: boolean;
  /** Over the board, or beside it where `isGuideBeside` says so and there is room. */
  Guide?: Component<{ mode: Mode }>;
  isGuideBeside?(mode: Mode): boolean;
  /** What is drawn on the board. `isIdle` says that the player has done nothing for a while. */
  coaching?(mode: Mode, isIdle: boolean): Coaching;
  /** Whether idleness matters just now. */
  watchesIdleness?(mode: Mode): boolean;

  /** An instruction, in place of the puzzle's task. */
  prompt?(mode: Mode, round: RoundView): string | undefined;
  /** Of a move that was taken back. It takes the place of a hint too. */
  correction?(mode: Mode, round: RoundView): string | undefined;
  /** What that cost. */
  penalty?(mode: Mode): string | undefined;
  /** The instructions are the point of it, and are set large. */
  teaches?: boolean;
  /** What a screen reader hears first. */
  intro?(mode: Mode): string | undefined;
  /** What a screen reader hears after a move or a correction, besides the move. */
  afterMove?(mode: Mode, round: RoundView): string | undefined;
  /** What a screen reader hears besides the board, when it asks. */
  standing?(mode: Mode, round: RoundView): string;
  /** What the first hint cost, told with it. */
  hintCost?(mode: Mode): string | undefined;
  /** Asked before a hint that would cost too much to be given by accident. */
  hintQuestion?(mode: Mode): { title: string; body: string; yes: string } | undefined;
  restartLabel?(): string;
  bringBackLabel?(mode: Mode, dropped: DroppedView): string;
  /** One more button on the pause screen, for a game that is more than this round. */
  pauseButton?(mode: Mode): { label: string; action: Action; testid: string } | undefined;
  /** Step takes the place of Redo and Hint, wherever Solve is allowed. */
  stepsThrough?: boolean;
}
