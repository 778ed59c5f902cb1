//! Finds the moves in a text by its shape. What they mean for a puzzle is for the judge.
//!
//! A program's list is read by the patterns that recur in it (`sentences`), and a person's line by line (`typed`).

mod block;
mod broken;
mod columns;
mod lines;
mod notation;
mod patterns;
mod pieces;
mod positions;
mod runs;
mod script;
mod selection;
mod sentences;
mod table;
mod typed;
mod words;

use std::{
    cell::LazyCell,
    iter::{once, once_with},
};

use hanoi_puzzle::Puzzle;
use serde::Serialize;

use super::fault::ListFault;

pub(super) use lines::{Text, Token, numbered};
pub(super) use words::Place;

use positions::Positions;
use sentences::Sentences;
use typed::Typed;

/// A move as the list gives it.
#[derive(Debug, Clone, Copy)]
pub(super) struct Listed {
    pub line: usize,
    pub pegs: [Token; 2],
    /// The line itself shows that the first peg is the source.
    pub is_ordered: bool,
    pub disk: Option<DiskLabel>,
}

impl Listed {
    fn names_its_disk(&self) -> bool {
        self.disk.is_some_and(|disk| disk.is_sure)
    }

    /// `source,destination` above letters or numbers.
    fn is_foreign(&self, text: &Text, others: impl Iterator<Item = Self>) -> bool {
        let style = |peg: Token| (peg.is_word(), text.letter(peg).is_some());
        let mut styles = others.flat_map(|other| other.pegs).map(style).peekable();
        styles.peek().is_some() && styles.all(|usual| !self.pegs.map(style).contains(&usual))
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct DiskLabel {
    pub number: u32,
    /// Otherwise it is only a number on the line, which may count anything.
    pub is_sure: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListForm"))]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    #[default]
    Moves,
    /// The positions are passed over.
    MovesAndPositions,
    Positions,
    Table,
}

/// One way to take the text's lines as moves.
#[derive(Debug, Clone, Default)]
pub(super) struct Script {
    pub form: Layout,
    pub moves: Vec<Listed>,
    /// The list has no names for its pegs, so they were numbered from 1 in the order that it shows them.
    pub is_in_order: bool,
    pub skipped: Vec<usize>,
    /// Why it is too much of a guess to call the list wrong by. Only a whole solution bears it out.
    pub doubt: Option<ListFault>,
    /// Why, if it is a whole solution, the list can be called neither right nor wrong.
    pub objection: Option<ListFault>,
}

impl Script {
    pub fn is_ordered(&self) -> bool {
        self.moves.iter().all(|listed| listed.is_ordered)
    }

    fn mostly_skipped(moves: usize, skipped: &[usize]) -> Option<ListFault> {
        /// Even a list of one move may have these.
        const HEADING_AND_TOTAL: usize = 2;
        let skipped = skipped.len();
        (skipped > moves.max(HEADING_AND_TOTAL)).then_some(ListFault::MostlySkipped { moves, skipped })
    }
}

/// Every way to take a text. Scripts are made one at a time, since each may be long.
pub(super) struct Scripts<'a> {
    /// The same lines, with each likely choice of the two columns that hold the pegs.
    pub natural: Box<dyn Iterator<Item = Script> + 'a>,
    /// Other lines. These count only if they are a whole solution.
    pub unlikely: Box<dyn Iterator<Item = Script> + 'a>,
}

impl<'a> Scripts<'a> {
    fn new(
        natural: impl IntoIterator<Item = Script> + 'a,
        unlikely: impl IntoIterator<Item = Script> + 'a,
    ) -> Self {
        Self { natural: Box::new(natural.into_iter()), unlikely: Box::new(unlikely.into_iter()) }
    }
}

/// Gives `judge` the ways to read `source`, and the text that their tokens belong to.
pub(super) fn read<T>(
    source: &str,
    puzzle: &Puzzle,
    judge: impl FnOnce(&Text, Scripts) -> Result<T, ListFault>,
) -> Result<T, ListFault> {
    let rows = table::as_sentences(source).transpose()?;
    let text = match &rows {
        Some(rows) => Text::new(source, rows.iter().map(|(line, sentence)| (*line, sentence.as_str())))?,
        None => Text::new(source, numbered(source))?,
    };
    let positions = Positions::find(&text, puzzle);
    let form = match (&rows, positions.count()) {
        (Some(_), _) => Layout::Table,
        (None, 0) => Layout::Moves,
        (None, _) => Layout::MovesAndPositions,
    };
    let typed = if form == Layout::Moves { Typed::find(&text, &positions.rest)? } else { None };
    let sentences = LazyCell::new(|| Sentences::find(&text, &positions.rest));
    if let Some(typed) = &typed {
        // The patterns are looked for only if the typed reading is no solution.
        let printed = once_with(|| &*sentences).flatten().flat_map(|sentences| {
            let (natural, others) = sentences.selections();
            once(natural).chain(others).flat_map(|other| sentences.scripts(other, form)).flatten()
        });
        let others = printed.filter_map(|script| typed.weigh(script)).chain(typed.longer_scripts());
        return judge(&text, Scripts::new([typed.script()], others));
    }
    let scripts = match &*sentences {
        Ok(sentences) if 2 * sentences.count() > positions.count() => {
            let (natural, others) = sentences.selections();
            let others = others.into_iter().flat_map(|other| sentences.scripts(other, form)).flatten();
            Scripts::new(sentences.scripts(natural, form)?, others)
        }
        Err(fault) if positions.count() == 0 => return Err(fault.clone()),
        _ => Scripts::new([positions.script(&text, puzzle)?], []),
    };
    judge(&text, scripts)
}
