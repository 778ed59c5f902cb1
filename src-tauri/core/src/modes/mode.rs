//! What the game asks of a mode.

use std::{
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::Arc,
};

use super::{Key, Ledger, Origin, Record, RoundRecord, RoundView, Shelf};
use crate::{
    now::Now,
    random::Random,
    round::{Input, Round, RoundEvent, Waste},
};

/// Something with a board on the screen. The bounds are those that `Game` promises its users.
pub(crate) trait Shown: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn view(&self, now: Now, ledger: &dyn Ledger) -> RoundView;

    /// When the view will have changed by itself.
    fn refresh_in_ms(&self, _: Now) -> Option<u64> {
        None
    }
}

/// Which round to bring back. They differ only in free play, where a round is also left for another puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Left {
    Last,
    ByRestart,
}

/// An open mode. It has a round in play until it is over.
pub(crate) trait Mode: Shown {
    fn round(&self) -> &Round;
    fn round_mut(&mut self) -> &mut Round;
    fn restart(&mut self, turn: &mut Turn);
    /// Records what was played, once it is over. The outcome then takes the mode's place.
    fn win(&self, turn: &mut Turn) -> Box<dyn Outcome>;

    fn is_over(&self) -> bool {
        self.round().is_won()
    }

    /// Catches up with the clock, before each action.
    fn keep_time(&mut self, _: Now) {}

    /// Its clock counts down, so time that a kill loses would be time won.
    fn has_deadline(&self) -> bool {
        false
    }

    fn play(&mut self, input: Input, now: Now, events: &mut Vec<RoundEvent>) {
        self.round_mut().play(input, Waste::Allowed, now.monotonic_ms, events);
    }

    /// Puts a copy of its rounds, at rest, on a shelf. One that leaves no trace puts nothing.
    fn shelve(&self, _: Now, _: &mut Shelf) {}

    /// The same game, as the shelf has it now. One that leaves no trace gives `None`.
    fn reopen(&self, _: &mut Turn) -> Option<Box<dyn Mode>> {
        None
    }

    fn can_bring_back(&self, _: Left) -> bool {
        false
    }

    fn bring_back(&mut self, _: Left, _: &mut Turn) {}

    fn allows_solve(&self) -> bool {
        true
    }

    /// Solve would cost the player a result, and waits for [`Self::give_up`].
    fn is_at_stake(&self, _: &dyn Ledger) -> bool {
        false
    }

    fn give_up(&mut self, _: &mut Turn) {}

    /// Goes on by one call of the recursive solution, or by the move where no call comes first.
    fn step_call(&mut self, _: Now, _: &mut Vec<RoundEvent>) {}

    /// Begins again with more or fewer disks, and tells whether it did.
    fn resize(&mut self, _: i8, _: &mut Turn) -> bool {
        false
    }

    fn after_pause(&mut self) {}
}

/// A won round, and where it leads.
pub(crate) trait Outcome: Shown {
    /// What the main button opens. `None` leaves the board.
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>>;
    /// What Restart opens. `None` where the round cannot be played again.
    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>>;

    /// What Again opens. It may give the result up, which a slipped Restart must not.
    fn retake(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        self.again(turn)
    }
}

/// All that a mode may use and change during one action.
pub(crate) struct Turn<'a> {
    pub now: Now,
    pub random: &'a mut Random,
    pub shelf: &'a mut Shelf,
    pub ledger: &'a mut dyn Ledger,
}

impl Turn<'_> {
    /// Enters a won round in the history, and gives it back under the id of its record.
    pub(super) fn record(&mut self, round: &Round, origin: Origin) -> Round {
        let mut round = round.clone();
        // A synced folder can hold a round beside the record of its copy on another device.
        if self.ledger.has(Key::Round(round.id())) {
            round.fork(self.random.id());
        }
        self.ledger.enter(Record::Round(Arc::new(RoundRecord {
            id: round.id(),
            origin,
            puzzle: *round.puzzle(),
            finished_at: self.now.utc_ms,
            order: self.ledger.next_order(self.now.utc_ms),
            moves: round.track().moves(),
            minimum: round.minimum(),
            time_ms: round.final_ms(),
            hints: round.track().hints,
            marks: round.marks(),
            steps: Some(round.log().clone()),
        })));
        round
    }
}
