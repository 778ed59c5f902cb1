mod calls;
mod naming;

use std::collections::HashMap;

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{
    check::check,
    legend::{NumberFault, legend},
    map,
    move_list::{self, ListFault},
    recursion::{call_stack, position_after},
    review::{Leg, Review},
};
use crate::{
    Move, Position, Puzzle, Solver,
    testing::{puzzle, samples, seeded},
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

/// The legal move behind each step from one position to the next, if every step has one.
fn moves_between(puzzle: Puzzle, positions: &[String]) -> Option<Vec<Move>> {
    let mut position = puzzle.start();
    let step_to = |stop: &String| {
        let step;
        (step, position) = puzzle.moves(position).find(|(_, next)| next.to_string() == *stop)?;
        Some(step)
    };
    positions[1..].iter().map(step_to).collect()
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

    #[test]
    fn a_move_list_survives_printing_and_parsing(code in prop::sample::select(&CODES), choices in prop::collection::vec(0..60_usize, 0..30)) {
        let moves = game(&Solver::new(puzzle(code)), &choices);
        let verdict = check("1", &move_list::print(&puzzle(code), moves.iter().copied())).unwrap();
        prop_assert_eq!((verdict.solved, moves_between(puzzle(code), &verdict.review.positions)), (true, Some(moves)));
    }

    #[test]
    fn each_move_of_the_legend_is_legal(made in 0..u64::MAX) {
        let (before, after) = (position_after(64, made), position_after(64, made + 1));
        let changed: Vec<usize> = (0..64).filter(|&place| before.as_bytes()[place] != after.as_bytes()[place]).collect();
        prop_assert_eq!(&changed, &[63 - (made + 1).trailing_zeros() as usize]);
        let (from, to) = (before.as_bytes()[changed[0]], after.as_bytes()[changed[0]]);
        prop_assert!(before.bytes().skip(changed[0] + 1).all(|peg| peg != from && peg != to));
    }
}

#[test]
fn any_text_is_a_fault_or_a_legal_game() {
    let noise = "(.|\n){0,60}|(disk|from|to|left|a|C|[0-4]|99999999999|[ \n,.:()>#→-]){0,40}";
    let near_lists = "((disk [0-3] )?[1-3]( to |-|→|, )[0-3]\n){1,6}";
    let (mut refused, mut wrong, mut legal) = (0, 0, 0);
    for text in samples(&format!("{noise}|{near_lists}"), 900) {
        let Ok(verdict) = check("111", &text) else {
            refused += 1;
            continue;
        };
        let moves = moves_between(puzzle("111"), &verdict.review.positions).expect(&text);
        match verdict.mistake {
            Some(mistake) => {
                assert_eq!(mistake.number, moves.len() + 1, "{text}");
                wrong += 1;
            }
            None => {
                assert!(!moves.is_empty(), "{text}");
                legal += 1;
            }
        }
    }
    assert!(refused > 100 && wrong > 100 && legal > 5, "{refused} refused, {wrong} wrong, {legal} legal");
}

#[test]
fn a_review_tells_the_detour_from_the_way_back() {
    let verdict = check("111", "1-2\n2-3\n1-2\n3-1\n2-3\n1-2").unwrap();
    let moves = moves_between(puzzle("111"), &verdict.review.positions).unwrap();
    let review = Review::new(&Solver::new(puzzle("111")), &moves, &[5, 10, 900, 910, 950, 951]);
    assert_eq!(
        json!(review.detours),
        json!([{ "start": 3, "length": 3, "cost": 5 }, { "start": 0, "length": 1, "cost": 1 }])
    );
    assert_eq!(review.map.unwrap().legs[..3], [Leg::Detour, Leg::Back, Leg::Shortest]);
    assert_eq!((review.slowest[0].start, review.slowest[0].time_ms), (2, 890));
}

#[test]
fn the_position_at_move_k_is_k_played_moves() {
    for disks in 1..=10 {
        let solver = Solver::new(Puzzle::tower(disks));
        let mut position = Position::tower(disks, 1);
        for made in 0..1 << disks {
            assert_eq!(position_after(disks, made), position.to_string());
            if let Some((best, next)) = solver.best_move(position) {
                let call = *call_stack(disks, made).last().unwrap();
                assert_eq!((call.disks, call.from, call.to), (best.disk, best.from, best.to));
                position = next;
            }
        }
    }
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

#[test]
fn the_legend_reads_numbers_and_tells_the_time() {
    let at = |text| legend(Some(text), 0);
    let end = at("18,446,744,073,709,551,615").unwrap();
    assert_eq!((end.position, end.takes.years), ("3".repeat(64), 584_554_049_253));
    assert_eq!([" 1 000 ", "1.000", "１０００"].map(|text| at(text).unwrap().number), ["1000"; 3]);
    assert_eq!(at("18446744073709551616").unwrap_err(), NumberFault::TooLarge { most: u64::MAX.to_string() });
    for (text, character) in
        [("-1", '-'), ("1.5", '.'), ("1,5", ','), ("1,000.500", '.'), ("1e9", 'e'), ("10⁶", '⁶')]
    {
        assert_eq!(at(text).unwrap_err(), NumberFault::NotADigit { character });
    }
    let in_1970 = legend(None, 0).unwrap();
    assert_eq!((in_1970.number.as_str(), in_1970.disks_moved), ("2745446400", 32));
}

fn verdict(code: &str, text: &str) -> Value {
    json!(check(code, text).unwrap())
}

#[test]
fn the_usual_forms_of_a_list_are_read() {
    for (text, counted_from) in [
        ("1-2\n1-3\n2-3", json!(1)),
        ("\u{FEFF}3\r\n1 2\r\n\r\n1\t3\r\n2 3\r\n", json!(1)),
        ("A->B\rA → C\rb => c", json!(null)),
        ("(0, 1)\n(0, 2)\n(1, 2)", json!(0)),
        ("[(0, 1), (0, 2), (1, 2)]", json!(0)),
        ("[['A', 'B'], ['A', 'C'], ['B', 'C']]", json!(null)),
        ("1-2, 1-3, 2-3", json!(1)),
        ("source,destination\n1,2\n1,3\n2,3\n0.002", json!(1)),
        ("2 7\n1 2\n1 3\n2 3\n3/3", json!(1)),
        ("# Puzzle 2\nMove tower from A to C:\nAB\nAC # the largest\nBC", json!(null)),
        ("Disks? Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C", json!(null)),
        ("Move disk no. 1 from source A to destination B\nDisk 2 is moved from A to C\n3,1,B,C", json!(null)),
        ("[(1, 'A', 'B'), (2, 'A', 'C'), (1, 'B', 'C')]", json!(null)),
        ("L -> C\nL -> R\nC -> R", json!(null)),
        (
            "Solution for 2 disks from A to C:\nMove disk 1 from A to B\nMove disk 2 from rod A to rod C.\nMove a disk to C from B\nTotal moves: 3",
            json!(null),
        ),
        ("1. left to middle\n2) left -> right\n3: Middle – Right", json!(null)),
        ("Step 1: disk #0: 1 -> 2\nStep 2: disk #1: 1 -> 3\n#3 Move 1 from 2 to 3", json!(1)),
        ("step,from,to\n1,0,1\n2,0,2\n3,1,2", json!(0)),
        ("Move 2 disks from A to C\n-----\n１－２\n// halfway\n１－３\n２－３\n3 moves", json!(1)),
    ] {
        let verdict = verdict("11", text);
        assert_eq!((&verdict["solved"], &verdict["countedFrom"]), (&json!(true), &counted_from), "{text}");
    }
}

#[test]
fn the_first_mistake_has_its_line_and_reason() {
    let mistake = |text| verdict("11", text)["mistake"].take();
    let too_big = json!({ "type": "illegal", "rule": { "type": "tooBig", "disk": 2, "onto": 1 } });
    assert_eq!(mistake("Moves:\n\n1-3\n1-3\n9-9"), json!({ "line": 4, "number": 2, "reason": too_big }));
    assert_eq!(mistake("A-B\nA-C\nB-C\nC-A")["reason"]["type"], "alreadySolved");
    assert_eq!(mistake("A -> B (disk 9)")["reason"]["named"], 9);
    assert_eq!(mistake("A-D")["reason"]["rule"]["type"], "noSuchPeg");
    assert_eq!(
        mistake("disk 1 A-B\ndisk 1 A-C")["reason"],
        json!({ "type": "wrongDisk", "named": 1, "top": 2 })
    );
    assert_eq!((mistake("1-2"), verdict("11", "1-2")["solved"].take()), (json!(null), json!(false)));
}

#[test]
fn a_list_without_one_meaning_says_why() {
    let fault = |code, text: &str| check(code, text).unwrap_err();
    for text in ["hello", "1 -> 2 -> 3", "1 -1-> 3", "1. Move disk 1 to C"] {
        assert_eq!(fault("11", text), ListFault::NoMoves { text: Some(text.into()) });
    }
    for (text, line) in
        [("A-B\nA-C\nB-C Done", 3), ("A-B\nA-C\nC-F", 3), ("A-F\nA-B", 1), ("to,from\nB,A", 1)]
    {
        assert!(matches!(fault("11", text), ListFault::Unreadable { line: at, .. } if at == line), "{text}");
    }
    assert!(matches!(fault("11", "# puzzle 4peg:11\n1-2"), ListFault::Puzzle { .. }));
    assert_eq!(fault("11", "1-2\noops\n1-3"), ListFault::Unreadable { line: 2, text: "oops".into() });
    assert_eq!(fault("11", "0-1\n1-3"), ListFault::MixedCounting { zero_line: 1, last_line: 2, last: 3 });
    assert_eq!(fault("321", "1-2"), ListFault::EitherCounting);
    assert_eq!(fault("4pegs:11", "left middle"), ListFault::NoMiddle { line: 1, pegs: 4 });
    assert_eq!(fault("11", &"1-2\n".repeat(100_001)), ListFault::TooManyMoves { most: 100_000 });
    assert_eq!(verdict("2", "1-2")["countedFrom"], 0);
}
