//! Checks lists of moves, as people write them and as their programs print them.
//!
//! `read` finds the moves by the text's shape. `judge` plays them, and passes a list only if that took no guess.

mod answers;
mod disks;
mod fault;
mod file_names;
mod gradebook;
mod judge;
mod naming;
mod read;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;
mod wording;

use std::borrow::Cow;

use hanoi_puzzle::{
    Puzzle, Solver,
    move_list::PUZZLE_HEADING,
    review::Review,
    text::{self, is_blank},
};
use serde::Serialize;

pub use answers::{Answers, DiskOrder, Order};
pub use fault::ListFault;
pub use gradebook::{Class, GradeGroup, Gradebook};
use judge::{Judge, Judged};
use verdict::Verdict;

/// A larger file is refused, so a host need read only one byte more.
pub const LARGEST_LIST_BYTES: usize = 16 << 20;
/// As many as a round of the game can have.
const MOST_MOVES: usize = 100_000;
/// A text field crawls with more.
const LONGEST_SHOWN_BYTES: usize = 100_000;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckedList {
    verdict: Verdict,
    /// Of the moves before the mistake, if there is one.
    review: Review,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CheckedFile {
    /// Unless it is too long to show.
    text: Option<String>,
    list: Result<CheckedList, ListFault>,
}

/// The start of a text, short enough to quote in a message.
fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let mut chars = text.trim().chars();
    let mut start: String = chars.by_ref().take(LENGTH).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}

fn within_limit(bytes: usize) -> Result<(), ListFault> {
    if bytes > LARGEST_LIST_BYTES {
        Err(ListFault::TooLarge { most_mib: LARGEST_LIST_BYTES >> 20 })
    } else {
        Ok(())
    }
}

/// The text of a file. Words in an older encoding are garbled, but alike on every line, which is enough.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ListFault> {
    within_limit(bytes.len())?;
    Ok(text::decode(bytes).text)
}

fn parse_code(code: &str) -> Result<Puzzle, ListFault> {
    code.parse().map_err(|fault| ListFault::Puzzle { fault })
}

/// The puzzle in a heading that the game wrote, above the first move.
fn named_puzzle(text: &str) -> Result<Option<Puzzle>, ListFault> {
    let lines = read::numbered(text).map(|(_, line)| line.trim_start_matches(is_blank));
    let mut opening =
        lines.take_while(|line| line.starts_with(['#', '/', '`']) || !line.contains(char::is_alphanumeric));
    opening.find_map(|line| line.strip_prefix(PUZZLE_HEADING)).map(parse_code).transpose()
}

fn examine(solver: &Solver, answers: &Answers, source: &str) -> Result<Judged, ListFault> {
    let given = answers.peg_names(solver.puzzle().pegs())?;
    if source.contains('\0') {
        return Err(ListFault::NotText);
    }
    let claimed = named_puzzle(source).ok().flatten();
    let (text, script) = read::read(source, solver.puzzle(), &given)?;
    Judge { text: &text, script: &script, solver, answers, claimed }.judge()
}

/// Checks `text` against the puzzle that it names itself, or else against `code`.
pub fn check(code: &str, answers: &Answers, text: &str) -> Result<CheckedList, ListFault> {
    within_limit(text.len())?;
    check_decoded(code, answers, text, false)
}

/// With `is_set`, as in a class, a puzzle that the file names does not replace `code`.
pub fn check_file(code: &str, answers: &Answers, is_set: bool, bytes: &[u8]) -> CheckedFile {
    let text = decode(bytes);
    let list =
        text.as_ref().map_err(ListFault::clone).and_then(|text| check_decoded(code, answers, text, is_set));
    let text = text.ok().filter(|text| text.len() <= LONGEST_SHOWN_BYTES).map(String::from);
    CheckedFile { text, list }
}

/// A file is held to the limit as bytes, and its text may be longer.
fn check_decoded(code: &str, answers: &Answers, text: &str, is_set: bool) -> Result<CheckedList, ListFault> {
    let named = if is_set { None } else { named_puzzle(text)? };
    let solver = Solver::new(named.map_or_else(|| parse_code(code), Ok)?);
    let (verdict, moves) = examine(&solver, answers, text)?;
    Ok(CheckedList { verdict, review: Review::new(&solver, &moves, &[]) })
}
