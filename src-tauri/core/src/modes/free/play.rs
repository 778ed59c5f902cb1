//! A free round on the board.

use hanoi_puzzle::{Puzzle, Solver};

use super::{
    FREE_DISKS,
    speed::{Split, free_rounds, splits},
};
use crate::{
    modes::{
        Circumstances, Ending, History, Kept, Left, Mode, Origin, RoundRecord, Turn, race::Pace,
        slot::OpenSlot,
    },
    now::Now,
    random::Id,
    round::Round,
};

/// Resumes this puzzle's round, or begins one.
pub(crate) fn open(puzzle: Puzzle, turn: &mut Turn) -> Box<dyn Mode> {
    Box::new(OpenFree::new(puzzle, turn))
}

#[derive(Debug)]
pub(super) struct OpenFree {
    pub slot: OpenSlot<Round>,
    /// A copy of the round left last, if that is another puzzle's.
    pub left_elsewhere: Option<Round>,
    /// The personal best, and its pace if its moves were kept. A move must not wait for its replay.
    best: Option<(Id, Option<Pace>)>,
}

impl OpenFree {
    fn new(puzzle: Puzzle, turn: &mut Turn) -> Self {
        let free = &mut turn.kept.free;
        free.turn_to(puzzle);
        let slot = free.latest.open(|| Round::new(turn.random.id(), Solver::new(puzzle)));
        let mut elsewhere = free.earlier.iter().flat_map(|slot| slot.iter());
        Self {
            slot,
            left_elsewhere: elsewhere.find(|round| Some(round.id()) == free.left_last).cloned(),
            best: None,
        }
    }

    pub fn best_pace(&self) -> Option<&Pace> {
        self.best.as_ref()?.1.as_ref()
    }

    /// A long history, or another device's, can bring a best after the round has opened.
    fn follow_best(&mut self, history: &History) {
        let best = history.best(self.round().puzzle());
        if best.map(|best| best.id) != self.best.as_ref().map(|&(id, _)| id) {
            self.best = best.map(|best| (best.id, best.replay().as_ref().map(Pace::of)));
        }
    }

    pub fn left_last(&self) -> Option<&Round> {
        self.left_elsewhere.as_ref().or(self.slot.dropped.as_ref())
    }
}

impl Mode for OpenFree {
    fn round(&self) -> &Round {
        &self.slot.current
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.slot.current
    }

    fn restart(&mut self, turn: &mut Turn) {
        if self.round().has_progress() {
            self.left_elsewhere = None;
        }
        self.slot.replace(Round::new(turn.random.id(), self.round().solver().clone()));
    }

    fn finish(&mut self, turn: &mut Turn) -> Option<Box<dyn Ending>> {
        self.follow_best(turn.history);
        if !self.round().is_won() {
            return None;
        }
        turn.kept.free.left_last = None;
        let best = turn.history.best(self.round().puzzle());
        let (earlier_best, mut splits) = (best.cloned(), splits(self.round(), self.best_pace()));
        let is_first = free_rounds(self.round().puzzle(), turn.history).next().is_none();
        let round = turn.record(self.round(), Origin::Free, Circumstances::default());
        if is_first || round.marks().any() {
            splits.clear();
        }
        let is_next_begun =
            next_disks(&round).is_some_and(|disks| turn.kept.free.resumed(Puzzle::tower(disks)).is_some());
        Some(Box::new(WonFree { round, earlier_best, is_first, splits, is_next_begun }))
    }

    fn put_away(&self, now: Now, Kept { free, .. }: &mut Kept) {
        free.latest = self.slot.at_rest(now);
        free.left_last = self.left_last().map(Round::id);
    }

    fn can_bring_back(&self, left: Left) -> bool {
        self.slot.dropped.is_some() || (left == Left::Last && self.left_elsewhere.is_some())
    }

    fn bring_back(&mut self, left: Left, turn: &mut Turn) {
        let Some(back) = self.left_elsewhere.take().filter(|_| left == Left::Last) else {
            return self.slot.bring_back();
        };
        self.put_away(turn.now, turn.kept);
        *self = Self::new(*back.puzzle(), turn);
        if self.round().id() != back.id() {
            self.slot.bring_back();
        }
    }
}

#[derive(Debug)]
pub(super) struct WonFree {
    pub round: Round,
    pub earlier_best: Option<RoundRecord>,
    /// No round of the puzzle was finished before.
    pub is_first: bool,
    pub splits: Vec<Split>,
    pub is_next_begun: bool,
}

/// One disk more, after a usual tower was won in the minimum.
pub(super) fn next_disks(won: &Round) -> Option<u8> {
    let (puzzle, next) = (won.puzzle(), won.puzzle().disks() + 1);
    (won.is_won_in_minimum() && puzzle.is_tower() && FREE_DISKS.contains(&next)).then_some(next)
}

impl WonFree {
    /// Whether one disk more is the main action: after the puzzle's first round, or its first perfect one.
    pub fn suggests_more(&self) -> bool {
        let was_perfect = self.earlier_best.as_ref().is_some_and(|best| best.moves == best.minimum);
        let is_first = self.is_first || !(was_perfect || self.round.marks().any());
        next_disks(&self.round).is_some() && is_first
    }
}

impl Ending for WonFree {
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(open(next_disks(&self.round).map_or(*self.round.puzzle(), Puzzle::tower), turn))
    }

    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(open(*self.round.puzzle(), turn))
    }
}
