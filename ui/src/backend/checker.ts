// Generated from the Rust types by `npm run types`. Do not edit.

export type Answers = { 
/**
 * Names from the left, such as `S,H,D`. A semicolon begins another set.
 */
pegs: string, order: Order | null, disks: DiskOrder | null, };

export type Assumed = { form: ListForm, 
/**
 * From the left, with `None` for a peg that is never named. Empty if none is.
 */
pegNames: Array<string | null>, 
/**
 * `None` where the lines themselves show the order.
 */
order: Order | null, diskNumbers: DiskNumbers | null, 
/**
 * The first few.
 */
skippedLines: Array<number>, skippedCount: number, };

export type CheckedFile = { 
/**
 * Unless it is too long to show.
 */
text: string | null, list: { Ok : CheckedList } | { Err : ListFault }, };

export type CheckedList = { verdict: Verdict, 
/**
 * Of the moves before the mistake, if there is one.
 */
review: Review, };

export type Class = { lists: Array<GradedList>, solved: number, unconfirmed: number, 
/**
 * The file to export.
 */
csv: string, };

/**
 * Why a text is not a puzzle code.
 */
export type CodeFault = { "type": "noStart" } | { "type": "noGoal" } | { "type": "tooLong", most: number, } | { "type": "unknownOption", option: string, } | { "type": "conflictingOption", option: string, } | { "type": "notAPeg", character: string, at: number, pegs: number, lastLetter: string, } | { "type": "tooManyDisks", disks: number, most: number, } | { "type": "goalLength", start: number, goal: number, } | { "type": "startsSolved" } | { "type": "noSolution" } | { "type": "halfAPair" } | { "type": "misplacedSwap", at: number, } | { "type": "noStackNamed" } | { "type": "noStackThere", peg: number, } | { "type": "sidesInGoal" } | { "type": "anyPegRefused" };

/**
 * A run of moves that each cost something. `start` is the number of moves before it.
 */
export type Detour = { start: number, length: number, cost: number, };

/**
 * What tells two disks of one size apart, or one disk's two ways up.
 */
export type DiskKind = "plain" | "light" | "dark" | "plusUp" | "minusUp" | "eitherUp";

/**
 * How a list numbers its disks.
 */
export type DiskNumbers = "smallestIsOne" | "smallestIsZero" | "largestIsOne" | "largestIsZero" | "notRead";

/**
 * Which disk has the lowest number.
 */
export type DiskOrder = "smallestFirst" | "largestFirst" | "ignored";

export type GradedList = { name: string, result: { Ok : Verdict } | { Err : ListFault }, };

/**
 * Why a move breaks the rules.
 */
export type Illegal = { "type": "noSuchPeg" } | { "type": "samePeg" } | { "type": "emptyPeg", peg: number, } | { "type": "tooBig", disk: number, onto: number, } | { "type": "notNext", from: number, next: number, } | { "type": "notNeighbour" } | { "type": "likeSides", arePlus: boolean, };

/**
 * A puzzle that a list solves, though it is not the one that was set.
 */
export type Instead = { puzzle: PuzzleView, from: number | null, perfect: boolean, };

export type Leg = "shortest" | "detour" | "back";

/**
 * Why a list has no verdict. Its English never quotes the list, so that it is safe in a spreadsheet.
 */
export type ListFault = { "type": "tooLarge", mostMib: number, } | { "type": "tooManyMoves", most: number, } | { "type": "tooWordy", most: number, } | { "type": "tooManyFiles", most: number, } | { "type": "noMoves", text: string | null, } | { "type": "unreadable", line: number, text: string, } | { "type": "puzzle", fault: CodeFault, } | { "type": "pegNames", pegs: number, } | { "type": "tooManyPegNames", most: number, } | { "type": "notText" } | { "type": "unclearPegs", line: number, text: string, } | { "type": "moveOrRemark", line: number, text: string, } | { "type": "unclearNames", line: number, text: string, pegs: number, } | { "type": "notOneMove", line: number, text: string, } | { "type": "manyRounds", line: number, } | { "type": "tooManyDisks", most: number, } | { "type": "notOpened", cause: string, };

export type ListForm = "moves" | "movesAndPositions" | "positions" | "table";

export type ListGrade = "perfect" | "solved" | "unconfirmed" | "otherPuzzle" | "unfinished" | "wrong";

/**
 * The guess under which a list solves the puzzle.
 */
export type ListQuestion = { "type": "pegs", names: Array<string>, } | { "type": "order" } | { "type": "largestFirst" } | { "type": "number", line: number, text: string, } | { "type": "remark", line: number, text: string, } | { "type": "move", line: number, text: string, };

export type MapView = { shortest: Array<[number, number]>, 
/**
 * For each stop.
 */
path: Array<[number, number]>, 
/**
 * For each move.
 */
legs: Array<Leg>, };

export type Mistake = { line: number, 
/**
 * The move's place in the list, from 1.
 */
number: number, reason: MistakeReason, 
/**
 * The start of the line.
 */
text: string, };

export type MistakeReason = { "type": "illegal", rule: Illegal, } | { "type": "wrongDisk", named: number, top: number, } | { "type": "alreadySolved" } | { "type": "notAPeg", name: string, };

/**
 * Which peg a line names first, where no arrow or English word shows it.
 */
export type Order = "sourceFirst" | "targetFirst";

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

export type Rules = "classic" | "cyclic" | "adjacent" | "twins" | "magnets";

/**
 * Prints in the notation of puzzle codes. Serialised as its stacks.
 */
export type Stacks = Array<Array<number | { size: number, kind: DiskKind, }>>;

export type Stretch = { start: number, length: number, timeMs: number, };

export type Verdict = { grade: ListGrade, puzzle: string, pegs: number, 
/**
 * In the whole list, legal or not.
 */
moves: number, minimum: number, 
/**
 * After the last legal move.
 */
movesLeft: number, question: ListQuestion | null, mistake: Mistake | null, instead: Instead | null, assumed: Assumed, };
