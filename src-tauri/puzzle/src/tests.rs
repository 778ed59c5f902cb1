use std::{collections::HashSet, mem::discriminant};

use serde_json::{from_value, json};

use super::*;
use crate::{
    testing::{puzzle, samples},
    text::{fold, is_blank},
};

#[test]
fn codes_are_read_as_people_send_them() {
    for (typed, code) in [
        ("11111-33333", "11111"),
        (" \"4PEGS: 1111 \"\n", "4pegs:1111"),
        ("“331 – 113”.", "331-113"),
        ("｢331ｰ113｣｡", "331-113"),
        ("331—113", "331-113"),
        ("４ｐｅｇｓ：１１２－ＡＮＹ", "4pegs:112-any"),
        ("`cca-AAC`", "331-113"),
        ("\u{FEFF}11\u{200B}1\u{A0}", "111"),
        ("Cyclic:5pegs:ABCDE", "5pegs:cyclic:12345"),
        ("https://example.org/hanoi/#4pegs:1111", "4pegs:1111"),
        ("“https://example.org/?from=chat#4pegs%3A1111”.", "4pegs:1111"),
        ("#331%E2%80%93113", "331-113"),
        ("https://example.org/#331-113?utm_source=x&utm_medium=2", "331-113"),
        ("#4pegs:1111&fbclid=x", "4pegs:1111"),
        ("Twins: AAX AA – AB AB.", "twins:11x11-1212"),
        ("twins:twins:1111-3333", "twins:1111-3333"),
        ("MAGNETS:aabcFB", "magnets:1123f2"),
        ("magnets:1323 f 3 2-3333", "magnets:1323f23"),
    ] {
        assert_eq!(puzzle(typed).to_string(), code);
    }
}

#[test]
fn a_wrong_code_names_its_fault() {
    let option = |option: &str| option.to_owned();
    for (typed, fault) in [
        ("", CodeFault::NoStart),
        ("cyclic:", CodeFault::NoStart),
        ("111-", CodeFault::NoGoal),
        (" 1４1", CodeFault::NotAPeg { character: '４', at: 3, pegs: 3, last_letter: 'C' }),
        ("111-2-2", CodeFault::NotAPeg { character: '-', at: 6, pegs: 3, last_letter: 'C' }),
        ("6pegs:111", CodeFault::UnknownOption { option: option("6pegs") }),
        ("cyclic:adjacent:1", CodeFault::ConflictingOption { option: option("adjacent") }),
        ("11111111111", CodeFault::TooManyDisks { disks: 11, most: 10 }),
        ("5pegs:111111111", CodeFault::TooManyDisks { disks: 9, most: 8 }),
        ("adjacent:111111111", CodeFault::TooManyDisks { disks: 9, most: 8 }),
        ("111-22", CodeFault::GoalLength { start: 3, goal: 2 }),
        ("111-22222222222", CodeFault::GoalLength { start: 3, goal: 11 }),
        ("333", CodeFault::StartsSolved),
        ("twins:33x33", CodeFault::StartsSolved),
        ("magnets:33f3", CodeFault::StartsSolved),
        ("magnets:123", CodeFault::NoSolution),
        ("twins:magnets:11", CodeFault::ConflictingOption { option: option("magnets") }),
        ("4pegs:twins:11", CodeFault::ConflictingOption { option: option("twins") }),
        ("magnets:4pegs:11", CodeFault::ConflictingOption { option: option("4pegs") }),
        ("cyclic:twins:11", CodeFault::ConflictingOption { option: option("twins") }),
        ("twins:1111-any", CodeFault::AnyPegRefused),
        ("magnets:11-any", CodeFault::AnyPegRefused),
        ("twins:111", CodeFault::HalfAPair),
        ("twins:1111-333", CodeFault::HalfAPair),
        ("twins:1111-33", CodeFault::GoalLength { start: 4, goal: 2 }),
        ("twins:12x11", CodeFault::MisplacedSwap { at: 9 }),
        ("twins:11xx", CodeFault::MisplacedSwap { at: 10 }),
        ("twins:1111111111", CodeFault::TooManyDisks { disks: 10, most: 8 }),
        ("magnets:1111111", CodeFault::TooManyDisks { disks: 7, most: 6 }),
        ("magnets:111f", CodeFault::NoStackNamed),
        ("magnets:111f2", CodeFault::NoStackThere { peg: 2 }),
        ("magnets:111-222f2", CodeFault::SidesInGoal),
        ("11x", CodeFault::NotAPeg { character: 'x', at: 3, pegs: 3, last_letter: 'C' }),
        ("https://example.org/#", CodeFault::NoStart),
        ("#1%FF", CodeFault::NotAPeg { character: '\u{FFFD}', at: 2, pegs: 3, last_letter: 'C' }),
        ("11#22", CodeFault::NotAPeg { character: '#', at: 3, pegs: 3, last_letter: 'C' }),
        (&"1".repeat(201), CodeFault::TooLong { most: 200 }),
    ] {
        assert_eq!(typed.parse::<Puzzle>(), Err(fault), "{typed}");
    }
}

