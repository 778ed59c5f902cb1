//! Free play: a tower of the chosen size or any custom puzzle. Each puzzle has a personal best,
//! and keeps its own unfinished round.

mod play;
mod speed;
mod stored;
mod view;

use std::{iter, mem, ops::RangeInclusive, sync::Arc};

use hanoi_puzzle::{MAX_DISKS, Puzzle};
use serde::{Deserialize, Serialize};

use super::{Counting, Record, RoundRecord, Slot, Target, Turn};
use crate::{defaults::is_default, random::Id, round::Round};

pub(crate) use play::open;
pub(crate) use speed::{Average, averages};
pub(crate) use view::{FreeCard, FreeView};

pub(crate) const FREE_DISKS: RangeInclusive<u8> = 3..=MAX_DISKS;

/// One of the towers that the home screen offers.
pub(crate) fn is_usual_tower(puzzle: &Puzzle) -> bool {
    puzzle.is_tower() && FREE_DISKS.contains(&puzzle.disks())
}

fn target_of(round: &Round) -> Target {
    Target::Free { code: Some(*round.puzzle()) }
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum FreeAction {
    ChangeDisks {
        by: i8,
    },
    /// Takes a finished round out of the bests, the averages and the shelf, or puts it back.
    CountRound {
        id: Id,
        counts: bool,
    },
}

impl FreeAction {
    pub(super) fn apply(self, turn: &mut Turn) {
        match self {
            Self::ChangeDisks { by } => change_disks(by, &mut turn.kept.free.choice),
            Self::CountRound { id, counts } => count_round(id, counts, turn),
        }
    }
}

fn change_disks(by: i8, choice: &mut FreeChoice) {
    let disks = choice.disks.saturating_add_signed(by).clamp(*FREE_DISKS.start(), *FREE_DISKS.end());
    *choice = FreeChoice { disks, custom: false, race: false };
}

fn count_round(id: Id, counts: bool, turn: &mut Turn) {
    if let Some(round) = turn.history.round(id)
        && round.choice_of_counting() == Some(!counts)
    {
        let chosen_at = turn.now.date_after(round.counting.map_or(0, |before| before.chosen_at));
        let counting = Some(Counting { chosen_at, counts });
        turn.history.add(Record::Round(Arc::new(RoundRecord { counting, ..RoundRecord::clone(round) })));
    }
}

/// What the Play button starts.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct FreeChoice {
    pub disks: u8,
    /// A custom puzzle was chosen after the last choice of disks.
    pub custom: bool,
    /// A race was left unfinished after that. The home screen leads back to it too.
    #[serde(default, skip_serializing_if = "is_default")]
    pub race: bool,
}

impl Default for FreeChoice {
    fn default() -> Self {
        Self { disks: *FREE_DISKS.start(), custom: false, race: false }
    }
}

impl FreeChoice {
    /// Makes the choice on the home screen lead back to this puzzle.
    fn follow(&mut self, puzzle: Puzzle) {
        (self.custom, self.race) = (!is_usual_tower(&puzzle), false);
        if !self.custom {
            self.disks = puzzle.disks();
        }
    }
}

impl Slot<Round> {
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.current.as_ref().map(|round| *round.puzzle())
    }

    pub fn has_progress(&self) -> bool {
        self.iter().any(Round::has_progress)
    }
}

#[derive(Debug, Clone, Default)]
pub struct Free {
    pub choice: FreeChoice,
    /// Of the puzzle opened last.
    pub latest: Slot<Round>,
    /// Of the other puzzles, the latest first. They are shared, since every save copies what is kept.
    pub earlier: Vec<Arc<Slot<Round>>>,
    /// The round that Bring back returns to, whether it was left by Restart or for another puzzle.
    pub left_last: Option<Id>,
}

impl Free {
    pub fn slots(&self) -> impl Iterator<Item = &Slot<Round>> {
        iter::once(&self.latest).chain(self.earlier.iter().map(Arc::as_ref))
    }

    /// The rounds that opening their puzzles would resume, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Round> {
        self.slots().filter_map(|slot| slot.current.as_ref()).filter(|round| round.has_progress())
    }

    /// The home screen's card leads back to the others.
    pub(super) fn unfinished_custom(&self) -> impl Iterator<Item = (&Round, Target)> {
        self.unfinished()
            .filter(|round| !is_usual_tower(round.puzzle()))
            .map(|round| (round, target_of(round)))
    }

    pub fn resumed(&self, puzzle: Puzzle) -> Option<&Round> {
        self.unfinished().find(|round| *round.puzzle() == puzzle)
    }

    /// Makes this the latest puzzle, and the one that the home screen offers.
    pub fn turn_to(&mut self, puzzle: Puzzle) {
        self.choice.follow(puzzle);
        if self.latest.puzzle() == Some(puzzle) {
            return;
        }
        let place = self.earlier.iter().position(|slot| slot.puzzle() == Some(puzzle));
        let wanted = place.map(|place| Arc::unwrap_or_clone(self.earlier.remove(place)));
        let mut left = mem::replace(&mut self.latest, wanted.unwrap_or_default());
        if let Some(round) = left.current.as_ref().filter(|round| round.has_progress()) {
            self.left_last = Some(round.id());
        }
        if left.has_progress() {
            left.current.iter_mut().chain(&mut left.dropped).for_each(Round::release_table);
            self.earlier.insert(0, Arc::new(left));
        }
    }

    pub(super) fn chosen(&self) -> Puzzle {
        match &self.latest.current {
            Some(round) if self.choice.custom && round.has_progress() => *round.puzzle(),
            _ => Puzzle::tower(self.choice.disks),
        }
    }
}
