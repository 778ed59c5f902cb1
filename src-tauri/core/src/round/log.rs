//! The timed steps of a round.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StepKind {
    Move { from: u8, to: u8 },
    Solve { from: u8, to: u8 },
    Undo,
    Redo,
    Hint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Step {
    pub kind: StepKind,
    /// On the round's clock.
    pub at_ms: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Log(pub Vec<Step>);

impl Log {
    pub fn last_ms(&self) -> u64 {
        self.0.last().map_or(0, |step| step.at_ms)
    }
}
