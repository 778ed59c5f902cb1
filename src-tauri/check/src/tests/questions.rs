//! Lists that solve the puzzle only under a guess, and the answers that settle them.

use hanoi_puzzle::{Solver, testing::puzzle};
use serde_json::{Value, json};

use super::{Step, printed, solution, verdict};
use crate::{Answers, DiskOrder, ListFault, Order, check};

const LETTERS: [&str; 3] = ["A", "B", "C"];
const UNKNOWN_WORDS: &str = "Siirrä levy {d} paikasta {f} paikkaan {t}";
const ENGLISH: &str = "Lift disk {d} from {f} to {t}";

fn three(change: impl Fn(Step) -> Step) -> Vec<Step> {
    solution(3, 0, 2).into_iter().map(change).collect()
}

fn question(text: &str) -> Value {
    let mut verdict = verdict("111", text);
    assert_eq!(verdict["grade"], "unconfirmed", "{text}");
    verdict["question"].take()
}

/// The grade, with the line of a mistake.
fn settled(answers: &Answers, text: &str) -> String {
    let verdict = check("111", answers, text).unwrap_or_else(|fault| panic!("{fault:?} for\n{text}")).verdict;
    let line = verdict.mistake.map_or(String::new(), |mistake| format!(" at {}", mistake.line));
    format!("{:?}{line}", verdict.grade)
}

fn pegs(names: &str) -> Answers {
    Answers { pegs: names.to_owned(), ..Answers::default() }
}

fn order(order: Order) -> Answers {
    Answers { order: Some(order), ..Answers::default() }
}

fn disks(disks: DiskOrder) -> Answers {
    Answers { disks: Some(disks), ..Answers::default() }
}

#[test]
fn a_list_that_solves_only_backwards_asks_for_the_order() {
    let backwards = three(|(disk, from, to)| (disk, to, from));
    for pattern in [UNKNOWN_WORDS, "{f} {t}"] {
        let text = printed(pattern, LETTERS, &backwards);
        assert_eq!(question(&text), json!({ "type": "order" }));
        assert_eq!(settled(&order(Order::SourceFirst), &text), "Wrong at 1");
        assert_eq!(settled(&order(Order::TargetFirst), &text), "Perfect");
    }
    // No answer turns an arrow or a "from" round.
    for pattern in [ENGLISH, "{f} -> {t}", "{f}-{t}", "{t} <- {f}", "target={t} source={f}"] {
        for answers in [Answers::default(), order(Order::TargetFirst)] {
            assert_eq!(settled(&answers, &printed(pattern, LETTERS, &backwards)), "Wrong at 1");
            assert_eq!(settled(&answers, &printed(pattern, LETTERS, &solution(3, 0, 2))), "Perfect");
        }
    }
}

#[test]
fn names_of_a_list_s_own_ask_which_peg_is_which() {
    for [left, middle, right] in [
        ["Oak", "Elm", "Ash"],
        ["S", "A", "D"],
        ["A", "M", "B"],
        ["I", "II", "III"],
        ["10", "20", "30"],
        ["From", "Via", "To"],
        ["start", "spare", "end"],
    ] {
        let text = printed(ENGLISH, [left, middle, right], &solution(3, 0, 2));
        let names = question(&text)["names"].take().to_string();
        assert_eq!(names.to_lowercase(), json!([left, middle, right]).to_string().to_lowercase());
        assert_eq!(settled(&pegs(&format!("{left},{middle},{right}")), &text), "Perfect");
        assert_eq!(settled(&pegs(&format!("{left},{right},{middle}")), &text), "OtherPuzzle");
    }
}

#[test]
fn given_names_may_be_any_words_and_hold_for_the_lists_that_use_them() {
    for names in [
        ["Old Town", "New Town", "The Docks"],
        ["起始柱", "辅助柱", "目标柱"],
        ["src_peg", "tmp_peg", "dst_peg"],
        ["T3", "T1", "T2"],
        ["A", "C", "B"],
        ["0", "one", "2"],
    ] {
        let text = printed("{i}: {f} => {t}", names, &solution(3, 0, 2));
        assert_eq!(settled(&pegs(&names.join(", ").to_uppercase()), &text), "Perfect", "{text}");
    }
    let list = |names| printed(ENGLISH, names, &solution(3, 0, 2));
    for given in ["S,H,D;uno,dos,tres", " uno dos tres ；S，H，D;", "S,D,H; uno、dos、tres; S,H,D"] {
        let grades = [["S", "H", "D"], ["uno", "dos", "tres"], LETTERS, ["S", "A", "D"]];
        let grades = grades.map(|names| settled(&pegs(given), &list(names)));
        assert_eq!(grades, ["Perfect", "Perfect", "Perfect", "Unconfirmed"], "{given}");
    }
}

#[test]
fn names_that_are_not_one_for_each_peg_are_refused() {
    for given in ["A,B", "A,B,C,D", "A,a,C", "A,,C", "A,B,?", "A,B,C;X"] {
        assert_eq!(
            check("111", &pegs(given), "A-C").unwrap_err(),
            ListFault::PegNames { pegs: 3 },
            "{given}"
        );
    }
    let refusal = check("111", &pegs(&"A,B,C;".repeat(51)), "A-C").unwrap_err();
    assert_eq!(refusal, ListFault::TooManyPegNames { most: 50 });
}

