//! Positions as text: one peg digit for each disk, largest disk first.

use std::fmt::{self, Write};

use crate::{
    CodeFault, Disk, DiskKind, Position,
    text::{fold, is_blank},
};

/// A character of a code, with its place and look in what was typed.
#[derive(Clone, Copy)]
pub struct Symbol {
    pub(crate) folded: char,
    pub(crate) typed: char,
    pub(crate) at: usize,
}

pub(crate) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '«' | '»' | '‹' | '›' | '\u{2018}'..='\u{201F}' | '\u{300C}'..='\u{300F}')
}

/// All but the blanks, the quotes, and the end of the sentence that the text was copied from.
pub(crate) fn significant(text: &str) -> Vec<Symbol> {
    let mut symbols: Vec<Symbol> = (1..)
        .zip(text.chars())
        .map(|(at, typed)| Symbol { folded: fold(typed), typed, at })
        .filter(|symbol| !is_blank(symbol.typed) && !is_quote(symbol.folded))
        .collect();
    symbols.pop_if(|symbol| matches!(symbol.folded, '.' | '。'));
    symbols
}

pub(crate) fn word(symbols: &[Symbol]) -> String {
    symbols.iter().map(|symbol| symbol.folded).collect()
}

pub(crate) fn read_peg(symbol: &Symbol, pegs: u8) -> Result<u8, CodeFault> {
    let names = |peg: &u8| [b'0' + peg, b'a' + peg - 1].map(char::from).contains(&symbol.folded);
    let (character, at, last_letter) = (symbol.typed, symbol.at, char::from(b'A' + pegs - 1));
    (1..=pegs).find(names).ok_or(CodeFault::NotAPeg { character, at, pegs, last_letter })
}

/// Of plain disks, and no more than `most`.
pub(crate) fn read_places(symbols: &[Symbol], pegs: u8, most: u8) -> Result<Position, CodeFault> {
    let places: Vec<u8> = symbols.iter().map(|symbol| read_peg(symbol, pegs)).collect::<Result<_, _>>()?;
    let disks = places.len();
    if disks > usize::from(most) {
        return Err(CodeFault::TooManyDisks { disks, most });
    }
    Ok(Position::from_fn(pegs, disks as u8, |disk| places[disks - usize::from(disk)]))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut disks: Vec<(Disk, u8)> = self.placed().collect();
        disks.sort_by_key(|(disk, _)| std::cmp::Reverse(disk.size()));
        for of_one_size in disks.chunk_by(|a, b| a.0.size() == b.0.size()) {
            match *of_one_size {
                [(first, dark), (_, light)] if first.kind() == DiskKind::Dark => {
                    write!(f, "{light}{dark}{}", if light == dark { "x" } else { "" })?;
                }
                _ => of_one_size.iter().try_for_each(|&(_, peg)| f.write_char(char::from(b'0' + peg)))?,
            }
        }
        let has_minus_up = |&peg: &u8| self.top(peg).is_some_and(|disk| disk.kind() == DiskKind::MinusUp);
        let mut flipped = (1..=self.pegs()).filter(has_minus_up).peekable();
        if flipped.peek().is_some() {
            f.write_char('f')?;
        }
        flipped.try_for_each(|peg| write!(f, "{peg}"))
    }
}
