//! The things that history holds, and what makes each of them possible.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    modes::{SavedDaily, calendar},
    profile::check_name,
    puzzle::Puzzle,
    random::Id,
    round::{LONGEST_MS, Log, MOST_STEPS, Marks, Track},
    scoring::{self, LEVELS, Level, LevelPlay},
    solver::Solver,
};

/// The last millisecond of the year 9999. Dates are kept between 1970 and then.
pub(crate) const LAST_DATE_MS: i64 = 253_402_300_799_999;

fn is_date(ms: i64) -> bool {
    (0..=LAST_DATE_MS).contains(&ms)
}

/// Where a finished round was played.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Origin {
    Free,
    Level(u8),
    Daily(u32),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct RoundRecord {
    pub id: Id,
    pub origin: Origin,
    pub puzzle: Puzzle,
    pub finished_at: i64,
    /// The finishing time, raised above every earlier round's: a clock set back reorders nothing.
    pub order: i64,
    pub moves: u32,
    pub minimum: u32,
    pub time_ms: u64,
    pub hints: u32,
    pub marks: Marks,
    /// Kept for the latest rounds and for personal bests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steps: Option<Log>,
}

impl RoundRecord {
    pub fn can_be_best(&self) -> bool {
        self.origin == Origin::Free && !self.marks.any()
    }

    pub fn summary(&self) -> Self {
        Self { steps: None, ..*self }
    }

    /// Lower is better; of two equal rounds, the earlier.
    pub fn standing(&self) -> impl Ord + use<> {
        (self.moves, self.time_ms, self.order, self.id)
    }

    fn is_sound(&self) -> bool {
        let fits_origin = match self.origin {
            Origin::Free => true,
            Origin::Level(number) => {
                (1..=LEVELS).contains(&number)
                    && self.puzzle == Level::new(number).puzzle()
                    && !self.marks.solve
            }
            Origin::Daily(number) => calendar::exists(number) && self.puzzle == calendar::puzzle(number),
        };
        // Any other minimum takes a search, which is too slow to repeat for a whole history.
        let minimum_holds = !self.puzzle.is_classic() || self.minimum == Solver::new(self.puzzle).minimum();
        let steps_agree = |steps: &Log| {
            Track::replay(&self.puzzle, steps).is_some_and(|track| {
                self.puzzle.is_goal(track.position)
                    && (track.moves(), track.hints, steps.last_ms()) == (self.moves, self.hints, self.time_ms)
                    && (self.marks.solve || !track.solve_used)
            })
        };
        fits_origin
            && minimum_holds
            && (1..=self.moves).contains(&self.minimum)
            && self.moves as usize <= MOST_STEPS
            && self.time_ms <= LONGEST_MS
            && (self.marks.hint || self.hints == 0)
            && is_date(self.finished_at)
            && (self.finished_at..=2 * LAST_DATE_MS).contains(&self.order)
            && self.steps.as_ref().is_none_or(steps_agree)
    }
}

/// A finished campaign.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct ScoreRecord {
    pub id: Id,
    pub finished_at: i64,
    /// As for a round: it settles ties.
    pub order: i64,
    pub levels: Vec<LevelPlay>,
    pub name: String,
    /// Counts changes of name, so that the later one wins.
    pub revision: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Clear {
    pub moves: u32,
    pub time_ms: u64,
    pub hints: u32,
    pub on_time: bool,
}

/// A daily's result: its first clear, or `None` for "solution seen".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DayRecord {
    pub number: u32,
    pub at: i64,
    #[serde(deserialize_with = "Option::deserialize")]
    pub clear: Option<Clear>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Record {
    Round(Arc<RoundRecord>),
    Score(Arc<ScoreRecord>),
    Day(DayRecord),
    /// The unfinished play of a daily that is not the open one.
    SetAside(Arc<SavedDaily>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Key {
    Round(Id),
    Score(Id),
    Day(u32),
    SetAside(u32),
}

impl Record {
    pub fn key(&self) -> Key {
        match self {
            Self::Round(round) => Key::Round(round.id),
            Self::Score(score) => Key::Score(score.id),
            Self::Day(day) => Key::Day(day.number),
            Self::SetAside(daily) => Key::SetAside(daily.number),
        }
    }

    /// Whether this takes the place of `known`, a record with the same key.
    pub fn supersedes(&self, known: &Self) -> bool {
        match (self, known) {
            (Self::Score(new), Self::Score(known)) => new.revision > known.revision,
            (Self::Day(new), Self::Day(known)) => new.at < known.at,
            (Self::SetAside(new), Self::SetAside(known)) => new.revision > known.revision,
            _ => false,
        }
    }

    pub fn is_sound(&self) -> bool {
        match self {
            Self::Round(round) => round.is_sound(),
            Self::Score(score) => {
                score.levels.len() == usize::from(LEVELS)
                    && scoring::are_possible(&score.levels)
                    && check_name(&score.name).is_ok()
                    && is_date(score.finished_at)
            }
            Self::Day(day) => {
                let minimum = Solver::new(calendar::puzzle(day.number)).minimum();
                let possible = |clear: Clear| {
                    (minimum..=MOST_STEPS as u32).contains(&clear.moves) && clear.time_ms <= LONGEST_MS
                };
                calendar::exists(day.number) && is_date(day.at) && day.clear.is_none_or(possible)
            }
            Self::SetAside(daily) => daily.restore().is_some(),
        }
    }

    /// The number of timed steps in it, which is what makes a record large.
    pub fn steps(&self) -> usize {
        match self {
            Self::Round(round) => round.steps.as_ref().map_or(0, |steps| steps.0.len()),
            Self::SetAside(daily) => {
                daily.current.iter().chain(&daily.dropped).map(|round| round.steps.0.len()).sum()
            }
            Self::Score(_) | Self::Day(_) => 0,
        }
    }
}
