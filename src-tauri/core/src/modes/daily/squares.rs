//! How each disk of a won round went.

use serde::Serialize;

use crate::round::{EntryKind, Round};

/// Of the play that last brought one size home.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Square {
    size: u8,
    #[serde(flatten)]
    pub play: SquarePlay,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum SquarePlay {
    Clean,
    Undo,
    /// With or without an undo.
    Hint,
    /// What the wasted moves that still stand have cost, whatever else happened.
    Wasted {
        moves: u32,
    },
}

/// Largest first.
pub(super) fn squares(round: &Round) -> Vec<Square> {
    let kinds: Vec<EntryKind> = round.log().entries().map(|step| step.kind).collect();
    let (costs, mut from) = (costs(round), 0);
    let sizes = (1..=round.puzzle().sizes()).rev();
    let squares = sizes.zip(round.homecomings()).map(|(size, homecoming)| {
        let steps = from..homecoming.steps;
        from = steps.end;
        let play = match costs[steps.clone()].iter().sum() {
            0 if kinds[steps.clone()].contains(&EntryKind::Hint) => SquarePlay::Hint,
            0 if kinds[steps].contains(&EntryKind::Undo) => SquarePlay::Undo,
            0 => SquarePlay::Clean,
            moves => SquarePlay::Wasted { moves },
        };
        Square { size, play }
    });
    squares.collect()
}

/// For each step of the log. Only a move that still counts has any.
fn costs(round: &Round) -> Vec<u32> {
    let (mut costs, mut position) = (vec![0; round.log().len()], round.start());
    for (&step, (index, _)) in round.track().path.iter().zip(round.log().standing_moves()) {
        costs[index] = round.solver().cost(position, step);
        position = round.puzzle().after(position, step);
    }
    costs
}
