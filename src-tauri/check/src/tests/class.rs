use std::io;

use hanoi_puzzle::{testing::puzzle, text::Separator};
use serde_json::json;

use super::{printed, solution};
use crate::{GradeGroup, Gradebook};

fn list(disks: usize, to: usize) -> String {
    printed("{f} -> {t}", ["A", "B", "C"], &solution(disks, 0, to))
}

fn gradebook(files: &[(&str, &str)]) -> Gradebook {
    let mut gradebook = Gradebook::new(Some(puzzle("111")));
    files.iter().for_each(|(name, text)| gradebook.add(name, Ok(text.as_bytes())));
    gradebook
}

#[test]
fn each_file_has_its_row_whatever_the_others_hold() {
    let mut gradebook = gradebook(&[
        ("ada", &list(3, 2)),
        ("ben", "A -> C\nA -> C"),
        ("cy", "A -> C"),
        ("di", &list(3, 1)),
        ("ed", "Hello"),
    ]);
    gradebook.add("flo", Err::<&[u8], _>(io::Error::other("gone")));
    gradebook.add("gus", Ok(io::repeat(b'1')));
    gradebook.add("hal", Ok(&b"\xFF\xFE1\0-\x003\0"[..]));
    let rows = [
        r#""name","verdict","moves","minimum","fault_line","fault","puzzle","solves_instead","assumed""#,
        r#""ada","solved",7,7,"","","AAA","","the pegs from the left are A B C""#,
        r#""ben","wrong",2,7,2,"disk 2 is too big to go on disk 1","AAA","","the pegs from the left are A ? C""#,
        r#""cy","unfinished",1,7,"","it stops 6 moves short of the goal","AAA","","the pegs from the left are A ? C""#,
        r#""di","other_puzzle",7,7,"","it is a perfect solution for 3 disks from peg 1 to peg 2","AAA","AAA-BBB","the pegs from the left are A B C""#,
        r#""ed","unreadable","","","","no moves were found","","","""#,
        r#""flo","unreadable","","","","it could not be opened: gone","","","""#,
        r#""gus","unreadable","","","","it is over the limit of 16 MiB","","","""#,
        r#""hal","unfinished",1,7,"","it stops 6 moves short of the goal","AAA","","pegs count from 1""#,
        "",
    ];
    assert_eq!(gradebook.csv(Separator::Comma), rows.join("\r\n"));
    assert_eq!(gradebook.csv(Separator::Semicolon), rows.join("\r\n").replace(',', ";"));
    assert_eq!(json!(gradebook)[3]["solves_instead"], "111-222");
}

#[test]
fn the_outcome_is_the_worst_of_them() {
    let (right, other) = (list(3, 2), list(4, 2));
    assert_eq!(gradebook(&[("", &right)]).worst(), GradeGroup::Solved);
    assert_eq!(gradebook(&[("", &right), ("", &other)]).worst(), GradeGroup::NotSolved);
    assert_eq!(gradebook(&[("", "?"), ("", &other)]).worst(), GradeGroup::Unreadable);
}

#[test]
fn a_file_cannot_choose_its_own_puzzle_where_one_was_set() {
    let easy = "# puzzle 1\n1-3";
    let row = json!(gradebook(&[("", easy)]))[0].take();
    assert_eq!((&row["verdict"], &row["solves_instead"]), (&json!("other_puzzle"), &json!("1")));
    let mut unset = Gradebook::new(None);
    unset.add("", Ok(easy.as_bytes()));
    unset.add("", Ok(list(3, 2).as_bytes()));
    assert_eq!(unset.worst(), GradeGroup::Solved);
}

#[test]
fn a_class_over_the_limit_is_refused_before_any_file_is_read() {
    let refusal = |code, files| Gradebook::for_class(code, files).err().map(|fault| json!(fault));
    assert_eq!(refusal("111", 500), None);
    assert_eq!(refusal("111", 501), Some(json!({ "type": "tooManyFiles", "files": 501, "most": 500 })));
    assert_eq!(refusal("333", 2).unwrap()["fault"]["type"], "startsSolved");
}

#[test]
fn a_name_stays_text() {
    let first_cell = |name| {
        let table = gradebook(&[(name, "1-3")]).csv(Separator::Comma);
        csv::Reader::from_reader(table.as_bytes()).records().next().unwrap().unwrap()[0].to_owned()
    };
    for name in ["=SUM(A1)", "+ab", "-ab", "@ab", "\t=ab", " =ab", "＝ab", "007", "1-3", "1e5"] {
        assert_eq!(first_cell(name), format!("'{name}"));
    }
    for name in ["Zoë \"Z\", 2b.txt", "2026001.txt", "class/李明.txt", "a;=b"] {
        assert_eq!(first_cell(name), name);
    }
    assert!(!gradebook(&[("\u{1B}[2J", "1-3\n\u{7}oops\n1-2")]).to_string().contains(['\u{1B}', '\u{7}']));
}
