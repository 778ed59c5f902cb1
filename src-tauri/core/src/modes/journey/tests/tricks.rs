//! What each trick in `languages/en/tricks.ftl` says, as claims about every shortest way. Change the two together.

use std::collections::{BTreeSet, HashSet};

use hanoi_puzzle::{DiskKind, Move, Position, Solver};
use serde_json::json;

use crate::{modes::journey::Step, testing::Player};

#[derive(Debug, Clone, Copy)]
enum Claim {
    Passes(&'static str),
    /// After so many moves.
    PassesAt(usize, &'static str),
    /// All the ways that a size goes, as the pegs that it lands on. `L` and `D` are the twins.
    Routes(u8, &'static [&'static str]),
    /// A size makes so many moves.
    MovesOf(u8, usize),
    /// Where a size makes so many moves, the whole puzzle takes this many at best.
    Moving(u8, usize, usize),
    /// All the ways that the smaller disks are stacked when a size moves.
    Splits(u8, &'static [&'static str]),
    /// When a size moves, the smaller disks are in so many stacks, of this many at most.
    Shares(u8, usize, usize),
    /// The minimum of another puzzle, such as what is left after a wrong start.
    Takes(&'static str, usize),
    /// There is one shortest way, and it meets every position.
    VisitsAll,
}

use Claim::*;

#[rustfmt::skip]
const CLAIMS: [(&str, &[Claim]); 58] = [
    ("scattered-1", &[Passes("211"), Routes(3, &["3"])]),
    ("scattered-2", &[PassesAt(2, "1222"), Routes(4, &["3"])]),
    ("scattered-4", &[Passes("1222"), Passes("3222")]),
    ("scattered-6", &[Routes(6, &[""]), Passes("312222")]),
    ("patterns-1", &[Routes(3, &["3"]), Routes(2, &["2"])]),
    ("patterns-2", &[Passes("1222"), Passes("3222"), Routes(3, &[""])]),
    ("patterns-3", &[PassesAt(1, "1322"), Passes("2333")]),
    ("patterns-4", &[Routes(5, &[""]), Passes("11333"), Passes("12333")]),
    ("longWay-1", &[Routes(3, &["2 3"]), Moving(3, 2, 5), Moving(3, 1, 7)]),
    ("longWay-2", &[Routes(4, &["1 2"]), Routes(3, &["3"]), Moving(4, 2, 9), Moving(4, 1, 15)]),
    ("longWay-3", &[Moving(4, 1, 10), Moving(4, 2, 15)]),
    ("longWay-4", &[Routes(4, &["3 1"]), Moving(4, 2, 12), Moving(4, 1, 15)]),
    ("longWay-5", &[Moving(4, 1, 13), Moving(4, 2, 14)]),
    ("longWay-6", &[Routes(6, &[""]), Routes(5, &["2 3"]), Moving(5, 2, 20), Moving(5, 1, 31)]),
    ("longWay-7", &[Routes(5, &["3 2"]), Moving(5, 2, 23), Moving(5, 1, 25)]),
    ("longWay-8", &[Passes("32222"), Moving(5, 1, 24), Moving(5, 2, 31)]),
    ("longWay-9", &[Moving(6, 1, 39), Moving(6, 2, 60)]),
    ("longWay-10", &[Routes(6, &["3 1"]), Routes(5, &["2"]), Moving(6, 2, 45), Moving(6, 1, 63)]),
    ("twins-1", &[Routes(2, &["D3 L3"]), Routes(1, &["D2 L2 L3 D3"])]),
    ("twins-2", &[PassesAt(1, "1322"), PassesAt(6, "2311"), Routes(2, &["D3 L2 D2", "D3 L3 L2 D2"]), Routes(1, &["D3 L1 D1", "D3 L3 L1 D1"])]),
    ("twins-3", &[Routes(2, &["D3 L2 D1"]), PassesAt(8, "2322"), Takes("twins:3222-2122x", 8), Takes("twins:3222-2122", 9)]),
    ("twins-4", &[Routes(2, &["D2 L3 D1"]), MovesOf(1, 7), Moving(2, 3, 10), Moving(2, 4, 11)]),
    ("twins-5", &[Routes(2, &["D2 L2 L3 D3", "D2 L3 D3"]), Routes(1, &["D2 L3 D3 D1 L1 L3 D3", "D3 L3 L1 D1 D2 L3 D3", "D3 L3 L2 D1 L1 L3 D3", "D3 L3 L2 D2 D1 L1 L3 D3"])]),
    ("twins-6", &[PassesAt(1, "132222"), Routes(3, &["D3 D2"]), Routes(2, &["D1 L1 L2"])]),
    ("twins-7", &[Routes(2, &["D2 L2 L1 D1 D3"])]),
    ("twins-8", &[Routes(3, &["D1 D3 L3"]), Passes("1233x33"), Passes("112222")]),
    ("twins-9", &[Routes(3, &["D2 L2 L3 D3 D1"]), Moving(3, 5, 17), Moving(3, 3, 26), Routes(2, &["D1 L1 L2 D2"])]),
    ("twins-10", &[PassesAt(1, "233333"), Routes(3, &["L2 D1 L3 D3"]), Moving(3, 4, 22), Moving(3, 3, 32)]),
    ("twins-11", &[PassesAt(2, "1111x33"), Routes(2, &["D1 L1 L3 D3 D1 L1 L3 D3"])]),
    ("twins-12", &[Routes(3, &["D1 D2 L2 L3 D3"])]),
    ("fourthPeg-1", &[Splits(3, &["1 2"])]),
    ("fourthPeg-2", &[Splits(4, &["1 23", "12 3", "13 2"])]),
    ("fourthPeg-3", &[Splits(5, &["12 34"])]),
    ("fourthPeg-4", &[Splits(5, &["12 34", "123 4", "13 24", "14 23"])]),
    ("fourthPeg-5", &[Splits(6, &["123 45"])]),
    ("fourthPeg-6", &[Splits(6, &["123 45"]), Routes(4, &["4 2 1 4", "4 3 1 4"])]),
    ("fourthPeg-7", &[Splits(7, &["1246 35"]), PassesAt(5, "4232322")]),
    ("fourthPeg-8", &[Passes("4333222"), Routes(3, &["4"]), PassesAt(8, "4333222")]),
    ("fourthPeg-9", &[Splits(7, &["1234 56", "1245 36", "126 345", "1345 26", "136 245", "145 236", "16 2345"])]),
    ("fourthPeg-10", &[Shares(8, 3, 4)]),
    ("magnets-1", &[Routes(1, &["2 1 3", "3 2 3"])]),
    ("magnets-2", &[Routes(2, &["1 3"]), Routes(1, &["3 2 3"])]),
    ("magnets-3", &[PassesAt(1, "322f3"), PassesAt(3, "313f13")]),
    ("magnets-4", &[Routes(2, &["1 2 1"]), Passes("1122f2")]),
    ("magnets-5", &[Routes(2, &["2 3 2"]), Passes("133"), Passes("233f2")]),
    ("magnets-6", &[Routes(3, &["1 3"]), Passes("1322f3"), Routes(2, &["2 3"]), Moving(3, 2, 10), Moving(3, 1, 13)]),
    ("magnets-7", &[Routes(3, &["3"]), Routes(2, &["2 1 3", "3 2 3"])]),
    ("magnets-8", &[Routes(4, &["2 1"]), Routes(3, &["3"]), Moving(4, 2, 15), Moving(4, 1, 30)]),
    ("magnets-9", &[Passes("1333f3"), Routes(4, &["2 3"]), Routes(3, &["3 1"])]),
    ("magnets-10", &[Routes(3, &["3 2 3"]), Passes("1222"), Routes(4, &["3"])]),
    ("magnets-11", &[PassesAt(1, "2333f2"), Routes(4, &["2 3"]), Passes("3111f1"), Routes(3, &["1 3"]), Moving(4, 2, 26), Moving(4, 1, 32)]),
    ("magnets-12", &[Routes(4, &["3"]), Routes(3, &["2 1 3", "3 2 3"])]),
    ("neighbours-1", &[Routes(2, &["2 3"]), Passes("13"), Passes("21")]),
    ("neighbours-2", &[Routes(3, &["3"]), Routes(2, &["2 3"]), Routes(1, &["2 1 2 3 2 1 2 3"])]),
    ("neighbours-7", &[VisitsAll]),
    ("oneWay-1", &[Routes(2, &["2"]), Routes(1, &["2 3 1 2"])]),
    ("oneWay-2", &[Routes(2, &["2 3"]), Passes("13"), Passes("21")]),
    ("oneWay-5", &[Routes(3, &["2"]), Routes(2, &["2 3 1 2"]), Passes("233")]),
];

fn best_moves(solver: &Solver, position: Position) -> impl Iterator<Item = (Move, Position)> {
    solver.puzzle().moves(position).filter(move |&(step, _)| solver.is_best(position, step))
}

/// The positions that any shortest way has after each number of moves.
fn layers(solver: &Solver) -> Vec<HashSet<Position>> {
    let next = |layer: &HashSet<Position>| {
        let next: HashSet<_> =
            layer.iter().flat_map(|&at| best_moves(solver, at)).map(|(_, next)| next).collect();
        Some(next).filter(|next| !next.is_empty())
    };
    std::iter::successors(Some(HashSet::from([solver.puzzle().start()])), next).collect()
}

fn routes(solver: &Solver, size: u8) -> BTreeSet<String> {
    let mut ways = HashSet::from([(solver.puzzle().start(), String::new())]);
    for _ in 0..solver.minimum() {
        let onward = |(position, route): (Position, String)| {
            best_moves(solver, position).map(move |(step, next)| match next.top(step.to).unwrap().kind() {
                _ if step.disk != size => (next, route.clone()),
                DiskKind::Light => (next, format!("{route} L{}", step.to)),
                DiskKind::Dark => (next, format!("{route} D{}", step.to)),
                _ => (next, format!("{route} {}", step.to)),
            })
        };
        ways = ways.into_iter().flat_map(onward).collect();
    }
    ways.into_iter().map(|(_, route)| route.trim().to_owned()).collect()
}

fn splits(solver: &Solver, size: u8) -> BTreeSet<String> {
    let moves_it = |&position: &Position| best_moves(solver, position).any(|(step, _)| step.disk == size);
    let written = |position: Position| {
        let smaller = position.only(|each| each < size);
        let stack =
            |peg| smaller.stack(peg).iter().rev().map(|disk| disk.size().to_string()).collect::<String>();
        let stacks: BTreeSet<String> =
            (1..=position.pegs()).map(stack).filter(|stack| !stack.is_empty()).collect();
        Vec::from_iter(stacks).join(" ")
    };
    layers(solver).into_iter().flatten().filter(moves_it).map(written).collect()
}

/// By a search that counts the moves of one size.
fn fewest_moving(solver: &Solver, size: u8, times: usize) -> usize {
    let puzzle = solver.puzzle();
    let (mut frontier, mut seen, mut moves) = (vec![(puzzle.start(), 0)], HashSet::new(), 0);
    while !frontier.iter().any(|&(position, made)| puzzle.is_goal(position) && made == times) {
        assert!(!frontier.is_empty());
        let onward = |(position, made): (Position, usize)| {
            puzzle.moves(position).map(move |(step, next)| (next, made + usize::from(step.disk == size)))
        };
        frontier = frontier
            .into_iter()
            .flat_map(onward)
            .filter(|&state| state.1 <= times && seen.insert(state))
            .collect();
        moves += 1;
    }
    moves
}

fn holds(claim: Claim, solver: &Solver) -> bool {
    let only = |text| HashSet::from([solver.puzzle().read_position(text).unwrap()]);
    match claim {
        Passes(text) => layers(solver).contains(&only(text)),
        PassesAt(moves, text) => layers(solver)[moves] == only(text),
        Routes(size, all) => routes(solver, size).iter().eq(all),
        MovesOf(size, times) => routes(solver, size).iter().all(|route| route.split(' ').count() == times),
        Moving(size, times, fewest) => fewest_moving(solver, size, times) == fewest,
        Splits(size, all) => splits(solver, size).iter().eq(all),
        Shares(size, stacks, most) => splits(solver, size).iter().all(|split| {
            split.split(' ').count() == stacks && split.split(' ').all(|stack| stack.len() <= most)
        }),
        Takes(code, moves) => layers(&Solver::new(code.parse().unwrap())).len() == moves + 1,
        VisitsAll => {
            let positions = Position::all(3, solver.puzzle().disks()).count();
            layers(solver).iter().map(HashSet::len).eq(vec![1; positions])
        }
    }
}

fn main_puzzles() -> impl Iterator<Item = Step> {
    Step::main_path().filter(|step| step.lesson().is_none())
}

#[test]
fn every_trick_is_true() {
    let mut untrue = Vec::new();
    for step in main_puzzles() {
        let (_, claims) = CLAIMS.iter().find(|(id, _)| step.to_string() == *id).unwrap();
        let solver = Solver::new(step.puzzle().unwrap());
        assert!(!claims.is_empty());
        untrue.extend(
            claims.iter().filter(|&&claim| !holds(claim, &solver)).map(|claim| format!("{step}: {claim:?}")),
        );
    }
    assert_eq!(untrue, [""; 0]);
}

#[test]
fn a_false_claim_is_found_out() {
    let solver = Solver::new("2133-1222".parse().unwrap());
    let claims = [Passes("2333"), PassesAt(1, "3111"), Routes(4, &["1"]), MovesOf(4, 1), Moving(4, 1, 12)];
    assert!(
        claims
            .into_iter()
            .chain([Splits(4, &["1 23"]), Shares(4, 2, 3), Takes("111", 8), VisitsAll])
            .all(|claim| !holds(claim, &solver))
    );
}

#[test]
fn the_way_that_is_watched_passes_through_the_key_positions_in_order() {
    let player = Player::new();
    for step in main_puzzles() {
        let replay = player.ask(json!({ "type": "trick", "step": step }));
        let stops: Vec<usize> = serde_json::from_value(replay["keyStops"].clone()).unwrap_or_default();
        assert!(stops.len() == 3 && stops.is_sorted_by(|a, b| a < b), "{step}: {stops:?}");
        assert_eq!(replay["review"]["perfect"], true);
    }
    assert!(player.ask(json!({ "type": "trick", "step": "scattered-3" })).is_null());
}
