//! Many moves on one line, as a printed list of tuples has.

use super::lines::{Line, Text, Token};

/// In tokens, from one move to the next.
const LONGEST_MOVE: usize = 40;

/// The line's parts if it repeats itself, each from its first name or number to its last.
/// With `is_alone`, the text has too few lines to show a pattern.
pub(super) fn split<'a>(
    text: &Text,
    line: Line<'a>,
    is_alone: bool,
) -> Option<impl Iterator<Item = Line<'a>> + use<'a>> {
    let is_usual = |token: Token| token.number().is_some() || text.is_usual_name(token);
    // Without any, it may be a list of pairs of other names.
    let has_usual = line.tokens.iter().any(|&token| is_usual(token));
    let is_value = |token: Token| if has_usual { is_usual(token) } else { is_alone && !token.is_mark() };
    let start = line.tokens.iter().position(|&token| is_value(token))?;
    let tokens = &line.tokens[start..=line.tokens.iter().rposition(|&token| is_value(token))?];

    let are_alike = |(&one, &other): (&Token, &Token)| {
        one == other || (is_value(one) && is_value(other) && one.is_word() == other.is_word())
    };
    let period = (1..tokens.len().min(LONGEST_MOVE))
        .find(|&period| tokens.iter().zip(&tokens[period..]).all(are_alike))?;
    let length = tokens[..period].iter().rposition(|&token| is_value(token))? + 1;
    let (first, between) = tokens[..period].split_at(length);
    let count = tokens.len().div_ceil(period);

    let joins =
        |part: &[Token]| part.iter().any(|&token| token == Token::Mark('-') || text.cue(token).is_some());
    // `(1, 1) -> (3, 1)` is one move.
    let are_two_moves = joins(first) || (is_alone && !joins(between));
    let is_run = count > 2 || (has_usual && are_two_moves);
    let is_whole = tokens.len() == (count - 1) * period + length;
    (is_run && is_whole && first.iter().filter(|&&token| is_value(token)).count() > 1)
        .then(|| tokens.chunks(period).map(move |part| Line { tokens: &part[..length], ..line }))
}
