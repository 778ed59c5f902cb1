//! A mode's attempt in play, and the one it replaced. Keeping that is why Restart needs no question.

use serde::{Deserialize, Serialize};

use super::Key;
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
    fn unless_finished(self, is_recorded: impl Fn(Key) -> bool, random: &mut Random) -> Option<Self>;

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

    /// Takes the marks of another attempt, if both are at the same puzzle.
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

    fn unless_finished(self, is_recorded: impl Fn(Key) -> bool, _: &mut Random) -> Option<Self> {
        (!is_recorded(Key::Round(self.id()))).then_some(self)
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
    pub(super) fn open(&mut self, fresh: impl FnOnce() -> T) -> OpenSlot<T> {
        OpenSlot { current: self.current.take().unwrap_or_else(fresh), dropped: self.dropped.take() }
    }
}

/// The slot of the open mode.
#[derive(Debug, Clone)]
pub(super) struct OpenSlot<T> {
    pub current: T,
    pub dropped: Option<T>,
}

impl<T: Attempt> OpenSlot<T> {
    /// An untouched attempt displaces nothing, so Restart pressed twice loses no game.
    pub fn replace(&mut self, next: T) {
        let replaced = std::mem::replace(&mut self.current, next);
        if replaced.is_loss(&self.current) {
            self.dropped = Some(replaced);
        }
    }

    pub fn bring_back(&mut self) {
        let Some(mut back) = self.dropped.take() else { return };
        back.inherit_from(&self.current);
        self.replace(back);
    }

    pub fn at_rest(&self, now: Now) -> Slot<T> {
        let mut current = self.current.clone();
        current.round_mut().rest(now.monotonic_ms, &mut Vec::new());
        Slot { current: Some(current), dropped: self.dropped.clone() }
    }
}
