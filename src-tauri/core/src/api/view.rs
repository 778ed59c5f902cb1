//! All that the page needs to draw. Its size depends on neither the round's length nor the history's.

use serde::Serialize;

use super::{Event, Notice};
use crate::{
    coach::lessons::LessonView,
    history::{Clear, Origin, RoundRecord, Streak},
    profile::Settings,
    puzzle::{Goal, Move, Movement, Puzzle},
    random::Id,
    round::Marks,
    scoring::LevelScore,
};

/// The outcome of an action: the new view, and what happened on the way. Read it as JSON.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Update {
    pub(crate) view: View,
    pub(crate) events: Vec<Event>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct View {
    pub settings: Settings,
    pub notice: Option<Notice>,
    /// Exactly one of `home` and `round` is there.
    pub home: Option<HomeView>,
    pub round: Option<RoundView>,
    /// When the view will have changed by itself: a countdown, or the speed bonus.
    pub refresh_in_ms: Option<u64>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PuzzleView {
    pub code: String,
    pub pegs: u8,
    pub disks: u8,
    pub movement: Movement,
    pub start: String,
    /// The goal, unless it is a tower.
    pub goal: Option<String>,
    /// The pegs on which a whole tower wins.
    pub goal_pegs: Vec<u8>,
    /// Three pegs and a tower from left to right.
    pub usual: bool,
}

impl PuzzleView {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self {
            code: puzzle.to_string(),
            pegs: puzzle.pegs(),
            disks: puzzle.disks(),
            movement: puzzle.movement(),
            start: puzzle.start().to_string(),
            goal: match puzzle.goal() {
                Goal::Position(goal) if goal.tower_peg().is_none() => Some(goal.to_string()),
                _ => None,
            },
            goal_pegs: puzzle.goal_pegs().collect(),
            usual: puzzle.is_tower(),
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RoundSummary {
    pub id: Id,
    pub origin: Origin,
    pub puzzle: PuzzleView,
    pub finished_at: i64,
    pub moves: u32,
    pub minimum: u32,
    pub time_ms: u64,
    pub marks: Marks,
    pub reviewable: bool,
}

impl RoundSummary {
    pub fn new(round: &RoundRecord) -> Self {
        let RoundRecord { id, origin, finished_at, moves, minimum, time_ms, marks, .. } = *round;
        let (puzzle, reviewable) = (PuzzleView::new(&round.puzzle), round.steps.is_some());
        Self { id, origin, puzzle, finished_at, moves, minimum, time_ms, marks, reviewable }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct HomeView {
    pub free: FreeCard,
    pub campaign: CampaignCard,
    pub daily: DailyCard,
    pub lessons_done: Vec<u8>,
    pub offer_lesson: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct FreeCard {
    pub disks: u8,
    pub can_add: bool,
    pub can_remove: bool,
    pub puzzle: PuzzleView,
    pub position: String,
    /// The moves made in the round that Play would resume.
    pub resume_moves: Option<u32>,
    pub best: Option<RoundSummary>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CampaignCard {
    pub level: u8,
    pub total: u32,
    /// For each level, won or not.
    pub stars: Vec<u8>,
    pub in_progress: bool,
    pub can_start_over: bool,
    pub top_score: Option<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DailyCard {
    pub day: DayView,
    pub streak: Streak,
    pub next_at: i64,
    pub next_in_ms: u64,
    /// The previous daily, while finishing it would still add to the streak.
    pub still_open: Option<u32>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DayView {
    pub number: u32,
    pub opens_at: i64,
    pub start: String,
    pub minimum: u32,
    pub state: DayState,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum DayState {
    New,
    Begun,
    Cleared { clear: Clear },
    SolutionSeen,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RoundView {
    pub id: Id,
    pub mode: ModeView,
    pub puzzle: PuzzleView,
    /// A held disk is counted on its own peg.
    pub position: String,
    pub held: Option<u8>,
    /// For each peg, the pegs that can take its top disk, itself included.
    pub targets: Vec<Vec<u8>>,
    pub moves: u32,
    pub minimum: u32,
    pub time_ms: u64,
    pub running: bool,
    pub paused: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_solve: bool,
    pub marks: Marks,
    pub hint: Option<HintView>,
    pub dropped: Option<DroppedView>,
    /// The limit on steps, once it is reached.
    pub step_limit: Option<usize>,
    pub won: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct HintView {
    pub best: Move,
    /// Empty where the puzzle has no such reasoning.
    pub chain: Vec<Move>,
    pub moves_left: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct DroppedView {
    pub puzzle: PuzzleView,
    pub level: Option<u8>,
    pub moves: u32,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum ModeView {
    Free {
        /// From before this round.
        best: Option<RoundSummary>,
        new_best: bool,
        /// The size that `Next` moves on to, if it does.
        next_disks: Option<u8>,
    },
    Campaign {
        levels: u8,
        /// As the level would score if it ended now.
        level: LevelScore,
        /// Of the levels won.
        total: u32,
        hint_cap: u8,
        finale: Option<Finale>,
    },
    Daily {
        day: DayView,
        /// This round decides, or decided, the day's result.
        counts: bool,
        today: u32,
        next_in_ms: u64,
        /// Once the round is won.
        streak: Option<Streak>,
    },
    Lesson {
        lesson: LessonView,
    },
    Practice {
        /// Whether the first move was a best one, once it is made.
        found: Option<bool>,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Finale {
    pub id: Id,
    pub levels: Vec<LevelScore>,
    pub most_points: u32,
    pub top: Vec<ScoreView>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ScoreView {
    pub id: Id,
    pub name: String,
    pub score: u32,
    pub stars: u8,
    pub finished_at: i64,
}
