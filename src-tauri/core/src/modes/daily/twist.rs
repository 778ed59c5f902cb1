//! Which twist belongs to which day. Players compare results by number, so nothing here may change
//! which puzzle a day gets, not even the order of a list.
//!
//! A kind's goals are dealt into groups, which take turns week by week. Each group goes through its
//! own puzzles in a fixed, shuffled order. So no day depends on the days before it.

use std::ops::RangeInclusive;

use hanoi_puzzle::{Disk, DiskKind, Goal, Position, Puzzle, Rules, Solver, plain_rule};
use serde::Serialize;

use crate::random::Random;

/// Daily 1 opened on a Thursday.
const DAYS_FROM_MONDAY_TO_DAILY_0: u32 = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum TwistKind {
    Magnets,
    Twins,
    LongWay,
    FourthPeg,
}

impl TwistKind {
    fn rules_and_pegs(self) -> (Rules, u8) {
        match self {
            Self::Magnets => (Rules::Magnets, 3),
            Self::Twins => (Rules::Twins, 3),
            Self::LongWay => (Rules::Classic, 3),
            Self::FourthPeg => (Rules::Classic, 4),
        }
    }
}

/// The puzzles of one day of the week. No two pools share one.
#[derive(Debug)]
pub(super) struct Pool {
    pub kind: TwistKind,
    sizes: RangeInclusive<u8>,
    pub minimums: RangeInclusive<u32>,
    /// With more groups a day has fewer puzzles to look through. Each needs enough for five years.
    groups: usize,
}

/// Monday to Saturday, and then the two that share Sunday.
const POOLS: [Pool; 8] = [
    Pool { kind: TwistKind::Magnets, sizes: 4..=4, minimums: 6..=12, groups: 2 },
    Pool { kind: TwistKind::Twins, sizes: 2..=3, minimums: 10..=14, groups: 47 },
    Pool { kind: TwistKind::LongWay, sizes: 4..=5, minimums: 10..=30, groups: 2 },
    Pool { kind: TwistKind::Magnets, sizes: 4..=5, minimums: 14..=22, groups: 13 },
    Pool { kind: TwistKind::FourthPeg, sizes: 6..=7, minimums: 14..=22, groups: 1 },
    Pool { kind: TwistKind::Twins, sizes: 3..=3, minimums: 18..=25, groups: 47 },
    Pool { kind: TwistKind::Twins, sizes: 3..=3, minimums: 26..=36, groups: 47 },
    Pool { kind: TwistKind::Magnets, sizes: 5..=5, minimums: 26..=36, groups: 13 },
];

/// The day's place in `POOLS`, and how often that pool has had its turn.
fn turn_of(number: u32) -> (usize, usize) {
    let day = number.saturating_add(DAYS_FROM_MONDAY_TO_DAILY_0) as usize;
    match (day % 7, day / 7) {
        (6, week) => (6 + week % 2, week / 2),
        weekday_and_week => weekday_and_week,
    }
}

pub(super) fn pool(number: u32) -> &'static Pool {
    &POOLS[turn_of(number).0]
}

pub(super) fn puzzle(number: u32) -> Puzzle {
    let (place, turn) = turn_of(number);
    let pool = &POOLS[place];
    let (group, wanted) = (turn % pool.groups, turn / pool.groups);
    let drawn = pool.draw(group, wanted + 1, Random::fixed((place * 1_000 + group) as u64));
    // A group that has run out starts again. A test shows that none is empty.
    let puzzle = wanted.checked_rem(drawn.len()).map(|index| drawn[index]);
    puzzle.and_then(|puzzle| with_pegs_shifted(puzzle, turn)).unwrap_or(Puzzle::tower(*pool.sizes.end()))
}

/// For one goal.
struct Solvers {
    exact: Solver,
    in_any_order: Solver,
}

impl Pool {
    /// Without a search, so it is quick enough for each record of a history.
    pub fn could_hold(&self, puzzle: &Puzzle) -> bool {
        (puzzle.rules(), puzzle.pegs()) == self.kind.rules_and_pegs() && self.sizes.contains(&puzzle.sizes())
    }

    /// The first puzzles of a group, or all of them if it has fewer.
    fn draw(&self, group: usize, count: usize, mut random: Random) -> Vec<Puzzle> {
        let (rules, _) = self.kind.rules_and_pegs();
        let starts = self.positions(1);
        let solvers_for = |goal: Position| {
            let start = *starts.iter().find(|start| start.sizes() == goal.sizes())?;
            let solver = |goal| Puzzle::new(rules, start, goal).map(Solver::new);
            Some(Solvers {
                exact: solver(rules.toy().goal_at(goal))?,
                in_any_order: solver(Goal::Places(goal))?,
            })
        };
        let goals = self.goals().into_iter().skip(group).step_by(self.groups);
        let solvers: Vec<Solvers> = goals.filter_map(solvers_for).collect();

        let (mut pairs, mut drawn) = (Vec::from_iter(0..solvers.len() * starts.len()), Vec::new());
        while drawn.len() < count
            && let Some(pair) = random.draw(&mut pairs)
        {
            drawn.extend(self.twist_from(starts[pair % starts.len()], &solvers[pair / starts.len()]));
        }
        drawn
    }

