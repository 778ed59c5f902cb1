//! Twins and Magnets against a search over their codes, with the rules written out again.

use std::collections::{HashMap, VecDeque};

use super::draft;
use crate::{CodeFault, Puzzle, Solver, testing::puzzle};

const PEGS: [char; 3] = ['1', '2', '3'];

fn twins_positions(sizes: usize) -> Vec<String> {
    let pairs = ["11", "11x", "12", "13", "21", "22", "22x", "23", "31", "32", "33", "33x"];
    let longer = |all: Vec<String>, _| {
        all.iter().flat_map(|start| pairs.map(|pair| format!("{start}{pair} "))).collect()
    };
    (0..sizes).fold(vec![String::new()], longer)
}

/// A position has a space after each pair, which a code may have too.
fn twins_moves(position: &str) -> Vec<String> {
    let pairs: Vec<&str> = position.split_whitespace().collect();
    let top = |peg: char| pairs.iter().rposition(|pair| pair.contains(peg));
    let mut found = Vec::new();
    for (from, to) in PEGS.iter().flat_map(|&from| PEGS.map(|to| (from, to))).filter(|(from, to)| from != to)
    {
        let Some(at) = top(from).filter(|&at| top(to).is_none_or(|under| under <= at)) else { continue };
        let pair: Vec<char> = pairs[at].chars().collect();
        let moved = match pair[..] {
            [light, dark] if dark == from => format!("{light}{to}"),
            [_, dark, ..] => format!("{to}{dark}{}", if to == dark { "x" } else { "" }),
            _ => unreachable!(),
        };
        let each = |(index, pair): (usize, &&str)| format!("{} ", if index == at { &moved } else { *pair });
        found.push(pairs.iter().enumerate().map(each).collect());
    }
    found
}

fn places(disks: usize) -> Vec<String> {
    let longer =
        |all: Vec<String>, _| all.iter().flat_map(|start| PEGS.map(|peg| format!("{start}{peg}"))).collect();
    (0..disks).fold(vec![String::new()], longer)
}

fn magnets_code(places: &str, has_minus_up: impl Fn(char) -> bool) -> String {
    let flipped: String = PEGS.into_iter().filter(|&peg| places.contains(peg) && has_minus_up(peg)).collect();
    if flipped.is_empty() { places.to_owned() } else { format!("{places}f{flipped}") }
}

fn magnets_positions(disks: usize) -> Vec<String> {
    let flips = ["", "1", "2", "3", "12", "13", "23", "123"];
    let turned = |places: &String| flips.map(|flipped| magnets_code(places, |peg| flipped.contains(peg)));
    let mut all: Vec<String> = places(disks).iter().flat_map(turned).collect();
    all.sort();
    all.dedup();
    all
}

fn magnets_moves(position: &str) -> Vec<String> {
    let (places, flipped) = position.split_once('f').unwrap_or((position, ""));
    let mut found = Vec::new();
    for (from, to) in PEGS.iter().flat_map(|&from| PEGS.map(|to| (from, to))).filter(|(from, to)| from != to)
    {
        let lands_minus_up = !flipped.contains(from);
        let takes = |disk| {
            places.rfind(to).is_none_or(|under| under < disk && flipped.contains(to) == lands_minus_up)
        };
        if let Some(disk) = places.rfind(from).filter(|&disk| takes(disk)) {
            let after = format!("{}{to}{}", &places[..disk], &places[disk + 1..]);
            found.push(magnets_code(
                &after,
                |peg| if peg == to { lands_minus_up } else { flipped.contains(peg) },
            ));
        }
    }
    found
}

/// Every move of either toy can be reversed, so the search goes out from the goals. Gives how many positions have no way.
fn assert_agrees(
    code: &str,
    positions: &[String],
    is_goal: impl Fn(&str) -> bool,
    moves: fn(&str) -> Vec<String>,
) -> usize {
    let mut queue: VecDeque<String> =
        positions.iter().filter(|position| is_goal(position)).cloned().collect();
    let mut distances: HashMap<String, u32> = queue.iter().map(|goal| (goal.clone(), 0)).collect();
    while let Some(position) = queue.pop_front() {
        let distance = distances[&position] + 1;
        for next in moves(&position) {
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back(next);
                distance
            });
        }
    }
    let solver = draft(code);
    let read = |text: &String| solver.puzzle().read_position(&text.replace(' ', "")).unwrap();
    for text in positions {
        let (position, expected) = (read(text), distances.get(text).copied());
        assert_eq!(solver.distance(position), expected, "{code} at {text}");
        assert_eq!(solver.puzzle().is_goal(position), expected == Some(0));
        assert!(
            solver.puzzle().moves(position).map(|(_, next)| next).eq(moves(text).iter().map(read)),
            "{text}"
        );
    }
    positions.len() - distances.len()
}

#[test]
fn twins_agree_on_every_position_of_every_size_and_on_every_goal_of_the_small_ones() {
    for sizes in 1..=4 {
        let (positions, start) = (twins_positions(sizes), "11".repeat(sizes));
        let is_gathered = |position: &str| !position.contains(['1', '2']);
        assert_eq!(assert_agrees(&format!("twins:{start}"), &positions, is_gathered, twins_moves), 0);
        for goal in positions.iter().step_by([1, 1, 97, 15_001][sizes - 1]) {
            let code = format!("twins:{start}-{goal}");
            assert_eq!(assert_agrees(&code, &positions, |position| position == goal, twins_moves), 0);
        }
    }
}

#[test]
fn magnets_agree_on_every_position_of_every_size_and_on_every_goal_of_the_small_ones() {
    for disks in 1..=6 {
        let positions = magnets_positions(disks);
        for goal in places(disks).iter().rev().step_by(if disks <= 4 { 1 } else { 101 }) {
            let code = format!("magnets:{}-{goal}", "1".repeat(disks));
            let stuck =
                assert_agrees(&code, &positions, |position| position.starts_with(goal), magnets_moves);
            assert_eq!(stuck > 0, disks > 2, "{code}");
        }
    }
}

#[test]
fn known_minimums() {
    for (code, minimum) in [
        ("twins:1111", 6),
        ("twins:1111-3333", 11),
        ("twins:121212-212121", 25),
        ("twins:122112-212121", 29),
        ("twins:11x11-1212", 10),
        ("magnets:111", 11),
        ("magnets:11111", 83),
        ("magnets:1123f2", 27),
    ] {
        let solver = Solver::new(puzzle(code));
        assert_eq!(solver.minimum(), minimum, "{code}");
        assert_eq!(solver.path(solver.puzzle().start()).count(), minimum as usize);
        assert_eq!(solver.puzzle().to_string(), code);
    }
}

#[test]
fn a_code_is_refused_exactly_where_there_is_no_way() {
    for position in magnets_positions(4) {
        let code = format!("magnets:{position}");
        let solver = draft(&code);
        let has_no_way = solver.distance(solver.puzzle().start()).is_none();
        assert_eq!(code.parse::<Puzzle>() == Err(CodeFault::NoSolution), has_no_way, "{code}");
    }
}
