//! Puzzle codes: `[option:]...START[-GOAL]`. Codes get shared, so a meaning never changes.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{
    Goal, Movement, Position, Puzzle, link,
    text::{fold, is_blank},
    toy::Ordinary,
};

const LONGEST_CODE: usize = 200;

/// Why a text is not a puzzle code.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CodeFault {
    #[error("the code has no start position")]
    NoStart,
    #[error("the code has no goal after its dash")]
    NoGoal,
    #[error("a code has at most {most} characters")]
    TooLong { most: usize },
    #[error("\"{option}\" is not an option")]
    UnknownOption { option: String },
    #[error("\"{option}\" contradicts an earlier option")]
    ConflictingOption { option: String },
    #[error("character {at}, '{character}', is not one of the {pegs} pegs")]
    NotAPeg {
        character: char,
        at: usize,
        pegs: u8,
        #[serde(rename = "lastLetter")]
        last_letter: char,
    },
    #[error("{disks} disks are more than the {most} that these rules allow")]
    TooManyDisks { disks: usize, most: u8 },
    #[error("the start has {start} disks and the goal has {goal}")]
    GoalLength { start: usize, goal: usize },
    #[error("the puzzle starts solved")]
    StartsSolved,
}

/// A character of the code, with its place and look in what was typed.
#[derive(Clone, Copy)]
pub(crate) struct Symbol {
    folded: char,
    typed: char,
    at: usize,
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

fn read_options<'a>(options: impl Iterator<Item = &'a [Symbol]>) -> Result<(u8, Movement), CodeFault> {
    let (mut pegs, mut movement) = (None, None);
    for symbols in options {
        let option = symbols.iter().map(|symbol| symbol.typed).collect();
        let agrees = match word(symbols).as_str() {
            "4pegs" => *pegs.get_or_insert(4) == 4,
            "5pegs" => *pegs.get_or_insert(5) == 5,
            "cyclic" => *movement.get_or_insert(Movement::Cyclic) == Movement::Cyclic,
            "adjacent" => *movement.get_or_insert(Movement::Adjacent) == Movement::Adjacent,
            _ => return Err(CodeFault::UnknownOption { option }),
        };
        if !agrees {
            return Err(CodeFault::ConflictingOption { option });
        }
    }
    Ok((pegs.unwrap_or(3), movement.unwrap_or(Movement::Classic)))
}

fn read_pegs(symbols: &[Symbol], pegs: u8) -> Result<Vec<u8>, CodeFault> {
    let read = |symbol: &Symbol| {
        (1..=pegs).find(|peg| [b'0' + peg, b'a' + peg - 1].map(char::from).contains(&symbol.folded)).ok_or(
            CodeFault::NotAPeg {
                character: symbol.typed,
                at: symbol.at,
                pegs,
                last_letter: char::from(b'A' + pegs - 1),
            },
        )
    };
    symbols.iter().map(read).collect()
}

fn position(pegs: u8, largest_first: &[u8]) -> Position {
    let disks = largest_first.len();
    Position::from_fn(pegs, disks as u8, |disk| largest_first[disks - usize::from(disk)])
}

impl Puzzle {
    /// Reads a code whose start may be its goal, as a puzzle in the editor may.
    pub fn parse_draft(text: &str) -> Result<Self, CodeFault> {
        let text = link::code_in(text);
        if text.chars().nth(LONGEST_CODE).is_some() {
            return Err(CodeFault::TooLong { most: LONGEST_CODE });
        }
        let symbols = significant(&text);
        let mut fields = symbols.split(|symbol| symbol.folded == ':');
        let mut sides = fields.next_back().unwrap_or_default().splitn(2, |symbol| symbol.folded == '-');
        let (pegs, movement) = read_options(fields)?;
        let start = read_pegs(sides.next().unwrap_or_default(), pegs)?;
        let (disks, most) = (start.len(), Self::most_disks(pegs, movement));
        if disks == 0 {
            return Err(CodeFault::NoStart);
        }
        if disks > usize::from(most) {
            return Err(CodeFault::TooManyDisks { disks, most });
        }
        let goal = match sides.next() {
            None => Goal::Position(Position::tower(pegs, disks as u8, pegs)),
            Some([]) => return Err(CodeFault::NoGoal),
            Some(symbols) if word(symbols) == "any" => Goal::AnyPeg,
            Some(symbols) => match read_pegs(symbols, pegs)? {
                goal if goal.len() == disks => Goal::Position(position(pegs, &goal)),
                goal => return Err(CodeFault::GoalLength { start: disks, goal: goal.len() }),
            },
        };
        Ok(Self { toy: Ordinary(movement), start: position(pegs, &start), goal })
    }

    /// `None` if `text` is not a position of this board.
    pub fn read_position(&self, text: &str) -> Option<Position> {
        let pegs: Vec<u8> = text.bytes().map(|digit| digit.wrapping_sub(b'0')).collect();
        (pegs.len() == usize::from(self.disks()) && pegs.iter().all(|&peg| self.has_peg(peg)))
            .then(|| position(self.pegs(), &pegs))
    }

    /// The code with letters for pegs, which no spreadsheet takes for a number or a date.
    pub fn lettered(&self) -> String {
        let code = self.to_string();
        let (options, positions) = code.split_at(code.rfind(':').map_or(0, |colon| colon + 1));
        let letters = positions.bytes().map(|byte| match byte {
            b'1'..=b'5' => char::from(byte - b'1' + b'A'),
            other => char::from(other),
        });
        options.chars().chain(letters).collect()
    }
}

impl FromStr for Puzzle {
    type Err = CodeFault;

    fn from_str(text: &str) -> Result<Self, CodeFault> {
        let puzzle = Self::parse_draft(text)?;
        if puzzle.is_goal(puzzle.start) { Err(CodeFault::StartsSolved) } else { Ok(puzzle) }
    }
}

impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|fault| match fault {
            // A later version may have this option, so a reader must be able to tell it from damage.
            CodeFault::UnknownOption { option } => Error::unknown_variant(&option, &[]),
            fault => Error::custom(fault),
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pegs() != 3 {
            write!(f, "{}pegs:", self.pegs())?;
        }
        match self.movement() {
            Movement::Classic => {}
            Movement::Cyclic => f.write_str("cyclic:")?,
            Movement::Adjacent => f.write_str("adjacent:")?,
        }
        write!(f, "{}", self.start)?;
        match self.goal {
            Goal::Position(_) if self.is_goal_peg(self.pegs()) => Ok(()),
            Goal::Position(goal) => write!(f, "-{goal}"),
            Goal::AnyPeg => f.write_str("-any"),
        }
    }
}
