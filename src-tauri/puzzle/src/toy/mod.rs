//! The rules. Play, the checker and the search all ask a [`Toy`].

mod magnets;
mod ordinary;
mod twins;

use std::{cmp::Reverse, fmt};

use serde::{Deserialize, Serialize};

use crate::{
    CodeFault, Disk, DiskKind, Goal, Position,
    notation::{Symbol, read_places},
};
use magnets::Magnets;
use ordinary::Ordinary;
use twins::Twins;

/// The top disk of one peg carried to another. Prints as `from-to`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
pub struct Move {
    /// Its size.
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
pub enum Rules {
    Classic,
    Cyclic,
    Adjacent,
    Twins,
    Magnets,
}

impl Rules {
    pub const ALL: [Self; 5] = [Self::Classic, Self::Cyclic, Self::Adjacent, Self::Twins, Self::Magnets];

    pub fn toy(self) -> &'static dyn Toy {
        match self {
            Self::Classic => &Ordinary::Classic,
            Self::Cyclic => &Ordinary::Cyclic,
            Self::Adjacent => &Ordinary::Adjacent,
            Self::Twins => &Twins,
            Self::Magnets => &Magnets,
        }
    }

    /// As a code names them. The classic rules need no name.
    pub(crate) fn option(self) -> Option<&'static str> {
        match self {
            Self::Classic => None,
            Self::Cyclic => Some("cyclic"),
            Self::Adjacent => Some("adjacent"),
            Self::Twins => Some("twins"),
            Self::Magnets => Some("magnets"),
        }
    }
}

/// Why a move breaks the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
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
    #[error("like sides of two magnets cannot touch")]
    LikeSides { are_plus: bool },
}

pub(crate) fn pairs_of_pegs(pegs: u8) -> impl Iterator<Item = (u8, u8)> {
    (1..=pegs).flat_map(move |from| (1..=pegs).map(move |to| (from, to))).filter(|(from, to)| from != to)
}

fn check_sizes(disk: Disk, onto: Disk) -> Result<(), Illegal> {
    let (disk, onto) = (disk.size(), onto.size());
    if disk > onto { Err(Illegal::TooBig { disk, onto }) } else { Ok(()) }
}

/// A toy's disks, which moves it allows, what a move does to a disk, and how a code writes its positions.
/// The defaults are those of plain disks.
pub trait Toy {
    /// The disks of each size, as they lie in a new tower from the bottom up.
    fn kinds(&self) -> &'static [DiskKind] {
        &[DiskKind::Plain]
    }

    fn most_sizes(&self, pegs: u8) -> u8;

    /// Whether it may have more than three pegs, and a goal on any peg.
    fn has_variations(&self) -> bool {
        false
    }

    /// Whether some starts have no solution.
    fn can_be_stuck(&self) -> bool {
        false
    }

    /// Whether a disk may go from one peg to another, on a board of so many.
    fn check_direction(&self, _from: u8, _to: u8, _pegs: u8) -> Result<(), Illegal> {
        Ok(())
    }

    /// Whether a disk, as its move leaves it, may lie on another.
    fn check_landing(&self, disk: Disk, onto: Disk) -> Result<(), Illegal> {
        check_sizes(disk, onto)
    }

    /// A second move must give the disk back as it was, since Undo is one.
    fn after_move(&self, disk: Disk) -> Disk {
        disk
    }

    /// The other way for a disk to lie while every disk stays on its peg, if there is one.
    fn turned(&self, position: Position, _disk: Disk) -> Position {
        position
    }

    /// What a goal that names this position asks for.
    fn goal_at(&self, position: Position) -> Goal {
        Goal::Places(position)
    }

    fn goal_picture(&self, goal: Position) -> Position {
        goal
    }

    fn read_position(&self, symbols: &[Symbol], pegs: u8) -> Result<Position, CodeFault> {
        read_places(symbols, pegs, self.most_sizes(pegs))
    }

    fn read_goal(&self, symbols: &[Symbol], pegs: u8) -> Result<Position, CodeFault> {
        self.read_position(symbols, pegs)
    }
}

/// What follows from any toy's rules.
impl dyn Toy {
    pub fn has(&self, kind: DiskKind) -> bool {
        self.kinds().iter().any(|&own| kind == own || kind == own.opposite())
    }

    pub fn most_disks(&self, pegs: u8) -> u8 {
        self.most_sizes(pegs) * self.kinds().len() as u8
    }

    /// Largest first.
    pub fn disks(&self, sizes: u8) -> impl Iterator<Item = Disk> + use<> {
        let kinds = self.kinds();
        (1..=sizes).rev().flat_map(move |size| kinds.iter().map(move |&kind| Disk::new(size, kind)))
    }

    pub fn tower(&self, pegs: u8, sizes: u8, peg: u8) -> Position {
        Position::stacked(pegs, self.disks(sizes).map(|disk| (disk, peg)))
    }

    /// Stacks each peg's disks by size, twins in the order given. A disk is turned over where it must be.
    pub fn arrange(&self, pegs: u8, mut disks: Vec<(Disk, u8)>) -> Position {
        disks.sort_by_key(|&(disk, peg)| (peg, Reverse(disk.size())));
        for upper in 1..disks.len() {
            let ((onto, under), (disk, peg)) = (disks[upper - 1], disks[upper]);
            if under == peg && self.check_landing(disk, onto).is_err() {
                disks[upper].0 = self.after_move(disk);
            }
        }
        Position::stacked(pegs, disks)
    }

    /// Whether a position has this toy's disks, each once, and stacks them by its rules.
    pub fn allows(&self, position: Position) -> bool {
        let is_legal = |pair: &[Disk]| self.check_landing(pair[1], pair[0]).is_ok();
        position.placed().all(|(disk, _)| self.has(disk.kind()))
            && self.disks(position.sizes()).count() == usize::from(position.disks())
            && self.disks(position.sizes()).all(|disk| position.peg_with(disk).is_some())
            && (1..=position.pegs()).all(|peg| position.stack(peg).windows(2).all(is_legal))
    }

    pub fn check(&self, position: Position, from: u8, to: u8) -> Result<Move, Illegal> {
        if !position.has_peg(from) || !position.has_peg(to) {
            return Err(Illegal::NoSuchPeg);
        }
        let disk = position.top(from).ok_or(Illegal::EmptyPeg { peg: from })?;
        if from == to {
            return Err(Illegal::SamePeg);
        }
        self.check_direction(from, to, position.pegs())?;
        if let Some(onto) = position.top(to) {
            self.check_landing(self.after_move(disk), onto)?;
        }
        Ok(Move { disk: disk.size(), from, to })
    }

    /// Where a legal move leads, or the reverse of the last one.
    pub fn after(&self, position: Position, Move { from, to, .. }: Move) -> Position {
        match position.top(from) {
            Some(disk) if from != to && position.has_peg(to) => {
                position.moved(from, to, self.after_move(disk))
            }
            _ => position,
        }
    }

    /// Every legal move, with the position that it leads to.
    pub fn moves(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        let pairs = pairs_of_pegs(position.pegs());
        let legal = pairs.filter_map(move |(from, to)| self.check(position, from, to).ok());
        legal.map(move |step| (step, self.after(position, step)))
    }
}
