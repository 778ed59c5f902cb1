//! Puzzle codes: `[option:]...START[-GOAL]`. Codes get shared, so a meaning never changes.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{
    Goal, MIN_PEGS, Position, Puzzle, Rules, link,
    notation::{Symbol, significant, word},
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
    #[error("no moves lead from this start to the goal")]
    NoSolution,
    #[error("twins need two digits for each size")]
    HalfAPair,
    #[error("character {at}, 'x', does not follow a pair of twins on one peg")]
    MisplacedSwap { at: usize },
    #[error("no peg follows the 'f'")]
    NoStackNamed,
    #[error("peg {peg} follows the 'f', and has no disks")]
    NoStackThere { peg: u8 },
    #[error("a goal of magnets names only places, and has no 'f'")]
    SidesInGoal,
    #[error("twins and magnets do not take the goal \"any\"")]
    AnyPegRefused,
}

fn read_options<'a>(options: impl Iterator<Item = &'a [Symbol]>) -> Result<(u8, Rules), CodeFault> {
    let (mut pegs, mut rules) = (None, None);
    for symbols in options {
        let option = symbols.iter().map(|symbol| symbol.typed).collect();
        let agrees = match word(symbols).as_str() {
            "4pegs" => *pegs.get_or_insert(4) == 4,
            "5pegs" => *pegs.get_or_insert(5) == 5,
            name => match Rules::ALL.into_iter().find(|rules| rules.option() == Some(name)) {
                Some(named) => *rules.get_or_insert(named) == named,
                None => return Err(CodeFault::UnknownOption { option }),
            },
        };
        let has_such_pegs = pegs.is_none() || rules.is_none_or(|rules: Rules| rules.toy().has_variations());
        if !agrees || !has_such_pegs {
            return Err(CodeFault::ConflictingOption { option });
        }
    }
    Ok((pegs.unwrap_or(MIN_PEGS), rules.unwrap_or(Rules::Classic)))
}

impl Puzzle {
    /// Reads a code that may start solved or have no solution, as a puzzle in the editor may.
    pub fn parse_draft(text: &str) -> Result<Self, CodeFault> {
        let text = link::code_in(text);
        if text.chars().nth(LONGEST_CODE).is_some() {
            return Err(CodeFault::TooLong { most: LONGEST_CODE });
        }
        let symbols = significant(&text);
        let mut fields = symbols.split(|symbol| symbol.folded == ':');
        let mut sides = fields.next_back().unwrap_or_default().splitn(2, |symbol| symbol.folded == '-');
        let (pegs, rules) = read_options(fields)?;
        let start = rules.toy().read_position(sides.next().unwrap_or_default(), pegs)?;
        if start.disks() == 0 {
            return Err(CodeFault::NoStart);
        }
        let to_any_peg = Self { rules, start, goal: Goal::AnyPeg };
        match sides.next() {
            None => Ok(to_any_peg.with_usual_goal()),
            Some([]) => Err(CodeFault::NoGoal),
            Some(symbols) if word(symbols) != "any" => {
                Ok(Self { goal: to_any_peg.read_goal(symbols)?, rules, start })
            }
            Some(_) if rules.toy().has_variations() => Ok(to_any_peg),
            Some(_) => Err(CodeFault::AnyPegRefused),
        }
    }

    fn read_goal(&self, symbols: &[Symbol]) -> Result<Goal, CodeFault> {
        let wrong_length = |goal| CodeFault::GoalLength { start: self.disks().into(), goal };
        match self.toy().read_goal(symbols, self.pegs()) {
            Ok(goal) if self.fits(goal) => Ok(self.toy().goal_at(goal)),
            Ok(goal) => Err(wrong_length(goal.disks().into())),
            Err(CodeFault::TooManyDisks { disks, .. }) => Err(wrong_length(disks)),
            Err(fault) => Err(fault),
        }
    }

    fn parse_unsolved(text: &str) -> Result<Self, CodeFault> {
        let puzzle = Self::parse_draft(text)?;
        if puzzle.is_goal(puzzle.start) { Err(CodeFault::StartsSolved) } else { Ok(puzzle) }
    }

    /// `None` unless `text` is a position of this puzzle, just as one is printed.
    pub fn read_position(&self, text: &str) -> Option<Position> {
        let symbols = (text.len() <= LONGEST_CODE).then(|| significant(text))?;
        let position = self.toy().read_position(&symbols, self.pegs()).ok()?;
        (self.fits(position) && position.to_string() == text).then_some(position)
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
        let puzzle = Self::parse_unsolved(text)?;
        if puzzle.has_solution() { Ok(puzzle) } else { Err(CodeFault::NoSolution) }
    }
}

/// Does not look for a solution, since a search for each round of a history would be too slow.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse_unsolved(&String::deserialize(deserializer)?).map_err(|fault| match fault {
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
        if let Some(option) = self.rules.option() {
            write!(f, "{option}:")?;
        }
        write!(f, "{}", self.start)?;
        match self.goal {
            Goal::Places(_) if self.is_goal_peg(self.pegs()) => Ok(()),
            Goal::Places(goal) | Goal::InOrder(goal) => write!(f, "-{goal}"),
            Goal::AnyPeg => f.write_str("-any"),
        }
    }
}