#[test]
fn one_question_is_asked_at_a_time() {
    let text = printed(UNKNOWN_WORDS, ["S", "H", "D"], &three(|(disk, from, to)| (4 - disk, to, from)));
    let mut answers = Answers::default();
    let asked =
        |answers: &Answers| json!(check("111", answers, &text).unwrap().verdict.question)["type"].take();
    assert_eq!(asked(&answers), "pegs");
    answers.pegs = "S,H,D".to_owned();
    assert_eq!(asked(&answers), "order");
    answers.order = Some(Order::TargetFirst);
    assert_eq!(asked(&answers), "largestFirst");
    answers.disks = Some(DiskOrder::LargestFirst);
    assert_eq!(settled(&answers, &text), "Perfect");
}

#[test]
fn disks_numbered_from_the_largest_are_asked_about() {
    for (pattern, largest) in [(UNKNOWN_WORDS, 1), (ENGLISH, 1), (ENGLISH, 0)] {
        let text = printed(pattern, LETTERS, &three(|(disk, from, to)| (3 + largest - disk, from, to)));
        assert_eq!(question(&text), json!({ "type": "largestFirst" }));
        assert_eq!(settled(&disks(DiskOrder::SmallestFirst), &text), "Wrong at 1");
        assert_eq!(settled(&disks(DiskOrder::LargestFirst), &text), "Perfect");
    }
}

#[test]
fn a_number_that_does_not_follow_the_disks_is_asked_about_unless_it_counts_the_moves() {
    let text = printed(UNKNOWN_WORDS, LETTERS, &three(|(_, from, to)| (1, from, to)));
    assert_eq!(question(&text), json!({ "type": "number", "line": 2, "text": text.lines().nth(1) }));
    assert_eq!(settled(&disks(DiskOrder::SmallestFirst), &text), "Wrong at 2");
    assert_eq!(settled(&disks(DiskOrder::Ignored), &text), "Perfect");

    let sizes = printed(ENGLISH, LETTERS, &three(|(disk, from, to)| (10 * disk, from, to)));
    assert_eq!(question(&sizes)["type"], "number");
    let counted = printed(&UNKNOWN_WORDS.replace("{d}", "{i}"), LETTERS, &solution(3, 0, 2));
    assert_eq!(settled(&Answers::default(), &counted), "Perfect");
}

#[test]
fn a_line_with_a_move_s_shape_is_neither_skipped_nor_counted_into_a_pass() {
    let steps = solution(3, 0, 2);
    let list = |steps| printed(UNKNOWN_WORDS, LETTERS, steps);
    let odd = "Lopuksi vielä A sitten C";
    for (text, kind, line) in [
        (format!("{}{odd}", list(&steps)), "remark", 8),
        (format!("{odd}\n{}", list(&steps)), "remark", 1),
        (format!("{}{odd}", list(&steps[..6])), "move", 7),
        (format!("{odd}\n{}", list(&steps[1..])), "move", 1),
    ] {
        assert_eq!(question(&text), json!({ "type": kind, "line": line, "text": odd }));
    }
    let always_the_same = printed(&format!("{odd}\n{UNKNOWN_WORDS}"), LETTERS, &steps);
    assert!(matches!(
        check("111", &Answers::default(), &always_the_same),
        Err(ListFault::MoveOrRemark { .. })
    ));
    let arrows = printed("{f} -> {t}", LETTERS, &steps);
    for heading in ["Goal: A -> C", "The goal: A -> C"] {
        assert_eq!(question(&format!("{heading}\n{arrows}"))["type"], "remark");
    }
    assert_eq!(
        question(&format!("Goal: A -> C\n{}", printed("{f} -> {t}", LETTERS, &steps[1..])))["type"],
        "move"
    );
    let short_form = printed(ENGLISH, LETTERS, &steps) + "Lift disk 1 to A";
    assert!(matches!(
        check("111", &Answers::default(), &short_form),
        Err(ListFault::Unreadable { line: 8, .. })
    ));
    for empty in [" -> ", "A -> ", "None -> None", "Move disk 1 from C to"] {
        let found = check("111", &Answers::default(), &format!("{arrows}{empty}"));
        assert_eq!(found.map_or_else(|fault| fault.line(), |list| Some(list.verdict.mistake?.line)), Some(8));
    }
}

#[test]
fn pairs_of_pegs_are_enough_for_every_kind_of_puzzle() {
    let names = ["Oak", "Elm", "Ash", "Yew", "Fir"];
    for code in ["abc-cab", "4pegs:11111", "5pegs:11111", "cyclic:111-any", "adjacent:111"] {
        let solver = Solver::new(puzzle(code));
        let name = |peg: u8| names[usize::from(peg) - 1];
        let path = solver.path(solver.puzzle().start());
        let text: String = path.map(|(step, _)| format!("{} {}\n", name(step.from), name(step.to))).collect();
        assert_eq!(verdict(code, &text)["question"]["type"], "pegs", "{code}");
        let given = pegs(&names[..solver.puzzle().pegs().into()].join(","));
        assert_eq!(json!(check(code, &given, &text).unwrap().verdict)["grade"], "perfect", "{code}");
    }
}
