//! Reads lists of moves as people write them and as their programs print them.

use serde::Serialize;

use super::move_line::{Listed, PegName, read_line, shape};
use crate::{
    puzzle::{CodeError, CodeFault, MAX_PEGS, Move, Puzzle},
    round::MOST_STEPS,
    text::{excerpt, fold, is_blank},
};

pub(crate) const LARGEST_LIST_BYTES: usize = 16 << 20;
const PUZZLE_HEADING: &str = "# puzzle ";

#[derive(Debug, Default)]
pub(crate) struct MoveList {
    /// From a heading that [`print`] wrote.
    pub puzzle: Option<Puzzle>,
    pub(super) moves: Vec<Listed>,
    /// Lines taken for a heading or a total.
    pub skipped: Vec<usize>,
}

/// Why a list has no verdict.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub(crate) enum ListFault {
    TooLarge {
        most_mib: usize,
    },
    TooManyMoves {
        most: usize,
    },
    /// With the last line that was tried, if any.
    NoMoves {
        text: Option<String>,
    },
    Unreadable {
        line: usize,
        text: String,
    },
    Puzzle {
        fault: CodeFault,
    },
    /// A peg 0 on one line, and on another a peg that only exists when counting from 1.
    MixedCounting {
        zero_line: usize,
        last_line: usize,
        last: u8,
    },
    EitherCounting,
    NoMiddle {
        line: usize,
        pegs: u8,
    },
}

pub(crate) fn print(puzzle: &Puzzle, moves: impl Iterator<Item = Move>) -> String {
    moves.fold(format!("{PUZZLE_HEADING}{puzzle}\n"), |text, step| text + &step.to_string() + "\n")
}

struct Line<'a> {
    number: usize,
    typed: &'a str,
    folded: String,
    moves: Option<Vec<Listed>>,
}

impl Line<'_> {
    fn unreadable(&self) -> ListFault {
        ListFault::Unreadable { line: self.number, text: excerpt(self.typed) }
    }

    fn pegs(&self) -> impl Iterator<Item = PegName> {
        self.moves.iter().flatten().flat_map(|listed| listed.pegs)
    }
}

pub(crate) fn parse(text: &str) -> Result<MoveList, ListFault> {
    if text.len() > LARGEST_LIST_BYTES {
        return Err(ListFault::TooLarge { most_mib: LARGEST_LIST_BYTES >> 20 });
    }
    let (puzzle, mut lines) = read_lines(text)?;
    demote_headings(&mut lines);
    let is_move = |line: &Line| line.moves.is_some();
    let (Some(first), Some(last)) = (lines.iter().position(is_move), lines.iter().rposition(is_move)) else {
        return Err(ListFault::NoMoves { text: lines.last().map(|line| excerpt(line.typed)) });
    };
    if let Some(line) = lines[first..last].iter().find(|line| !is_move(line)) {
        return Err(line.unreadable());
    }
    // Text around the moves is passed over, unless it looks like one more of them.
    let (first_shape, last_shape) = (shape(&lines[first].folded), shape(&lines[last].folded));
    if let Some(line) = lines.get(last + 1).filter(|line| shape(&line.folded).starts_with(&last_shape)) {
        return Err(line.unreadable());
    }
    if let Some(line) = lines[..first].last_mut() {
        // A program's prompt has no line break after it once its output goes to a file.
        let after_prompt = line
            .folded
            .match_indices([':', '?'])
            .map(|(at, _)| &line.folded[at + 1..])
            .take(4)
            .find(|rest| shape(rest) == first_shape);
        line.moves = after_prompt.and_then(|rest| read_line(rest, line.number));
        let is_backwards = line.pegs().next().is_none() && shape(&line.folded).ends_with("to , from ");
        if is_backwards
            || (shape(&line.folded) == first_shape && read_line(&line.folded, line.number).is_none())
        {
            return Err(line.unreadable());
        }
    }

    let skipped = lines.iter().filter(|line| !is_move(line)).map(|line| line.number).collect();
    let mut moves: Vec<Listed> = lines.into_iter().filter_map(|line| line.moves).flatten().collect();
    if moves.len() > MOST_STEPS {
        return Err(ListFault::TooManyMoves { most: MOST_STEPS });
    }
    read_c_as_centre(&mut moves);
    Ok(MoveList { puzzle, moves, skipped })
}

/// The lines that say anything, each read on its own.
fn read_lines(text: &str) -> Result<(Option<Puzzle>, Vec<Line<'_>>), ListFault> {
    const MOST_OTHER_LINES: usize = 1_000;
    let (mut puzzle, mut lines) = (None, Vec::new());
    for (number, typed) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        if let Some(code) =
            typed.trim_start_matches(is_blank).strip_prefix(PUZZLE_HEADING).filter(|_| lines.is_empty())
        {
            puzzle = Some(code.parse().map_err(|CodeError(fault)| ListFault::Puzzle { fault })?);
            continue;
        }
        let folded: String = typed.chars().map(|c| if is_blank(c) { ' ' } else { fold(c) }).collect();
        let comment = ["# ", "//", "```"].iter().filter_map(|mark| folded.find(mark)).min();
        let folded = folded[..comment.unwrap_or(folded.len())].trim().to_owned();
        if folded.contains(char::is_alphanumeric) {
            lines.push(Line { number, typed, moves: read_line(&folded, number), folded });
        }
        if lines.len() > MOST_STEPS + MOST_OTHER_LINES {
            return Err(ListFault::TooManyMoves { most: MOST_STEPS });
        }
    }
    Ok((puzzle, lines))
}

/// `source,destination` or `3 7` reads as a move, but at an end of a list that names its pegs otherwise it is none.
fn demote_headings(lines: &mut [Line]) {
    let mut moves: Vec<&mut Line> = lines.iter_mut().filter(|line| line.moves.is_some()).collect();
    let [first, between @ .., last] = &mut moves[..] else { return };
    let styles: Vec<u8> = between.iter().flat_map(|line| line.pegs()).map(PegName::style).collect();
    let is_foreign = |peg: PegName| !between.is_empty() && !styles.contains(&peg.style());
    let is_no_peg = |peg| matches!(peg, PegName::Number(number) if number > MAX_PEGS.into());
    if first.pegs().all(is_foreign) || first.pegs().any(is_no_peg) {
        first.moves = None;
    }
    if last.pegs().all(is_foreign) {
        last.moves = None;
    }
}

/// In a list of L, C and R, the C is the centre and not the third peg.
fn read_c_as_centre(moves: &mut [Listed]) {
    let pegs = || moves.iter().flat_map(|listed| listed.pegs);
    let has_sides = pegs().any(|peg| matches!(peg, PegName::First | PegName::Last));
    if has_sides && pegs().all(|peg| !matches!(peg, PegName::Letter(1 | 2))) {
        for peg in
            moves.iter_mut().flat_map(|listed| &mut listed.pegs).filter(|peg| **peg == PegName::Letter(3))
        {
            *peg = PegName::Middle;
        }
    }
}
