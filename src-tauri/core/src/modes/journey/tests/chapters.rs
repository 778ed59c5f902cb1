//! Each chapter's puzzles hold its idea.

use std::collections::HashSet;

use hanoi_puzzle::{
    Position, Puzzle, Rules, Solver,
    solver::Search,
    testing::{falls_to_the_plain_rule, puzzle},
};

use crate::{
    coach::rhythm::Rhythm,
    modes::journey::{
        Step,
        chapters::Chapter::{self, *},
    },
};

const OF_PUZZLES: [Chapter; 8] =
    [Scattered, Patterns, LongWay, Twins, FourthPeg, Magnets, Neighbours, OneWay];

fn puzzles(chapter: Chapter) -> Vec<Puzzle> {
    chapter.steps().map(|step| step.puzzle().unwrap()).collect()
}

fn goal(puzzle: &Puzzle) -> Position {
    puzzle.goal_position().unwrap()
}

fn minimum(puzzle: &Puzzle) -> u32 {
    Solver::new(*puzzle).minimum()
}

/// How often the largest disk that has to move does.
fn crossings(puzzle: &Puzzle) -> usize {
    let disks: Vec<u8> = Solver::new(*puzzle).path(puzzle.start()).map(|(step, _)| step.disk).collect();
    disks.iter().filter(|&disk| Some(disk) == disks.iter().max()).count()
}

#[test]
fn every_minimum_agrees_with_the_search_and_climbs_from_seven_or_less() {
    for chapter in OF_PUZZLES {
        let minimums: Vec<u32> = puzzles(chapter).iter().map(minimum).collect();
        let searched: Vec<u32> =
            puzzles(chapter).iter().map(|one| Search::new(one).distance(one.start()).unwrap()).collect();
        assert_eq!(minimums, searched);
        let most = if matches!(chapter, Twins | Magnets) { 35 } else { 60 };
        assert!(minimums[0] <= 7 && minimums.iter().all(|&minimum| minimum <= most), "{minimums:?}");
        assert!(minimums.is_sorted_by(|a, b| a < b), "{minimums:?}");
    }
}

#[test]
fn no_two_are_the_same_with_the_pegs_renamed() {
    /// Where pegs differ by their place, only a renaming that keeps the rules counts.
    fn renamings(puzzle: Puzzle) -> HashSet<(Rules, Position, Position)> {
        let pegs = puzzle.pegs();
        let orders = Position::all(pegs, pegs).filter(|order| (1..=pegs).all(|peg| order.top(peg).is_some()));
        let keeps_the_rules = |order: &Position| {
            let may_go = |from, to| puzzle.toy().check_direction(from, to, pegs).is_ok();
            (1..=pegs).all(|a| (1..=pegs).all(|b| may_go(a, b) == may_go(order.peg_of(a), order.peg_of(b))))
        };
        let renamed = |order: Position| {
            let moved = |old: Position| {
                Position::stacked(pegs, old.placed().map(|(disk, peg)| (disk, order.peg_of(peg))))
            };
            (puzzle.rules(), moved(puzzle.start()), moved(goal(&puzzle)))
        };
        orders.filter(keeps_the_rules).map(renamed).collect()
    }
    assert_eq!(renamings(puzzle("magnets:122f2-211")), renamings(puzzle("magnets:133f3-311")));
    let mut seen = HashSet::new();
    for one in OF_PUZZLES.into_iter().flat_map(puzzles) {
        assert!(renamings(one).into_iter().all(|renamed| seen.insert(renamed)), "{one}");
    }
}

#[test]
fn each_chapter_has_its_share_of_the_main_path_in_order_and_opens_with_its_coached_puzzles() {
    let on_the_path =
        |chapter| Step::main_path().filter(move |step| step.chapter() == chapter).collect::<Vec<_>>();
    assert_eq!(OF_PUZZLES.map(|chapter| on_the_path(chapter).len()), [4, 4, 10, 12, 10, 12, 3, 3]);
    for steps in OF_PUZZLES.map(on_the_path) {
        assert!(steps.is_sorted_by(|a, b| a < b) && steps[..2].iter().all(|step| step.is_coached()));
    }
}

