// Generated from the Rust types by `npm run types`. Do not edit.

/**
 * Everything that changes the game. An action that does not apply just now does nothing.
 */
export type Action = { "type": "refresh" } | { "type": "open", target: Target, } | { "type": "startOver", target: Target, } | { "type": "openCode", code: string, } | { "type": "back", from: Target, } | { "type": "goHome" } | { "type": "recall", id: Id, } | { "type": "solve", steps: number, } | { "type": "pause" } | { "type": "resume" } | { "type": "escape" } | { "type": "restart" } | { "type": "end" } | { "type": "bringBack" } | { "type": "undoRestart" } | { "type": "next" } | { "type": "again" } | { "type": "set", setting: Setting, } | { "type": "import", chosen: Array<Id>, } | { "type": "cancelImport" } | { "type": "erase" } | { "type": "dismissNotice" } | Input | ModeAction;

/**
 * A disk's next move on the solver's path. Only smaller disks move before it.
 */
export type Aim = { lands: Disk, 
/**
 * The position of the smaller disks by then.
 */
smaller: Stacks, 
/**
 * Where the disk is at the goal.
 */
endsOn: number, 
/**
 * Its size.
 */
disk: number, from: number, to: number, };

/**
 * Which of its chapter's main puzzles a step is, from 1.
 */
export type AmongMain = { place: number, of: number, };

/**
 * A magnet that has to reach a peg one way up, or a pair of twins in one order. The other way is longer, or illegal.
 */
export type Arrival = { 
/**
 * The magnet, or the upper twin.
 */
top: Disk, peg: number, 
/**
 * How many moves of that size it takes. `None` for an arrival at the goal.
 */
moves: number | null, };

export type Average = { 
/**
 * The number of rounds.
 */
of: number, 
/**
 * Both are there once that many count.
 */
latestMs: number | null, bestMs: number | null, 
/**
 * The round finished last made it, and it beats every one before.
 */
isRecord: boolean, };

/**
 * The puzzle as it was before its pegs, rules or number of disks last began to change. Each such
 * change starts from it again, so what one took off, the next can give back.
 */
export type Basis = { code: string, 
/**
 * As many as the player asked for, which the rules may not allow just now.
 */
pegs: number, sizes: number, };

export type CalendarDay = { twist: TwistOffer | null, 
/**
 * In one streak with the day before.
 */
joinsPrevious: boolean, joinsNext: boolean, 
/**
 * The round that cleared it, while its moves are kept.
 */
review: Id | null, 
/**
 * The day's time or hints include those from before a restart.
 */
includesRestarts: boolean, 
/**
 * Of that round, largest first. Empty without its moves.
 */
squares: Array<Square>, 
/**
 * Every square is clean, and there was no restart.
 */
firstTry: boolean, 
/**
 * The streak as this day left it. 0 for a twist, and for a daily that added nothing.
 */
daysRunning: number, number: number, 
/**
 * `None` for the daily itself.
 */
twistKind: TwistKind | null, opensAt: number, start: Stacks, minimum: number, state: DayState, 
/**
 * Cleared in the minimum, with no hint.
 */
perfect: boolean, };

/**
 * One call of "move `disks` disks from `from` to `to`".
 */
export type Call = { disks: number, from: number, to: number, spare: number, at: Statement, };

export type CampaignAction = { "type": "nameScore", id: Id, name: string, } | { "type": "rememberName", name: string, };

export type CampaignCard = { level: number, total: number, 
/**
 * For each level, won or not.
 */
stars: Array<number>, mostStars: number, inProgress: boolean, canStartOver: boolean, topScore: number | null, };

export type CampaignRecords = { top: Array<ScoreView>, levelStars: Array<number>, };

export type CampaignView = { levels: number, 
/**
 * As the level would score if it ended now.
 */
level: LevelScore, 
/**
 * Of the levels won.
 */
total: number, hintCap: number, 
/**
 * Of a won level, the one that its last move was made under.
 */
nextLimit: StarLimit | null, finale: Finale | null, };

export type ChallengeView = { code: RaceCode, 
/**
 * The remembered name.
 */
name: string, };

export type Chapter = "method" | "scattered" | "patterns" | "longWay" | "twins" | "fourthPeg" | "magnets" | "neighbours" | "oneWay" | "road" | "recursion";

export type ChapterView = { chapter: Chapter, steps: Array<StepEntry>, 
/**
 * Those that the main path leaves out.
 */
practice: Array<StepEntry>, };

export type Clear = { moves: number, timeMs: number, hints: number, onTime: boolean, };

/**
 * Why a text is not a puzzle code.
 */
export type CodeFault = { "type": "noStart" } | { "type": "noGoal" } | { "type": "tooLong", most: number, } | { "type": "unknownOption", option: string, } | { "type": "conflictingOption", option: string, } | { "type": "notAPeg", character: string, at: number, pegs: number, lastLetter: string, } | { "type": "tooManyDisks", disks: number, most: number, } | { "type": "goalLength", start: number, goal: number, } | { "type": "startsSolved" } | { "type": "noSolution" } | { "type": "halfAPair" } | { "type": "misplacedSwap", at: number, } | { "type": "noStackNamed" } | { "type": "noStackThere", peg: number, } | { "type": "sidesInGoal" } | { "type": "anyPegRefused" };

