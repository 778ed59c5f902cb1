use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::json;

use super::*;
use crate::{
    Puzzle,
    testing::{puzzle, seeded},
};

const CODES: [&str; 5] = ["11111", "133-311", "4pegs:1111", "cyclic:111", "adjacent:123-any"];

/// Wanders by `choices`, then takes the shortest way.
fn game(solver: &Solver, choices: &[usize]) -> Vec<Move> {
    let (mut position, mut moves) = (solver.puzzle().start(), Vec::new());
    while let Some(best) = solver.best_move(position) {
        let legal: Vec<_> = solver.puzzle().moves(position).collect();
        let (step, next) = choices.get(moves.len()).map_or(best, |choice| legal[choice % legal.len()]);
        moves.push(step);
        position = next;
    }
    moves
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn detours_add_up_to_the_moves_over_the_minimum(code in prop::sample::select(&CODES), choices in prop::collection::vec(0..60_usize, 0..60)) {
        let solver = Solver::new(puzzle(code));
        let review = Review::new(&solver, &game(&solver, &choices), &[]);
        prop_assert_eq!(review.detours.iter().map(|detour| detour.cost).sum::<u32>(), review.moves as u32 - review.minimum);
        prop_assert!(review.detours.is_sorted_by(|a, b| a.cost >= b.cost));
        prop_assert_eq!(review.map.is_some(), solver.puzzle().is_classic());
    }
}

#[test]
fn a_review_tells_the_detour_from_the_way_back() {
    let moves = [(1, 1, 2), (1, 2, 3), (2, 1, 2), (1, 3, 1), (2, 2, 3), (1, 1, 2)]
        .map(|(disk, from, to)| Move { disk, from, to });
    let review = Review::new(&Solver::new(puzzle("111")), &moves, &[5, 10, 900, 910, 950, 951]);
    assert_eq!(
        json!(review.detours),
        json!([{ "start": 3, "length": 3, "cost": 5 }, { "start": 0, "length": 1, "cost": 1 }])
    );
    assert_eq!(review.map.unwrap().legs[..3], [Leg::Detour, Leg::Back, Leg::Shortest]);
    assert_eq!((review.slowest[0].start, review.slowest[0].time_ms), (2, 890));
}

#[test]
fn neighbours_on_the_map_are_exactly_the_legal_moves() {
    for disks in 1..=7 {
        let at: HashMap<[i32; 2], Position> =
            Position::all(3, disks).map(|position| (map::point(position).map(i32::from), position)).collect();
        assert_eq!(at.len(), 3_usize.pow(disks.into()));
        for (&[x, y], &position) in &at {
            let near = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, -1], [-1, 1]]
                .map(|[dx, dy]| at.get(&[x + dx, y + dy]));
            let legal: Vec<_> = Puzzle::tower(disks).moves(position).collect();
            assert_eq!(near.iter().flatten().count(), legal.len());
            assert!(legal.iter().all(|(_, next)| near.contains(&Some(next))));
        }
    }
}
