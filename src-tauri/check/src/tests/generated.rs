//! Right and wrong solutions, printed through sentence patterns that nobody chose.

use std::cell::Cell;

use hanoi_puzzle::testing::seeded;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};

use super::{Step, printed, solution};
use crate::{check, disks::DiskNumbers};

/// Three letters or more, so that none is a word that the checker knows.
const WORDS: [&str; 7] = [
    "[qxz][a-z]{2,6}",
    "[а-я]{3,7}",
    "[α-ω]{3,6}",
    "[ب-غ]{3,6}",
    "[一-乿]{1,3}",
    "[가-깋]{1,3}",
    "[ぁ-ん]{1,3}",
];
const MARKS: [&str; 8] = [" ", " ", " ", ", ", ": ", " (", ") ", " '"];
const PLACED_NAMES: [[&str; 3]; 7] = [
    ["A", "B", "C"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["X", "Y", "Z"],
    ["Ａ", "Ｂ", "Ｃ"],
    ["left", "middle", "right"],
    ["source", "spare", "target"],
];
const OWN_NAMES: [[&str; 3]; 4] =
    [["origem", "apoio", "destino"], ["S", "H", "Z"], ["Первый", "Второй", "Третий"], ["甲", "丙", "丁"]];

#[derive(Debug, Clone, Copy)]
enum Bug {
    None,
    Missing(usize),
    Twice(usize),
    Backwards(usize),
    OtherTarget(usize),
    CutShort(usize),
    /// The recursion passes on its pegs in these orders.
    Arguments([usize; 3], [usize; 3]),
}

fn mixed_up(disks: usize, pegs: [usize; 3], orders: [[usize; 3]; 2]) -> Vec<Step> {
    let call = |order: [usize; 3]| mixed_up(disks - 1, order.map(|place| pegs[place]), orders);
    if disks == 0 {
        Vec::new()
    } else {
        [call(orders[0]), vec![(disks, pegs[0], pegs[1])], call(orders[1])].concat()
    }
}

fn steps(disks: usize, bug: Bug) -> Vec<Step> {
    let mut steps = solution(disks, 0, 2);
    let count = steps.len();
    match bug {
        Bug::None => {}
        Bug::Missing(at) => drop(steps.remove(at % count)),
        Bug::Twice(at) => steps.insert(at % count, steps[at % count]),
        Bug::Backwards(at) => {
            steps[at % count] = (steps[at % count].0, steps[at % count].2, steps[at % count].1)
        }
        Bug::OtherTarget(at) => steps[at % count].2 = 3 - steps[at % count].1 - steps[at % count].2,
        Bug::CutShort(at) => steps.truncate(count - 1 - at % 3),
        Bug::Arguments(first, second) => steps = mixed_up(disks, [0, 2, 1], [first, second]),
    }
    steps
}

/// Whether the steps solve the tower, or else the place of the first bad one.
fn truth(disks: usize, steps: &[Step], are_disks_named: bool) -> Result<bool, usize> {
    let mut pegs = [(1..=disks).rev().collect(), Vec::new(), Vec::new()];
    for (place, &(named, from, to)) in steps.iter().enumerate() {
        let was_solved = pegs[2].len() == disks;
        let disk = pegs[from].pop().filter(|&disk| disk == named || !are_disks_named).ok_or(place)?;
        if was_solved || pegs[to].last().is_some_and(|&under| under < disk) {
            return Err(place);
        }
        pegs[to].push(disk);
    }
    Ok(pegs[2].len() == disks)
}

/// A sentence with its fields in any order, and a heading in the same script.
fn patterns() -> impl Strategy<Value = (String, String)> {
    let fields = prop_oneof![
        Just(vec!["{f}", "{t}"]),
        Just(vec!["{d}", "{f}", "{t}"]).prop_shuffle(),
        Just(vec!["{i}", "{d}", "{f}", "{t}"]).prop_shuffle(),
        Just(vec!["{i}", "{d}", "{f}", "{t}"]),
    ];
    let words = select(&WORDS[..]).prop_flat_map(|script| vec(script, 8));
    (fields, words, vec(select(&MARKS[..]), 5), 0..3_usize).prop_map(|(fields, words, marks, headings)| {
        let parts = fields
            .iter()
            .zip(&words)
            .zip(&marks)
            .map(|((field, word), mark)| format!("{word} {field}{mark}"));
        let heading =
            ["", "{a} {b}\n", "{a} 3 {b}: "][headings].replace("{a}", &words[6]).replace("{b}", &words[7]);
        (parts.collect(), heading)
    })
}

fn bugs() -> impl Strategy<Value = Bug> {
    let order = || Just([0, 1, 2]).prop_shuffle();
    prop_oneof![
        3 => Just(Bug::None),
        1 => (0..99_usize).prop_map(Bug::Missing),
        1 => (0..99_usize).prop_map(Bug::Twice),
        1 => (0..99_usize).prop_map(Bug::Backwards),
        1 => (0..99_usize).prop_map(Bug::OtherTarget),
        1 => (0..99_usize).prop_map(Bug::CutShort),
        1 => (order(), order()).prop_map(|(first, second)| Bug::Arguments(first, second)),
    ]
}

#[test]
fn every_verdict_is_right_or_a_refusal() {
    let names = prop_oneof![3 => select(&PLACED_NAMES[..]), 1 => select(&OWN_NAMES[..])];
    let cases = (3..6_usize, bugs(), patterns(), names);
    // Of right lists and of wrong ones: how many there were, and how many got a verdict.
    let tally = Cell::new([[0; 2]; 2]);
    let outcome = TestRunner::new(seeded(3_000)).run(&cases, |(disks, bug, (pattern, heading), names)| {
        let steps = steps(disks, bug);
        let text = heading.clone() + &printed(&pattern, names, &steps);
        let verdict = check(&"1".repeat(disks), &text);
        let mut counts = tally.get();
        let [all, judged] = &mut counts[usize::from(truth(disks, &steps, true) != Ok(true))];
        (*all, *judged) = (*all + 1, *judged + u32::from(verdict.is_ok()));
        tally.set(counts);
        let Ok(verdict) = verdict else { return Ok(()) };

        // The list is held to what the verdict says that it assumed.
        let assumed = &verdict.assumed;
        let peg = |peg: usize| match assumed.are_names_guessed {
            true => assumed.peg_names.iter().position(|name| name.as_deref() == Some(names[peg])).unwrap(),
            false => peg,
        };
        let is_reversed =
            assumed.is_target_first.unwrap_or(false) != (pattern.find("{t}") < pattern.find("{f}"));
        let as_read = |&(disk, from, to): &Step| {
            if is_reversed { (disk, peg(to), peg(from)) } else { (disk, peg(from), peg(to)) }
        };
        let are_disks_named = !matches!(assumed.disk_numbers, None | Some(DiskNumbers::NotRead));
        let expected = truth(disks, &steps.iter().map(as_read).collect::<Vec<_>>(), are_disks_named);
        let first_line = 1 + heading.matches('\n').count();
        let found =
            verdict.mistake.as_ref().map_or(Ok(verdict.solved), |mistake| Err(mistake.line - first_line));
        prop_assert_eq!(found, expected, "{}\n{:?}", text, assumed);
        // No assumption may cost a right list its marks.
        prop_assert!(verdict.solved || truth(disks, &steps, true) != Ok(true), "{}", text);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    let [[right, right_judged], [wrong, wrong_judged]] = tally.get();
    assert!(100 * right_judged > 90 * right && 100 * wrong_judged > 65 * wrong, "{:?}", tally.get());
}

/// Ways to write a move in so many words, without a count and with one.
const NOTATIONS: [&[&str]; 2] = [
    &[
        "{f}-{t}",
        "{f} {t}",
        "{f} => {t}",
        "({f}, {t})",
        "Move {f} to {t}",
        "peg {f} -> peg {t}",
        "Move top of {f} to {t}",
        "Move a disk from {f} to {t}",
        "Move disk {d} from rod {f} to rod {t}",
        "Move ring {d} from pole {f} onto pole {t}",
        "Move disk {d} to {t} from {f}",
        "{f} -> {t} (disk {d})",
    ],
    &["{i}. {f}-{t}", "{i}) {f} -> {t}", "Step {i}: {f} -> {t}", "Move {i}: disk {d} from {f} to {t}"],
];

#[test]
fn a_typed_solution_may_change_its_notation_from_line_to_line() {
    let notations = select(&NOTATIONS[..]).prop_flat_map(|all| vec(select(all), 2..4));
    let lines = notations.prop_flat_map(|few| vec(select(few), 15));
    let names = select(vec![["A", "B", "C"], ["1", "2", "3"], ["0", "1", "2"], ["left", "middle", "right"]]);
    let outcome = TestRunner::new(seeded(2_000)).run(&(2..5_usize, lines, names), |(disks, lines, names)| {
        let line = |(count, (pattern, step)): (usize, (&&str, Step))| {
            printed(&pattern.replace("{i}", &count.to_string()), names, &[step])
        };
        let text: String = (1..).zip(lines.iter().zip(solution(disks, 0, 2))).map(line).collect();
        let verdict = check(&"1".repeat(disks), &text).map(|verdict| (verdict.solved, verdict.skipped_count));
        prop_assert_eq!(verdict, Ok((true, 0)), "{}", text);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

#[test]
fn a_typed_list_may_have_any_number_of_moves_on_a_line() {
    let notation = select(vec!["{f}-{t}", "{f} -> {t}", "{f} to {t}", "{f}→{t}"]);
    let gap = select(vec![" ", ", ", "; ", "\n", ",\n"]);
    let names = select(vec![["A", "B", "C"], ["1", "2", "3"], ["left", "middle", "right"]]);
    let cases = (3..5_usize, bugs(), vec((notation, gap), 16), names);
    let outcome = TestRunner::new(seeded(2_000)).run(&cases, |(disks, bug, typing, names)| {
        let steps = steps(disks, bug);
        let typed = |(&step, (notation, gap)): (&Step, &(&str, &str))| {
            printed(notation, names, &[step]).replace('\n', gap)
        };
        let text: String = steps.iter().zip(&typing).map(typed).collect();
        let verdict =
            check(&"1".repeat(disks), &text).unwrap_or_else(|fault| panic!("{fault:?} for\n{text}"));
        let found = verdict.mistake.map_or(Ok(verdict.solved), |mistake| Err(mistake.number - 1));
        prop_assert_eq!(found, truth(disks, &steps, false), "{}", text);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