/**
 * What an import's preview counts, in the order that it tells them.
 */
export type Counted = "rounds" | "campaigns" | "dailies" | "twists" | "rushes" | "unfinished" | "lessons" | "steps" | "prediction" | "unknown";

/**
 * In the order of their kinds. None is 0.
 */
export type Counts = Array<[Counted, number]>;

export type DailyAction = { "type": "revealSolution" };

export type DailyCard = { day: DayReport, twist: TwistOffer | null, streak: Streak, nextAt: number, nextInMs: number, 
/**
 * The previous daily, while finishing it would still add to the streak.
 */
stillOpen: number | null, atRisk: StreakAtRisk | null, };

export type DailyView = { day: DayView, 
/**
 * This round decides, or decided, the day's result.
 */
counts: boolean, today: number, nextInMs: number, 
/**
 * A twist of a toy that the player has never met, before its clock starts.
 */
introducesToy: boolean, 
/**
 * These three once the round is won, and the last two only after the daily itself.
 */
report: DayReport | null, streak: Streak | null, twist: TwistOffer | null, 
/**
 * The round is won, and the day's time or hints include those from before a restart.
 */
includesRestarts: boolean, };

/**
 * It replays a round and walks the history, which a move must never do.
 */
export type DayReport = { 
/**
 * The round that cleared it, while its moves are kept.
 */
review: Id | null, 
/**
 * The day's time or hints include those from before a restart.
 */
includesRestarts: boolean, 
/**
 * Of that round, largest first. Empty without its moves.
 */
squares: Array<Square>, 
/**
 * Every square is clean, and there was no restart.
 */
firstTry: boolean, 
/**
 * The streak as this day left it. 0 for a twist, and for a daily that added nothing.
 */
daysRunning: number, number: number, 
/**
 * `None` for the daily itself.
 */
twistKind: TwistKind | null, opensAt: number, start: Stacks, minimum: number, state: DayState, 
/**
 * Cleared in the minimum, with no hint.
 */
perfect: boolean, };

export type DayState = { "type": "new" } | { "type": "begun" } | { "type": "cleared", clear: Clear, } | { "type": "solutionSeen" };

export type DayView = { number: number, 
/**
 * `None` for the daily itself.
 */
twistKind: TwistKind | null, opensAt: number, start: Stacks, minimum: number, state: DayState, 
/**
 * Cleared in the minimum, with no hint.
 */
perfect: boolean, };

/**
 * A run of moves that each cost something. `start` is the number of moves before it.
 */
export type Detour = { start: number, length: number, cost: number, };

export type DiscoverAction = { "type": "predict", typed: string, };

export type DiscoverView = { table: DiscoveryTable, 
/**
 * What a result's main button opens.
 */
nextTower: number | null, };

export type DiscoveryRow = { disks: number, best: number | null, isRight: boolean, isBegun: boolean, };

export type DiscoveryTable = { rows: Array<DiscoveryRow>, 
/**
 * The tower to play next, until every row is right.
 */
next: number | null, 
/**
 * The tower whose moves the pupil is asked to predict.
 */
asksFor: number | null, explanation: Explanation | null, };

export type Disk = number | { size: number, kind: DiskKind, };

/**
 * What tells two disks of one size apart, or one disk's two ways up.
 */
export type DiskKind = "plain" | "light" | "dark" | "plusUp" | "minusUp" | "eitherUp";

/**
 * A puzzle in the editor.
 */
export type Draft = { puzzle: PuzzleView, 
/**
 * `None` where any peg will do.
 */
goal: Stacks | null, 
/**
 * 0 while it starts solved, and `None` while it has no solution.
 */
minimum: number | null, canAdd: boolean, canRemove: boolean, 
/**
 * Empty where the rules leave no choice.
 */
pegChoices: Array<number>, allowsAnyPeg: boolean, hand: EditorHand | null, basis: Basis | null, 
/**
 * What the touch did.
 */
event: EditorEvent | null, best: RoundSummary | null, 
/**
 * The moves made in the round that Play would resume.
 */
resumeMoves: number | null, 
/**
 * How many of the largest sizes the edit took off, because its rules allow fewer.
 */
sizesDropped: number, };

export type DroppedView = { puzzle: PuzzleView, level: number | null, moves: number, };

export type Edit = { "type": "pegs", pegs: number, } | { "type": "rules", rules: Rules, } | { "type": "disks", by: number, } | { "type": "startTower" } | { "type": "scatter" } | { "type": "goalLastPeg" } | { "type": "goalAnyPeg" } | { "type": "goalPeg", peg: number, } | { "type": "placeStart", disk: Disk, peg: number, } | { "type": "placeGoal", disk: Disk, peg: number, };

export type EditorEvent = { "type": "pickedUp", disk: Disk, } | { "type": "placed", peg: number, };

