//! Free play: a tower of the chosen size or any custom puzzle, with a personal best for each.

use std::ops::RangeInclusive;

use serde::Serialize;

use super::{
    Ledger, Mode, ModeView, Origin, Outcome, RoundRecord, RoundSummary, RoundView, Shelf, Shown, Slot, Turn,
    slot::OpenSlot, view::DroppedView,
};
use crate::{
    now::Now,
    puzzle::{MAX_DISKS, Puzzle, PuzzleView},
    round::Round,
    solver::Solver,
};

pub(crate) const FREE_DISKS: RangeInclusive<u8> = 3..=MAX_DISKS;

/// What the Play button starts.
#[derive(Debug, Clone, Copy)]
pub(crate) struct FreeChoice {
    pub disks: u8,
    /// A custom puzzle was chosen after the last choice of disks.
    pub custom: bool,
}

impl Default for FreeChoice {
    fn default() -> Self {
        Self { disks: *FREE_DISKS.start(), custom: false }
    }
}

impl FreeChoice {
    pub fn is_valid(&self) -> bool {
        FREE_DISKS.contains(&self.disks)
    }

    pub fn change_disks(&mut self, by: i8) {
        let disks = self.disks.saturating_add_signed(by).clamp(*FREE_DISKS.start(), *FREE_DISKS.end());
        *self = Self { disks, custom: false };
    }

    /// Makes the choice on the home screen lead back to this round.
    pub fn follow(&mut self, round: &Round) {
        let puzzle = round.puzzle();
        self.custom = !(puzzle.is_tower() && FREE_DISKS.contains(&puzzle.disks()));
        if !self.custom {
            self.disks = puzzle.disks();
        }
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Free {
    pub choice: FreeChoice,
    pub slot: Slot<Round>,
}

impl Free {
    fn chosen(&self) -> Puzzle {
        match &self.slot.current {
            Some(round) if self.choice.custom && round.has_progress() => *round.puzzle(),
            _ => Puzzle::tower(self.choice.disks),
        }
    }
}

pub(crate) fn open_chosen(turn: &mut Turn) -> Box<dyn Mode> {
    open(turn.shelf.free.chosen(), turn)
}

/// Resumes the round in play if it is of this puzzle, and otherwise begins one.
pub(crate) fn open(puzzle: Puzzle, turn: &mut Turn) -> Box<dyn Mode> {
    let mut fresh = || Round::new(turn.random.id(), Solver::new(puzzle));
    let mut slot = turn.shelf.free.slot.open(&mut fresh);
    if *slot.current.puzzle() != puzzle {
        slot.replace(fresh());
    }
    turn.shelf.free.choice.follow(&slot.current);
    Box::new(OpenFree { slot })
}

#[derive(Debug)]
struct OpenFree {
    slot: OpenSlot<Round>,
}

impl Mode for OpenFree {
    fn round(&self) -> &Round {
        &self.slot.current
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.slot.current
    }

    fn restart(&mut self, turn: &mut Turn) {
        self.slot.replace(Round::new(turn.random.id(), self.round().solver().clone()));
    }

    fn win(&self, turn: &mut Turn) -> Box<dyn Outcome> {
        let earlier_best = turn.ledger.best(self.round().puzzle()).map(RoundRecord::summary);
        Box::new(WonFree { round: turn.record(self.round(), Origin::Free), earlier_best })
    }

    fn shelve(&self, now: Now, shelf: &mut Shelf) {
        shelf.free.slot = self.slot.at_rest(now);
    }

    fn has_dropped(&self) -> bool {
        self.slot.dropped.is_some()
    }

    fn bring_back(&mut self, turn: &mut Turn) {
        self.slot.bring_back();
        turn.shelf.free.choice.follow(self.round());
    }
}

#[derive(Debug)]
struct WonFree {
    round: Round,
    earlier_best: Option<RoundRecord>,
}

impl WonFree {
    /// One disk more, after a usual tower was won in the minimum.
    fn next_disks(&self) -> Option<u8> {
        let (puzzle, next) = (self.round.puzzle(), self.round.puzzle().disks() + 1);
        (self.round.is_won_in_minimum() && puzzle.is_tower() && FREE_DISKS.contains(&next)).then_some(next)
    }
}

impl Outcome for WonFree {
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(open(self.next_disks().map_or(*self.round.puzzle(), Puzzle::tower), turn))
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(open(*self.round.puzzle(), turn))
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct FreeView {
    /// From before this round.
    best: Option<RoundSummary>,
    new_best: bool,
    /// The size that `Next` moves on to, if it does.
    next_disks: Option<u8>,
}

impl Shown for OpenFree {
    fn view(&self, now: Now, ledger: &dyn Ledger) -> RoundView {
        let best = ledger.best(self.round().puzzle()).map(RoundSummary::new);
        let mode = ModeView::Free(FreeView { best, new_best: false, next_disks: None });
        RoundView {
            dropped: self.slot.dropped.as_ref().map(DroppedView::new),
            ..RoundView::new(self.round(), mode, now)
        }
    }
}

impl Shown for WonFree {
    fn view(&self, now: Now, ledger: &dyn Ledger) -> RoundView {
        let mode = ModeView::Free(FreeView {
            best: self.earlier_best.as_ref().map(RoundSummary::new),
            new_best: ledger.best(self.round.puzzle()).is_some_and(|best| best.id == self.round.id()),
            next_disks: self.next_disks(),
        });
        RoundView::new(&self.round, mode, now)
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct FreeCard {
    disks: u8,
    can_add: bool,
    can_remove: bool,
    puzzle: PuzzleView,
    position: String,
    /// The moves made in the round that Play would resume.
    pub resume_moves: Option<u32>,
    best: Option<RoundSummary>,
}

impl FreeCard {
    pub(super) fn new(free: &Free, ledger: &dyn Ledger) -> Self {
        let (puzzle, disks) = (free.chosen(), free.choice.disks);
        let resumed =
            free.slot.current.as_ref().filter(|round| *round.puzzle() == puzzle && round.has_progress());
        Self {
            disks,
            can_add: disks < *FREE_DISKS.end(),
            can_remove: disks > *FREE_DISKS.start(),
            puzzle: PuzzleView::new(&puzzle),
            position: resumed.map_or(puzzle.start(), Round::position).to_string(),
            resume_moves: resumed.map(|round| round.track().moves()),
            best: ledger.best(&puzzle).map(RoundSummary::new),
        }
    }
}
