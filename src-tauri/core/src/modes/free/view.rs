use hanoi_puzzle::{Position, PuzzleView};
use serde::Serialize;

use super::{
    FREE_DISKS, Free,
    play::{OpenFree, WonFree, next_disks},
    speed::{Average, Split, averages},
    target_of,
};
use crate::{
    modes::{History, Mode, ModeView, RoundSummary, RoundView, Shown, Target, race::Gap, view::DroppedView},
    now::Now,
    round::Round,
};

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FreeView {
    /// From before this round.
    best: Option<RoundSummary>,
    /// To that best, during a round that could still beat it.
    gap: Option<Gap>,
    new_best: bool,
    /// The size that `Next` moves on to, if it does.
    next_disks: Option<u8>,
    /// A round of that size waits, and would be resumed.
    is_next_begun: bool,
    /// That is the main action, and not Again.
    suggests_more: bool,
    /// On a result, from the puzzle's second round on.
    averages: Vec<Average>,
    splits: Vec<Split>,
}

impl Shown for OpenFree {
    fn target(&self) -> Target {
        target_of(self.round())
    }

    fn view(&self, now: Now, history: &History) -> RoundView {
        let best = history.best(self.round().puzzle()).map(RoundSummary::new);
        let gap =
            self.best_pace().filter(|_| !self.round().marks().any()).and_then(|pace| pace.gap(self.round()));
        let mode = ModeView::Free(FreeView { best, gap, ..FreeView::default() });
        RoundView {
            dropped: self.left_last().map(DroppedView::new),
            restarted: self.left_elsewhere.as_ref().and(self.slot.dropped.as_ref()).map(DroppedView::new),
            ..RoundView::new(self.round(), mode, now)
        }
    }
}

impl Shown for WonFree {
    fn target(&self) -> Target {
        target_of(&self.round)
    }

    fn view(&self, now: Now, history: &History) -> RoundView {
        let mode = ModeView::Free(FreeView {
            best: self.earlier_best.as_ref().map(RoundSummary::new),
            gap: None,
            new_best: history.is_best(&self.round),
            next_disks: next_disks(&self.round),
            is_next_begun: self.is_next_begun,
            suggests_more: self.suggests_more(),
            averages: averages(self.round.puzzle(), history),
            splits: self.splits.clone(),
        });
        RoundView::new(&self.round, mode, now)
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct FreeCard {
    disks: u8,
    can_add: bool,
    can_remove: bool,
    puzzle: PuzzleView,
    stacks: Position,
    /// The moves made in the round that Play would resume.
    pub resume_moves: Option<u32>,
    best: Option<RoundSummary>,
}

impl FreeCard {
    pub fn new(free: &Free, history: &History) -> Self {
        let (puzzle, disks) = (free.chosen(), free.choice.disks);
        let resumed = free.resumed(puzzle);
        Self {
            disks,
            can_add: disks < *FREE_DISKS.end(),
            can_remove: disks > *FREE_DISKS.start(),
            puzzle: PuzzleView::new(&puzzle),
            stacks: resumed.map_or(puzzle.start(), Round::position),
            resume_moves: resumed.map(|round| round.track().moves()),
            best: history.best(&puzzle).map(RoundSummary::new),
        }
    }
}