export type EditorHand = { disk: Disk, 
/**
 * The press that is still down picked it up, so a release without a drag keeps it.
 */
justPicked: boolean, };

export type Explanation = { disks: number, predicted: number, minimum: number, 
/**
 * Of the tower with one disk fewer.
 */
smallerMinimum: number, };

/**
 * A file that the game can write for the player.
 */
export type Export = "progress" | "roundsCsv" | "stepsCsv";

/**
 * The numbers that the help quotes.
 */
export type Figures = { version: string, levels: Array<Level>, fullBonus: number, hintCap: number, mostPoints: number, 
/**
 * For towers of 1 disk and up.
 */
minimums: Array<number>, fewestDisks: number, dailyDisks: number, nextDailyAt: number, legendMoves: string, legendYears: number, };

/**
 * Why a file could not be read or written, as a code for the page to word.
 */
export type FileFault = { "type": "diskFull" } | { "type": "readOnly" } | { "type": "denied" } | { "type": "missing" } | { "type": "notAFolder" } | { "type": "isAFolder" } | { "type": "overImportLimit", mostMib: number, } | { "type": "tooManyUnfinished", most: number, } | { "type": "browserRefuses" } | { "type": "noAnswer" } | { "type": "other" };

export type Finale = { id: Id, levels: Array<LevelScore>, mostPoints: number, top: Array<ScoreView>, };

/**
 * What cost a step its star.
 */
export type Flaw = "moves" | "correction" | "help" | "undo" | "earlierTask";

export type FreeAction = { "type": "changeDisks", by: number, } | { "type": "countRound", id: Id, counts: boolean, };

export type FreeCard = { disks: number, canAdd: boolean, canRemove: boolean, puzzle: PuzzleView, stacks: Stacks, 
/**
 * The moves made in the round that Play would resume.
 */
resumeMoves: number | null, best: RoundSummary | null, };

export type FreeView = { 
/**
 * From before this round.
 */
best: RoundSummary | null, 
/**
 * To that best, during a round that could still beat it.
 */
gap: Gap | null, newBest: boolean, 
/**
 * The size that `Next` moves on to, if it does.
 */
nextDisks: number | null, 
/**
 * A round of that size waits, and would be resumed.
 */
isNextBegun: boolean, 
/**
 * That is the main action, and not Again.
 */
suggestsMore: boolean, 
/**
 * On a result, from the puzzle's second round on.
 */
averages: Array<Average>, splits: Array<Split>, };

/**
 * Two different unfinished games, of which only one can be the current one.
 */
export type GameChoice = { ours: GameSummary, theirs: GameSummary, 
/**
 * The further one.
 */
suggested: Id, };

/**
 * Something that just happened, for the page to word, sound and announce.
 */
export type GameEvent = { "type": "won" } | { "type": "restarted" } | { "type": "broughtBack" } | { "type": "eraseRefused" } | { "type": "codeRefused", fault: LinkFault, } | { "type": "nameCut", most: number, } | { "type": "playerRefused", fault: PlayerFault, } | { "type": "predictionRefused" } | RoundEvent;

/**
 * An unfinished game, as a list or a question shows it.
 */
export type GameSummary = { id: Id, 
/**
 * The name in its code, if it is a race. That may be empty.
 */
rival: string | null, target: Target, puzzle: PuzzleView, moves: number, timeMs: number, 
/**
 * The levels or puzzles that it has won, and their points.
 */
wins: number, points: number, };

/**
 * Between a round and a pace, as of the size that came home last.
 */
export type Gap = { size: number, 
/**
 * Below 0, the player is ahead.
 */
behindMs: number, 
/**
 * The latest step brought it home.
 */
isFresh: boolean, };

export type Grade = "done" | "starred";

export type GuideView = { "type": "block", disks: number, } | { "type": "rhythm" } | { "type": "chain", chain: Array<Move>, } | { "type": "stack", calls: Array<Call>, };

export type Help = "guided" | "watched" | "alone";

export type HintView = { best: Move, 
/**
 * Its disk, as the move leaves it.
 */
lands: Disk, 
/**
 * Empty where the puzzle has no such reasoning.
 */
chain: Array<Move>, 
/**
 * Where it has none: the moves of ever larger disks that lie ahead, from the largest down to `best`.
 */
aims: Array<Aim>, arrival: Arrival | null, movesLeft: number, };

export type HistoryEntry = { 
/**
 * A round of a daily that was not its clear.
 */
practice: boolean, 
/**
 * The clear that this round made, where restarts make that more than the round's own figures.
 */
dayTotal: Clear | null, id: Id, origin: Origin, puzzle: PuzzleView, finishedAt: number, moves: number, minimum: number, timeMs: number, marks: Marks, reviewable: boolean, 
/**
 * Where the player can choose.
 */
counts: boolean | null, };

