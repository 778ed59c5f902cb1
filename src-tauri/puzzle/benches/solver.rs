//! The solver beside a library's search, and the largest tables.

use std::iter::successors;

use divan::{AllocProfiler, Bencher, black_box};
use hanoi_puzzle::{Solver, testing::puzzle};
use pathfinding::directed::bfs::{bfs, bfs_bidirectional};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const SCATTERED: &str = "4pegs:3412332341";

fn main() {
    divan::main();
}

/// The table's own way of making moves, so that only the searches differ: ten bits a peg in one word,
/// and between two pegs the smallest of their disks changes sides.
fn moves(&stacks: &u64) -> impl Iterator<Item = u64> + use<> {
    [(0, 10), (0, 20), (0, 30), (10, 20), (10, 30), (20, 30)].into_iter().filter_map(move |(a, b)| {
        let both = (stacks >> a | stacks >> b) % 1024;
        let disk = both & both.wrapping_neg();
        (disk != 0).then_some(stacks ^ (disk << a) ^ (disk << b))
    })
}

fn scattered_stacks() -> u64 {
    let digits = puzzle(SCATTERED).start().to_string();
    digits.bytes().rev().zip(0..).map(|(peg, disk)| 1 << (10 * (peg - b'1') + disk)).sum()
}

fn path_of_the_peer(start: u64) -> Vec<u64> {
    bfs_bidirectional(&black_box(start), &(1023 << 30), moves, moves).unwrap_or_default()
}

#[divan::bench]
fn first_answer_of_the_peer() {
    assert_eq!(path_of_the_peer(scattered_stacks()).len(), 46);
}

#[divan::bench]
fn first_answer() {
    assert_eq!(Solver::new(black_box(puzzle(SCATTERED))).minimum(), 45);
}

/// A search for each hint: the player may have gone anywhere since the last.
#[divan::bench(sample_count = 20)]
fn hints_for_the_whole_game_of_the_peer() {
    let path = successors(Some(scattered_stacks()), |&stacks| path_of_the_peer(stacks).get(1).copied());
    assert_eq!(path.count(), 46);
}

fn follow_hints(solver: &Solver) {
    let start = black_box(puzzle(SCATTERED).start());
    let path = successors(Some(start), |&position| solver.best_move(position).map(|(_, next)| next));
    assert_eq!(path.count(), 46);
}

#[divan::bench]
fn hints_for_the_whole_game() {
    follow_hints(&Solver::new(puzzle(SCATTERED)));
}

#[divan::bench]
fn hints_once_the_table_is_built(bencher: Bencher) {
    let solver = Solver::new(puzzle(SCATTERED));
    solver.minimum();
    bencher.bench(|| follow_hints(&solver));
}

/// The most disks under each rule, with goals that leave no peg spare.
#[divan::bench(sample_count = 20, args = [
    "4pegs:1111111111-1234123412",
    "5pegs:11111111-12345123",
    "5pegs:cyclic:11111111-12345123",
    "5pegs:adjacent:11111111-12345123",
])]
fn largest_tables(code: &str) -> u32 {
    Solver::new(puzzle(code)).minimum()
}

/// The most disks of each toy, from tower to tower.
const LARGEST_TOYS: [&str; 2] = ["twins:11111111-33333333", "magnets:111111"];

/// It has the game's own positions and moves, and stops at the goal.
#[divan::bench(args = LARGEST_TOYS)]
fn first_hint_of_a_toy_by_the_peer(bencher: Bencher, code: &str) {
    let toy = puzzle(code);
    let next = |&position: &_| toy.moves(position).map(|(_, next)| next);
    bencher
        .bench(|| bfs(&black_box(toy).start(), next, |&position| toy.is_goal(position)).map(|path| path[1]));
}

/// With the whole way, from which a hint takes its reasons.
#[divan::bench(args = LARGEST_TOYS)]
fn first_hint_of_a_toy(bencher: Bencher, code: &str) {
    let toy = puzzle(code);
    bencher.bench(|| Solver::new(black_box(toy)).path(toy.start()).count());
}
