#![cfg(test)]

use std::{
    fs,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

const RIGHT: &str = "A -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n";
const FILES: [(&str, &str); 4] = [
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
fn the_status_tells_solved_not_solved_and_unreadable_apart() {
    for (arguments, status) in [
        (&[][..], 0),
        (&["right.txt", "-"], 0),
        (&["--puzzle", "11", "two.txt"], 0),
        (&["--puzzle=1111"], 1),
        (&["right.txt", "wrong.txt"], 1),
        (&["two.txt"], 1),
        (&["=essay.txt", "wrong.txt"], 2),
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
  Puzzle 111; pegs count from 1; lines skipped: 1.
two.txt: not this puzzle: it is a perfect solution for 2 disks from peg 1 to peg 3
  To check it as that: --puzzle 11
  Puzzle 111; pegs count from 1.
=essay.txt: no verdict: no moves were found
";
    assert_eq!(run(&["-", "wrong.txt", "two.txt", "=essay.txt"]).1, expected);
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
        "assumed": "pegs count from 1; lines skipped: 1",
    });
    assert_eq!(rows, json!([row]));
}

#[test]
fn a_wrong_command_names_its_fault_and_checks_nothing() {
    for (arguments, complaint) in [
        (&["--puzzle", "119"][..], "character 3"),
        (&["--puzzle"], "missing argument"),
        (&["--csv", "--json"], "one of"),
        (&["--fast"], "--fast"),
        (&["right.txt"; 501], "501 files are over the limit of 500"),
    ] {
        let (status, printed, errors) = run(arguments);
        assert!(status == 3 && printed.is_empty() && errors.contains(complaint), "{errors}");
    }
    assert_eq!(run(&["right.txt"; 500]).0, 0);
}