export type HomeView = { free: FreeCard, 
/**
 * While it is unfinished, and nothing else has been chosen in free play since.
 */
race: WaitingRace | null, campaign: CampaignCard, daily: DailyCard, suggested: Suggested, 
/**
 * Until the player has won anything.
 */
offersWelcome: boolean, 
/**
 * Of the Journey, until all of it is done.
 */
nextStep: StepView | null, isRushWaiting: boolean, 
/**
 * Enough has been won that a player would mind losing it.
 */
hasMuchToLose: boolean, };

/**
 * Names a round or a campaign on every device. Written as 16 hexadecimal digits, since a JSON number ends at 2⁵³.
 */
export type Id = string;

/**
 * Why a move breaks the rules.
 */
export type Illegal = { "type": "noSuchPeg" } | { "type": "samePeg" } | { "type": "emptyPeg", peg: number, } | { "type": "tooBig", disk: number, onto: number, } | { "type": "notNext", from: number, next: number, } | { "type": "notNeighbour" } | { "type": "likeSides", arePlus: boolean, };

export type ImportFault = { "type": "tooLarge", mostMib: number, } | { "type": "tooManyUnfinished", most: number, } | { "type": "empty" } | { "type": "notProgress" } | { "type": "newerVersion" } | { "type": "cutShort" } | { "type": "encoding" } | { "type": "syntax", line: number, column: number, } | { "type": "badEntry", entry: number, line: number, };

export type ImportSummary = { added: Counts, 
/**
 * The remembered name, if it changes.
 */
name: string | null, 
/**
 * On a shared device, the file's name if that is not the player's.
 */
otherName: string | null, 
/**
 * Things here that give way to a better or further copy.
 */
replaced: Counts, 
/**
 * Rounds here that take a later choice of whether they count.
 */
recounted: number, 
/**
 * Unfinished games here that go, because they were finished elsewhere.
 */
finished: number, leftOut: LeftOut, choices: Array<GameChoice>, };

export type Importing = { "type": "saving", percent: number, } | { "type": "notSaved" };

/**
 * What a player can do to a round.
 */
export type Input = { "type": "tap", peg: number, } | { "type": "press", peg: number, } | { "type": "drag", peg: number, } | { "type": "release", peg: number, dragged: boolean, } | { "type": "giveWay" } | { "type": "putBack" } | { "type": "undo" } | { "type": "redo" } | { "type": "hint" };

export type JourneyAction = { "type": "stepCall" } | { "type": "resizeTower", by: number, };

export type JourneyMap = { chapters: Array<ChapterView>, recursion: StepEntry | null, next: Step | null, };

export type JourneyView = { step: StepView, lesson: LessonView | null, 
/**
 * It was opened by a newcomer's main button, and leads to level 1.
 */
isWelcome: boolean, 
/**
 * Where disk 1's round is drawn.
 */
rhythm: Rhythm | null, 
/**
 * Where the best move is drawn.
 */
advice: HintView | null, 
/**
 * The move to show a newcomer who does nothing.
 */
demo: Move | null, 
/**
 * The move that was just taken back, or the first that a finished round wasted.
 */
mistake: NamedMistake | null, 
/**
 * The number of that wasted move.
 */
mistakeAt: number | null, milestones: Milestones | null, sizes: Sizes | null, 
/**
 * Once the step is finished: of this play of it.
 */
grade: Grade | null, flaw: Flaw | null, 
/**
 * Once a main puzzle is finished: the positions that show its trick.
 */
keyPositions: Array<Stacks> | null, 
/**
 * The step that a finished one leads to.
 */
next: StepView | null, 
/**
 * Opening that step resumes it.
 */
isNextBegun: boolean, };

/**
 * A language of the game. It is written as its BCP 47 tag, such as `pt-BR`.
 */
export type Language = string;

export type LeftOut = { 
/**
 * Results of which this device has a better or later copy.
 */
outdone: number, 
/**
 * Unfinished games that are further on, or finished, here.
 */
behind: number, impossible: number, };

export type Leg = "shortest" | "detour" | "back";

export type Legend = { number: string, last: string, 
/**
 * The move that priests who began on 1 January 1883 are making now.
 */
priests: string, position: string, 
/**
 * Each from the bottom up.
 */
stacks: [Array<number>, Array<number>, Array<number>], 
/**
 * The move of that number.
 */
moved: Move | null, 
/**
 * How many of the disks have moved at all.
 */
disksMoved: number, takes: Span, };

export type LessonView = { lesson: number, task: number, tasks: number, guide: GuideView | null, };

/**
 * The terms of one level.
 */
export type Level = { number: number, disks: number, minimum: number, twoStarMoves: number, starPoints: number, bonusGoneMs: number, };

/**
 * How a level was played: all that its score depends on.
 */
export type LevelPlay = { moves: number, timeMs: number, hinted: boolean, };

export type LevelScore = { level: Level, play: LevelPlay, stars: number, starScore: number, bonus: number, score: number, 
/**
 * The most moves that would have earned one star more.
 */
nextStarMoves: number | null, };

/**
 * Why a link or a code opens nothing.
 */
export type LinkFault = CodeFault | RaceFault;

