//! The kinds of thing that programs print.

use serde_json::{Value, json};

use super::{Step, check, is_solved, printed, solution, verdict};
use crate::ListFault;

const LETTERS: [&str; 3] = ["A", "B", "C"];
const NUMBERS: [&str; 3] = ["1", "2", "3"];
const SENTENCE: &str = "Lift disk {d} from {f} to {t}";

fn three(pattern: &str, names: [&str; 3]) -> String {
    printed(pattern, names, &solution(3, 0, 2))
}

/// What was assumed of a list that solves the tower of three.
fn solved(text: &str) -> Value {
    let mut verdict = verdict("111", text);
    assert_eq!(verdict["grade"], "perfect", "{text}");
    verdict["assumed"].take()
}

fn mistake(text: &str) -> (Value, Value) {
    let mut mistake = verdict("111", text)["mistake"].take();
    (mistake["line"].take(), mistake["reason"].take())
}

fn fault(text: &str) -> ListFault {
    check("111", text).map(|verdict| json!(verdict)).expect_err(text)
}

fn with_line(text: &str, number: usize, line: &str) -> String {
    (1..).zip(text.lines()).flat_map(|(at, old)| [if at == number { line } else { old }, "\n"]).collect()
}

fn without_first(text: &str) -> &str {
    text.split_once('\n').unwrap().1
}

/// Each from the bottom.
type Stacks = [Vec<usize>; 3];

/// Before each step, and after the last.
fn stacks(steps: &[Step]) -> Vec<Stacks> {
    let mut all = vec![[vec![3, 2, 1], vec![], vec![]]];
    for &(disk, from, to) in steps {
        let mut pegs = all[all.len() - 1].clone();
        pegs[from].retain(|&other| other != disk);
        pegs[to].push(disk);
        all.push(pegs);
    }
    all
}

