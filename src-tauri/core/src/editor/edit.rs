//! The puzzle editor's changes. Each gives a puzzle within the limits, though it may start solved.
//! Only a disk that the player places can leave it without a solution.

use hanoi_puzzle::{Disk, Goal, MAX_PEGS, MIN_PEGS, Position, Puzzle, Rules, Toy};
use serde::{Deserialize, Serialize};

use crate::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Edit {
    Pegs {
        pegs: u8,
    },
    Rules {
        rules: Rules,
    },
    /// By sizes.
    Disks {
        by: i8,
    },
    StartTower,
    Scatter,
    GoalLastPeg,
    GoalAnyPeg,
    GoalPeg {
        peg: u8,
    },
    /// On its own peg, a disk is turned in the way that its toy allows.
    PlaceStart {
        disk: Disk,
        peg: u8,
    },
    PlaceGoal {
        disk: Disk,
        peg: u8,
    },
}

/// The puzzle as it was before its pegs, rules or number of disks last began to change. Each such
/// change starts from it again, so what one took off, the next can give back.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Basis {
    code: String,
    /// As many as the player asked for, which the rules may not allow just now.
    pegs: u8,
    sizes: u8,
}

impl Edit {
    /// With the basis for the next edit, if this one has changed the puzzle's shape.
    pub(crate) fn applied_from(
        self,
        basis: Option<Basis>,
        puzzle: Puzzle,
        random: &mut Random,
    ) -> (Puzzle, Option<Basis>) {
        let mut basis = basis.unwrap_or_else(|| Basis {
            code: puzzle.to_string(),
            pegs: puzzle.pegs(),
            sizes: puzzle.sizes(),
        });
        let edited = self.applied_to(puzzle, random);
        match self {
            Self::Disks { .. } => basis.sizes = edited.sizes(),
            Self::Pegs { .. } => basis.pegs = edited.pegs(),
            Self::Rules { .. } => {}
            _ => return (edited, None),
        }
        let whole = Puzzle::parse_draft(&basis.code).ok();
        let restored = whole.and_then(|whole| reshaped(whole, basis.pegs, edited.rules(), basis.sizes));
        (restored.map_or(edited, made_solvable), Some(basis))
    }

    /// An edit that does not fit the puzzle leaves it as it is.
    pub(crate) fn applied_to(self, puzzle: Puzzle, random: &mut Random) -> Puzzle {
        let (pegs, sizes, rules, start) = (puzzle.pegs(), puzzle.sizes(), puzzle.rules(), puzzle.start());
        let toy = puzzle.toy();
        let with_start = |start| Puzzle::new(rules, start, puzzle.goal());
        let with_goal = |goal| Puzzle::new(rules, start, toy.goal_at(goal));
        let edited = match self {
            Self::Pegs { pegs } => reshaped(puzzle, pegs, rules, sizes),
            Self::Rules { rules } => reshaped(puzzle, pegs, rules, sizes),
            Self::Disks { by } => reshaped(puzzle, pegs, rules, sizes.saturating_add_signed(by)),
            Self::StartTower => with_start(toy.tower(pegs, sizes, 1)),
            Self::Scatter => Some(scattered(puzzle, random)),
            Self::GoalLastPeg => Some(puzzle.with_usual_goal()),
            Self::GoalAnyPeg => Puzzle::new(rules, start, Goal::AnyPeg),
            Self::GoalPeg { peg } if !puzzle.has_peg(peg) => None,
            Self::GoalPeg { peg } if peg == pegs => Some(puzzle.with_usual_goal()),
            Self::GoalPeg { peg } => with_goal(toy.tower(pegs, sizes, peg)),
            Self::PlaceStart { disk, peg } => {
                return placed(toy, start, disk, peg).and_then(with_start).unwrap_or(puzzle);
            }
            Self::PlaceGoal { disk, peg } => {
                let goal = puzzle.goal_position().unwrap_or(toy.tower(pegs, sizes, pegs));
                return placed(toy, goal, disk, peg).and_then(with_goal).unwrap_or(puzzle);
            }
        };
        edited.map_or(puzzle, made_solvable)
    }
}