    /// The puzzle from this start to the solvers' goal, if it belongs to the pool.
    fn twist_from(&self, start: Position, solvers: &Solvers) -> Option<Puzzle> {
        let Solvers { exact: solver, in_any_order } = solvers;
        let minimum = solver.distance(start).filter(|minimum| self.minimums.contains(minimum))?;
        let goal = solver.puzzle().goal_position()?;
        let suits_its_day = match self.kind {
            TwistKind::Magnets => true,
            // Neither of the largest is in its place, and the order of the twins costs moves.
            TwistKind::Twins => {
                let dark = Disk::new(start.sizes(), DiskKind::Dark);
                start.peg_with(dark) != goal.peg_with(dark) && in_any_order.moves_left(start) < minimum
            }
            TwistKind::LongWay => solver.long_way(start).is_some(),
            // Pegs 2 and 3 are alike, so only one of their two orders counts.
            TwistKind::FourthPeg => matches!(
                (start.stack(2), start.stack(3)),
                ([second, ..], [third, ..]) if second.size() > third.size()
            ),
        };
        if !suits_its_day {
            return None;
        }
        let puzzle = Puzzle::new(solver.puzzle().rules(), start, solver.puzzle().goal())?;
        // Which twin the rule takes first depends on the order of the pegs.
        let mut forms = (0..usize::from(puzzle.pegs() - 1)).filter_map(|by| with_pegs_shifted(puzzle, by));
        forms.all(|form| plain_rule::moves(&form) != Some(minimum)).then_some(puzzle)
    }

    fn goals(&self) -> Vec<Position> {
        let (rules, pegs) = self.kind.rules_and_pegs();
        if self.kind == TwistKind::FourthPeg {
            return self.sizes.clone().map(|disks| Position::tower(pegs, disks, pegs)).collect();
        }
        // A goal of magnets is the same whichever way up its stacks are.
        let is_as_named = |&goal: &Position| match rules.toy().goal_at(goal) {
            Goal::Places(named) => named == goal,
            _ => true,
        };
        self.positions(pegs).into_iter().filter(is_as_named).collect()
    }

    /// All that have the largest disk on this peg; of twins, the light one. It goes from the first peg to
    /// the last in every puzzle of a pool, so none is another with its pegs renamed.
    fn positions(&self, largest_on: u8) -> Vec<Position> {
        let (rules, pegs) = self.kind.rules_and_pegs();
        let mut all = Vec::new();
        for sizes in self.sizes.clone() {
            let mut positions = with_size_added(rules, Position::tower(pegs, 0, 1), sizes);
            let largest = Disk::new(sizes, rules.toy().kinds()[0]);
            positions.retain(|position| position.peg_with(largest) == Some(largest_on));
            for size in (1..sizes).rev() {
                positions =
                    positions.into_iter().flat_map(|under| with_size_added(rules, under, size)).collect();
            }
            all.append(&mut positions);
        }
        all
    }
}

/// Each way to lay the disks of one size on top of a position.
fn with_size_added(rules: Rules, under: Position, size: u8) -> Vec<Position> {
    let (toy, mut ways) = (rules.toy(), Vec::new());
    // Twins come in either order, and a magnet either way up.
    for is_opposite in [false, true] {
        let mut begun = vec![under];
        for disk in toy.kinds().iter().map(|&kind| Disk::new(size, kind)) {
            let disk = if is_opposite { disk.opposite() } else { disk };
            let on_each_peg = |position: Position| {
                let may_land = move |&peg: &u8| {
                    position.top(peg).is_none_or(|onto| toy.check_landing(disk, onto).is_ok())
                };
                (1..=position.pegs()).filter(may_land).map(move |peg| position.with(disk, peg))
            };
            begun = begun.into_iter().flat_map(on_each_peg).collect();
        }
        begun.retain(|way| !ways.contains(way));
        ways.append(&mut begun);
    }
    ways
}

/// Moves every stack but the last along by some pegs, so that the largest disk does not always start on the left.
fn with_pegs_shifted(puzzle: Puzzle, by: usize) -> Option<Puzzle> {
    let last = puzzle.pegs();
    let by = (by % usize::from(last - 1)) as u8;
    let shifted = |position: Position| {
        let new_peg = |peg| if peg == last { peg } else { (peg - 1 + by) % (last - 1) + 1 };
        Position::stacked(last, position.placed().map(|(disk, peg)| (disk, new_peg(peg))))
    };
    Puzzle::new(
        puzzle.rules(),
        shifted(puzzle.start()),
        puzzle.toy().goal_at(shifted(puzzle.goal_position()?)),
    )
}

#[cfg(test)]
mod tests;
