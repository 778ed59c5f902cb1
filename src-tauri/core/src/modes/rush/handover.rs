//! The moment between two puzzles, which keeps input that was meant for one from landing on the next.

use crate::round::{Input, Round};

/// The solved puzzle stays until its last disk has landed.
const HELD_MS: u64 = 180;
/// Nobody answers a puzzle sooner than this after it is shown. With the above, it covers a double tap.
const REACTION_MS: u64 = 220;
/// A tap this close behind one that was ignored belongs with it.
const BURST_GAP_MS: u64 = 400;
/// From the win. A player who keeps tapping is heard again after this.
const LONGEST_BURST_MS: u64 = 1_000;

#[derive(Debug)]
pub(super) struct Handover {
    /// Until the next puzzle has been shown.
    pub solved: Option<Round>,
    won_ms: u64,
    /// When the page asked for it, which may be late.
    shown_ms: Option<u64>,
    ignored_ms: Option<u64>,
}

impl Handover {
    pub fn new(solved: Round, now_ms: u64) -> Self {
        Self { solved: Some(solved), won_ms: now_ms, shown_ms: None, ignored_ms: None }
    }

    pub fn shows_next_in_ms(&self, now_ms: u64) -> Option<u64> {
        self.solved.as_ref().map(|_| HELD_MS.saturating_sub(now_ms.saturating_sub(self.won_ms)))
    }

    pub fn keep_time(&mut self, now_ms: u64) {
        if self.shows_next_in_ms(now_ms) == Some(0) {
            (self.solved, self.shown_ms) = (None, Some(now_ms));
        }
    }

    /// Once one input has passed, the handover is done.
    pub fn ignores(&mut self, input: Input, now_ms: u64) -> bool {
        // Only a pick-up can begin anything, since the hand is empty.
        let (Input::Tap { .. } | Input::Press { .. }) = input else { return true };
        let since_ms = |then_ms| now_ms.saturating_sub(then_ms);
        let is_unseen = self.shown_ms.is_none_or(|shown_ms| since_ms(shown_ms) <= REACTION_MS);
        let is_in_burst =
            self.ignored_ms.replace(now_ms).is_some_and(|ignored_ms| since_ms(ignored_ms) < BURST_GAP_MS);
        is_unseen || (is_in_burst && since_ms(self.won_ms) < LONGEST_BURST_MS)
    }
}
