//! A puzzle of Rush, and a long review.

use std::sync::atomic::{AtomicU64, Ordering};

use divan::{AllocProfiler, Bencher};
use hanoi_core::{Action, Game, Input, Now, Target};
use hanoi_puzzle::{Puzzle, Solver, testing::puzzle};
use serde_json::{Value, json};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

fn main() {
    divan::main();
}

fn board_of(game: &mut Game, now: Now) -> (Puzzle, Value) {
    let mut round = json!(game.apply(Action::Refresh, now))["view"]["round"].take();
    (puzzle(round["puzzle"]["code"].as_str().unwrap_or_default()), round["mode"].take())
}

/// A run of Rush whose puzzle of this number comes with the tap that is given.
fn run_before(number: u64, seed: u64) -> (Game, Action, Now) {
    let (mut game, mut seconds) = (Game::default(), 0);
    let at = |seconds: u64| Now::new(seconds * 1_000, 0, seed);
    game.apply(Action::Open { target: Target::Rush { timed: false } }, at(0));
    loop {
        let (puzzle, mode) = board_of(&mut game, at(seconds));
        seconds += 1;
        let solver = Solver::new(puzzle);
        let way = solver.path(puzzle.start());
        let pegs = way.flat_map(|(step, _)| [step.from, step.to]);
        let mut taps: Vec<_> = pegs.map(|peg| Action::Input(Input::Tap { peg })).collect();
        let last = taps.pop_if(|_| mode["solved"] == number - 2);
        for tap in taps {
            game.apply(tap, at(seconds));
        }
        if let Some(last) = last {
            return (game, last, at(seconds));
        }
        seconds += 1;
    }
}

/// The winning tap of the puzzle before, which draws this one and makes the view.
#[divan::bench(sample_count = 50, sample_size = 1, args = [2, 11, 25, 1_000])]
fn drawing_puzzle_of_a_rush(bencher: Bencher, number: u64) {
    let seeds = AtomicU64::new(0);
    bencher.with_inputs(|| run_before(number, seeds.fetch_add(1, Ordering::Relaxed))).bench_refs(
        |(game, tap, now)| {
            assert!(
                serde_json::to_string(&game.apply(tap.clone(), *now))
                    .is_ok_and(|text| text.contains(r#"{"type":"solved"}"#))
            );
        },
    );
}

/// From the question to the JSON that goes to the page.
#[divan::bench]
fn review_of_10_000_moves(bencher: Bencher) {
    let (mut game, now) = (Game::default(), Now::new(0, 0, 0));
    let id = json!(game.apply(Action::OpenCode { code: "1".repeat(10) }, now))["view"]["round"]["id"].take();
    for peg in [1, 3, 3, 1].repeat(4_489) {
        game.apply(Action::Input(Input::Tap { peg }), now);
    }
    for _ in 0..5 {
        game.apply(Action::Solve { steps: 255 }, now);
    }
    bencher.bench(|| {
        let answer =
            serde_json::from_value(json!({ "type": "review", "id": id })).map(|query| game.query(query, now));
        let text = answer.and_then(|answer| serde_json::to_string(&answer));
        assert!(text.is_ok_and(|text| text.len() > 100_000));
    });
}