/// Turns one disk of the start if that helps, and otherwise starts from a tower.
fn made_solvable(puzzle: Puzzle) -> Puzzle {
    let (toy, start) = (puzzle.toy(), puzzle.start());
    let turned = toy.disks(puzzle.sizes()).map(|disk| toy.turned(start, disk));
    let starts = [start].into_iter().chain(turned).chain([toy.tower(puzzle.pegs(), puzzle.sizes(), 1)]);
    let mut puzzles = starts.filter_map(|start| Puzzle::new(puzzle.rules(), start, puzzle.goal()));
    puzzles.find(Puzzle::has_solution).unwrap_or(puzzle)
}

/// With another start, which is no tower, is not solved, and has a solution.
fn scattered(puzzle: Puzzle, random: &mut Random) -> Puzzle {
    let (toy, pegs, sizes) = (puzzle.toy(), puzzle.pegs(), puzzle.sizes());
    loop {
        let disks = toy.disks(sizes).map(|disk| (disk, (random.next() % u64::from(pegs)) as u8 + 1));
        let mut start = toy.arrange(pegs, disks.collect());
        for disk in toy.disks(sizes) {
            if random.next().is_multiple_of(2) {
                start = toy.turned(start, disk);
            }
        }
        let is_new = start != puzzle.start() && (start.disks() == 1 || start.tower_peg().is_none());
        match Puzzle::new(puzzle.rules(), start, puzzle.goal()) {
            Some(scattered) if is_new && !scattered.is_goal(start) && scattered.has_solution() => {
                return scattered;
            }
            Some(_) => {}
            None => return puzzle,
        }
    }
}

/// With one disk on another peg, in its place by size, or turned on its own.
fn placed(toy: &'static dyn Toy, position: Position, disk: Disk, peg: u8) -> Option<Position> {
    let (disk, from) =
        position.placed().find(|(each, _)| each.is_same(disk)).filter(|_| position.has_peg(peg))?;
    if from == peg {
        return Some(toy.turned(position, disk));
    }
    let others = position.placed().filter(|&(each, _)| each != disk);
    Some(toy.arrange(position.pegs(), others.chain([(disk, peg)]).collect()))
}

/// A tower on the last peg stays on the last peg, and a new size lies as the largest does.
fn refitted(old: Position, toy: &'static dyn Toy, pegs: u8, sizes: u8) -> Position {
    let is_on_the_last_peg = old.tower_peg() == Some(old.pegs());
    let mut disks = Vec::new();
    for size in 1..=sizes {
        let model: Vec<(Disk, u8)> = old.only(|each| each == size.min(old.sizes())).placed().collect();
        let kinds_and_pegs: Vec<_> = match model[..] {
            [(first, peg), ..] if !toy.has(first.kind()) => {
                toy.kinds().iter().map(|&kind| (kind, peg)).collect()
            }
            _ => model.iter().map(|&(disk, peg)| (disk.kind(), peg)).collect(),
        };
        let fitted = |peg: u8| if is_on_the_last_peg { pegs } else { peg.min(pegs) };
        disks.extend(kinds_and_pegs.into_iter().map(|(kind, peg)| (Disk::new(size, kind), fitted(peg))));
    }
    toy.arrange(pegs, disks)
}

fn reshaped(puzzle: Puzzle, pegs: u8, rules: Rules, sizes: u8) -> Option<Puzzle> {
    let toy = rules.toy();
    let pegs = pegs.clamp(MIN_PEGS, if toy.has_variations() { MAX_PEGS } else { MIN_PEGS });
    let sizes = sizes.clamp(1, toy.most_sizes(pegs));
    let goal = match puzzle.goal_position() {
        None if toy.has_variations() => Goal::AnyPeg,
        Some(goal) if puzzle != puzzle.with_usual_goal() => toy.goal_at(refitted(goal, toy, pegs, sizes)),
        _ => Goal::Places(toy.tower(pegs, sizes, pegs)),
    };
    Puzzle::new(rules, refitted(puzzle.start(), toy, pegs, sizes), goal)
}
