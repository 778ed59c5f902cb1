//! The rules. Play, the checker and the search all ask a [`Toy`].

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Disk, Position};

/// The top disk of one peg carried to another. Prints as `from-to`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Move {
    pub disk: u8,
    pub from: u8,
    pub to: u8,
}

impl Move {
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Movement {
    Classic,
    Cyclic,
    Adjacent,
}

/// Why a move breaks the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Illegal {
    #[error("there is no such peg")]
    NoSuchPeg,
    #[error("the source and the target are the same peg")]
    SamePeg,
    #[error("the source peg is empty")]
    EmptyPeg { peg: u8 },
    #[error("disk {disk} is too big to go on disk {onto}")]
    TooBig { disk: u8, onto: u8 },
    #[error("a disk may only go one peg to the right")]
    NotNext { from: u8, next: u8 },
    #[error("a disk may only go to a neighbouring peg")]
    NotNeighbour,
}

/// Which moves a toy allows, and what a move does to a disk.
pub trait Toy {
    /// Whether a disk may go from one peg to another, on a board of so many.
    fn check_direction(&self, _from: u8, _to: u8, _pegs: u8) -> Result<(), Illegal> {
        Ok(())
    }

    /// Whether a disk, as its move leaves it, may lie on another.
    fn check_landing(&self, disk: Disk, onto: Disk) -> Result<(), Illegal>;

    fn after_move(&self, disk: Disk) -> Disk {
        disk
    }

    fn check(&self, position: Position, from: u8, to: u8) -> Result<Move, Illegal> {
        if !position.has_peg(from) || !position.has_peg(to) {
            return Err(Illegal::NoSuchPeg);
        }
        let &disk = position.stack(from).last().ok_or(Illegal::EmptyPeg { peg: from })?;
        if from == to {
            return Err(Illegal::SamePeg);
        }
        self.check_direction(from, to, position.pegs())?;
        if let Some(&onto) = position.stack(to).last() {
            self.check_landing(self.after_move(disk), onto)?;
        }
        Ok(Move { disk: disk.size(), from, to })
    }

    /// Where a legal move leads, or the reverse of the last one.
    fn after(&self, position: Position, Move { from, to, .. }: Move) -> Position {
        match position.stack(from).last() {
            Some(&disk) if from != to && position.has_peg(to) => {
                position.moved(from, to, self.after_move(disk))
            }
            _ => position,
        }
    }

    /// Every legal move, with the position that it leads to.
    fn moves(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        let pegs = position.pegs();
        let pairs = (1..=pegs).flat_map(move |from| (1..=pegs).map(move |to| (from, to)));
        let legal = pairs.filter_map(move |(from, to)| self.check(position, from, to).ok());
        legal.map(move |step| (step, self.after(position, step)))
    }
}

/// The usual toy: one disk of each size, and never a larger on a smaller.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Ordinary(pub Movement);

impl Toy for Ordinary {
    fn check_direction(&self, from: u8, to: u8, pegs: u8) -> Result<(), Illegal> {
        let next = if from == pegs { 1 } else { from + 1 };
        match self.0 {
            Movement::Cyclic if to != next => Err(Illegal::NotNext { from, next }),
            Movement::Adjacent if from.abs_diff(to) != 1 => Err(Illegal::NotNeighbour),
            _ => Ok(()),
        }
    }

    fn check_landing(&self, disk: Disk, onto: Disk) -> Result<(), Illegal> {
        let (disk, onto) = (disk.size(), onto.size());
        if disk > onto { Err(Illegal::TooBig { disk, onto }) } else { Ok(()) }
    }
}