export type MapView = { shortest: Array<[number, number]>, 
/**
 * For each stop.
 */
path: Array<[number, number]>, 
/**
 * For each move.
 */
legs: Array<Leg>, };

/**
 * Nothing takes a mark away.
 */
export type Marks = { hint: boolean, solve: boolean, };

export type Milestones = { 
/**
 * The largest disk that is not home.
 */
next: number, 
/**
 * The last move brought the one before it home.
 */
isFresh: boolean, 
/**
 * Of its way. It would give a wasted move away, so Alone it stays at 0.
 */
percent: number, };

export type MissedPuzzle = { number: number, puzzle: PuzzleView, slips: number, };

export type MistakeKind = { "type": "wrongStart", disks: number, } | { "type": "againstRound", circuit: [number, number, number], } | { "type": "sameDiskTwice" } | { "type": "otherWasDue" } | { "type": "smallestWasDue" } | { "type": "wrongBlock", disks: number, towards: number, neededOn: number, } | { "type": "longWayRound", disk: number, stop: number, saves: number, } | { "type": "longerWay" };

export type ModeAction = FreeAction | CampaignAction | DailyAction | JourneyAction | DiscoverAction;

export type ModeQuestion = { "type": "unfinished", page: number, } | { "type": "campaign" } | { "type": "calendar", from: number, until: number, } | { "type": "twist", number: number, } | { "type": "challenge", id: Id, } | { "type": "journey" } | { "type": "trick", step: Step, } | { "type": "rush" } | { "type": "discovery" };

export type ModeReply = { "type": "unfinished", "value": Page<GameSummary> } | { "type": "campaign", "value": CampaignRecords } | { "type": "calendar", "value": Month } | { "type": "twist", "value": DayReport | null } | { "type": "challenge", "value": ChallengeView | null } | { "type": "journey", "value": JourneyMap } | { "type": "trick", "value": TrickReplay | null } | { "type": "rush", "value": RushLobby } | { "type": "discovery", "value": DiscoveryTable };

export type ModeView = { "type": "free" } & FreeView | { "type": "campaign" } & CampaignView | { "type": "daily" } & DailyView | { "type": "twist" } & DailyView | { "type": "race" } & RaceView | { "type": "practice" } & PracticeView | { "type": "journey" } & JourneyView | { "type": "rush" } & RushView | { "type": "discover" } & DiscoverView;

export type Month = { 
/**
 * As it was asked for.
 */
from: number, 
/**
 * Those that can be played, oldest first.
 */
days: Array<CalendarDay>, hasEarlier: boolean, hasLater: boolean, streak: Streak, };

/**
 * How much the page animates.
 */
export type Motion = "system" | "reduced" | "full";

/**
 * The top disk of one peg carried to another. Prints as `from-to`.
 */
export type Move = { 
/**
 * Its size.
 */
disk: number, from: number, to: number, };

export type Mover = "player" | "undo" | "redo" | "solve";

export type NamedMistake = { kind: MistakeKind, made: Move, 
/**
 * For the position before it.
 */
advice: HintView, };

/**
 * Trouble with saved data, most serious first. A `cause` is in the system's own words.
 */
export type Notice = { "type": "newerVersion" } | { "type": "otherWindow" } | { "type": "unreadable", cause: string, fault: FileFault, } | { "type": "notSaving", cause: string, fault: FileFault, } | { "type": "salvaged" } | { "type": "historyMissing" } | { "type": "interrupted" } | { "type": "joined" } | { "type": "rewritten" } | { "type": "recovered" };

export type NumberFault = { "type": "empty" } | { "type": "notADigit", character: string, } | { "type": "tooLarge", most: string, };

/**
 * Where a finished round was played.
 */
export type Origin = "free" | { "level": number } | { "daily": number } | { "twist": number } | { "step": StepId } | "discover";

/**
 * Its size does not depend on the history's.
 */
export type Overview = { 
/**
 * Each size that free play offers.
 */
towers: Array<PuzzleRecord>, chosen: PuzzleRecord, 
/**
 * The chosen puzzle's.
 */
averages: Array<Average>, 
/**
 * Playing it would resume a round: its daily's, if it has one.
 */
isBegun: boolean, };

export type Page<T> = { items: Array<T>, pages: number, };

/**
 * A change to who plays on the device. Only the current player can be edited or removed.
 */
export type PlayerChange = { "type": "add", name: string, imports: boolean, } | { "type": "switch", id: string, } | { "type": "edit", name: string, colour: number | null, } | { "type": "remove", id: string, };

/**
 * Why a player was not added, edited or removed.
 */
export type PlayerFault = { "type": "full", most: number, } | { "type": "noName" } | { "type": "nameTooLong", most: number, } | { "type": "nameTaken" } | { "type": "notSaving" };

export type PlayerView = { id: string, name: string, colour: number, 
/**
 * Their place in the list, from 1. It stands in for an empty name.
 */
number: number, };

export type Players = { 
/**
 * In the order in which they were added. Someone who plays alone is in it too.
 */
list: Array<PlayerView>, 
/**
 * Why no more can be added.
 */
full: PlayerFault | null, 
/**
 * The current player has nothing that an import could be mixed with.
 */
isBlank: boolean, };

