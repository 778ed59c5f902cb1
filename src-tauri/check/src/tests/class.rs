use std::io;

use hanoi_puzzle::{testing::puzzle, text::Separator};
use serde_json::json;

use super::{printed, solution};
use crate::{Answers, GradeGroup, Gradebook};

fn list(disks: usize, to: usize) -> String {
    printed("{f} -> {t}", ["A", "B", "C"], &solution(disks, 0, to))
}

fn own_names() -> String {
    printed("{f} -> {t}", ["S", "H", "D"], &solution(3, 0, 2))
}

fn gradebook(files: &[(&str, &str)]) -> Gradebook {
    let mut gradebook = Gradebook::new(Some(puzzle("111")), Answers::default(), files.len()).unwrap();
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
    gradebook.add("ivy", Ok(own_names().as_bytes()));
    let rows = [
        r#""name","verdict","moves","minimum","fault_line","fault","puzzle","solves_instead","assumed""#,
        r#""ada","solved",7,7,"","","AAA","","the pegs from the left are A B C""#,
        r#""ben","wrong",2,7,2,"disk 2 is too big to go on disk 1","AAA","","the pegs from the left are A ? C""#,
        r#""cy","unfinished",1,7,"","it stops 6 moves short of the goal","AAA","","the pegs from the left are A ? C""#,
        r#""di","other_puzzle",7,7,"","it is a perfect solution for 3 disks from peg 1 to peg 2","AAA","AAA-BBB","the pegs from the left are A B C""#,
        r#""ed","unreadable","","","","no moves were found","","","""#,
        r#""flo","unreadable","","","","it could not be opened: gone","","","""#,
        r#""gus","unreadable","","","","it is over the limit of 16 MiB","","","""#,
        r#""hal","unfinished",1,7,"","it stops 6 moves short of the goal","AAA","","the pegs from the left are 1 ? 3""#,
        r#""ivy","unconfirmed",7,7,"","it solves the puzzle only if the pegs from the left are S,H,D","AAA","","the pegs from the left are S H D""#,
        "",
    ];
    assert_eq!(gradebook.csv(Separator::Comma), rows.join("\r\n"));
    assert_eq!(
        gradebook.csv(Separator::Semicolon),
        rows.join("\r\n").replace(',', ";").replace("S;H;D", "S,H,D")
    );
    assert_eq!(json!(gradebook)[3]["solves_instead"], "111-222");
}

#[test]
fn the_outcome_is_the_worst_of_them() {
    let (right, other) = (list(3, 2), list(4, 2));
    assert_eq!(gradebook(&[("", &right)]).worst(), GradeGroup::Solved);
    assert_eq!(gradebook(&[("", &right), ("", &other)]).worst(), GradeGroup::NotSolved);
    assert_eq!(gradebook(&[("", &own_names()), ("", &other)]).worst(), GradeGroup::Unconfirmed);
    assert_eq!(gradebook(&[("", "?"), ("", &other)]).worst(), GradeGroup::Unreadable);
}

#[test]
fn only_a_lone_file_may_choose_its_puzzle_and_only_where_none_was_set() {
    let easy = "# puzzle 1\n1-3";
    let row = json!(gradebook(&[("", easy)]))[0].take();
    assert_eq!((&row["verdict"], &row["solves_instead"]), (&json!("other_puzzle"), &json!("1")));
    for (files, group) in [(1, GradeGroup::Solved), (2, GradeGroup::NotSolved)] {
        let mut unset = Gradebook::new(None, Answers::default(), files).unwrap();
        unset.add("", Ok(easy.as_bytes()));
        assert_eq!(unset.worst(), group);
    }
}

#[test]
fn the_unconfirmed_count_apart_from_the_solved() {
    let class =
        gradebook(&[("ada", &list(3, 2)), ("ben", &own_names()), ("cy", &own_names()), ("di", "1-2")]);
    let class = json!(class.into_class(Separator::Comma));
    assert_eq!((&class["solved"], &class["unconfirmed"]), (&json!(1), &json!(2)));
}

#[test]
fn files_of_one_name_are_told_apart_by_their_folders() {
    for (paths, names) in [
        (["/7b/ada.txt", "/7b/ben.txt", "/7b/cy.txt"], ["ada.txt", "ben.txt", "cy.txt"]),
        (["/7b/ada/out", "/7b/ben/out", "/7b/cy/week 1/out"], ["ada/out", "ben/out", "cy/week 1/out"]),
        ([r"C:\7b\ada\out", r"C:\7b\ben\out", r"C:\7b\out"], ["ada/out", "ben/out", "out"]),
        (["out", "out", "out"], ["out", "out (2)", "out (3)"]),
    ] {
        let class = json!(gradebook(&paths.map(|path| (path, "1-3"))).into_class(Separator::Comma));
        assert_eq!([0, 1, 2].map(|row| class["lists"][row]["name"].as_str().unwrap()), names);
        assert!(class["csv"].as_str().unwrap().contains(&format!("\n\"{}\",", names[1])));
    }
}

#[test]
fn a_class_over_the_limit_is_refused_before_any_file_is_read() {
    let refusal =
        |code, files| Gradebook::for_class(code, Answers::default(), files).err().map(|fault| json!(fault));
    assert_eq!(refusal("111", 500), None);
    assert_eq!(refusal("111", 501), Some(json!({ "type": "tooManyFiles", "most": 500 })));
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
