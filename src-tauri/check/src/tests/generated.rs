//! Right and wrong solutions, printed through sentence patterns that nobody chose.

use std::cell::Cell;

use hanoi_puzzle::testing::seeded;
use proptest::{collection::vec, prelude::*, sample::select, test_runner::TestRunner};

use super::{Step, check, is_solved, printed, solution};
use crate::{Answers, DiskOrder, Order, verdict::Grade};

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
const OWN_NAMES: [[&str; 3]; 7] = [
    ["From", "Via", "To"],
    ["10", "20", "30"],
    ["S", "A", "D"],
    ["origem", "apoio", "destino"],
    ["S", "H", "Z"],
    ["Первый", "Второй", "Третий"],
    ["甲", "丙", "丁"],
];

/// The words of these show the order, or it is the usual one.
const ENGLISH: [&str; 6] = [
    "Move disk {d} from {f} to {t}",
    "{i}. Take ring {d} off rod {f} and put it on rod {t}",
    "Move {d} to {t} from {f}",
    "{f} -> {t}",
    "{d}: {f}-{t}",
    "({f}, {t})",
];

#[derive(Debug, Clone, Copy)]
enum Bug {
    Missing(usize),
    Twice(usize),
    Backwards(usize),
    OtherTarget(usize),
    CutShort(usize),
    /// The recursion passes on its pegs in these orders.
    Arguments([usize; 3], [usize; 3]),
    /// The first call has its pegs in this order.
    FirstCall([usize; 3]),
    AllBackwards,
    MissingBaseCase,
    /// The recursion goes on to a disk 0.
    ExtraBaseCase,
    BaseCaseTwice,
    /// A disk 0 is printed with no pegs.
    EmptyBaseCase,
    UpsideDown,
    OneDiskNumber(usize),
    DiskNumbersTooHigh,
}

/// The place of the empty name, after those of the pegs.
const NO_PEG: usize = 3;

/// `pegs` are the source, the target and the spare.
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
    let each =
        |change: &dyn Fn(Step) -> Vec<Step>| solution(disks, 0, 2).into_iter().flat_map(change).collect();
    let renumbered =
        |number: &dyn Fn(usize) -> usize| each(&|(disk, from, to)| vec![(number(disk), from, to)]);
    match bug {
        Bug::Missing(at) => drop(steps.remove(at % count)),
        Bug::Twice(at) => steps.insert(at % count, steps[at % count]),
        Bug::Backwards(at) => {
            steps[at % count] = (steps[at % count].0, steps[at % count].2, steps[at % count].1)
        }
        Bug::OtherTarget(at) => steps[at % count].2 = 3 - steps[at % count].1 - steps[at % count].2,
        Bug::CutShort(at) => steps.truncate(count - 1 - at % 3),
        Bug::Arguments(first, second) => steps = mixed_up(disks, [0, 2, 1], [first, second]),
        Bug::FirstCall([from, to, _]) => steps = solution(disks, from, to),
        Bug::AllBackwards => steps = each(&|(disk, from, to)| vec![(disk, to, from)]),
        Bug::MissingBaseCase => steps.retain(|step| step.0 > 1),
        Bug::ExtraBaseCase => {
            steps =
                solution(disks + 1, 0, 2).into_iter().map(|(disk, from, to)| (disk - 1, from, to)).collect()
        }
        Bug::BaseCaseTwice => steps = each(&|step| vec![step; if step.0 == 1 { 2 } else { 1 }]),
        Bug::EmptyBaseCase => steps = [steps, vec![(0, NO_PEG, NO_PEG)]].concat(),
        Bug::UpsideDown => steps = renumbered(&|disk| disks + 1 - disk),
        Bug::OneDiskNumber(number) => steps = renumbered(&|_| number),
        Bug::DiskNumbersTooHigh => steps = renumbered(&|disk| disk + 1),
    }
    steps
}