export type PracticeView = { 
/**
 * Whether the first move was a best one, once it is made.
 */
found: boolean | null, 
/**
 * What was wrong with it, until the next.
 */
mistake: NamedMistake | null, };

/**
 * Parse one from its code:
 *
 * ```
 * let puzzle: hanoi_puzzle::Puzzle = "4pegs: AAA".parse()?;
 * assert_eq!(puzzle.to_string(), "4pegs:111");
 * # Ok::<(), hanoi_puzzle::CodeFault>(())
 * ```
 */
export type PuzzleCode = string;

export type PuzzleRecord = { puzzle: PuzzleView, 
/**
 * The daily or the twist that it was last played as, if it was.
 */
day: Origin | null, 
/**
 * What plays it again.
 */
target: Target, rounds: number, best: RoundSummary | null, 
/**
 * For a tower on the shelf: its fastest perfect round, in any mode.
 */
perfect: RoundSummary | null, };

export type PuzzleView = { code: string, pegs: number, disks: number, 
/**
 * Fewer than the disks where they are twins.
 */
sizes: number, rules: Rules, start: Stacks, 
/**
 * The goal, unless any whole tower on one of `goal_pegs` will do.
 */
goal: Stacks | null, 
/**
 * The pegs on which a whole tower wins.
 */
goalPegs: Array<number>, 
/**
 * Three pegs and a tower from left to right.
 */
usual: boolean, };

export type Question = { "type": "figures" } | { "type": "players" } | { "type": "belongings" } | { "type": "newcomer" } | { "type": "overview", code: PuzzleCode | null, } | { "type": "otherPuzzles", page: number, } | { "type": "history", page: number, } | { "type": "progress", code: PuzzleCode, } | { "type": "review", id: Id, } | { "type": "mistake", code: PuzzleCode, positions: Array<Stacks>, } | { "type": "moveList", id: Id, } | { "type": "legend", number: string | null, } | { "type": "draft", code: string, edit: Edit | null, hand?: EditorHand | null, touch?: Touch | null, basis?: Basis | null, } | ModeQuestion;

/**
 * Prints as its race code.
 */
export type RaceCode = string;

/**
 * Why a race code opens nothing.
 */
export type RaceFault = { "type": "raceIncomplete" } | { "type": "raceNewer" };

/**
 * Nothing in it depends on the distance to the goal.
 */
export type RaceView = { rival: RivalView, 
/**
 * The player's. Twins come home in pairs.
 */
sizesHome: number, gap: Gap | null, 
/**
 * Once the round is won.
 */
winner: Winner | null, newBest: boolean, };

/**
 * The answer to a question, or to a file that was read.
 */
export type Reply = { "type": "figures", "value": Figures } | { "type": "players", "value": Players } | { "type": "belongings", "value": ImportSummary } | { "type": "newcomer", "value": ImportSummary | null } | { "type": "overview", "value": Overview } | { "type": "otherPuzzles", "value": Page<PuzzleRecord> } | { "type": "history", "value": Page<HistoryEntry> } | { "type": "progress", "value": Array<RoundSummary> } | { "type": "review", "value": Review | null } | { "type": "mistake", "value": NamedMistake | null } | { "type": "moveList", "value": string | null } | { "type": "legend", "value": { Ok : Legend } | { Err : NumberFault } } | { "type": "draft", "value": { Ok : Draft } | { Err : LinkFault } } | { "type": "progressFile", "value": { Ok : ImportSummary } | { Err : ImportFault } } | ModeReply;

/**
 * Lists with one entry for each stop have one more than those for each move: the start.
 */
export type Review = { puzzle: PuzzleView, minimum: number, 
/**
 * How many. Each one shows as the difference between two `positions`.
 */
moves: number, 
/**
 * The last move reaches the goal.
 */
solved: boolean, 
/**
 * Solved, with no move wasted.
 */
perfect: boolean, 
/**
 * For each move; empty where the moves came without times.
 */
thinkMs: Array<number>, 
/**
 * For each stop.
 */
positions: Array<Stacks>, 
/**
 * For each stop.
 */
movesLeft: Array<number>, 
/**
 * Costliest first.
 */
detours: Array<Detour>, 
/**
 * Slowest first.
 */
slowest: Array<Stretch>, map: MapView | null, };

export type Rhythm = { 
/**
 * The pegs that disk 1 visits in turn.
 */
circuit: [number, number, number], 
/**
 * Its next move.
 */
step: Move, 
/**
 * Otherwise the one move that leaves disk 1 alone comes first.
 */
isDue: boolean, };

export type RivalView = { 
/**
 * Empty where the code has none.
 */
name: string, moves: number, timeMs: number, 
/**
 * At this time on the rival's own clock.
 */
sizesHome: number, };

/**
 * Something that just happened on the board.
 */
