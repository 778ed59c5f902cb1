//! Short lists, as a person types them.

use hanoi_puzzle::{
    Move, Position, Puzzle, Solver,
    move_list::print,
    testing::{puzzle, samples},
};
use serde_json::json;

use super::{check, is_solved, verdict};
use crate::ListFault;

/// The legal move behind each step from one position to the next, if every step has one.
fn moves_between(puzzle: Puzzle, positions: &[Position]) -> Option<Vec<Move>> {
    let mut position = puzzle.start();
    let step_to = |stop: &Position| {
        let step;
        (step, position) = puzzle.moves(position).find(|(_, next)| next == stop)?;
        Some(step)
    };
    positions[1..].iter().map(step_to).collect()
}

#[test]
fn a_printed_list_names_its_puzzle_and_reads_back() {
    for code in ["11111", "133-311", "4pegs:1111", "5pegs:12345", "cyclic:111", "adjacent:123-any", "2"] {
        let solver = Solver::new(puzzle(code));
        let moves: Vec<Move> = solver.path(solver.puzzle().start()).map(|(step, _)| step).collect();
        let list = check("1", &print(&puzzle(code), moves.iter().copied())).unwrap();
        assert_eq!(
            (is_solved(&list), moves_between(puzzle(code), &list.review.positions)),
            (true, Some(moves))
        );
    }
}

