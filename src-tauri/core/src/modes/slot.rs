use crate::round::Round;

/// Something that is played through a round: the round itself, or a campaign around it.
pub(crate) trait Attempt {
    fn round(&self) -> &Round;
    fn round_mut(&mut self) -> &mut Round;
    /// Whether the player would miss this if `next` took its place.
    fn is_loss(&self, next: &Self) -> bool;
}

impl Attempt for Round {
    fn round(&self) -> &Round {
        self
    }

    fn round_mut(&mut self) -> &mut Round {
        self
    }

    fn is_loss(&self, _: &Self) -> bool {
        self.has_progress()
    }
}

/// A mode's attempt in play, and the one it replaced. Keeping that is why Restart needs no question.
#[derive(Debug)]
pub(crate) struct Slot<T> {
    pub current: Option<T>,
    pub dropped: Option<T>,
}

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self { current: None, dropped: None }
    }
}

impl<T: Attempt> Slot<T> {
    pub fn round(&self) -> Option<&Round> {
        self.current.as_ref().map(T::round)
    }

    pub fn round_mut(&mut self) -> Option<&mut Round> {
        self.current.as_mut().map(T::round_mut)
    }

    /// An untouched attempt displaces nothing, so Restart pressed twice loses no game.
    pub fn replace(&mut self, next: T) {
        if let Some(loss) = self.current.take().filter(|current| current.is_loss(&next)) {
            self.dropped = Some(loss);
        }
        self.current = Some(next);
    }

    pub fn bring_back(&mut self) {
        let Some(mut back) = self.dropped.take() else { return };
        if let Some(current) = self.round().filter(|round| round.puzzle() == back.round().puzzle()) {
            back.round_mut().inherit(current.marks());
        }
        self.replace(back);
    }

    /// Empties the slot after a win.
    pub fn finish(&mut self) -> Option<T> {
        std::mem::take(self).current
    }
}
