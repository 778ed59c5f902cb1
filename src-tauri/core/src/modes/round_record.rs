//! A finished round.

use std::cmp::Reverse;

use hanoi_puzzle::{Puzzle, Solver};
use serde::{Deserialize, Serialize};

use super::{
    campaign::scoring::{LEVELS, Level, LevelPlay},
    daily::{DayId, calendar},
    free::is_usual_tower,
    journey::StepId,
};
use crate::{
    now::is_date,
    random::Id,
    round::{LONGEST_MS, Log, MOST_STEPS, Marks, Observation, Round, Track},
};

/// Where a finished round was played.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Origin {
    Free,
    Level(u8),
    Daily(u32),
    Twist(u32),
    Step(StepId),
    Discover,
}

/// What a round of a daily fell short of, the lesser loss first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Missed {
    Streak,
    Clear,
}

/// What only its mode knows of a won round.
#[derive(Debug, Clone, Copy, Default)]
pub struct Circumstances {
    pub coached: bool,
    pub missed: Option<Missed>,
}

/// Whether a free round counts, as the player last chose. Of two choices the greater stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Counting {
    /// Raised above that of the choice before, so that a clock set back undoes nothing.
    pub chosen_at: i64,
    pub counts: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RoundRecord {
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
    /// The coach took every wasteful move back, so it tells nothing of the player's own way.
    #[serde(default)]
    pub coached: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missed: Option<Missed>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counting: Option<Counting>,
    /// Versions 1 and 2 did not observe.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub observed: Option<Observation>,
    /// Versions 1 and 2 did not keep every round's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub steps: Option<Log>,
}

impl RoundRecord {
    pub fn counts(&self) -> bool {
        self.counting.is_none_or(|counting| counting.counts)
    }

    /// Whether it counts, if the player can choose. Any other round is outside the bests and averages as it is.
    pub fn choice_of_counting(&self) -> Option<bool> {
        (self.origin == Origin::Free && !self.marks.any()).then(|| self.counts())
    }

    pub fn can_be_best(&self) -> bool {
        self.choice_of_counting() == Some(true)
    }

    /// Whether a friend can be asked to beat it. A day's puzzle has its own way to be shared, and a
    /// race would show a pupil the minimum.
    pub fn can_be_raced(&self) -> bool {
        self.day().is_none() && self.origin != Origin::Discover && !self.marks.any() && self.steps.is_some()
    }

    pub fn day(&self) -> Option<DayId> {
        match self.origin {
            Origin::Daily(number) => Some(DayId::daily(number)),
            Origin::Twist(number) => Some(DayId::twist(number)),
            _ => None,
        }
    }

    /// A tower for the shelf, in whichever mode it was played.
    pub fn is_perfect_tower(&self) -> bool {
        let is_own_work = !self.marks.any() && !self.coached && self.counts();
        is_usual_tower(&self.puzzle) && self.moves == self.minimum && is_own_work
    }

    /// As it stood at its win, if its steps were kept.
    pub fn replay(&self) -> Option<Round> {
        Round::replayed(self.id, self.puzzle, self.steps.clone()?, self.marks, self.time_ms)
    }

    /// Lower is better; of two equal rounds, the earlier.
    pub fn standing(&self) -> impl Ord + use<> {
        (self.moves, self.time_ms, self.order, self.id)
    }

    /// By today's scoring; 0 outside the campaign.
    pub fn stars(&self) -> u8 {
        let Origin::Level(number) = self.origin else { return 0 };
        let play = LevelPlay { moves: self.moves, time_ms: self.time_ms, hinted: self.marks.hint };
        Level::new(number).award(play).stars
    }

    /// The better finish with the later choice of counting, unless this record has both.
    pub(super) fn joined(&self, other: &Self) -> Option<Self> {
        let is_better = other.supersedes(self);
        let counting = self.counting.max(other.counting.filter(|_| self.origin == Origin::Free));
        (is_better || counting != self.counting)
            .then(|| Self { counting, ..(if is_better { other } else { self }).clone() })
    }

    /// One round can be finished on two devices. The better finish stands, so that no best or star is lost.
    /// Of a daily it is the finish whose result stands for the day: see `DayRecord::rank`.
    pub fn supersedes(&self, known: &Self) -> bool {
        let rank = |round: &Self| {
            let for_the_day = round.day().map(|DayId { number, .. }| {
                let missed = round.missed.or(round.marks.solve.then_some(Missed::Clear));
                (missed, round.finished_at < calendar::opens_at(number), round.finished_at, round.moves)
            });
            let help = (round.marks.solve, round.marks.hint);
            let play = (Reverse(round.stars()), help, round.moves, round.time_ms);
            (for_the_day, play, round.finished_at, round.order, round.steps.is_none())
        };
        (&self.origin, self.puzzle) == (&known.origin, known.puzzle) && rank(self) < rank(known)
    }

    pub(super) fn is_valid(&self) -> bool {
        let fits_origin = match self.origin {
            Origin::Free => true,
            Origin::Level(number) => {
                (1..=LEVELS).contains(&number)
                    && self.puzzle == Level::new(number).puzzle()
                    && !self.marks.solve
            }
            Origin::Daily(_) | Origin::Twist(_) => self.day().is_some_and(|day| day.could_have(&self.puzzle)),
            // The Journey can change, and a round must not depend on what its step is today.
            Origin::Step(_) => !self.marks.solve,
            Origin::Discover => !self.marks.any(),
        };
        // Any other minimum takes a search, too slow for a whole history. An import searches where it must.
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
            && self.finished_at <= self.order
            && self.counting.is_none_or(|counting| self.origin == Origin::Free && is_date(counting.chosen_at))
            && self.steps.as_ref().is_none_or(steps_agree)
    }
}
