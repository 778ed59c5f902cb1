//! What the game asks of a mode.

use std::{any::Any, sync::Arc};

use super::{
    Circumstances, History, Joining, Kept, Key, Origin, Part, Purpose, Record, RoundRecord, RoundView,
    Target, Unread,
};
use crate::{
    now::Now,
    random::{Id, Random},
    round::{Input, Round, RoundEvent, Waste},
};

/// What a mode keeps while it is closed: how that is saved, restored and merged.
pub trait Keeper {
    fn store(&self, purpose: Purpose) -> Vec<Part>;

    /// `Unread::Unknown` for a part that is not this mode's.
    fn check(&self, part: &Part) -> Result<(), Unread>;

    /// Takes its own from a file's checked parts, and tells whether a whole save would lack none.
    /// Any may be missing, and of two of a kind the first counts.
    fn restore(&mut self, parts: &[Part]) -> bool;

    /// Adds another device's to its own, and takes nothing away.
    fn join(&mut self, joining: &mut Joining);
}

/// Something with a board on the screen. It is not `Debug`, which would put every mode's formatting in the web's download.
pub trait Shown: Any + Send + Sync {
    /// What opens it.
    fn target(&self) -> Target;

    fn view(&self, now: Now, history: &History) -> RoundView;

    /// When the view will have changed by itself.
    fn refresh_in_ms(&self, _: Now) -> Option<u64> {
        None
    }
}

/// Which round to bring back. They differ only in free play, where a round is also left for another puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Left {
    Last,
    ByRestart,
}

/// An open mode. It has a round in play until it is over.
pub trait Mode: Shown {
    fn round(&self) -> &Round;
    fn round_mut(&mut self) -> &mut Round;
    fn restart(&mut self, turn: &mut Turn);

    /// Asked before and after each action. If the game is over, it records what was played, and gives
    /// the ending that takes the mode's place.
    fn finish(&mut self, turn: &mut Turn) -> Option<Box<dyn Ending>>;

    fn play(&mut self, input: Input, turn: &Turn, events: &mut Vec<RoundEvent>) {
        self.round_mut().play(input, Waste::Allowed, turn.now.monotonic_ms, events);
    }

    /// Puts a copy of its rounds, at rest, with what is kept. One that leaves no trace puts nothing.
    fn put_away(&self, _: Now, _: &mut Kept) {}

    /// The same game, as a merge has left it. `None` keeps it as it is.
    fn reopen(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        self.target().open(turn)
    }

    fn can_bring_back(&self, _: Left) -> bool {
        false
    }

    fn bring_back(&mut self, _: Left, _: &mut Turn) {}

    /// Asks for the game to be over with what it has won so far, and tells whether it can be.
    fn end(&mut self) -> bool {
        false
    }

    fn after_pause(&mut self) {}

    /// Its clock counts down, so it is saved more often: a kill must not give time back.
    fn has_deadline(&self) -> bool {
        false
    }
}

/// The open mode, if it is of this kind.
pub(super) fn open_as<T: Mode>(open: Option<&mut dyn Mode>) -> Option<&mut T> {
    (open? as &mut dyn Any).downcast_mut()
}

/// A won round, and where it leads.
pub trait Ending: Shown {
    /// What the main button opens. `None` leaves the board.
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>>;
    /// What Restart opens. `None` where the round cannot be played again.
    fn again(&self, turn: &mut Turn) -> Option<Box<dyn Mode>>;

    /// The record from which it can be shown again, if it holds more than a round's result.
    fn lasting_as(&self) -> Option<Id> {
        None
    }

    /// What Again opens. It may give the result up, which a Restart pressed by accident must not.
    fn retake(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        self.again(turn)
    }
}

/// All that a mode may use and change during one action.
pub struct Turn<'a> {
    pub now: Now,
    pub random: &'a mut Random,
    pub kept: &'a mut Kept,
    pub history: &'a mut History,
}

impl Turn<'_> {
    /// Enters a won round in the history, and gives it back under the id of its record.
    pub(super) fn record(&mut self, round: &Round, origin: Origin, circumstances: Circumstances) -> Round {
        let Circumstances { coached, missed } = circumstances;
        let mut round = round.clone();
        // A synced folder can hold a round beside the record of its copy on another device.
        if self.history.has(Key::Round(round.id())) {
            round.fork(self.random.id());
        }
        self.history.add(Record::Round(Arc::new(RoundRecord {
            id: round.id(),
            origin,
            puzzle: *round.puzzle(),
            finished_at: self.now.utc_ms,
            order: self.history.next_order(self.now.utc_ms),
            moves: round.track().moves(),
            minimum: round.minimum(),
            time_ms: round.final_ms(),
            hints: round.track().hints,
            marks: round.marks(),
            coached,
            missed,
            counting: None,
            observed: round.observation(),
            steps: Some(round.log().clone()),
        })));
        round
    }
}
