use std::collections::HashSet;

use hanoi_puzzle::{solver::Search, testing::falls_to_the_plain_rule};
use time::{UtcDateTime, Weekday};

use super::*;
use crate::{
    modes::daily::calendar::{LAST_DAILY, opens_at},
    testing::released,
};

const FIVE_YEARS: u32 = 5 * 365 + 2;

fn weekday(number: u32) -> Weekday {
    UtcDateTime::from_unix_timestamp(opens_at(number) / 1_000).unwrap().weekday()
}

/// The same for any two puzzles that differ only in the names of their pegs.
fn shape(puzzle: &Puzzle) -> Vec<(Vec<u8>, Vec<u8>)> {
    let stack = |position: Position, peg| serde_json::to_vec(position.stack(peg)).unwrap();
    let mut pegs: Vec<_> = (1..=puzzle.pegs())
        .map(|peg| (stack(puzzle.start(), peg), stack(puzzle.goal_position().unwrap(), peg)))
        .collect();
    pegs.sort();
    pegs
}

fn assert_suits_its_day(number: u32, twist: &Puzzle) {
    let (rules, pegs, sizes, minimums) = match weekday(number) {
        Weekday::Monday => (Rules::Magnets, 3, 4..=4, 6..=12),
        Weekday::Tuesday => (Rules::Twins, 3, 2..=3, 10..=14),
        Weekday::Wednesday => (Rules::Classic, 3, 4..=5, 10..=30),
        Weekday::Thursday => (Rules::Magnets, 3, 4..=5, 14..=22),
        Weekday::Friday => (Rules::Classic, 4, 6..=7, 14..=22),
        Weekday::Saturday => (Rules::Twins, 3, 3..=3, 18..=26),
        // The first Sunday is day 4.
        Weekday::Sunday if number % 14 == 4 => (Rules::Twins, 3, 3..=3, 26..=36),
        Weekday::Sunday => (Rules::Magnets, 3, 5..=5, 26..=36),
    };
    let minimum = Search::new(twist).distance(twist.start()).unwrap();
    assert_eq!((twist.rules(), twist.pegs()), (rules, pegs), "{number}: {twist}");
    assert!(
        sizes.contains(&twist.sizes()) && minimums.contains(&minimum),
        "{number}: {twist} takes {minimum}"
    );
    assert!(!falls_to_the_plain_rule(twist), "{number}: {twist}");
    assert_eq!(twist.sizes_home(twist.start()), 0, "{number}: {twist}");
    assert_eq!(twist.to_string().parse(), Ok(*twist));
    assert!(pool(number).could_hold(twist) && pool(number).minimums.contains(&minimum));
    if twist.is_classic() {
        let solver = Solver::new(*twist);
        assert_eq!(solver.path(twist.start()).filter(|(step, _)| step.disk == twist.sizes()).count(), 2);
    }
}

#[test]
fn five_years_of_twists_suit_their_days_and_none_repeats() {
    let mut shapes = HashSet::new();
    for number in 1..=FIVE_YEARS {
        let twist = puzzle(number);
        assert_suits_its_day(number, &twist);
        assert!(shapes.insert(shape(&twist)), "{number}: {twist} has been before");
    }
}

#[test]
fn the_last_days_have_twists_too() {
    for number in LAST_DAILY - 14..=LAST_DAILY {
        assert_suits_its_day(number, &puzzle(number));
    }
}

/// A group's puzzles come round in one order, so this holds for any five years.
#[test]
fn every_group_lasts_five_years() {
    let counts = POOLS.each_ref().map(|pool| {
        Vec::from_iter((0..pool.groups).map(|group| pool.draw(group, usize::MAX, Random::default()).len()))
    });
    for groups in &counts {
        assert!(7 * groups.len() * groups.iter().min().unwrap() > FIVE_YEARS as usize, "{groups:?}");
    }
    assert_eq!([0, 2].map(|day| counts[day].iter().sum::<usize>()), [646, 454]);
}

#[test]
fn the_released_twists_never_change() {
    let lines = released("twists.txt");
    assert!(lines.len() > 400);
    for line in lines {
        let twist = puzzle(line[0].parse().unwrap());
        assert_eq!(line[1..], [twist.to_string(), Solver::new(twist).minimum().to_string()]);
    }
}
