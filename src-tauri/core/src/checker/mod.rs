//! Checks lists of moves, as people write them and as their programs print them.
//!
//! `read` finds the moves by the text's shape, and may find several ways to. `judge` plays each under
//! every naming of the pegs, and gives a verdict only where one reading stands out.

mod disks;
mod fault;
mod judge;
mod marks;
mod naming;
mod read;
#[cfg(test)]
mod tests;
mod trial;
mod verdict;
mod wording;

use std::borrow::Cow;

pub(crate) use fault::ListFault;
pub(crate) use marks::Mark;
pub use marks::{Marks, Outcome};
pub(crate) use verdict::Verdict;

use crate::{
    puzzle::{CodeError, Move, Puzzle},
    solver::Solver,
    text::is_blank,
};
use judge::Judge;
use verdict::Finding;

pub(crate) const LARGEST_LIST_BYTES: usize = 16 << 20;
const PUZZLE_HEADING: &str = "# puzzle ";

/// A list that names its puzzle.
pub(crate) fn print(puzzle: &Puzzle, moves: impl Iterator<Item = Move>) -> String {
    moves.fold(format!("{PUZZLE_HEADING}{puzzle}\n"), |text, step| text + &step.to_string() + "\n")
}

fn within_limit(bytes: usize) -> Result<(), ListFault> {
    if bytes > LARGEST_LIST_BYTES {
        Err(ListFault::TooLarge { most_mib: LARGEST_LIST_BYTES >> 20 })
    } else {
        Ok(())
    }
}

/// The text of a file. Words in an older encoding are garbled, but alike on every line, which is enough.
pub(crate) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ListFault> {
    within_limit(bytes.len())?;
    Ok(crate::text::decode(bytes).text)
}

pub(crate) fn parse_code(code: &str) -> Result<Puzzle, ListFault> {
    code.parse().map_err(|CodeError(fault)| ListFault::Puzzle { fault })
}

/// The puzzle in a heading that [`print`] wrote, above the first move.
fn named_puzzle(text: &str) -> Result<Option<Puzzle>, ListFault> {
    let lines = read::numbered(text).map(|(_, line)| line.trim_start_matches(is_blank));
    let mut opening =
        lines.take_while(|line| line.starts_with(['#', '/', '`']) || !line.contains(char::is_alphanumeric));
    opening.find_map(|line| line.strip_prefix(PUZZLE_HEADING)).map(parse_code).transpose()
}

fn examine(solver: &Solver, source: &str) -> Result<Finding, ListFault> {
    if source.contains('\0') {
        return Err(ListFault::NotText);
    }
    let claimed = named_puzzle(source).ok().flatten();
    read::read(source, solver.puzzle(), |text, scripts| Judge { text, solver, claimed }.judge(scripts))
}

/// Checks `text` against the puzzle that it names itself, or else against `code`.
pub(crate) fn check(code: &str, text: &str) -> Result<Verdict, ListFault> {
    within_limit(text.len())?;
    check_decoded(code, text, false)
}

/// A file is held to the limit as bytes, and its text may be longer. With `is_set`, `code` always holds.
pub(crate) fn check_decoded(code: &str, text: &str, is_set: bool) -> Result<Verdict, ListFault> {
    let named = if is_set { None } else { named_puzzle(text)? };
    let solver = Solver::new(named.map_or_else(|| parse_code(code), Ok)?);
    Ok(examine(&solver, text)?.verdict(&solver))
}
