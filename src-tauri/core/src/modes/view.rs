//! The view of a round. Its size depends on neither the round's length nor the history's.

use hanoi_puzzle::{Disk, Position, PuzzleView};
use serde::Serialize;

use super::{Attempt, ModeView, Origin, RoundRecord, Target};
use crate::{
    coach::advice::Advice,
    now::Now,
    random::Id,
    round::{MOST_STEPS, Marks, Round},
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoundView {
    pub id: Id,
    pub mode: ModeView,
    pub puzzle: PuzzleView,
    /// A held disk is counted on its own peg.
    pub stacks: Position,
    /// The same in the notation, for `data-position`.
    pub position: String,
    /// As it is in the hand.
    pub held: Option<Disk>,
    /// For each peg, the pegs that can take its top disk, itself included.
    pub targets: Vec<Vec<u8>>,
    pub moves: u32,
    pub minimum: u32,
    pub shows_minimum: bool,
    pub time_ms: u64,
    pub running: bool,
    pub paused: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub can_solve: bool,
    pub marks: Marks,
    pub hint: Option<Advice>,
    /// What `bringBack` returns to: the round that was left last.
    pub dropped: Option<DroppedView>,
    /// What `undoRestart` returns to, if that is not the same.
    pub restarted: Option<DroppedView>,
    /// The limit on steps, once it is reached.
    pub step_limit: Option<usize>,
    pub won: bool,
    /// Won in the minimum, with no help.
    pub perfect: bool,
    /// No tower of this size was perfect before.
    pub first_perfect: bool,
    /// The record that a friend can be challenged to beat, once there is one.
    pub challenge: Option<Id>,
    /// Whether the won round counts, where the player can choose.
    pub counts: Option<bool>,
}

impl RoundView {
    /// As most modes show a round in play.
    pub(super) fn new(round: &Round, mode: ModeView, now: Now) -> Self {
        let (puzzle, position, track) = (round.puzzle(), round.position(), round.track());
        let targets = |from| match position.top(from) {
            Some(_) => (1..=puzzle.pegs())
                .filter(|&to| to == from || puzzle.check(position, from, to).is_ok())
                .collect(),
            None => Vec::new(),
        };
        let is_open = !round.is_won() && !round.is_full();
        Self {
            id: round.id(),
            mode,
            puzzle: PuzzleView::new(puzzle),
            stacks: position,
            position: position.to_string(),
            held: round.held(),
            targets: (1..=puzzle.pegs()).map(targets).collect(),
            moves: track.moves(),
            minimum: round.minimum(),
            shows_minimum: true,
            time_ms: round.elapsed(now.monotonic_ms),
            running: round.is_running(),
            paused: false,
            can_undo: is_open && (track.moves() > 0 || round.held().is_some()),
            can_redo: is_open && !track.undone.is_empty(),
            can_hint: true,
            can_solve: true,
            marks: round.marks(),
            hint: track.hint_lit.then(|| Advice::new(round.solver(), position)).flatten(),
            dropped: None,
            restarted: None,
            step_limit: (round.is_full() && !round.is_won()).then_some(MOST_STEPS),
            won: round.is_won(),
            perfect: round.is_won_in_minimum() && !round.marks().any(),
            first_perfect: false,
            challenge: None,
            counts: None,
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DroppedView {
    pub puzzle: PuzzleView,
    pub level: Option<u8>,
    pub moves: u32,
}

impl DroppedView {
    pub(super) fn new(round: &Round) -> Self {
        Self { puzzle: PuzzleView::new(round.puzzle()), level: None, moves: round.track().moves() }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RoundSummary {
    id: Id,
    origin: Origin,
    puzzle: PuzzleView,
    finished_at: i64,
    moves: u32,
    minimum: u32,
    time_ms: u64,
    marks: Marks,
    reviewable: bool,
    /// Where the player can choose.
    counts: Option<bool>,
}

impl RoundSummary {
    pub fn new(round: &RoundRecord) -> Self {
        let RoundRecord { id, finished_at, moves, minimum, time_ms, marks, .. } = *round;
        // A review would show a pupil the shortest way.
        let reviewable = round.steps.is_some() && round.origin != Origin::Discover;
        Self {
            id,
            origin: round.origin.clone(),
            puzzle: PuzzleView::new(&round.puzzle),
            finished_at,
            moves,
            minimum,
            time_ms,
            marks,
            reviewable,
            counts: round.choice_of_counting(),
        }
    }
}

/// An unfinished game, as a list or a question shows it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameSummary {
    id: Id,
    /// The name in its code, if it is a race. That may be empty.
    rival: Option<String>,
    target: Target,
    puzzle: PuzzleView,
    moves: u32,
    time_ms: u64,
    /// The levels or puzzles that it has won, and their points.
    wins: usize,
    points: u32,
}

impl GameSummary {
    pub(super) fn new(attempt: &impl Attempt, target: Target) -> Self {
        let (id, round, points) = (attempt.id(), attempt.round(), attempt.points());
        let (puzzle, moves) = (PuzzleView::new(round.puzzle()), round.track().moves());
        let rival = match &target {
            Target::Race { code } => Some(code.name().to_owned()),
            _ => None,
        };
        Self { id, rival, target, puzzle, moves, time_ms: round.final_ms(), wins: attempt.wins(), points }
    }
}
