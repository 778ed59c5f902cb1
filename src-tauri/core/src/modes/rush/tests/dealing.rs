//! What is dealt and what is accepted, against the independent search.

use std::collections::{BTreeSet, HashSet};

use hanoi_puzzle::{Move, Puzzle, solver::Search, testing::seeded};
use proptest::prelude::*;

use crate::{
    Now,
    modes::{
        History, Kept, Mode, Turn,
        rush::{Dealt, Form, MOST_SOLVED, Run, deal::draw, play::OpenRush},
        slot::OpenSlot,
    },
    random::{Id, Random},
    round::Input,
};

fn dealt(seed: u64, count: usize) -> Vec<Puzzle> {
    let (seed, mut dealt) = (Id::from_bytes(seed.to_le_bytes()), Vec::new());
    for _ in 0..count {
        dealt.push(Dealt { puzzle: draw(&dealt, seed), slips: 0 });
    }
    dealt.into_iter().map(|dealt| dealt.puzzle).collect()
}

/// From the code alone. A goal that is left out is the right peg.
fn goal_of(code: &str) -> String {
    code.split_once('-').map_or_else(|| "3".repeat(code.len()), |(_, goal)| goal.to_owned())
}

fn kind_of(puzzle: &Puzzle) -> &'static str {
    let pegs: BTreeSet<char> = goal_of(&puzzle.to_string()).chars().collect();
    match Vec::from_iter(pegs)[..] {
        ['1'] => "left",
        ['2'] => "middle",
        ['3'] => "right",
        _ => "pattern",
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn each_puzzle_has_its_minimum_and_its_kind_of_goal_and_none_repeats(seed: u64) {
        let puzzles = dealt(seed, 40);
        for (number, puzzle) in (1..).zip(&puzzles) {
            prop_assert_eq!(Search::new(puzzle).distance(puzzle.start()).unwrap(), 25.min(number + 1));
            prop_assert!((3..=6).contains(&puzzle.disks()) && !puzzle.to_string().contains(':'));
            match number {
                ..=5 => prop_assert_eq!(kind_of(puzzle), "right"),
                6..=10 => prop_assert_ne!(kind_of(puzzle), "pattern"),
                _ => {}
            }
        }
        prop_assert_eq!(puzzles.iter().collect::<HashSet<_>>().len(), 40);
    }
}

#[test]
fn every_kind_of_goal_and_number_of_disks_comes_up_where_it_may() {
    let runs: Vec<_> = (0..80).map(|seed| dealt(seed, 30)).collect();
    let kinds =
        |number: usize| Vec::from_iter(BTreeSet::from_iter(runs.iter().map(|run| kind_of(&run[number - 1]))));
    let disks =
        |number: usize| Vec::from_iter(BTreeSet::from_iter(runs.iter().map(|run| run[number - 1].disks())));
    assert_eq!(kinds(6), ["left", "middle", "right"]);
    assert_eq!([kinds(11), kinds(30)], [["left", "middle", "pattern", "right"]; 2]);
    assert_eq!((disks(1), disks(30)), (vec![3, 4, 5, 6], vec![5, 6]));
    assert_eq!(runs.iter().map(|run| &run[..5]).collect::<HashSet<_>>().len(), 80);
}

#[test]
fn the_longest_run_repeats_nothing() {
    assert_eq!(dealt(1, MOST_SOLVED + 1).iter().collect::<HashSet<_>>().len(), MOST_SOLVED + 1);
}

fn after_taps(run: &Run, step: Move) -> OpenRush {
    let mut open = OpenRush {
        slot: OpenSlot { current: run.clone(), dropped: None },
        slip: None,
        handover: None,
        is_ended_early: false,
    };
    let (random, kept, history) = (&mut Random::default(), &mut Kept::default(), &mut History::default());
    let turn = Turn { now: Now::new(0, 0, 0), random, kept, history };
    for peg in [step.from, step.to] {
        open.play(Input::Tap { peg }, &turn, &mut Vec::new());
    }
    open
}

/// Tries every legal move at each position on the way, and gives how often two were right.
fn probe_a_run(seed: u64) -> usize {
    let (mut random, mut forks) = (Random::default(), 0);
    random.stir(seed);
    let mut run = Run::new(Form::Timed, &mut random);
    for score in 0..26 {
        let puzzle = *run.round.puzzle();
        let searched = Search::new(&puzzle);
        while run.sheet.score() == score {
            let (from, mut right) = (run.round.position(), Vec::new());
            for (step, next) in puzzle.moves(from) {
                let after = after_taps(&run, step);
                let solved = after.handover.as_ref().and_then(|handover| handover.solved.as_ref());
                let is_right = searched.distance(next) < searched.distance(from);
                assert_eq!(
                    (solved.unwrap_or(after.round()).position(), after.slot.current.sheet.slips()),
                    if is_right { (next, 0) } else { (from, 1) }
                );
                assert_eq!(after.slip.is_none(), is_right);
                right.extend(is_right.then_some(step));
            }
            forks += usize::from(right.len() > 1);
            run = after_taps(&run, random.pick(&right).unwrap()).slot.current;
        }
    }
    forks
}

#[test]
fn exactly_the_moves_on_a_shortest_path_are_accepted_also_where_there_are_two() {
    let forks: usize = (0..60).map(probe_a_run).sum();
    assert!(forks >= 5, "{forks} positions had two right moves");
}
