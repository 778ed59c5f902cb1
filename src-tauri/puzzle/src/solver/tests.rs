mod toys;

use std::collections::{HashMap, VecDeque};

use super::*;
use crate::testing::puzzle;

/// Positions are plain strings and the rules are written out again, so that nothing is shared
/// with the code under test.
fn neighbours(position: &str, pegs: u8, rule: &str) -> Vec<String> {
    let top = |peg: u8| position.rfind(char::from(b'0' + peg));
    let mut found = Vec::new();
    for (from, to) in (1..=pegs).flat_map(|from| (1..=pegs).map(move |to| (from, to))) {
        let allowed = match rule {
            "cyclic:" => to == from + 1 || (from == pegs && to == 1),
            "adjacent:" => to == from + 1 || from == to + 1,
            _ => from != to,
        };
        if let Some(disk) = top(from).filter(|&disk| allowed && top(to).is_none_or(|under| under < disk)) {
            found.push(format!("{}{to}{}", &position[..disk], &position[disk + 1..]));
        }
    }
    found
}

fn distances_from(start: &str, pegs: u8, rule: &str) -> HashMap<String, u32> {
    let mut distances = HashMap::from([(start.to_owned(), 0)]);
    let mut queue = VecDeque::from([start.to_owned()]);
    while let Some(position) = queue.pop_front() {
        let distance = distances[&position] + 1;
        for next in neighbours(&position, pegs, rule) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance
            });
        }
    }
    distances
}

fn draft(code: &str) -> Solver {
    Solver::new(Puzzle::parse_draft(code).unwrap())
}

fn assert_agrees(solver: &Solver, expected: &Search, position: Position) {
    let (puzzle, distance) = (solver.puzzle(), expected.distance(position).unwrap());
    assert_eq!(solver.distance(position), Some(distance), "{puzzle} at {position}");
    let best = solver.best_move(position);
    assert_eq!(best.and_then(|(_, next)| expected.distance(next)), distance.checked_sub(1));
    assert!(best.is_none_or(|best| puzzle.moves(position).any(|legal| legal == best)));
}

#[test]
fn the_rules_and_the_search_agree_with_a_search_over_plain_strings() {
    for rule in ["", "cyclic:", "adjacent:"] {
        for (pegs, option, goal) in [(3, "", "213132"), (4, "4pegs:", "42131"), (5, "5pegs:", "3514")] {
            let puzzle = Puzzle::parse_draft(&format!("{option}{rule}{goal}-{goal}")).unwrap();
            let searched = Search::new(&puzzle);
            for (index, position) in Position::all(pegs, puzzle.disks()).enumerate() {
                let text = position.to_string();
                let next: Vec<_> = puzzle.moves(position).map(|(_, next)| next).collect();
                let expected = neighbours(&text, pegs, rule);
                assert_eq!(next, Vec::from_iter(expected.iter().flat_map(|next| puzzle.read_position(next))));
                if index % 23 == 0 {
                    assert_eq!(searched.distance(position), Some(distances_from(&text, pegs, rule)[goal]));
                }
            }
        }
    }
}

#[test]
fn the_formula_agrees_with_the_search_on_every_position_of_one_to_ten_disks() {
    for disks in 1..=10 {
        let solver = Solver::new(Puzzle::tower(disks));
        let expected = Search::new(solver.puzzle());
        Position::all(3, disks).for_each(|position| assert_agrees(&solver, &expected, position));
    }
}

#[test]
fn the_formula_and_the_table_agree_with_the_search_on_all_pairs_under_every_rule() {
    for rule in ["", "cyclic:", "adjacent:"] {
        for (pegs, option, most_disks) in [(3, "", 5), (4, "4pegs:", 4), (5, "5pegs:", 3)] {
            for disks in 1..=most_disks {
                let exact = Position::all(pegs, disks).map(|goal| format!("{goal}-{goal}"));
                let any = (1..=pegs).map(|peg| format!("{}-any", Position::tower(pegs, disks, peg)));
                for positions in exact.chain(any) {
                    let solver = draft(&format!("{option}{rule}{positions}"));
                    let expected = Search::new(solver.puzzle());
                    Position::all(pegs, disks).for_each(|start| assert_agrees(&solver, &expected, start));
                }
            }
        }
    }
}