export type RoundEvent = { "type": "pickedUp", 
/**
 * As it is in the hand.
 */
disk: Disk, peg: number, } | { "type": "putBack", disk: Disk, peg: number, } | { "type": "moved", moved: Move, by: Mover, } | { "type": "refused", peg: number, reason: Illegal, } | { "type": "slipped", moved: Move, } | { "type": "hinted" } | { "type": "solveNeedsConsent" } | { "type": "solved" } | { "type": "called" } | { "type": "wrongPeg", peg: number, } | { "type": "wrongOrder", size: number, } | { "type": "stepLimit", most: number, };

export type RoundSummary = { id: Id, origin: Origin, puzzle: PuzzleView, finishedAt: number, moves: number, minimum: number, timeMs: number, marks: Marks, reviewable: boolean, 
/**
 * Where the player can choose.
 */
counts: boolean | null, };

export type RoundView = { id: Id, mode: ModeView, puzzle: PuzzleView, 
/**
 * A held disk is counted on its own peg.
 */
stacks: Stacks, 
/**
 * The same in the notation, for `data-position`.
 */
position: string, 
/**
 * As it is in the hand.
 */
held: Disk | null, 
/**
 * For each peg, the pegs that can take its top disk, itself included.
 */
targets: Array<Array<number>>, moves: number, minimum: number, showsMinimum: boolean, timeMs: number, running: boolean, paused: boolean, canUndo: boolean, canRedo: boolean, canHint: boolean, canSolve: boolean, marks: Marks, hint: HintView | null, 
/**
 * What `bringBack` returns to: the round that was left last.
 */
dropped: DroppedView | null, 
/**
 * What `undoRestart` returns to, if that is not the same.
 */
restarted: DroppedView | null, 
/**
 * The limit on steps, once it is reached.
 */
stepLimit: number | null, won: boolean, 
/**
 * Won in the minimum, with no help.
 */
perfect: boolean, 
/**
 * No tower of this size was perfect before.
 */
firstPerfect: boolean, 
/**
 * The record that a friend can be challenged to beat, once there is one.
 */
challenge: Id | null, 
/**
 * Whether the won round counts, where the player can choose.
 */
counts: boolean | null, };

export type Rules = "classic" | "cyclic" | "adjacent" | "twins" | "magnets";

export type RushForm = "timed" | "untimed";

/**
 * The rules' numbers, and where each form stands.
 */
export type RushLobby = { lengthMs: number, slipCostMs: number, lastSlip: number, forms: Array<RushStanding>, race: WaitingRace | null, };

export type RushResult = { run: RushSummary, 
/**
 * From before this run.
 */
best: number | null, newBest: boolean, 
/**
 * The clock or a slip has just stopped the player.
 */
isHalted: boolean, 
/**
 * The puzzle that was solved last, or else the first.
 */
trophy: PuzzleView, missed: Array<MissedPuzzle>, };

export type RushRival = { 
/**
 * Empty where the code has none.
 */
name: string, solved: number, 
/**
 * As the scores stand.
 */
winner: Winner, };

export type RushStanding = { form: RushForm, bests: Array<RushSummary>, waiting: WaitingRush | null, };

export type RushSummary = { id: Id, finishedAt: number, solved: number, slips: number, moves: number, timeMs: number, };

export type RushView = { form: RushForm, solved: number, 
/**
 * For the puzzles solved last, oldest first: whether each had no slip.
 */
flawless: Array<boolean>, slips: number, 
/**
 * Exactly one of these two is there.
 */
leftMs: number | null, slipsLeft: number | null, slipCostMs: number, 
/**
 * The move that was just taken back.
 */
slip: NamedMistake | null, 
/**
 * The board still shows the puzzle that was just solved.
 */
betweenPuzzles: boolean, 
/**
 * The score of the run that `bringBack` returns to.
 */
droppedScore: number | null, rival: RushRival | null, result: RushResult | null, };

export type ScoreView = { 
/**
 * Whose it is, unless it is the current player's.
 */
owner: PlayerView | null, id: Id, name: string, score: number, stars: number, finishedAt: number, order: number, };

/**
 * A screen with no game on it. It lies over the home screen, a pause or a result.
 */
export type Screen = "calendar" | "check" | "custom" | "discover" | "help" | "journey" | "legend" | "players" | "records" | "review" | "rush" | "settings" | "teachers";

/**
 * What stands between the cells of a CSV file.
 */
export type Separator = "comma" | "semicolon";

/**
 * One setting with its new value.
 */
export type Setting = { "name": "theme", "value": Theme } | { "name": "motion", "value": Motion } | { "name": "diskNumbers", "value": boolean } | { "name": "clock", "value": boolean } | { "name": "sound", "value": boolean } | { "name": "haptics", "value": boolean } | { "name": "shortcuts", "value": boolean } | { "name": "solveSpeed", "value": number } | { "name": "language", "value": Language | null };

/**
 * A theme, motion or language that this version lacks follows the device.
 */
export type Settings = { theme: Theme, motion: Motion, diskNumbers: boolean, clock: boolean, sound: boolean, haptics: boolean, shortcuts: boolean, solveSpeed: number, language: Language | null, };

