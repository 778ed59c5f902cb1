//! What a puzzle is and which moves it allows. Disks and pegs count from 1 throughout.

mod code;
mod edit;
mod editor;
mod link;
mod position;
#[cfg(test)]
mod tests;
mod view;

use std::fmt;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};

pub use code::CodeError;
pub(crate) use code::CodeFault;
pub(crate) use edit::Edit;
pub(crate) use editor::{Editor, EditorEvent, EditorHand, Touch};
pub(crate) use link::leads_to_daily;
pub(crate) use position::MAX_DISKS;
pub use position::Position;
pub(crate) use view::PuzzleView;

pub(crate) const MIN_PEGS: u8 = 3;
pub(crate) const MAX_PEGS: u8 = 5;

/// The top disk of one peg carried to another. Prints as `from-to`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Move {
    pub(crate) disk: u8,
    pub(crate) from: u8,
    pub(crate) to: u8,
}

impl Move {
    pub(crate) fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub(crate) fn applied_to(self, position: Position) -> Position {
        position.with(self.disk, self.to)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.from, self.to)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Movement {
    Classic,
    Cyclic,
    Adjacent,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Goal {
    Position(Position),
    /// The whole tower on any peg but the one where the largest disk starts.
    AnyPeg,
}

/// Why a move breaks the rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum Illegal {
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

/// A board, its rules, a start and a goal. Parse one from its code:
///
/// ```
/// let puzzle: hanoi_core::Puzzle = "4pegs: AAA".parse()?;
/// assert_eq!(puzzle.to_string(), "4pegs:111");
/// # Ok::<(), hanoi_core::CodeError>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay, DeserializeFromStr)]
pub struct Puzzle {
    pegs: u8,
    movement: Movement,
    start: Position,
    goal: Goal,
}

impl Puzzle {
    /// The usual puzzle: three pegs, a tower on the left that goes to the right.
    pub(crate) fn tower(disks: u8) -> Self {
        Self::gathering(Position::tower(disks, 1))
    }

    /// Three classic pegs, with every disk to be brought to the right one.
    pub(crate) fn gathering(start: Position) -> Self {
        Self::classic(start, Position::tower(start.disks(), 3))
    }

    /// Three classic pegs, and two positions of the same disks on them.
    pub(crate) fn classic(start: Position, goal: Position) -> Self {
        Self { pegs: 3, movement: Movement::Classic, start, goal: Goal::Position(goal) }
    }

    /// The same board and rules, with a tower to carry between two of its pegs.
    pub(crate) fn with_tower(&self, disks: u8, from: u8, to: u8) -> Option<Self> {
        let fits = (1..=Self::most_disks(self.pegs, self.movement)).contains(&disks);
        let (start, goal) = (Position::tower(disks, from), Goal::Position(Position::tower(disks, to)));
        (fits && from != to && self.has_peg(from) && self.has_peg(to)).then_some(Self {
            start,
            goal,
            ..*self
        })
    }

    /// The limit keeps every distance table small and every shortest path playable.
    pub(crate) fn most_disks(pegs: u8, movement: Movement) -> u8 {
        if pegs == MAX_PEGS || movement != Movement::Classic { 8 } else { MAX_DISKS }
    }

    /// The position that play begins from.
    pub fn start(&self) -> Position {
        self.start
    }

    /// Whether `position` wins this puzzle.
    pub fn is_goal(&self, position: Position) -> bool {
        match self.goal {
            Goal::Position(goal) => position == goal,
            Goal::AnyPeg => position.tower_peg().is_some_and(|peg| self.is_goal_peg(peg)),
        }
    }

    /// Every legal move from a position of this puzzle, with the position that it leads to.
    pub(crate) fn moves(&self, position: Position) -> impl Iterator<Item = (Move, Position)> + use<> {
        let puzzle = *self;

        (1..=puzzle.pegs).flat_map(move |from| {
            (1..=puzzle.pegs).filter_map(move |to| {
                let step = puzzle.check(position, from, to).ok()?;
                Some((step, step.applied_to(position)))
            })
        })
    }

    pub(crate) fn check(&self, position: Position, from: u8, to: u8) -> Result<Move, Illegal> {
        if !self.has_peg(from) || !self.has_peg(to) {
            return Err(Illegal::NoSuchPeg);
        }
        let disk = position.top(from).ok_or(Illegal::EmptyPeg { peg: from })?;
        self.check_direction(from, to)?;
        match position.top(to) {
            Some(onto) if onto < disk => Err(Illegal::TooBig { disk, onto }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    pub(crate) fn check_direction(&self, from: u8, to: u8) -> Result<(), Illegal> {
        match self.movement {
            _ if from == to => Err(Illegal::SamePeg),
            Movement::Cyclic if to != from % self.pegs + 1 => {
                Err(Illegal::NotNext { from, next: from % self.pegs + 1 })
            }
            Movement::Adjacent if from.abs_diff(to) != 1 => Err(Illegal::NotNeighbour),
            _ => Ok(()),
        }
    }

    pub(crate) fn has_peg(&self, peg: u8) -> bool {
        (1..=self.pegs).contains(&peg)
    }

    /// Whether a whole tower on `peg` wins.
    pub(crate) fn is_goal_peg(&self, peg: u8) -> bool {
        match self.goal {
            Goal::Position(goal) => goal.tower_peg() == Some(peg),
            Goal::AnyPeg => peg != self.start.peg_of(self.disks()),
        }
    }

    pub(crate) fn goal_pegs(&self) -> impl Iterator<Item = u8> {
        (1..=self.pegs).filter(|&peg| self.is_goal_peg(peg))
    }

    pub(crate) fn is_classic(&self) -> bool {
        self.pegs == 3 && self.movement == Movement::Classic
    }

    pub(crate) fn is_tower(&self) -> bool {
        *self == Self::tower(self.disks())
    }

    pub(crate) fn pegs(&self) -> u8 {
        self.pegs
    }

    pub(crate) fn disks(&self) -> u8 {
        self.start.disks()
    }

    pub(crate) fn movement(&self) -> Movement {
        self.movement
    }

    pub(crate) fn goal(&self) -> Goal {
        self.goal
    }
}
