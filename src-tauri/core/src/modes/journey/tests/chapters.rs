//! Each chapter's puzzles hold its idea.

use std::collections::HashSet;

use hanoi_puzzle::{
    Goal, Movement, Position, Puzzle, Solver,
    testing::{puzzle, search},
};

use crate::{
    coach::rhythm::Rhythm,
    modes::journey::{
        Step,
        chapters::Chapter::{self, *},
    },
};

const OF_PUZZLES: [Chapter; 6] = [Scattered, Patterns, LongWay, Neighbours, OneWay, FourthPeg];

fn puzzles(chapter: Chapter) -> Vec<Puzzle> {
    chapter.steps().map(|step| step.puzzle().unwrap()).collect()
}

fn goal(puzzle: &Puzzle) -> Position {
    let Goal::Position(goal) = puzzle.goal() else { panic!("{puzzle}") };
    goal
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
fn every_minimum_agrees_with_the_search_and_climbs_from_seven_or_less_to_sixty_at_most() {
    for chapter in OF_PUZZLES {
        let minimums: Vec<u32> = puzzles(chapter).iter().map(minimum).collect();
        let searched: Vec<u32> =
            puzzles(chapter).iter().map(|one| search(one).distance(one.start()).unwrap()).collect();
        assert_eq!(minimums, searched);
        assert!(minimums.len() == 10 && minimums[0] <= 7 && minimums[9] <= 60, "{minimums:?}");
        assert!(minimums.is_sorted_by(|a, b| a < b), "{minimums:?}");
    }
}

#[test]
fn no_two_are_the_same_with_the_pegs_renamed() {
    let renamed = |puzzle: Puzzle| {
        let text = format!("{}{}", puzzle.start(), goal(&puzzle));
        let first_seen: Vec<usize> = text.chars().map(|peg| text.find(peg).unwrap()).collect();
        // Where pegs differ by their place, so do puzzles that a renaming of all pegs would join.
        let middle = (puzzle.movement() == Movement::Adjacent).then(|| text.find('2'));
        let after = |peg: char| char::from(b'1' + (peg as u8 - b'0') % 3);
        let next =
            (puzzle.movement() == Movement::Cyclic).then(|| text.find(after(text.chars().next().unwrap())));
        (puzzle.pegs(), puzzle.movement(), first_seen, middle, next)
    };
    let all: HashSet<_> = OF_PUZZLES.into_iter().flat_map(puzzles).map(renamed).collect();
    assert_eq!(all.len(), 60);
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
        assert!(
            (one.pegs(), one.movement()) == (3, Movement::Adjacent) && minimum(&one) > minimum(&free),
            "{one}"
        );
    }
}

#[test]
fn one_way_round_has_jobs_of_one_step_and_of_two() {
    let all = puzzles(OneWay);
    assert!(all.iter().all(|one| (one.pegs(), one.movement()) == (3, Movement::Cyclic)));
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
        assert!(one.movement() == Movement::Classic && used.len() == usize::from(one.pegs()), "{one}");
    }
}

#[test]
fn ids_and_their_puzzles_never_change() {
    let line = |step: Step| format!("{step} {}\n", step.puzzle_of(1).unwrap());
    let steps = || Step::in_order().chain([Step::RECURSION]);
    assert_eq!(
        steps().map(line).collect::<String>(),
        include_str!("../../../../../../tests/released/journey.txt")
    );
    assert!(steps().all(|step| step.to_string().parse() == Ok(step)));
    assert!(["road-0", "road-13", "road-01", "road", ""].iter().all(|id| id.parse::<Step>().is_err()));
}
