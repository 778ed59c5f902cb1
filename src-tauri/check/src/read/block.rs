//! Tells a typed list from a printed one, and finds where its moves begin and end.

use std::collections::HashSet;

use super::{
    Listed,
    lines::{Line, Text, Token},
    notation,
    patterns::Patterns,
    sentences::ESTABLISHED,
    words::Cue,
};
use crate::fault::ListFault;

pub(super) struct Block<'a> {
    /// From the first plain move to the last.
    pub lines: Vec<Line<'a>>,
    pub above: Option<Line<'a>>,
    pub below: Option<Line<'a>>,
    /// The end of the line above, which may be the first move after a prompt or may be `Goal: A -> C`.
    pub prompted: Option<Line<'a>>,
}

impl<'a> Block<'a> {
    /// `None` for a list that a program printed, whose patterns say more than any one line.
    pub fn find(text: &Text, all: &[Line<'a>]) -> Option<Result<Self, ListFault>> {
        let is_plain = |line: Line| notation::plain(text, line).is_some();
        let is_move = |&line: &Line| is_plain(line) && !is_tally(line);
        let within = all.iter().position(is_move)?..all.iter().rposition(is_move)? + 1;
        let (mut above, below) =
            (within.start.checked_sub(1), Some(within.end).filter(|&end| end < all.len()));

        let mut lines = all[within.clone()].to_vec();
        let mut prompted = above.and_then(|above| after_prompt(text, all[above]));
        if let Some(first) = prompted.take_if(|rest| is_first_move(text, *rest, &lines)) {
            lines.insert(0, first);
            above = None;
        }
        if is_regular(text, &lines) {
            return None;
        }

        let patterns = Patterns::find(text, all)?;
        let pattern = |index: usize| &patterns.all[patterns.of_line[index]];
        let is_broken = |&index: &usize| {
            notation::read(text, all[index]).is_none()
                && within.clone().any(|other| pattern(index).resembles(pattern(other)))
        };
        let broken = above.into_iter().chain(below).find(is_broken);
        let has_main_pattern =
            within.clone().any(|index| pattern(index).count >= ESTABLISHED.max(lines.len() / 2));
        // Lines that recur and are not plain, or a flaw in what is mostly one pattern, are a program's.
        let is_printed = |index: usize| {
            let is_within = within.contains(&index);
            let recurs = pattern(index).count > 1 && (is_within || pattern(index).values().count() > 1);
            let is_flaw = has_main_pattern && (is_within || Some(index) == broken);
            (recurs || is_flaw) && !is_plain(all[index])
        };
        let mut shapes = HashSet::new();
        let has_new_shape =
            |&index: &usize| shapes.insert((within.contains(&index), patterns.of_line[index]));
        if (0..all.len()).filter(has_new_shape).any(is_printed) {
            return None;
        }
        let [above, below] = [above, below].map(|index| Some(all[index?]));
        Some(match broken {
            Some(index) => Err(text.unreadable(all[index].number)),
            None => Ok(Self { lines, above, below, prompted }),
        })
    }
}

/// The same but for their pegs and numbers.
fn are_alike(text: &Text, one: Line, other: Line) -> bool {
    let fixed = |&token: &Token| Some(token).filter(|&token| !notation::is_value(text, token));
    one.tokens.iter().map(fixed).eq(other.tokens.iter().map(fixed))
}

/// Whether one sentence gives every move.
fn is_regular(text: &Text, block: &[Line]) -> bool {
    let is_word = |token: &Token| token.is_word();
    let is_usual = |line: Line| {
        are_alike(text, line, block[0])
            && line.tokens.iter().map(is_word).eq(block[0].tokens.iter().map(is_word))
    };
    // `(1, 1) (3, 1)` may be one move, with the heights.
    let is_one_move = |moves: Vec<Listed>| moves.len() == 1 || !moves[0].pegs[0].is_word();
    block.len() >= ESTABLISHED
        && notation::plain(text, block[0]).is_some_and(is_one_move)
        && block.iter().all(|&line| is_usual(line) || notation::plain(text, line).is_none())
}

/// `3 7`, for the disks and the moves, or a date.
fn is_tally(line: Line) -> bool {
    let large = line.tokens.iter().filter(|token| token.is_beyond_pegs()).count();
    match line.tokens {
        [_, _] => large > 0,
        [_, Token::Mark(_), _] => large > 1,
        _ => false,
    }
}

/// A prompt has no line break after it once a program's output goes to a file.
fn after_prompt<'a>(text: &Text, line: Line<'a>) -> Option<Line<'a>> {
    let ends = (1..line.tokens.len()).filter(|&at| matches!(line.tokens[at - 1], Token::Mark(':' | '?')));
    let without_bullet = |tokens: &'a [Token]| tokens.strip_prefix(&[Token::Mark('-')]).unwrap_or(tokens);
    let mut rests =
        ends.take(ESTABLISHED).map(|at| Line { tokens: without_bullet(&line.tokens[at..]), ..line });
    rests.find(|&rest| notation::plain(text, rest).is_some() && !is_tally(rest))
}

/// It is like another move, or says more than two pegs.
fn is_first_move(text: &Text, rest: Line, others: &[Line]) -> bool {
    text.says(rest, Cue::Disk)
        || rest.tokens.iter().filter(|&&token| notation::is_value(text, token)).count() > 2
        || others.iter().any(|&line| are_alike(text, line, rest))
}