#[test]
fn published_minimums() {
    let rows: [(&str, char, &[u32]); 6] = [
        ("4pegs:", '4', &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49]), // OEIS A007664
        ("5pegs:", '5', &[1, 3, 5, 7, 11, 15, 19, 23]),         // A007665
        ("cyclic:", '2', &[1, 5, 15, 43, 119, 327]),            // A005665
        ("cyclic:", '3', &[2, 7, 21, 59, 163, 447]),            // A005666
        ("adjacent:", '3', &[2, 8, 26, 80, 242]),               // A024023
        ("magnets:", '3', &[1, 4, 11, 30, 83, 236]),            // A183118
    ];
    for (option, goal, minimums) in rows {
        for (disks, &minimum) in (1..).zip(minimums) {
            let code = format!("{option}{}-{}", "1".repeat(disks), goal.to_string().repeat(disks));
            assert_eq!(Solver::new(puzzle(&code)).minimum(), minimum, "{code}");
        }
    }
    assert_eq!(Solver::new(puzzle("4pegs:3412332341")).minimum(), 45);
}

#[test]
fn published_sums_of_distances() {
    let sum_to = |goal: Position| {
        let solver = draft(&format!("{goal}-{goal}"));
        Position::all(3, goal.disks()).map(|start| solver.moves_left(start)).sum::<u32>()
    };
    let disks = [1, 2, 3, 4, 5];
    // OEIS A060589 and A290004.
    assert_eq!(disks.map(|disks| sum_to(Position::tower(3, disks, 3))), [2, 18, 126, 810, 5022]);
    assert_eq!(
        disks.map(|disks| Position::all(3, disks).map(sum_to).sum::<u32>() / 2),
        [3, 72, 1419, 26580, 487839]
    );
}

#[test]
fn every_chain_descends_to_the_best_move() {
    for code in ["1111111", "1111111-2222222", "1111111-any"] {
        let solver = Solver::new(puzzle(code));
        for position in Position::all(3, 7) {
            let chain = solver.chain(position);
            assert_eq!(chain.last().copied(), solver.best_move(position).map(|(best, _)| best));
            for links in chain.windows(2) {
                assert!(links[1].disk < links[0].disk);
                assert_eq!(links[1].to, third_peg(links[0].from, links[0].to));
            }
        }
    }
}

#[test]
fn no_chain_where_its_reasoning_fails() {
    for code in ["133-311", "4pegs:111", "cyclic:111", "adjacent:111"] {
        assert_eq!(Solver::new(puzzle(code)).chain(puzzle(code).start()), [], "{code}");
    }
}

#[test]
fn a_position_of_another_puzzle_has_no_way() {
    for (code, other) in [
        ("111", "5pegs:455"),
        ("111", "1111"),
        ("4pegs:11", "1111111"),
        ("twins:1111", "1111"),
        ("111", "magnets:111"),
    ] {
        let (solver, position) = (Solver::new(puzzle(code)), puzzle(other).start());
        assert_eq!((solver.distance(position), solver.best_move(position)), (None, None));
    }
}

#[test]
fn the_long_way_is_told_only_where_it_is_shorter() {
    let long_way = |code| Solver::new(puzzle(code)).long_way(puzzle(code).start());
    assert_eq!(long_way("2133-1222").map(|way| (way.disk, way.stop, way.saves)), Some((4, 3, 3)));
    assert_eq!(long_way("133-311").map(|way| way.straight), Some(Move { disk: 1, from: 3, to: 1 }));
    assert_eq!(["1311-3131", "1111", "cyclic:133-311", "magnets:133-311"].map(long_way), [None; 4]);
}