#[test]
fn at_most_a_third_of_the_main_puzzles_fall_to_the_plain_rule() {
    let falling = |chapter| puzzles(chapter).iter().filter(|one| falls_to_the_plain_rule(one)).count();
    assert_eq!(OF_PUZZLES.map(falling), [10, 10, 4, 1, 0, 0, 10, 10]);
    let main: Vec<Puzzle> = Step::main_path().filter_map(Step::puzzle).collect();
    assert!(3 * main.iter().filter(|one| falls_to_the_plain_rule(one)).count() <= main.len());
}

#[test]
fn a_newcomer_meets_a_puzzle_that_does_not_fall_within_250_moves() {
    let tasks = Step::main_path().flat_map(|step| (1..).map_while(move |task| step.puzzle_of(task)));
    let moves: u32 = tasks.take_while(falls_to_the_plain_rule).map(|one| minimum(&one)).sum();
    assert!((100..=250).contains(&moves), "{moves}");
}

#[test]
fn scattered_disks_gather_on_every_peg_and_follow_no_rhythm() {
    let all = puzzles(Scattered);
    assert!(all.iter().all(|one| one.is_classic() && Rhythm::new(&Solver::new(*one), one.start()).is_none()));
    let pegs: HashSet<_> = all.iter().map(|one| goal(one).tower_peg().unwrap()).collect();
    assert_eq!(pegs.len(), 3);
    let largest_is_home = |one: &Puzzle| one.is_goal_peg(one.start().peg_of(one.disks()));
    assert!(!largest_is_home(&all[0]) && all.iter().any(largest_is_home));
}

#[test]
fn a_pattern_is_no_tower_and_its_largest_disk_moves_once() {
    for one in puzzles(Patterns) {
        assert!(one.is_classic() && goal(&one).tower_peg().is_none() && crossings(&one) == 1, "{one}");
    }
}

#[test]
fn the_long_way_round_is_the_only_shortest_way_in_most_and_a_trap_in_some() {
    let all = puzzles(LongWay);
    assert!(all.iter().all(Puzzle::is_classic));
    // The solver goes straight where both ways are as short.
    assert_eq!(all.iter().map(crossings).collect::<Vec<_>>(), [2, 2, 1, 2, 1, 2, 2, 1, 1, 2]);
}

#[test]
fn neighbours_take_longer_than_the_same_disks_would_without_the_rule() {
    for one in puzzles(Neighbours) {
        let free = puzzle(&format!("{}-{}", one.start(), goal(&one)));
        assert!((one.pegs(), one.rules()) == (3, Rules::Adjacent) && minimum(&one) > minimum(&free), "{one}");
    }
}

#[test]
fn one_way_round_has_jobs_of_one_step_and_of_two() {
    let all = puzzles(OneWay);
    assert!(all.iter().all(|one| (one.pegs(), one.rules()) == (3, Rules::Cyclic)));
    let jobs: Vec<usize> = all.iter().map(crossings).collect();
    assert_eq!(jobs[..2], [1, 2]);
    assert!([1, 2].iter().all(|steps| jobs.iter().filter(|&job| job == steps).count() >= 4), "{jobs:?}");
}

#[test]
fn the_way_on_more_pegs_uses_them_all() {
    let all = puzzles(FourthPeg);
    assert_eq!(all.iter().map(Puzzle::pegs).collect::<Vec<_>>(), [4, 4, 4, 4, 4, 4, 4, 4, 4, 5]);
    for one in all {
        let solver = Solver::new(one);
        let used: HashSet<u8> = solver.path(one.start()).flat_map(|(step, _)| [step.from, step.to]).collect();
        assert!(one.rules() == Rules::Classic && used.len() == usize::from(one.pegs()), "{one}");
    }
}

#[test]
fn ids_and_their_puzzles_never_change() {
    let mut released: Vec<&str> =
        include_str!("../../../../../../tests/released/journey.txt").lines().collect();
    let mut lines: Vec<String> =
        Step::all().map(|step| format!("{step} {}", step.puzzle_of(1).unwrap())).collect();
    released.sort_unstable();
    lines.sort_unstable();
    assert_eq!(lines, released);
    assert!(Step::all().all(|step| step.to_string().parse() == Ok(step)));
    assert!(["road-0", "road-13", "road-01", "road", ""].iter().all(|id| id.parse::<Step>().is_err()));
}