#[test]
fn any_text_is_a_fault_or_a_legal_game() {
    let noise = "(.|\n){0,60}|(disk|from|to|left|a|C|[0-4]|99999999999|[ \n,.:()>#→-]){0,40}";
    let near_lists = "((disk [0-3] )?[1-3]( to |-|→|, )[0-3]\n){1,6}";
    let (mut refused, mut wrong, mut legal) = (0, 0, 0);
    for text in samples(&format!("{noise}|{near_lists}"), 900) {
        let Ok(list) = check("111", &text) else {
            refused += 1;
            continue;
        };
        let moves = moves_between(puzzle("111"), &list.review.positions).expect(&text);
        match list.verdict.mistake {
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
fn the_usual_forms_of_a_list_are_read() {
    for text in [
        "1-2\n1-3\n2-3",
        "\u{FEFF}3\r\n1 2\r\n\r\n1\t3\r\n2 3\r\n",
        "A->B\rA → C\rb => c",
        "(0, 1)\n(0, 2)\n(1, 2)",
        "[(0, 1), (0, 2), (1, 2)]",
        "[['A', 'B'], ['A', 'C'], ['B', 'C']]",
        "1-2, 1-3, 2-3",
        "1. 1-2 1-3\n2. 2-3",
        "A -> B\n1-3\nMove disk 1 from B to C",
        "source,destination\n1,2\n1,3\n2,3\n0.002",
        "3\n1 2\n1 3\n2 3\n3/3",
        "# Puzzle 2\nMove tower from A to C:\nAB\nAC # the largest\nBC",
        "Disks? Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to C",
        "Move disk no. 1 from source A to destination B\nDisk 2 is moved from A to C\n3,1,B,C",
        "[(1, 'A', 'B'), (2, 'A', 'C'), (1, 'B', 'C')]",
        "L -> C\nL -> R\nC -> R",
        "Solution for 2 disks from A to C:\nMove disk 1 from A to B\nMove disk 2 from rod A to rod C.\nMove a disk to C from B\nTotal moves: 3",
        "1. left to middle\n2) left -> right\n3: Middle – Right",
        "Step 1: disk #0: 1 -> 2\nStep 2: disk #1: 1 -> 3\n#3 Move 0 from 2 to 3",
        "step,from,to\n1,0,1\n2,0,2\n3,1,2",
        "Move 2 disks from A to C\n-----\n１－２\n// halfway\n１－３\n２－３\n3 moves",
    ] {
        assert_eq!(verdict("11", text)["grade"], "perfect", "{text}");
    }
}

#[test]
fn lines_need_not_be_alike() {
    for text in [
        "1-3; 1-2, 3-2 1-3,\n2->1\n2 to 3, 1→3.",
        "(A,C), (A,B)\n(C, B); (A, C) (B,A)\n(B,C)\n(A,C)",
        "A>C\nA>B\n3>2\n1>3\n2>1\n2>3\n1>3",
        "- 1 -> 3\n- 1-2, 3-2\n- Take the top disk on 1 to 3\n- 2 1\n- Carry ring 2 from post 2 and put it on post 3\n- 1-3",
        "source->target, source->spare,\ntarget->spare, source->target,\nspare->source, spare->target,\nsource->target",
        "(src,dest), (src,aux), (dest, aux),\n(src, dest),\n(aux,src) (aux,dest)\n(src,dest)",
        "0. A-C\n1. A-B\nC -> B (disk 1)\n3. A-C\nNow B to A\n> a disk from B to C\nLift disk 1 from A to C",
    ] {
        let verdict = verdict("111", text);
        assert_eq!(
            (&verdict["grade"], &verdict["assumed"]["skippedCount"]),
            (&json!("perfect"), &json!(0)),
            "{text}"
        );
    }
}

#[test]
fn the_ends_of_a_typed_list_are_neither_lost_nor_invented() {
    let list = "A-B, A-C\nB -> C";
    for (above, below) in [("Ada", "12:30"), ("Move the tower from A to C", "3 7")] {
        let verdict = verdict("11", &format!("{above}\n{list}\n{below}"));
        assert_eq!(
            (&verdict["grade"], &verdict["assumed"]["skippedLines"]),
            (&json!("perfect"), &json!([1, 4])),
            "{above}"
        );
    }
    assert_eq!(verdict("11", "A-B\nA-C\nB-C\nMove C to A")["mistake"]["line"], 4);
    for (text, kind) in [
        ("Goal: A to B\nA-C\nB -> C", "move"),
        ("Goal: A to C\nA-B, A-C\nB -> C", "remark"),
        ("3-1\nA-B, A-C\nB -> C", "remark"),
        ("2 7\n1 2\n1 3\n2 3", "remark"),
    ] {
        let question = verdict("11", text)["question"].take();
        assert_eq!((&question["type"], &question["line"]), (&json!(kind), &json!(1)), "{text}");
    }
    assert!(matches!(check("11", "A-B, A-C\nB -> C\nC ->"), Err(ListFault::Unreadable { line: 3, .. })));
}

#[test]
fn the_first_mistake_has_its_line_and_reason() {
    let mistake = |text| verdict("11", text)["mistake"].take();
    let too_big = json!({ "type": "illegal", "rule": { "type": "tooBig", "disk": 2, "onto": 1 } });
    assert_eq!(
        mistake("Moves:\n\n1-3\n1-3\n9-9"),
        json!({ "line": 4, "number": 2, "reason": too_big, "text": "1-3" })
    );
    assert_eq!(mistake("A-B\nA-C\nB-C\nC-A")["reason"]["type"], "alreadySolved");
    assert_eq!(mistake("A -> B (disk 9)")["reason"]["named"], 9);
    assert_eq!(mistake("A-D")["reason"], json!({ "type": "notAPeg", "name": "D" }));
    assert_eq!(
        mistake("disk 1 A-B\ndisk 1 A-C")["reason"],
        json!({ "type": "wrongDisk", "named": 1, "top": 2 })
    );
    assert_eq!((mistake("1-2"), verdict("11", "1-2")["grade"].take()), (json!(null), json!("unfinished")));
}

#[test]
fn a_list_without_one_meaning_says_why() {
    let fault = |code, text: &str| check(code, text).unwrap_err();
    for text in ["hello", "1 -> 2 -> 3", "1 -1-> 3", "1. Move disk 1 to C"] {
        assert_eq!(fault("11", text), ListFault::NoMoves { text: Some(text.into()) });
    }
    for (text, line) in [("1-2\n1-3\n2-", 3), ("1-\n1-3\n2-3", 1)] {
        assert!(matches!(fault("11", text), ListFault::Unreadable { line: at, .. } if at == line), "{text}");
    }
    assert!(matches!(fault("11", "# puzzle 4peg:11\n1-2"), ListFault::Puzzle { .. }));
    assert_eq!(fault("11", "1-2\noops\n1-3"), ListFault::Unreadable { line: 2, text: "oops".into() });
    assert!(matches!(fault("11", "X-Y"), ListFault::UnclearNames { line: 1, .. }));
    assert_eq!(fault("11", &"1-2\n".repeat(100_001)), ListFault::TooManyMoves { most: 100_000 });
}

#[test]
fn a_few_moves_are_not_mistaken_for_a_count_or_a_table() {
    for (code, text) in [
        ("5pegs:1111", "1 2\n1 3\n1 4\n1 5\n4 5"),
        ("4pegs:111", "Step 1: 0 -> 1\nStep 2: 0 -> 2\nStep 3: 0 -> 3"),
        ("11", "Disk 0: 0 -> 2\nDisk 0: 2 -> 1"),
        (
            "1111",
            "(source, spare)\n(source, target)\n(spare, target)\n(source, spare)\n(target, source)\n(target, spare)\n(source, spare)\n(source, target)",
        ),
    ] {
        let list = check(code, text).unwrap();
        assert_eq!(
            (list.review.positions.len() - 1, list.verdict.mistake),
            (text.lines().count(), None),
            "{text}"
        );
    }
    assert_eq!(
        verdict("111", "(src,dest), (src,aux), (dest, aux),\n(src, dest),\n(aux,src) (aux,dest).")["mistake"],
        json!(null)
    );
    assert_eq!(verdict("1", "Ada\n(1, 3) (1, 3)\nDone")["mistake"]["number"], 2);
    assert_eq!(verdict("1", "Ada\nYear 7\nA -> C\nDone")["grade"], "perfect");
}

#[test]
fn a_faulty_list_keeps_its_own_numbering_of_the_disks() {
    for (code, text, line) in [
        ("4pegs:111", "disk 0 A-C\ndisk 1 A-C\ndisk 2 A-D\ndisk 1 C-D\ndisk 0 B-D", 2),
        ("1", "disk 0 A-C\ndisk 0 C-A", 2),
        // A count in the place of the disk.
        ("11", "disk 1 A-B\ndisk 2 A-C\ndisk 3 B-C", 3),
    ] {
        assert_eq!(verdict(code, text)["mistake"]["line"], line, "{text}");
    }
}

#[test]
fn twins_and_magnets_are_played_by_their_own_rules() {
    let grade = |code, text: &str| check(code, text).map(|list| json!(list.verdict.grade));
    let pair_by_pair = "disk 1 A-B\ndisk 2 A-B\ndisk 3 A-C\ndisk 4 A-C\ndisk 2 B-C\ndisk 1 B-C";
    assert_eq!(grade("twins:1111", pair_by_pair), Ok(json!("perfect")));
    assert_eq!(grade("twins:1111-3333", pair_by_pair), Ok(json!("otherPuzzle")));
    assert_eq!(verdict("magnets:11", "1-2\n1-3\n2-3")["mistake"]["reason"]["rule"]["type"], "likeSides");
    assert_eq!(grade("magnets:11", "disk 1 A-B\ndisk 2 A-C\ndisk 1 B-A\ndisk 1 A-C"), Ok(json!("perfect")));
    assert_eq!(grade("magnets:11", "disk 2 A-B\ndisk 2 A-C\ndisk 1 B-A\ndisk 1 A-C"), Ok(json!("wrong")));
}

#[test]
fn positions_of_twins_and_magnets_must_show_the_right_disk_on_top() {
    for (code, positions, misprint) in [
        ("twins:1111", "1111\n1112\n1122x\n1322x\n33x22x\n33x32\n33x33", ("1112", "1121")),
        ("magnets:122", "122\n322f3\n321f13\n331f13\n332f3\n333f3", ("321f13", "321f3")),
    ] {
        assert_eq!(verdict(code, positions)["grade"], "perfect", "{code}");
        let refusal = check(code, &positions.replace(misprint.0, misprint.1)).map(|list| list.verdict.grade);
        assert!(matches!(refusal, Err(crate::ListFault::NotOneMove { .. })), "{code}: {refusal:?}");
    }
}
