//! Helpers for the tests of every crate.
#![allow(clippy::unwrap_used)]

mod layers;
mod typescript;

use proptest::{
    strategy::{Strategy, ValueTree},
    test_runner::{Config, RngSeed, TestRunner},
};

pub use layers::assert_layers;
pub use typescript::assert_types_are_current;

use crate::{Puzzle, Solver, plain_rule};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Config::default() }
}

/// Seeded texts that match `pattern`, for a test that also counts what became of them.
pub fn samples(pattern: &str, count: u32) -> Vec<String> {
    let (texts, mut runner) =
        (proptest::string::string_regex(pattern).unwrap(), TestRunner::new(seeded(count)));
    (0..count).map(|_| texts.new_tree(&mut runner).unwrap().current()).collect()
}

pub fn falls_to_the_plain_rule(puzzle: &Puzzle) -> bool {
    plain_rule::moves(puzzle) == Some(Solver::new(*puzzle).minimum())
}

pub fn puzzle(code: &str) -> Puzzle {
    code.parse().unwrap()
}
