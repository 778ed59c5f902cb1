//! A toy, a start and a goal.

use serde_with::SerializeDisplay;

use crate::{Disk, DiskKind, Illegal, MIN_PEGS, Move, Position, Rules, Solver, Toy};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Each disk on its peg in this position, in any order and either way up.
    Places(Position),
    /// This very position.
    InOrder(Position),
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
    pub(crate) rules: Rules,
    pub(crate) start: Position,
    pub(crate) goal: Goal,
}

impl Puzzle {
    /// `None` if these rules have no such board, disks or goal. It may start solved, or have no solution.
    pub fn new(rules: Rules, start: Position, goal: Goal) -> Option<Self> {
        let (puzzle, toy) = (Self { rules, start, goal }, rules.toy());
        let is_varied = start.pegs() > MIN_PEGS || goal == Goal::AnyPeg;
        let is_valid = (1..=toy.most_sizes(start.pegs())).contains(&start.sizes())
            && (toy.has_variations() || !is_varied)
            && toy.allows(start)
            && puzzle.goal_position().is_none_or(|goal| puzzle.fits(goal));
        is_valid.then_some(puzzle)
    }

    /// The same start, with every disk to be brought to the last peg.
    pub fn with_usual_goal(self) -> Self {
        Self { goal: Goal::Places(self.toy().tower(self.pegs(), self.sizes(), self.pegs())), ..self }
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
        Self { rules: Rules::Classic, start, goal: Goal::Places(goal) }
    }

    /// The same board and rules, with a tower to carry between two of its pegs.
    pub fn with_tower(&self, disks: u8, from: u8, to: u8) -> Option<Self> {
        let tower = |peg| self.toy().tower(self.pegs(), disks / self.toy().kinds().len() as u8, peg);
        let is_possible = tower(from).disks() == disks && from != to && self.has_peg(to);
        let goal = if to == self.pegs() { Goal::Places(tower(to)) } else { self.toy().goal_at(tower(to)) };
        Self::new(self.rules, tower(from), goal).filter(|_| is_possible)
    }

    pub fn toy(&self) -> &'static dyn Toy {
        self.rules.toy()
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
            Goal::Places(goal) | Goal::InOrder(goal) => Some(goal),
            Goal::AnyPeg => None,
        }
    }

    /// The same, showing only what the goal asks for.
    pub fn goal_picture(&self) -> Option<Position> {
        self.goal_position().map(|goal| self.toy().goal_picture(goal))
    }

    pub fn is_goal(&self, position: Position) -> bool {
        match self.goal {
            Goal::Places(goal) => position.has_places_of(goal),
            Goal::InOrder(goal) => position == goal,
            Goal::AnyPeg => position.tower_peg().is_some_and(|peg| self.is_goal_peg(peg)),
        }
    }

    /// How many sizes are home. A size is home while it and every larger one are where the goal has them.
    pub fn sizes_home(&self, position: Position) -> u8 {
        let goal = match self.goal_position() {
            Some(goal) => goal,
            None if self.is_goal_peg(position.peg_of(self.disks())) => {
                position.gathered_on(position.peg_of(self.disks()))
            }
            None => return 0,
        };
        let is_exact = matches!(self.goal, Goal::InOrder(_));
        let is_right = |(found, wanted): &(&Disk, &Disk)| {
            if is_exact { found == wanted } else { found.size() == wanted.size() }
        };
        // Every misplaced disk is missing from some stack of the goal, at or above its first wrong place.
        let largest_missing = (1..=self.pegs()).filter_map(|peg| {
            let right = position.stack(peg).iter().zip(goal.stack(peg)).take_while(is_right).count();
            goal.stack(peg).get(right).map(|disk| disk.size())
        });
        self.sizes() - largest_missing.max().unwrap_or(0)
    }

    /// Every position that [`Self::is_goal`] accepts.
    pub(crate) fn winning_positions(&self) -> Vec<Position> {
        let mut all = match self.goal {
            Goal::Places(goal) => vec![goal],
            Goal::InOrder(goal) => return vec![goal],
            Goal::AnyPeg => self.goal_pegs().map(|peg| self.start.gathered_on(peg)).collect(),
        };
        for disk in self.toy().disks(self.sizes()) {
            let turned = all.iter().map(|&goal| self.toy().turned(goal, disk));
            all.extend(Vec::from_iter(turned.filter(|goal| !all.contains(goal))));
        }
        all
    }

    /// The largest size whose twins lie in each other's places, where the stacks have the goal's shape.
    pub fn size_out_of_order(&self, position: Position) -> Option<u8> {
        let Goal::InOrder(goal) = self.goal else { return None };
        if position == self.start || !position.has_places_of(goal) {
            return None;
        }
        let wrong = position.placed().zip(goal.placed()).filter(|(found, wanted)| found != wanted);
        wrong.map(|((disk, _), _)| disk.size()).max()
    }

    /// It takes a search only for a toy that can be stuck.
    pub fn has_solution_from(&self, position: Position) -> bool {
        self.fits(position) && (!self.toy().can_be_stuck() || Solver::new(*self).distance(position).is_some())
    }

    pub fn has_solution(&self) -> bool {
        self.has_solution_from(self.start)
    }

    /// Whether any whole tower on `peg` wins.
    pub fn is_goal_peg(&self, peg: u8) -> bool {
        match self.goal {
            Goal::Places(goal) => goal.tower_peg() == Some(peg),
            Goal::InOrder(_) => false,
            Goal::AnyPeg => peg != self.start.peg_of(self.disks()),
        }
    }

    pub fn goal_pegs(&self) -> impl Iterator<Item = u8> {
        (1..=self.pegs()).filter(|&peg| self.is_goal_peg(peg))
    }

    pub fn check(&self, position: Position, from: u8, to: u8) -> Result<Move, Illegal> {
        self.toy().check(position, from, to)
    }

    /// Where a legal move leads, or the reverse of the last one.
    pub fn after(&self, position: Position, step: Move) -> Position {
        self.toy().after(position, step)
    }

    /// Every legal move, with the position that it leads to.
    pub fn moves(&self, position: Position) -> impl Iterator<Item = (Move, Position)> {
        self.toy().moves(position)
    }

    /// Whether a position has this puzzle's pegs and disks.
    pub fn fits(&self, position: Position) -> bool {
        (position.pegs(), position.disks()) == (self.pegs(), self.disks())
            && position.has_disks_like(self.start)
    }

    /// One of each size, and the same on both sides.
    pub fn has_plain_disks(&self) -> bool {
        self.toy().has(DiskKind::Plain)
    }

    pub fn is_classic(&self) -> bool {
        self.pegs() == 3 && self.rules == Rules::Classic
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

    pub fn sizes(&self) -> u8 {
        self.start.sizes()
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }
}
