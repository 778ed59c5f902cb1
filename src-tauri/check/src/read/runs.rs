//! Many moves on one line, as a printed list of tuples has.

use itertools::Itertools;

use super::{
    lines::{Line, Text, Token},
    words::Cue,
};
use crate::{MOST_MOVES, fault::ListFault};

/// Two pegs, a disk, a count, and a word such as "a".
const MOST_VALUES_IN_A_MOVE: usize = 5;

/// The lines, with each that holds several moves cut into them.
pub(super) fn split_all<'a>(text: &Text, whole: &[Line<'a>]) -> Result<Vec<Line<'a>>, ListFault> {
    let (mut lines, mut values) = (Vec::with_capacity(whole.len()), Vec::new());
    for &line in whole {
        values.clear();
        values
            .extend(line.tokens.iter().positions(|&token| text.is_value(token) && text.cue(token).is_none()));
        let has_own_names = values.is_empty();
        if has_own_names {
            values
                .extend(line.tokens.iter().positions(|&token| token.is_word() && text.cue(token).is_none()));
        }
        let run = Run { text, tokens: line.tokens, values: &values, has_own_names };
        match (2..=MOST_VALUES_IN_A_MOVE).find(|&length| run.has_moves_of(length)) {
            Some(length) if lines.len() + values.len() / length > whole.len() + MOST_MOVES => {
                return Err(ListFault::TooManyMoves { most: MOST_MOVES });
            }
            Some(length) => {
                lines.extend(run.moves(length).map(|step| Line { tokens: run.span(step), ..line }))
            }
            None => lines.push(line),
        }
    }
    Ok(lines)
}

struct Run<'a, 'v> {
    text: &'v Text<'v>,
    tokens: &'a [Token],
    /// Where the names and numbers are.
    values: &'v [usize],
    has_own_names: bool,
}

impl<'a> Run<'a, '_> {
    /// One value too many is the line's own number.
    fn moves(&self, length: usize) -> impl Iterator<Item = &[usize]> + Clone {
        self.values[self.values.len() % length..].chunks(length)
    }

    fn span(&self, step: &[usize]) -> &'a [Token] {
        &self.tokens[step[0]..=step[step.len() - 1]]
    }

    fn links(&self, tokens: &[Token]) -> bool {
        self.text.says(tokens, &[Cue::To, Cue::Arrow, Cue::BackArrow])
    }

    fn has_moves_of(&self, length: usize) -> bool {
        let (count, extra) = (self.values.len() / length, self.values.len() % length);
        if count < 2 || extra > 1 || (extra == 1 && self.tokens[self.values[0]].is_word()) {
            return false;
        }
        let (moves, first) = (self.moves(length), &self.values[extra..extra + length]);
        let is_linked =
            |step: &[usize]| self.links(self.span(step)) || self.span(step).contains(&Token::Mark('-'));
        // The same but for the values, or else a pair with any link.
        let outline = |step: &[usize]| {
            let start = step[0];
            let values: Vec<usize> = step.iter().map(|at| at - start).collect();
            let part = move |(at, &token): (usize, &Token)| {
                (token.is_word(), Some(token).filter(|_| !values.contains(&at)))
            };
            self.span(step).iter().enumerate().map(part)
        };
        let is_alike = |step: &[usize]| {
            let is_pair = |step: &[usize]| {
                is_linked(step) && self.tokens[step[0]].is_word() == self.tokens[step[1]].is_word()
            };
            (length == 2 && is_pair(step) && is_pair(first)) || outline(step).eq(outline(first))
        };
        // `(1, 1) -> (3, 1)` is one move, and so may `4 3 1 2` be.
        let mut after = self.tokens[first[length - 1] + 1..]
            .iter()
            .filter(|token| !matches!(token, Token::Mark('\'' | '"')));
        let is_closed = matches!(after.next(), Some(Token::Mark(')' | ']')));
        let is_marked_off = is_linked(first) || is_closed;
        let ends = moves.clone().map(|step| step[length - 1] + 1);
        let starts = moves.clone().skip(1).map(|step| step[0]).chain([self.tokens.len()]);
        let has_marks = self.span(first).iter().any(|token| token.is_mark());
        let is_run = if self.has_own_names {
            is_marked_off && has_marks && count > 2
        } else {
            is_marked_off || count > 2
        };
        is_run
            && moves.clone().all(is_alike)
            && !ends.zip(starts).any(|(end, start)| self.links(&self.tokens[end..start]))
    }
}