#[test]
fn each_rule_refuses_with_its_own_reason() {
    let check = |code, from, to| puzzle(code).check(puzzle(code).start(), from, to);
    assert_eq!(check("112", 3, 1), Err(Illegal::EmptyPeg { peg: 3 }));
    assert_eq!(check("112", 1, 2), Err(Illegal::TooBig { disk: 2, onto: 1 }));
    assert_eq!(check("112", 1, 4), Err(Illegal::NoSuchPeg));
    assert_eq!(check("cyclic:113", 3, 2), Err(Illegal::NotNext { from: 3, next: 1 }));
    assert_eq!(check("adjacent:111", 1, 3), Err(Illegal::NotNeighbour));
    assert_eq!(check("twins:1112", 1, 2), Ok(Move { disk: 1, from: 1, to: 2 }));
    assert_eq!(check("twins:1122", 1, 2), Err(Illegal::TooBig { disk: 2, onto: 1 }));
    assert_eq!(check("magnets:12", 2, 1), Err(Illegal::LikeSides { are_plus: true }));
    assert_eq!(check("magnets:12f12", 2, 1), Err(Illegal::LikeSides { are_plus: false }));
    assert_eq!(check("magnets:12", 1, 2), Err(Illegal::TooBig { disk: 2, onto: 1 }));
}

#[test]
fn a_position_travels_as_its_stacks_and_nothing_else_passes_for_one() {
    let position = puzzle("4pegs:1311").start();
    assert_eq!(json!(position), json!([[4, 2, 1], [], [3], []]));
    assert_eq!(from_value::<Position>(json!(position)).unwrap(), position);
    for code in ["twins:11x12", "magnets:1123f2"] {
        assert_eq!(from_value::<Position>(json!(puzzle(code).start())).unwrap(), puzzle(code).start());
    }
    let disk = |size: u8, kind: &str| json!({ "size": size, "kind": kind });
    let eleven: Vec<u8> = (1..=11).rev().collect();
    for stacks in [
        json!([[1, 2], [], []]),
        json!([[2], [2], [1]]),
        json!([[3], [1], []]),
        json!([[1], []]),
        json!([[], [], [], [], [], [1]]),
        json!([eleven, [], []]),
        json!([[200], [], []]),
        json!([[disk(1, "dark")], [], []]),
        json!([[disk(1, "dark")], [1], []]),
        json!([[disk(2, "plusUp"), disk(1, "minusUp")], [], []]),
        json!([[disk(1, "plusUp")], [disk(1, "minusUp")], []]),
        json!([[disk(1, "eitherUp")], [], []]),
    ] {
        assert!(from_value::<Position>(stacks.clone()).is_err(), "{stacks}");
    }
}

