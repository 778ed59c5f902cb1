//! A toy, a start and a goal.

use serde_with::SerializeDisplay;

use crate::{Illegal, MAX_DISKS, MAX_PEGS, Move, Movement, Position, Toy, toy::Ordinary};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Goal {
    Position(Position),
    /// The whole tower on any peg but the one where the largest disk starts.
    AnyPeg,
}

/// Parse one from its code:
///
/// ```
/// let puzzle: hanoi_puzzle::Puzzle = "4pegs: AAA".parse()?;
/// assert_eq!(puzzle.to_string(), "4pegs:111");
/// # Ok::<(), hanoi_puzzle::CodeFault>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, SerializeDisplay)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(rename = "PuzzleCode", type = "string"))]
pub struct Puzzle {
    pub(crate) toy: Ordinary,
    pub(crate) start: Position,
    pub(crate) goal: Goal,
}

impl Puzzle {
    /// `None` if the disks are too many, or the goal is of another board. It may start solved.
    pub fn new(movement: Movement, start: Position, goal: Goal) -> Option<Self> {
        let puzzle = Self { toy: Ordinary(movement), start, goal };
        let has_room = (1..=Self::most_disks(start.pegs(), movement)).contains(&start.disks());
        (has_room && puzzle.goal_position().is_none_or(|goal| puzzle.fits(goal))).then_some(puzzle)
    }

    /// The usual puzzle: three pegs, a tower on the left that goes to the right.
    pub fn tower(disks: u8) -> Self {
        Self::gathering(Position::tower(3, disks, 1))
    }

    /// Three classic pegs, with every disk to be brought to the right one.
    pub fn gathering(start: Position) -> Self {
        Self::classic(start, start.gathered_on(3))
    }

    /// Three classic pegs, and two positions of the same disks on them.
    pub fn classic(start: Position, goal: Position) -> Self {
        Self { toy: Ordinary(Movement::Classic), start, goal: Goal::Position(goal) }
    }

    /// The same board and rules, with a tower to carry between two of its pegs.
    pub fn with_tower(&self, disks: u8, from: u8, to: u8) -> Option<Self> {
        let start = Position::tower(self.pegs(), disks, from);
        let is_possible = start.disks() == disks && from != to && self.has_peg(from) && self.has_peg(to);
        Self::new(self.movement(), start, Goal::Position(start.gathered_on(to))).filter(|_| is_possible)
    }

    /// The limit keeps every distance table small and every shortest path playable.
    pub fn most_disks(pegs: u8, movement: Movement) -> u8 {
        if pegs == MAX_PEGS || movement != Movement::Classic { 8 } else { MAX_DISKS }
    }

    pub fn start(&self) -> Position {
        self.start
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// `None` where any peg will do.
    pub fn goal_position(&self) -> Option<Position> {
        match self.goal {
            Goal::Position(goal) => Some(goal),
            Goal::AnyPeg => None,
        }
    }

    pub fn is_goal(&self, position: Position) -> bool {
        match self.goal {
            Goal::Position(goal) => position == goal,
            Goal::AnyPeg => position.tower_peg().is_some_and(|peg| self.is_goal_peg(peg)),
        }
    }

    /// Whether a whole tower on `peg` wins.
    pub fn is_goal_peg(&self, peg: u8) -> bool {
        match self.goal {
            Goal::Position(goal) => goal.tower_peg() == Some(peg),
            Goal::AnyPeg => peg != self.start.peg_of(self.disks()),
        }
    }

    pub fn goal_pegs(&self) -> impl Iterator<Item = u8> {
        (1..=self.pegs()).filter(|&peg| self.is_goal_peg(peg))
    }

    pub fn check(&self, position: Position, from: u8, to: u8) -> Result<Move, Illegal> {
        self.toy.check(position, from, to)
    }

    /// Where a legal move leads, or the reverse of the last one.
    pub fn after(&self, position: Position, step: Move) -> Position {
        self.toy.after(position, step)
    }

    /// Every legal move, with the position that it leads to.
    pub fn moves(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        self.toy.moves(position)
    }

    /// Whether a position has this puzzle's pegs and disks.
    pub fn fits(&self, position: Position) -> bool {
        (position.pegs(), position.disks()) == (self.pegs(), self.disks())
    }

    pub fn is_classic(&self) -> bool {
        self.pegs() == 3 && self.movement() == Movement::Classic
    }

    pub fn is_tower(&self) -> bool {
        self.is_classic() && self.start.tower_peg() == Some(1) && self.goal_pegs().eq([3])
    }

    pub fn pegs(&self) -> u8 {
        self.start.pegs()
    }

    pub fn has_peg(&self, peg: u8) -> bool {
        self.start.has_peg(peg)
    }

    pub fn disks(&self) -> u8 {
        self.start.disks()
    }

    pub fn movement(&self) -> Movement {
        self.toy.0
    }
}
