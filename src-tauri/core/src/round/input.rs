use serde::Deserialize;

/// What a player can do to a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Input {
    /// Picks up from the peg, or drops on it.
    Tap {
        peg: u8,
    },
    /// A pointer goes down: picks up, or takes hold of the disk in the hand.
    Press {
        peg: u8,
    },
    /// The pointer that went down on this peg has begun to drag. It takes that peg's top disk, if there is
    /// one, in place of a disk from elsewhere.
    Drag {
        peg: u8,
    },
    /// The pointer comes up: drops, unless this same press picked up and never travelled.
    Release {
        peg: u8,
        dragged: bool,
    },
    /// A pointer that only rests gives way to another: what it picked up goes back.
    GiveWay,
    PutBack,
    Undo,
    Redo,
    Hint,
    /// One move of a shortest path. The page asks for several at once.
    #[serde(skip)]
    Solve,
}

/// What becomes of a legal move that is not a best one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Waste {
    Allowed,
    TakenBack,
}
