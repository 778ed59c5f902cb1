//! Finds the moves in a text by its shape. What they mean for a puzzle is for the judge.

mod columns;
mod lines;
mod pieces;
mod positions;
mod runs;
mod sentences;
mod shapes;
mod table;
mod words;

use hanoi_puzzle::Puzzle;
use serde::Serialize;

use crate::fault::ListFault;

pub(crate) use lines::{Text, Token, numbered};
use positions::Positions;
pub(crate) use words::Place;

/// A move as the list gives it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Listed {
    pub line: usize,
    pub pegs: [Token; 2],
    /// A word or an arrow shows that the first peg is the source. Otherwise they are as printed.
    pub shows_order: bool,
    pub disk: Option<DiskLabel>,
    pub certainty: Certainty,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct DiskLabel {
    pub number: u32,
    /// Otherwise it is only a number on the line, which may count anything.
    pub is_called_disk: bool,
}

/// Whether a line with two pegs is a move. Only one at either end of the list can be in doubt.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// It is worded unlike the moves, as a heading or a total would be.
    Unlikely,
    /// It reads as the first move, but could be a heading such as `The goal: A -> C`.
    Likely,
    Sure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListForm"))]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    Moves,
    /// The positions are passed over.
    MovesAndPositions,
    Positions,
    Table,
}

/// The moves of a text.
#[derive(Debug)]
pub(crate) struct Script {
    pub form: Layout,
    pub moves: Vec<Listed>,
    /// The pegs were numbered from 1, in the order in which the list shows them.
    pub has_no_names: bool,
    pub skipped: Vec<usize>,
    /// Why the text may have been misread. A list that does not solve the puzzle is refused with this.
    pub doubt: Option<ListFault>,
}

/// The moves of `source`, and the text that their tokens belong to.
pub(crate) fn read<'a>(
    source: &'a str,
    puzzle: &Puzzle,
    given_names: &[Vec<&str>],
) -> Result<(Text<'a>, Script), ListFault> {
    let rows = table::as_sentences(source).transpose()?;
    let text = match &rows {
        Some(rows) => Text::new(source, rows.iter().map(|(line, row)| (*line, row.as_str())), given_names)?,
        None => Text::new(source, numbered(source), given_names)?,
    };
    let positions = Positions::find(&text, puzzle);
    let form = match (&rows, positions.count()) {
        (Some(_), _) => Layout::Table,
        (None, 0) => Layout::Moves,
        (None, _) => Layout::MovesAndPositions,
    };
    let script = match sentences::script(&text, &positions.rest, puzzle.pegs(), form) {
        Ok(script) if 2 * script.moves.len() > positions.count() => script,
        Err(fault @ ListFault::Unreadable { .. }) => return Err(fault),
        Err(fault) if positions.count() == 0 => return Err(fault),
        _ => positions.script(&text, puzzle)?,
    };
    Ok((text, script))
}
