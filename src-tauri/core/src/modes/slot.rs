//! A mode's attempt in play, and the one it replaced. Keeping that is why Restart needs no question.

use serde::{Deserialize, Serialize};

use super::{Key, Record};
use crate::{
    now::Now,
    random::{Id, Random},
    round::Round,
};

/// Something that is played through a round: the round itself, or a run of which it is the latest.
pub(crate) trait Attempt: Clone {
    /// Its copies on other devices have the same.
    fn id(&self) -> Id;
    fn round(&self) -> &Round;
    fn round_mut(&mut self) -> &mut Round;
    fn has_progress(&self) -> bool;
    /// What is left of it to play, in a history that has these records.
    fn unless_finished(self, recorded: impl Fn(Key) -> Option<Record>, random: &mut Random) -> Option<Self>;

    /// How many rounds were won before this one.
    fn wins(&self) -> usize {
        0
    }

    /// The points of those rounds.
    fn points(&self) -> u32 {
        0
    }

    /// Whether its wins begin with all of the other's.
    fn has_wins_of(&self, _: &Self) -> bool {
        true
    }

    /// Whether the player would miss this if `next` took its place.
    fn is_loss(&self, next: &Self) -> bool {
        self.round().has_progress() || !next.has_wins_of(self)
    }

    /// Called as the player comes back to it.
    fn resume(&mut self) {
        self.round_mut().forget_idle_time();
    }

    /// Takes the marks of another copy, if both are at the same puzzle.
    fn inherit_from(&mut self, other: &Self) {
        if self.round().puzzle() == other.round().puzzle() {
            self.round_mut().inherit(other.round().marks());
        }
    }
}

impl Attempt for Round {
    fn id(&self) -> Id {
        self.id()
    }

    fn round(&self) -> &Round {
        self
    }

    fn round_mut(&mut self) -> &mut Round {
        self
    }

    fn has_progress(&self) -> bool {
        self.has_progress()
    }

    fn unless_finished(self, recorded: impl Fn(Key) -> Option<Record>, _: &mut Random) -> Option<Self> {
        recorded(Key::Round(self.id())).is_none().then_some(self)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Slot<T> {
    pub current: Option<T>,
    pub dropped: Option<T>,
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self { current: None, dropped: None }
    }
}

impl<T> Slot<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.current.iter().chain(&self.dropped)
    }

    /// Takes out all that the slot holds, with a fresh attempt if it has no current one.
    pub(super) fn open(&mut self, fresh: impl FnOnce() -> T) -> OpenSlot<T>
    where
        T: Attempt,
    {
        let mut current = self.current.take().unwrap_or_else(fresh);
        current.resume();
        OpenSlot { current, dropped: self.dropped.take() }
    }
}

/// The slot of the open mode.
#[derive(Debug, Clone)]
pub(super) struct OpenSlot<T> {
    pub current: T,
    pub dropped: Option<T>,
}

impl<T: Attempt> OpenSlot<T> {
    /// Of the attempt that gives way and the one that waits already, the one worth more is kept. So
    /// Restart pressed twice loses no game.
    pub fn replace(&mut self, next: T) {
        self.pass_on_marks();
        let replaced = std::mem::replace(&mut self.current, next);
        let is_worth_less = self.dropped.as_ref().is_some_and(|dropped| worth(&replaced) < worth(dropped));
        if replaced.is_loss(&self.current) && !is_worth_less {
            self.dropped = Some(replaced);
        }
    }

    pub fn bring_back(&mut self) {
        self.pass_on_marks();
        let Some(back) = self.dropped.take() else { return };
        self.replace(back);
    }

    /// Help with a puzzle is help with the round of it that waits.
    fn pass_on_marks(&mut self) {
        let current = self.current.round_mut();
        let earned = current.pass_on_marks();
        if let Some(waiting) = self.dropped.as_mut().map(T::round_mut)
            && waiting.puzzle() == current.puzzle()
        {
            waiting.inherit(earned);
        }
    }

    pub fn at_rest(&self, now: Now) -> Slot<T> {
        let mut current = self.current.clone();
        current.round_mut().rest(now.monotonic_ms, &mut Vec::new());
        Slot { current: Some(current), dropped: self.dropped.clone() }
    }
}

impl OpenSlot<Round> {
    pub fn restart(&mut self, random: &mut Random) {
        self.replace(Round::new(random.id(), self.current.solver().clone()));
    }
}

/// A result is worth more than any round, and of two rounds the one with more moves.
fn worth(attempt: &impl Attempt) -> (usize, u32, usize) {
    (attempt.wins(), attempt.round().track().moves(), attempt.round().log().len())
}
