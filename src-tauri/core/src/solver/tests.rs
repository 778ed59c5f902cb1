use std::collections::HashMap;

use super::*;
use crate::testing::{neighbours, puzzle, search};

fn draft(code: &str) -> Solver {
    Solver::new(Puzzle::parse_draft(code).unwrap())
}

#[test]
fn agrees_with_a_search_on_every_position_of_one_to_ten_disks() {
    for disks in 1..=10 {
        let distances = search(&"3".repeat(disks.into()), 3, "");
        let solver = Solver::new(Puzzle::tower(disks));
        for position in Position::all(3, disks) {
            let expected = distances[&position.to_string()];
            assert_eq!(solver.distance(position), expected, "{position}");
            let next = solver.best_move(position).map(|(_, next)| next.to_string());
            assert_eq!(next.as_ref().map(|next| distances[next]), expected.checked_sub(1), "{position}");
            assert!(next.is_none_or(|next| neighbours(&position.to_string(), 3, "").contains(&next)));
        }
    }
}

#[test]
fn agrees_with_a_search_on_all_pairs_under_every_rule() {
    for rule in ["", "cyclic:", "adjacent:"] {
        for (pegs, option, most_disks) in [(3, "", 5), (4, "4pegs:", 4), (5, "5pegs:", 3)] {
            for disks in 1..=most_disks {
                let all: Vec<Position> = Position::all(pegs, disks).collect();
                let from: HashMap<Position, _> =
                    all.iter().map(|&start| (start, search(&start.to_string(), pegs, rule))).collect();
                let compare = |solver: &Solver, goals: &[String]| {
                    let expected = |position| goals.iter().map(|goal| from[&position][goal]).min().unwrap();
                    for &start in &all {
                        assert_eq!(solver.distance(start), expected(start), "{} at {start}", solver.puzzle());
                        let next = solver.best_move(start).map(|(_, next)| next);
                        assert_eq!(next.map(expected), expected(start).checked_sub(1));
                        assert!(next.is_none_or(|next| from[&start][&next.to_string()] == 1));
                    }
                };
                for goal in &all {
                    compare(&draft(&format!("{option}{rule}{goal}-{goal}")), &[goal.to_string()]);
                }
                let tower = |peg| Position::tower(disks, peg).to_string();
                for origin in 1..=pegs {
                    let goals: Vec<String> = (1..=pegs).filter(|&peg| peg != origin).map(tower).collect();
                    compare(&draft(&format!("{option}{rule}{}-any", tower(origin))), &goals);
                }
            }
        }
    }
}

#[test]
fn published_minimums() {
    let rows: [(&str, char, &[u32]); 5] = [
        ("4pegs:", '4', &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49]), // OEIS A007664
        ("5pegs:", '5', &[1, 3, 5, 7, 11, 15, 19, 23]),         // A007665
        ("cyclic:", '2', &[1, 5, 15, 43, 119, 327]),            // A005665
        ("cyclic:", '3', &[2, 7, 21, 59, 163, 447]),            // A005666
        ("adjacent:", '3', &[2, 8, 26, 80, 242]),               // A024023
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
        Position::all(3, goal.disks()).map(|start| solver.distance(start)).sum::<u32>()
    };
    let disks = [1, 2, 3, 4, 5];
    // OEIS A060589 and A290004.
    assert_eq!(disks.map(|disks| sum_to(Position::tower(disks, 3))), [2, 18, 126, 810, 5022]);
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
fn a_position_of_another_puzzle_has_no_move() {
    for (code, other) in [("111", "5pegs:455"), ("111", "1111"), ("4pegs:11", "1111111")] {
        assert_eq!(Solver::new(puzzle(code)).best_move(puzzle(other).start()), None);
    }
}
