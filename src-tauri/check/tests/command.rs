#![cfg(test)]

use std::{
    fs,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

const RIGHT: &str = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";
const FILES: [(&str, &str); 7] = [
    ("own.txt", "S D\nS H\nD H\nS D\nH S\nH D\nS D"),
    ("back.txt", "3 C A\n2 B A\n3 B C\n1 C A\n3 A B\n2 C B\n3 C A"),
    ("easy.txt", "# puzzle 1\n1-3"),
    ("right.txt", RIGHT),
    ("wrong.txt", "Moves:\n1-3\n1-3"),
    ("two.txt", "1-2\n1-3\n2-3"),
    ("=essay.txt", "Sorry"),
];

/// The exit status, what it printed, and what it complained of. Its input is `right.txt`.
fn run(arguments: &[&str]) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    FILES.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let input = Stdio::from(fs::File::open(folder.path().join("right.txt")).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_hanoi-check"));
    let output = command.args(arguments).current_dir(&folder).stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_status_tells_solved_not_solved_and_unsettled_apart() {
    for (arguments, status) in [
        (&[][..], 0),
        (&["right.txt", "-"], 0),
        (&["--puzzle", "11", "two.txt"], 0),
        (&["--puzzle=1111"], 1),
        (&["right.txt", "wrong.txt"], 1),
        (&["two.txt"], 1),
        (&["=essay.txt", "wrong.txt"], 2),
        (&["own.txt"], 2),
        (&["own.txt", "wrong.txt"], 2),
        (&["--pegs", "S,H,D", "own.txt", "right.txt"], 0),
        (&["--pegs", "S,D,H", "--pegs", "x,y,z", "own.txt"], 1),
        (&["--order", "source-first", "back.txt"], 1),
        (&["--order", "target-first", "back.txt"], 2),
        (&["--order", "target-first", "--disk-numbers", "largest-first", "back.txt"], 0),
        (&["--order", "target-first", "--disk-numbers", "smallest-first", "back.txt"], 1),
        (&["--order", "target-first", "--disk-numbers", "ignored", "back.txt"], 0),
        (&["easy.txt"], 0),
        (&["easy.txt", "right.txt"], 1),
        (&["missing.txt"], 2),
        (&["."], 2),
    ] {
        assert_eq!(run(arguments).0, status, "{arguments:?}");
    }
}

#[test]
fn the_text_quotes_the_line_and_says_what_was_assumed() {
    let expected = "\
stdin: solved in 7 moves, the minimum
  Puzzle 111; the pegs from the left are A B C.
wrong.txt: wrong at line 3: disk 2 is too big to go on disk 1
  3 | 1-3
  Puzzle 111; the pegs from the left are 1 ? 3; lines skipped: 1.
two.txt: not this puzzle: it is a perfect solution for 2 disks from peg 1 to peg 3
  To check it as that: --puzzle 11
  Puzzle 111; the pegs from the left are 1 2 3.
own.txt: unconfirmed: it solves the puzzle only if the pegs from the left are S,H,D
  To settle it: --pegs, with the names as they were set, from left to right
  Puzzle 111; the pegs from the left are S H D; the source comes first.
=essay.txt: no verdict: no moves were found
1 of 5 solved, 1 unconfirmed
";
    assert_eq!(run(&["-", "wrong.txt", "two.txt", "own.txt", "=essay.txt"]).1, expected);
}

#[test]
fn the_table_and_the_json_have_a_row_for_each_file() {
    let table = run(&["--csv", "=essay.txt", "right.txt"]).1;
    let starts: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').take(2).collect()).collect();
    assert_eq!(
        starts,
        [["\"name\"", "\"verdict\""], ["\"'=essay.txt\"", "\"unreadable\""], ["\"right.txt\"", "\"solved\""]]
    );

    let rows: Value = serde_json::from_str(&run(&["--json", "wrong.txt"]).1).unwrap();
    let row = json!({
        "name": "wrong.txt", "verdict": "wrong", "moves": 2, "minimum": 7, "fault_line": 3,
        "fault": "disk 2 is too big to go on disk 1", "puzzle": "111", "solves_instead": null,
        "assumed": "the pegs from the left are 1 ? 3; lines skipped: 1",
    });
    assert_eq!(rows, json!([row]));
}

#[test]
fn a_wrong_command_names_its_fault_and_checks_nothing() {
    for (arguments, complaint) in [
        (&["--puzzle", "119"][..], "character 3"),
        (&["--puzzle"], "missing argument"),
        (&["--csv", "--json"], "one of"),
        (&["--pegs", "A,B"], "3 different names"),
        (&["--pegs", ""], "needs the names"),
        (&["--order", "backwards"], "source-first or target-first"),
        (&["--disk-numbers", "3"], "smallest-first"),
        (&["--fast"], "--fast"),
        (&["right.txt"; 501], "the files are over the limit of 500"),
    ] {
        let (status, printed, errors) = run(arguments);
        assert!(status == 3 && printed.is_empty() && errors.contains(complaint), "{errors}");
    }
    assert_eq!(run(&["right.txt"; 500]).0, 0);
}
