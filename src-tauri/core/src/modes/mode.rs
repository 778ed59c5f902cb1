//! What the game asks of a mode.

use std::{
    fmt::Debug,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::Arc,
};

use super::{Key, Ledger, Origin, Record, RoundRecord, RoundView, Shelf};
use crate::{
    now::Now,
    random::{Id, Random},
    round::Round,
};

/// Something with a board on the screen. The bounds are those that `Game` promises its users.
pub(crate) trait Shown: Debug + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn view(&self, now: Now, ledger: &dyn Ledger) -> RoundView;

    /// When the view will have changed by itself.
    fn refresh_in_ms(&self, _: Now) -> Option<u64> {
        None
    }
}

/// An open mode. It always has an unfinished round.
pub(crate) trait Mode: Shown {
    fn round(&self) -> &Round;
    fn round_mut(&mut self) -> &mut Round;
    fn restart(&mut self, turn: &mut Turn);
    /// Records the round that was just won. The outcome then takes the mode's place.
    fn win(&self, turn: &mut Turn) -> Box<dyn Outcome>;

    /// Puts a copy of its rounds, at rest, on a shelf. One that leaves no trace puts nothing.
    fn shelve(&self, _: Now, _: &mut Shelf) {}

    fn has_dropped(&self) -> bool {
        false
    }

    fn bring_back(&mut self, _: &mut Turn) {}

    fn allows_solve(&self) -> bool {
        true
    }

    /// Solve would cost the player a result, and waits for [`Self::give_up`].
    fn is_at_stake(&self, _: &dyn Ledger) -> bool {
        false
    }

    fn give_up(&mut self, _: &mut Turn) {}

    fn after_input(&mut self, _: Now) {}

    fn after_pause(&mut self) {}
}

/// A won round, and where it leads.
pub(crate) trait Outcome: Shown {
    /// What the main button opens. `None` leaves the board.
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>>;
    /// What Restart opens. `None` where the round cannot be played again.
    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>>;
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
        let id = self.unused_id(round.id(), Key::Round);
        self.ledger.enter(Record::Round(Arc::new(RoundRecord {
            id,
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
        round.clone().with_id(id)
    }

    /// An import can bring in the record of something that was also finished on another device.
    pub(super) fn unused_id(&mut self, id: Id, key: fn(Id) -> Key) -> Id {
        if self.ledger.has(key(id)) { self.random.id() } else { id }
    }
}
