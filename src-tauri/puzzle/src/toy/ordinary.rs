//! The usual toy: one disk of each size, and never a larger on a smaller.

use super::{Illegal, Toy};
use crate::{MAX_DISKS, MAX_PEGS};

/// Keeps every distance table small and every shortest path playable.
const MOST_DISKS_OF_LONG_PUZZLES: u8 = 8;

pub(super) enum Ordinary {
    Classic,
    Cyclic,
    Adjacent,
}

impl Toy for Ordinary {
    fn most_sizes(&self, pegs: u8) -> u8 {
        match self {
            Self::Classic if pegs < MAX_PEGS => MAX_DISKS,
            _ => MOST_DISKS_OF_LONG_PUZZLES,
        }
    }

    fn has_variations(&self) -> bool {
        true
    }

    fn check_direction(&self, from: u8, to: u8, pegs: u8) -> Result<(), Illegal> {
        let next = if from == pegs { 1 } else { from + 1 };
        match self {
            Self::Cyclic if to != next => Err(Illegal::NotNext { from, next }),
            Self::Adjacent if from.abs_diff(to) != 1 => Err(Illegal::NotNeighbour),
            _ => Ok(()),
        }
    }
}