#[test]
fn any_language_is_read() {
    for (pattern, names) in [
        ("Flytta skiva {d} från pinne {f} till pinne {t}", LETTERS),
        ("Lleva el aro {d} de {f} a {t}", LETTERS),
        ("第{i}回 柱{f}の{d}番を柱{t}へ", NUMBERS),
        ("{d}번 원판을 {f}에서 {t}로", LETTERS),
        ("Кладём {d}: {f} на {t}", ["А", "Б", "В"]),
        ("حرك من {f} إلى {t}", ["١", "٢", "٣"]),
        ("{f} -{d}-> {t}", NUMBERS),
        ("{t} <- {f}", LETTERS),
        ("Move disc {f} to {t}", NUMBERS),
        (r#"{"from": "{f}", "to": "{t}"}"#, LETTERS),
        ("{'disk': {d}, 'dest': '{t}', 'src': '{f}'}", ["left", "middle", "right"]),
        ("disk{d}:{f}Onto{t}", LETTERS),
        ("\u{1B}[1;32mdisk {d}\u{1B}[0m \u{1B}[31m{f}\u{1B}[0m>{t}", LETTERS),
    ] {
        solved(&three(pattern, names));
    }
    solved(&three("Put {d} from {f} to {t}.", LETTERS).replace('\n', " "));
    let own_tuples = format!("[{}]", three("('{f}', '{t}'), ", ["uno", "dos", "tres"]).replace('\n', ""));
    assert_eq!(verdict("111", &own_tuples)["question"]["names"], json!(["uno", "dos", "tres"]));
    solved(&three(SENTENCE, LETTERS).replace("Lift disk 1 from", "Smallest one goes from rod"));
}

#[test]
fn the_verdict_says_what_it_assumed() {
    assert_eq!(solved(&three("Von {f} nach {t}", LETTERS))["order"], "sourceFirst");
    assert_eq!(solved(&three(SENTENCE, LETTERS))["order"], json!(null));
    for names in
        [["0", "1", "2"], ["7", "8", "9"], ["K", "L", "M"], ["L", "C", "R"], ["source", "via", "target"]]
    {
        assert_eq!(solved(&three("Go # {i}: {f} => {t}", names))["pegNames"], json!(names));
    }
    for (first, numbers) in [(1, "smallestIsOne"), (0, "smallestIsZero")] {
        let steps: Vec<Step> =
            solution(3, 0, 2).iter().map(|&(disk, from, to)| (disk - 1 + first, from, to)).collect();
        assert_eq!(solved(&printed(SENTENCE, LETTERS, &steps))["diskNumbers"], numbers);
    }
}

#[test]
fn a_wrong_disk_is_blamed_on_its_own_line() {
    let list = three(SENTENCE, LETTERS);
    let wrong = |named, top| json!({ "type": "wrongDisk", "named": named, "top": top });
    assert_eq!(mistake(&with_line(&list, 1, "Lift disk 3 from A to C")), (json!(1), wrong(3, 1)));
    assert_eq!(mistake(&with_line(&list, 1, "Lift disk 0 from A to C")), (json!(1), wrong(0, 1)));
    assert_eq!(mistake(&three("Lift disk 3 from {f} to {t}", LETTERS)), (json!(1), wrong(3, 1)));
    assert_eq!(mistake(&three("Lift disk 1 from {f} to {t}", LETTERS)), (json!(2), wrong(1, 2)));
    assert_eq!(mistake(&three("Lift disk 1.0 from {f} to {t}", LETTERS)), (json!(2), wrong(1, 2)));
    let from_zero = list.replace('1', "0").replace('2', "1").replace('3', "2");
    assert_eq!(mistake(&with_line(&from_zero, 5, "Lift disk 1 from B to A")), (json!(5), wrong(1, 0)));
}

#[test]
fn a_broken_line_is_at_fault_wherever_it_is() {
    for line in [1, 4, 7] {
        let broken = |text: &str| with_line(&three(SENTENCE, LETTERS), line, text);
        let no_peg = json!({ "type": "notAPeg", "name": "null" });
        assert_eq!(mistake(&broken("Lift disk 1 from A to null")), (json!(line), no_peg));
        for text in [
            "Lift disk 1 from A to",
            "Lift disk 1 from  to C",
            "Lift disk 1 from A to ?",
            "Lift disk 1 from A",
        ] {
            assert_eq!(fault(&broken(text)), ListFault::Unreadable { line, text: text.into() });
        }
    }
}

/// The line that is blamed, by a verdict or by a refusal.
fn blamed(text: &str) -> Option<usize> {
    check("111", text)
        .map_or_else(|fault| fault.line(), |list| list.verdict.mistake.map(|mistake| mistake.line))
}

#[test]
fn junk_in_the_place_of_a_peg_is_blamed_on_its_own_line() {
    let patterns = [
        "{f} {t}",
        "{d} {f} {t}",
        "{i}. {f} -> {t}",
        "Move {i}: disk {d} from {f} to {t}",
        "Scheibe {d} von {f} nach {t}",
        "From {f} to {t} using E",
    ];
    for (pattern, names) in patterns.iter().flat_map(|pattern| [(pattern, LETTERS), (pattern, NUMBERS)]) {
        let junk: &[&str] =
            if pattern.len() > 12 { &["None", "NaN", "%c", "<Peg at 0x7F>"] } else { &["None", "NaN"] };
        for (junk, field, line) in junk
            .iter()
            .flat_map(|junk| [(junk, "{f}", 1), (junk, "{t}", 1), (junk, "{f}", 4), (junk, "{t}", 7)])
        {
            let spoiled = three(&pattern.replace(field, junk), names);
            let text = with_line(&three(pattern, names), line, spoiled.lines().nth(line - 1).unwrap());
            assert_eq!(blamed(&text), Some(line), "{text}");
        }
    }
    for names in [["A", "None", "C"], ["source", "undefined", "target"]] {
        assert_eq!(mistake(&three(SENTENCE, names)).0, 2);
    }
    for disk in ["None", "-1"] {
        assert_eq!(
            blamed(&with_line(&three(SENTENCE, LETTERS), 7, &format!("Lift disk {disk} from A to C"))),
            Some(7)
        );
    }
    for first in ["Lift disk 1 from A to", "Lift disk 1 from A to %c", "Lift disk ? from A to C"] {
        let text = with_line(&three(SENTENCE, LETTERS), 1, &format!("How many disks? {first}"));
        assert_eq!(blamed(&text), Some(1), "{text}");
    }
    assert_eq!(blamed(&(three("{f}->{t}", LETTERS).trim_end().to_owned() + "user@laptop:~$ ")), Some(7));
}

#[test]
fn a_trace_of_the_calls_is_not_blamed_for_a_missing_move() {
    let traced = |(disk, from, to): Step| {
        let call = if disk > 1 { "Solving {d} disks from {f} to {t}\n" } else { "" };
        printed(&format!("{call}{call}{SENTENCE}"), LETTERS, &[(disk, from, to)])
    };
    let text: String = solution(3, 0, 2)[..6].iter().copied().map(traced).collect();
    assert!(matches!(fault(&text), ListFault::MoveOrRemark { .. }));
}

#[test]
fn headings_and_totals_are_skipped_and_never_stand_in_for_a_move() {
    let list = three(SENTENCE, LETTERS);
    for (heading, total) in [
        ("Bring the tower from A to C", "That took 7 moves"),
        ("Solving 3 disks from A to C", "Moved 3 disks from A to C"),
        ("Source: A, Target: C, Spare: B", "0.25"),
    ] {
        assert_eq!(
            verdict("111", &format!("{heading}\n{list}{total}"))["assumed"]["skippedLines"],
            json!([1, 9])
        );
        assert_eq!(mistake(&format!("{heading}\n{}", without_first(&list))).0, 2, "{heading}");
    }
    solved(&format!("{list}2^3 - 1 = 7"));
    solved(&format!("Lab 3 - Part 7\n{}[[], [], [3, 2, 1]]", three("{f} -> {t}", NUMBERS)));
    solved(&format!("How many disks? {list}"));
    solved(&format!("Discs: {}", three("{f} --> {t}", NUMBERS)));
    solved(&format!("How many disks? {}", three("{f}{t}", LETTERS)));
    solved(&format!("Move the tower from 1 to 3\n{}", three("Move {f} to {t}", NUMBERS)));
    let base_case_apart =
        "How many? Move 1 from A to B\nDisk 2: A-C\nDisk 3: A-D\nDisk 2: C-D\nMove 1 from B to D";
    assert_eq!(verdict("4pegs:111", base_case_apart)["question"]["type"], "move");
    solved(&format!("John B\n{}", three("{f} {t}", LETTERS)));
    solved(&format!("{}{list}", "A long welcome\n".repeat(9)));
    assert_eq!(mistake(&format!("How many? Lift disk 1 from A to B\n{}", without_first(&list))).0, 2);
}

#[test]
fn another_tower_is_named_and_not_passed() {
    for (steps, code) in [
        (solution(3, 0, 1), "111-222"),
        (solution(4, 0, 2), "1111"),
        (solution(2, 0, 1), "11-22"),
        (solution(3, 2, 0), "333-111"),
    ] {
        for names in
            [LETTERS, NUMBERS, ["X", "Y", "Z"]].into_iter().take(if code == "333-111" { 2 } else { 3 })
        {
            let text = printed(SENTENCE, names, &steps);
            let found = verdict("111", &text);
            let instead = &found["instead"];
            assert_eq!(
                (&found["grade"], &instead["puzzle"]["code"], &instead["perfect"]),
                (&json!("otherPuzzle"), &json!(code), &json!(true))
            );
            assert_eq!(verdict(code, &text)["grade"], "perfect");
        }
    }
    assert_eq!(
        verdict("4pegs:111", &three("{f} {t}", NUMBERS))["instead"]["puzzle"]["code"],
        "4pegs:111-333"
    );
    let roundabout = printed("{f}-{t}", LETTERS, &[vec![(1, 0, 2), (1, 2, 0)], solution(3, 0, 1)].concat());
    assert_eq!(verdict("111", &roundabout)["instead"]["perfect"], false);
    assert_eq!(fault(&printed(SENTENCE, LETTERS, &solution(12, 0, 2))), ListFault::TooManyDisks { most: 10 });
}

#[test]
fn positions_are_read_by_their_differences() {
    let spaced = |stack: &Vec<usize>| stack.iter().map(|disk| format!(" {disk}")).collect::<String>();
    let padded = |stack: &Vec<usize>| format!("{:?}", [&stack[..], &[0; 3][stack.len()..]].concat());
    let forms: [&dyn Fn(&Stacks) -> String; 7] = [
        &|pegs| format!("{pegs:?}\n"),
        &|pegs| pegs.each_ref().map(spaced).join(" |") + "\n",
        &|pegs| pegs.each_ref().map(padded).join(" ") + "\n",
        &|[a, b, c]| format!("A:{} B:{} C:{}\n", spaced(a), spaced(b), spaced(c)),
        &|[a, b, c]| format!("Now\nPeg 0:{}\nPeg 1:{}\nPeg 2:{}\n\n", spaced(a), spaced(b), spaced(c)),
        &|[a, b, c]| format!("{a:?}\n{b:?}\n{c:?}\n-----\n"),
        &|[a, b, c]| format!("Source = {a:?}\nTarget = {c:?}\nSpare = {b:?}\n"),
    ];
    let all = stacks(&solution(3, 0, 2));
    for form in forms {
        assert_eq!(solved(&all.iter().map(form).collect::<String>())["form"], "positions");
        solved(&all[1..].iter().map(form).collect::<String>());
        solved(&all[..1].iter().chain(&all).chain(&all[7..]).map(form).collect::<String>());
        let with_repeat: String = all[..2].iter().chain(&all[1..]).map(form).collect();
        assert!(matches!(fault(&with_repeat), ListFault::NotOneMove { .. }), "{with_repeat}");
        let with_gap: String = all[..3].iter().chain(&all[4..]).map(form).collect();
        assert!(matches!(fault(&with_gap), ListFault::NotOneMove { .. }), "{with_gap}");
    }
    solved(&format!("Report||\n{}", all.iter().map(forms[1]).collect::<String>()));
    assert!(matches!(fault(&forms[0](&all[0])), ListFault::NoMoves { .. }));
    solved("111\n113\n123\n122\n322\n321\n331\n333");
    for last in ["[[], [], [1, 3, 2]]", "[[], [], [3, 2, None]]"] {
        assert_eq!(fault(&with_line(&all.iter().map(forms[0]).collect::<String>(), 8, last)).line(), Some(8));
    }
    let onto_smaller: String = stacks(&[(1, 0, 2), (2, 0, 2)]).iter().map(forms[0]).collect();
    assert_eq!(mistake(&onto_smaller).1["rule"]["type"], "tooBig");
}

#[test]
fn what_comes_with_every_move_is_passed_over() {
    let (list, all) = (three("{f} -> {t}", NUMBERS), stacks(&solution(3, 0, 2)));
    let joined = |list: &str, between: &str| -> String {
        list.lines().zip(&all[1..]).map(|(line, pegs)| format!("{line}{between}{pegs:?}\n")).collect()
    };
    for between in [", now ", "\n"] {
        assert_eq!(solved(&joined(&list, between))["form"], "movesAndPositions");
        assert_eq!(mistake(&joined(&with_line(&list, 1, "2 -> 3"), between)).0, 1);
    }
    solved(&three("Turn {i}\n{f} -> {t}\n  1  |  |\n  2  3  |\n  A  B  C", LETTERS));
    // A program that prints each smallest move twice is not let off by dropping a pattern.
    let twice = three(SENTENCE, LETTERS)
        .replace("Lift disk 1 from A to C", "Move disk 1 from A to C\nLift disk 1 from A to C");
    assert!(
        check("111", &twice).is_ok_and(|list| !is_solved(&list))
            || matches!(fault(&twice), ListFault::MoveOrRemark { .. })
    );
}

#[test]
fn a_table_is_read_by_its_header() {
    for (header, row) in [
        ("time;target;source", "0,{i};{t};{f}"),
        ("Results\n\n\"To peg\",\"Note\",\"From peg\",\"Disk\"", "{t},\"a, b\",{f},{d}"),
        ("from,to", "{f}.0,{t}.0"),
        ("to\t\tfrom", "{t}\t\t{f}"),
    ] {
        assert_eq!(solved(&format!("{header}\n{}", three(row, NUMBERS)))["form"], "table");
    }
    let unknown_header = format!("ziel;quelle\n{}", three("{t};{f}", NUMBERS));
    assert_eq!(verdict("111", &unknown_header)["question"]["type"], "order");
    let table = format!("to,from\n{}", three("{t},{f}", NUMBERS));
    assert!(matches!(fault(&with_line(&table, 2, "#DIV/0!,1")), ListFault::Unreadable { line: 2, .. }));
    assert_eq!(verdict("111", &with_line(&table, 3, "3,1"))["mistake"]["text"], "3,1");
    assert_eq!(fault(&with_line(&table, 8, "3,")), ListFault::Unreadable { line: 8, text: "3,".into() });
}

#[test]
fn the_game_s_own_steps_are_read_for_one_round() {
    // The core's tests hold its export to this file.
    let two_rounds = include_str!("../../../../tests/released/steps.csv");
    let first_round: String = two_rounds.split_inclusive('\n').take(11).collect();
    for steps in [first_round.replace(',', ";"), first_round] {
        assert_eq!(verdict("111", &steps)["grade"], "perfect", "{steps}");
    }
    assert_eq!(fault(two_rounds), ListFault::ManyRounds { line: 12 });
}

#[test]
fn a_form_that_cannot_be_judged_is_named() {
    let directions =
        "disk 1 left\ndisk 2 right\ndisk 1 left\ndisk 3 left\ndisk 1 left\ndisk 2 right\ndisk 1 left";
    for text in [directions, &three("Move disk {d} to {t}", NUMBERS), &three("Scheibe {d} auf {t}", LETTERS)]
    {
        assert!(matches!(fault(text), ListFault::UnclearPegs { line: 1, .. }), "{text}");
    }
    assert!(matches!(check("11", "1 -1-> 2\n1 -2-> 3\n2 -1-> 3"), Err(ListFault::UnclearPegs { .. })));
    let over_two_lines = three("Lift disk 1 from\n{f} to {t}", LETTERS);
    assert!(matches!(fault(&over_two_lines), ListFault::Unreadable { line: 1, .. }));
    let own_names = ["Oak", "Elm", "Ash"];
    assert!(matches!(fault(&three("z {f}ego na {t}y", own_names)), ListFault::UnclearNames { .. }));
    assert_eq!(fault("1\0-\x003\0"), ListFault::NotText);
}