export type Side = "start" | "goal";

export type Sizes = { canAdd: boolean, canRemove: boolean, };

export type Span = { years: number, days: number, hours: number, minutes: number, seconds: number, };

export type Split = { disk: number, atMs: number, 
/**
 * Behind the personal best's, or ahead of it below 0.
 */
behindMs: number | null, };

/**
 * Of the play that last brought one size home.
 */
export type Square = { size: number, } & ({ "type": "clean" } | { "type": "undo" } | { "type": "hint" } | { "type": "wasted", moves: number, });

/**
 * Prints in the notation of puzzle codes. Serialised as its stacks.
 */
export type Stacks = Array<Array<number | { size: number, kind: DiskKind, }>>;

/**
 * The most stars that a level in play can still earn, and the moves that they allow.
 */
export type StarLimit = { stars: number, moves: number, };

/**
 * Which of its statements a call is at.
 */
export type Statement = "enter" | "return" | "clear" | "carry" | "follow";

/**
 * Written as its chapter and number: `road-4`. Steps sort in the order of the map.
 */
export type Step = string;

export type StepEntry = { step: StepView, 
/**
 * Of a lesson, its first.
 */
puzzle: PuzzleView, grade: Grade | null, 
/**
 * Opening it resumes it.
 */
isBegun: boolean, };

/**
 * A step as results name it. It may be one that only a later version has.
 */
export type StepId = string;

/**
 * All that names a step.
 */
export type StepView = { id: Step, chapter: Chapter, 
/**
 * Within its chapter, from 1.
 */
number: number, help: Help | null, lesson: number | null, 
/**
 * Its number of disks, on the road.
 */
tower: number | null, 
/**
 * For a main puzzle, which has a name and a trick.
 */
main: AmongMain | null, };

export type Streak = { current: number, best: number, };

/**
 * A streak that goes at the next rollover, unless a daily is cleared first.
 */
export type StreakAtRisk = { days: number, daily: number, };

export type Stretch = { start: number, length: number, timeMs: number, };

export type Suggested = "welcome" | "free" | "campaign" | "daily" | "twist";

/**
 * What an action opens, a link names, Back leaves, and a browser's history holds. A game that is
 * unfinished resumes.
 */
export type Target = { "type": "screen", name: Screen, } | { "type": "free", code: PuzzleCode | null, } | { "type": "campaign" } | { "type": "daily", number: number | null, } | { "type": "twist", number: number | null, } | { "type": "race", code: RaceCode, } | { "type": "journey", step: Step, } | { "type": "welcome" } | { "type": "rush", timed: boolean, } | { "type": "discover", disks: number, } | { "type": "practice", code: PuzzleCode, position: Stacks, };

/**
 * The colour scheme.
 */
export type Theme = "system" | "dark" | "light";

/**
 * Input on one of the editor's two boards. Each means what the action of its name means in play.
 */
export type Touch = { "type": "tap", side: Side, peg: number, } | { "type": "press", side: Side, peg: number, disk: Disk | null, } | { "type": "drag", side: Side, peg: number, disk: Disk | null, } | { "type": "release", side: Side, peg: number, dragged: boolean, } | { "type": "giveWay" } | { "type": "putBack" };

export type TrickReplay = { step: StepView, 
/**
 * Of a shortest way.
 */
review: Review, 
/**
 * How many of its moves lead to each key position.
 */
keyStops: Array<number>, };

export type TwistKind = "magnets" | "twins" | "longWay" | "fourthPeg";

/**
 * A day's twist, as far as it can be told without finding its puzzle.
 */
export type TwistOffer = { kind: TwistKind, state: DayState, perfect: boolean, };

/**
 * The answer to an action: the new view, and what happened on the way. Read it as JSON.
 */
export type Update = { view: View, events: Array<GameEvent>, };

export type View = { settings: Settings, 
/**
 * Who is playing, unless they are the device's only player.
 */
player: PlayerView | null, notice: Notice | null, 
/**
 * Why nothing is being saved. A result shows it, even after the notice was dismissed.
 */
notSaving: Notice | null, 
/**
 * From an import until all of it is saved.
 */
importing: Importing | null, 
/**
 * It lies over the home screen or the round.
 */
screen: Screen | null, 
/**
 * What opens the round again.
 */
board: Target | null, 
/**
 * What `recall` shows again: a finale, or the result of a run of Rush.
 */
lastingResult: Id | null, 
/**
 * Where Back from the round leads, unless that is the home screen.
 */
behindBoard: Screen | null, 
/**
 * Exactly one of `home` and `round` is there.
 */
home: HomeView | null, round: RoundView | null, 
/**
 * When the view will have changed by itself: a countdown, the speed bonus, or an import's progress.
 */
refreshInMs: number | null, };

export type WaitingRace = { 
/**
 * Empty where the code has none.
 */
name: string, target: Target, };

/**
 * The run that opening a form would resume.
 */
export type WaitingRush = { solved: number, leftMs: number | null, };

export type Winner = "player" | "rival" | "tie";