#[test]
fn any_text_reads_back_or_has_a_fault_that_is_true_of_it() {
    let (mut puzzles, mut faults) = (0, HashSet::new());
    let near_codes = "((4pegs|5pegs|cyclic|adjacent|6pegs):){0,2}[1-3]{0,11}(-(any|[1-4]{0,3}))?";
    let near_toys =
        "twins:([1-3]{2}x?){0,5}1?(-(any|[1-3x]{1,5}))?|magnets:[1-3]{0,7}(f[1-3]{0,2})?(-[1-3f]{1,4})?";
    let pattern = format!(".*|(4pegs|5pegs|cyclic|any|[0-6a-f:. –-]){{0,14}}|{near_codes}|{near_toys}");
    for text in samples(&pattern, 3_000) {
        let fault = match text.parse::<Puzzle>() {
            Ok(puzzle) => {
                assert_eq!(puzzle.to_string().parse(), Ok(puzzle));
                puzzles += 1;
                continue;
            }
            Err(fault) => fault,
        };
        faults.insert(discriminant(&fault));
        let text = link::code_in(&text);
        let kept: String = text.chars().filter(|&c| !is_blank(c) && !notation::is_quote(fold(c))).collect();
        let folded: String = kept.chars().map(fold).collect();
        let positions = folded.strip_suffix('.').unwrap_or(&folded).rsplit(':').next().unwrap();
        let (start, goal) = positions.split_once('-').unwrap_or((positions, "none"));
        let count = |side: &str| side.split('f').next().unwrap().replace('x', "").len();
        let is_true = match &fault {
            CodeFault::NoStart => start.is_empty(),
            CodeFault::NoGoal => goal.is_empty(),
            CodeFault::TooLong { most } => text.chars().count() > *most,
            CodeFault::UnknownOption { option } | CodeFault::ConflictingOption { option } => {
                kept.contains(option)
            }
            CodeFault::NotAPeg { character, at, .. } => text.chars().nth(at - 1) == Some(*character),
            CodeFault::TooManyDisks { disks, most } => count(start) == *disks && *disks > usize::from(*most),
            CodeFault::GoalLength { start: in_start, goal: in_goal } => {
                (count(start), count(goal)) == (*in_start, *in_goal) && in_start != in_goal
            }
            CodeFault::NoSolution => Puzzle::parse_draft(&text)
                .is_ok_and(|draft| Solver::new(draft).distance(draft.start()).is_none()),
            CodeFault::HalfAPair => count(start) % 2 == 1 || count(goal) % 2 == 1,
            CodeFault::MisplacedSwap { at } => text.chars().nth(at - 1) == Some('x'),
            CodeFault::NoStackNamed => start.ends_with('f'),
            CodeFault::NoStackThere { peg } => {
                let (places, flipped) = start.split_once('f').unwrap();
                flipped.contains(&peg.to_string()) && !places.contains(&peg.to_string())
            }
            CodeFault::SidesInGoal => goal.contains('f'),
            CodeFault::AnyPegRefused => goal == "any",
            CodeFault::StartsSolved => {
                Puzzle::parse_draft(&text).is_ok_and(|draft| draft.is_goal(draft.start()))
            }
        };
        assert!(is_true, "{text:?}: {fault}");
    }
    assert!(puzzles > 50, "{puzzles}");
    assert_eq!(faults.len(), 15, "every fault but a code that is too long");
}

#[test]
fn a_size_is_home_while_it_and_every_larger_one_are_where_the_goal_has_them() {
    for (code, position, sizes) in [
        ("111", "133", 0),
        ("111", "313", 1),
        ("111", "333", 3),
        ("111-321", "323", 2),
        ("111-any", "111", 0),
        ("111-any", "223", 2),
        ("twins:1111", "33x13", 1),
        ("twins:1111-3333", "33x33", 0),
        ("twins:1111-3333", "3333x", 1),
        ("twins:1111-1233", "2133", 0),
        ("magnets:111", "331f3", 2),
    ] {
        let puzzle = puzzle(code);
        assert_eq!(puzzle.sizes_home(puzzle.read_position(position).unwrap()), sizes, "{position} of {code}");
    }
}
