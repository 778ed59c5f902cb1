use hanoi_puzzle::{Move, Position, Puzzle};

use super::{EntryKind, Log};

/// All that follows from a log of steps. Play and loading both go through [`Track::take`],
/// so a loaded round cannot be one that play could not reach.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Track {
    pub position: Position,
    /// The moves that count.
    pub path: Vec<Move>,
    pub undone: Vec<Move>,
    pub hints: u32,
    pub hint_lit: bool,
    pub solve_used: bool,
}

impl Track {
    pub fn new(position: Position) -> Self {
        Self { position, path: Vec::new(), undone: Vec::new(), hints: 0, hint_lit: false, solve_used: false }
    }

    /// `None` if any step breaks the rules.
    pub fn replay(puzzle: &Puzzle, log: &Log) -> Option<Self> {
        let mut track = Self::new(puzzle.start());
        log.entries().try_for_each(|step| track.take(puzzle, step.kind).map(drop).ok())?;
        Some(track)
    }

    /// Takes a step and gives the way a disk went, if one did. An impossible step changes nothing.
    pub fn take(&mut self, puzzle: &Puzzle, step: EntryKind) -> Result<Option<Move>, Impossible> {
        if puzzle.is_goal(self.position) {
            return Err(Impossible);
        }
        let moved = match step {
            EntryKind::Hint => {
                self.hints += 1;
                self.hint_lit = true;
                return Ok(None);
            }
            EntryKind::Undo => {
                let last = self.path.pop().ok_or(Impossible)?;
                self.undone.push(last);
                last.reversed()
            }
            EntryKind::Redo => self.advance(*self.undone.last().ok_or(Impossible)?),
            EntryKind::Move { from, to } | EntryKind::Solve { from, to } => {
                let legal = puzzle.check(self.position, from, to).map_err(|_| Impossible)?;
                self.solve_used |= matches!(step, EntryKind::Solve { .. });
                self.advance(legal)
            }
        };
        self.position = puzzle.after(self.position, moved);
        self.hint_lit = false;
        Ok(Some(moved))
    }

    pub fn moves(&self) -> u32 {
        self.path.len() as u32
    }

    fn advance(&mut self, forward: Move) -> Move {
        if self.undone.pop() != Some(forward) {
            self.undone.clear();
        }
        self.path.push(forward);
        forward
    }
}

#[derive(Debug)]
pub struct Impossible;