/// Whether the steps solve the tower, or else the place of the first bad one.
fn truth(disks: usize, steps: &[Step], are_disks_named: bool) -> Result<bool, usize> {
    let mut pegs = [(1..=disks).rev().collect(), Vec::new(), Vec::new(), Vec::new()];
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

/// How a program prints its moves.
#[derive(Debug, Clone)]
struct Style {
    heading: String,
    pattern: String,
    names: [&'static str; 3],
}

impl Style {
    fn print(&self, steps: &[Step]) -> String {
        let [left, middle, right] = self.names;
        self.heading.clone() + &printed(&self.pattern, [left, middle, right, ""], steps)
    }

    /// What the teacher who set it knows.
    fn answers(&self) -> Answers {
        let is_source_first = self.pattern.find("{f}") < self.pattern.find("{t}");
        Answers {
            pegs: self.names.join(","),
            order: Some(if is_source_first { Order::SourceFirst } else { Order::TargetFirst }),
            disks: Some(DiskOrder::SmallestFirst),
        }
    }
}

/// Mostly a sentence of random words with its fields in any order, under a heading in the same script.
fn styles() -> impl Strategy<Value = Style> {
    let fields = prop_oneof![
        Just(vec!["{f}", "{t}"]),
        Just(vec!["{d}", "{f}", "{t}"]).prop_shuffle(),
        Just(vec!["{i}", "{d}", "{f}", "{t}"]).prop_shuffle(),
        Just(vec!["{i}", "{d}", "{f}", "{t}"]),
    ];
    let words = select(&WORDS[..]).prop_flat_map(|script| vec(script, 8));
    let english = prop::option::weighted(0.2, select(&ENGLISH[..]));
    let names = prop_oneof![2 => select(&PLACED_NAMES[..]), 1 => select(&OWN_NAMES[..])];
    let choices = (fields, words, vec(select(&MARKS[..]), 5), english, 0..3_usize, names);
    choices.prop_map(|(fields, words, marks, english, heading, names)| {
        let parts = fields
            .iter()
            .zip(&words)
            .zip(&marks)
            .map(|((field, word), mark)| format!("{word} {field}{mark}"));
        Style {
            heading: ["", "{a} {b}\n", "{a} 3 {b}: "][heading]
                .replace("{a}", &words[6])
                .replace("{b}", &words[7]),
            pattern: english.map_or_else(|| parts.collect(), str::to_owned),
            names,
        }
    })
}

fn single_mistakes() -> impl Strategy<Value = Bug> {
    let kinds = select(vec![Bug::Missing, Bug::Twice, Bug::Backwards, Bug::OtherTarget, Bug::CutShort]);
    (kinds, 0..99_usize).prop_map(|(kind, at)| kind(at))
}

fn bugs() -> impl Strategy<Value = Bug> {
    use Bug::*;
    let order = || Just([0, 1, 2]).prop_shuffle();
    let whole = vec![
        AllBackwards,
        MissingBaseCase,
        ExtraBaseCase,
        BaseCaseTwice,
        EmptyBaseCase,
        UpsideDown,
        DiskNumbersTooHigh,
    ];
    prop_oneof![
        3 => single_mistakes(),
        2 => (order(), order()).prop_map(|(first, second)| Arguments(first, second)),
        2 => order().prop_map(FirstCall),
        1 => (0..6_usize).prop_map(OneDiskNumber),
        7 => select(whole),
    ]
}

fn tower(disks: usize) -> String {
    "1".repeat(disks)
}

#[test]
fn no_student_s_bug_is_ever_solved() {
    // How many lists were wrong, and how many of them got a verdict once the teacher had answered.
    let (wrong, judged) = (Cell::new(0), Cell::new(0));
    let outcome =
        TestRunner::new(seeded(5_000)).run(&(3..6_usize, bugs(), styles()), |(disks, bug, style)| {
            let steps = steps(disks, bug);
            if truth(disks, &steps, style.pattern.contains("{d}")) == Ok(true) {
                return Ok(());
            }
            wrong.set(wrong.get() + 1);
            let text = style.print(&steps);
            // Backwards moves in unknown words that name the target first are, letter for letter, a right list.
            let is_right_as_printed = matches!(bug, Bug::AllBackwards)
                && style.answers().order == Some(Order::TargetFirst)
                && !ENGLISH.contains(&&*style.pattern);
            prop_assert!(
                is_right_as_printed || !check(&tower(disks), &text).is_ok_and(|list| is_solved(&list)),
                "{}",
                text
            );

            let Ok(list) = crate::check(&tower(disks), &style.answers(), &text) else { return Ok(()) };
            prop_assert!(!is_solved(&list), "{}", text);
            judged.set(judged.get() + usize::from(list.verdict.question.is_none()));
            Ok(())
        });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(wrong.get() > 4_000 && 100 * judged.get() > 80 * wrong.get(), "{judged:?} of {wrong:?}");
}

#[test]
fn a_right_list_is_never_called_wrong_and_the_teacher_s_answers_settle_it() {
    let (all, read) = (Cell::new(0), Cell::new(0));
    let outcome = TestRunner::new(seeded(2_000)).run(&(3..6_usize, styles()), |(disks, style)| {
        let text = style.print(&solution(disks, 0, 2));
        all.set(all.get() + 1);
        let Ok(list) = check(&tower(disks), &text) else { return Ok(()) };
        read.set(read.get() + 1);
        prop_assert!(matches!(list.verdict.grade, Grade::Perfect | Grade::Unconfirmed), "{}", text);
        let settled = crate::check(&tower(disks), &style.answers(), &text);
        prop_assert!(settled.is_ok_and(|list| is_solved(&list)), "{}", text);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(100 * read.get() > 95 * all.get(), "{read:?} of {all:?}");
}

#[test]
fn a_single_mistake_is_blamed_on_its_own_line() {
    let blamed = Cell::new(0);
    let outcome = TestRunner::new(seeded(1_000)).run(
        &(3..6_usize, single_mistakes(), styles()),
        |(disks, bug, style)| {
            let steps = steps(disks, bug);
            let text = style.print(&steps);
            let Ok(list) = crate::check(&tower(disks), &style.answers(), &text) else { return Ok(()) };
            let Some(mistake) = list.verdict.mistake else { return Ok(()) };
            blamed.set(blamed.get() + 1);
            let place = mistake.line - 1 - style.heading.matches('\n').count();
            prop_assert_eq!(Err(place), truth(disks, &steps, style.pattern.contains("{d}")), "{}", text);
            Ok(())
        },
    );
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(blamed.get() > 700, "{blamed:?}");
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
        let verdict =
            check(&tower(disks), &text).map(|list| (is_solved(&list), list.verdict.assumed.skipped_count));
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
    let cases = (3..5_usize, prop::option::of(single_mistakes()), vec((notation, gap), 16), names);
    let outcome = TestRunner::new(seeded(2_000)).run(&cases, |(disks, bug, typing, names)| {
        let steps = bug.map_or_else(|| solution(disks, 0, 2), |bug| steps(disks, bug));
        let typed = |(&step, (notation, gap)): (&Step, &(&str, &str))| {
            printed(notation, names, &[step]).replace('\n', gap)
        };
        let text: String = steps.iter().zip(&typing).map(typed).collect();
        let list = check(&tower(disks), &text).unwrap_or_else(|fault| panic!("{fault:?} for\n{text}"));
        let found =
            list.verdict.mistake.as_ref().map_or(Ok(is_solved(&list)), |mistake| Err(mistake.number - 1));
        prop_assert_eq!(found, truth(disks, &steps, false), "{}", text);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
