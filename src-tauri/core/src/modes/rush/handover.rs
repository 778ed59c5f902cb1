//! The moment between two puzzles, which keeps input that was meant for one from landing on the next.

use crate::round::{Input, Round};

/// The solved puzzle stays until its last disk has landed.
const HELD_MS: u64 = 240;
/// Input that follows other input this closely is the tail of a burst, and no answer to the new puzzle.
const BURST_GAP_MS: u64 = HELD_MS;
/// A player who keeps tapping is heard again after this.
const LONGEST_BURST_MS: u64 = 1_000;
const DOUBLE_TAP_MS: u64 = 400;

#[derive(Debug)]
pub(super) struct Handover {
    /// Until the next puzzle has been shown.
    pub solved: Option<Round>,
    winning_peg: Option<u8>,
    won_ms: u64,
    last_input_ms: u64,
    shown_ms: u64,
}

impl Handover {
    pub fn new(solved: Round, now_ms: u64) -> Self {
        let winning_peg = solved.track().path.last().map(|(last, _)| last.to);
        Self { solved: Some(solved), winning_peg, won_ms: now_ms, last_input_ms: now_ms, shown_ms: u64::MAX }
    }

    pub fn shows_next_in_ms(&self, now_ms: u64) -> Option<u64> {
        self.solved.as_ref().map(|_| HELD_MS.saturating_sub(now_ms.saturating_sub(self.won_ms)))
    }

    pub fn keep_time(&mut self, now_ms: u64) {
        if self.shows_next_in_ms(now_ms) == Some(0) {
            (self.solved, self.shown_ms) = (None, now_ms);
        }
    }

    /// Once one input has passed, the handover is done.
    pub fn swallows(&mut self, input: Input, now_ms: u64) -> bool {
        // Only a pick-up can begin anything, since the hand is empty.
        let (Input::Tap(peg) | Input::Press(peg)) = input else { return true };
        let since_ms = |then_ms| now_ms.saturating_sub(then_ms);
        // However late the page is, the answer that first shows a puzzle is not to a move in it.
        let is_unseen = now_ms <= self.shown_ms;
        let is_in_burst =
            since_ms(self.last_input_ms) < BURST_GAP_MS && since_ms(self.won_ms) < LONGEST_BURST_MS;
        let is_double_tap = Some(peg) == self.winning_peg && since_ms(self.won_ms) <= DOUBLE_TAP_MS;
        self.last_input_ms = now_ms;
        is_unseen || is_in_burst || is_double_tap
    }
}
