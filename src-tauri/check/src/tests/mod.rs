mod class;
mod generated;
mod printed;
mod questions;
mod typed;

use serde_json::{Value, json};

use crate::{Answers, CheckedFile, CheckedList, Class, ListFault, verdict::Grade};

/// A disk, its source and its target, with the pegs counted from 0.
type Step = (usize, usize, usize);

/// The textbook's recursion, which shares nothing with the solver.
fn solution(disks: usize, from: usize, to: usize) -> Vec<Step> {
    let spare = 3 - from - to;
    match disks {
        0 => Vec::new(),
        _ => [solution(disks - 1, from, spare), vec![(disks, from, to)], solution(disks - 1, spare, to)]
            .concat(),
    }
}

/// A line for each step. In `pattern`, `{i}` counts, `{d}` is the disk, and `{f}` and `{t}` are the pegs.
fn printed<const PEGS: usize>(pattern: &str, names: [&str; PEGS], steps: &[Step]) -> String {
    let line = |(count, &(disk, from, to)): (usize, &Step)| {
        let numbered = pattern.replace("{i}", &count.to_string()).replace("{d}", &disk.to_string());
        numbered.replace("{f}", names[from]).replace("{t}", names[to]) + "\n"
    };
    (1..).zip(steps).map(line).collect()
}

fn check(code: &str, text: &str) -> Result<CheckedList, ListFault> {
    crate::check(code, &Answers::default(), text)
}

fn is_solved(list: &CheckedList) -> bool {
    matches!(list.verdict.grade, Grade::Perfect | Grade::Solved)
}

fn verdict(code: &str, text: &str) -> Value {
    json!(check(code, text).unwrap_or_else(|fault| panic!("{fault:?} for\n{text}")).verdict)
}

#[test]
fn committed_types_are_current() {
    hanoi_puzzle::testing::assert_types_are_current::<(Answers, CheckedFile, Class)>("checker.ts");
}
