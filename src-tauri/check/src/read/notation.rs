//! The moves on one line, in a notation that needs no other line to explain it.

use super::{
    DiskLabel, Listed,
    lines::{Line, Text, Token},
    words::{self, Cue},
};
use crate::MOST_MOVES;

/// In tokens: how far a word's meaning reaches. One line may hold a whole list.
const REACH: usize = 16;
/// Two pegs for each move, and two labels. It bounds the memory.
const MOST_VALUES: usize = 2 * MOST_MOVES + 2;

/// What stands between a peg and the one before it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Link {
    None,
    Dash,
    To,
    From,
}

#[derive(Clone, Copy)]
struct Value {
    token: Token,
    link: Link,
    disk: Option<u32>,
}

pub(super) struct Written {
    pub moves: Vec<Listed>,
    /// It has no word that a heading or a total could have.
    pub is_plain: bool,
}

impl Written {
    /// Whatever its other words, a line that numbers its disk is a move.
    pub fn is_sure(&self) -> bool {
        self.is_plain || self.names_its_disks()
    }

    pub fn names_its_disks(&self) -> bool {
        self.moves.iter().all(Listed::names_its_disk)
    }
}

pub(super) fn read(text: &Text, line: Line) -> Option<Written> {
    let is_of_no_move = |&token: &Token| {
        matches!(token, Token::Decimal | Token::Mark('/')) || text.cue(token) == Some(Cue::BackArrow)
    };
    let is_heading = matches!(line.tokens.last(), Some(Token::Mark(':')));
    let is_too_long = line.tokens.iter().filter(|&&token| is_value(text, token)).nth(MOST_VALUES).is_some();
    if is_heading || is_too_long || line.tokens.iter().any(is_of_no_move) || has_junk(text, line.tokens) {
        return None;
    }
    read_part(text, line).or_else(|| {
        let tuples = line.tokens.split(|token| matches!(token, Token::Mark(')' | ']' | ';')));
        let mut all = Written { moves: Vec::new(), is_plain: true };
        for tokens in tuples.filter(|tokens| !tokens.iter().all(|token| token.is_mark())) {
            let part = read_part(text, Line { tokens, ..line })?;
            all.moves.extend(part.moves);
            all.is_plain &= part.is_plain;
        }
        Some(all).filter(|all| !all.moves.is_empty())
    })
}

pub(super) fn plain(text: &Text, line: Line) -> Option<Vec<Listed>> {
    read(text, line).filter(|written| written.is_plain).map(|written| written.moves)
}

/// What a faulty program prints for a peg: `?`, `%c` or `-1`.
pub(super) fn has_junk(text: &Text, tokens: &[Token]) -> bool {
    let is_junk = |(at, &token): (usize, &Token)| match token {
        Token::Mark('%' | '@' | '?') => true,
        Token::Mark('-') => {
            matches!(tokens.get(at + 1), Some(Token::Number(_)))
                && (at == 0 || !is_value(text, tokens[at - 1]))
        }
        _ => false,
    };
    tokens.iter().enumerate().any(is_junk)
}

pub(super) fn is_value(text: &Text, token: Token) -> bool {
    token.number().is_some() || text.place(token).is_some() || text.is_nothing(token)
}

fn read_part(text: &Text, line: Line) -> Option<Written> {
    let (values, has_other_words) = values(text, line.tokens)?;
    let is_joined = |pair: &&[Value]| matches!(pair, [_, to] if matches!(to.link, Link::Dash | Link::To));
    let joined = values.rchunks(2).take_while(is_joined).count();
    // What comes before the pegs numbers the move or the disk.
    let (labels, pegs) = values.split_at(values.len().checked_sub(2 * joined.max(1))?);
    let is_bare = pegs.iter().all(|peg| peg.link == Link::None);
    let most_labels = if is_bare && !pegs[0].token.is_word() { 1 } else { 2 };
    let are_labels = labels.len() <= most_labels
        && labels.iter().all(|label| !label.token.is_word() && label.link != Link::To);
    // In `1 -> 2 -> 3` or `1 -1-> 3`, the first number is no label.
    let is_chain = !labels.is_empty()
        && pegs[1].link != Link::From
        && (pegs[0].link == Link::To || (pegs[0].link == Link::Dash && !pegs[0].token.is_word()));
    if !are_labels || is_chain || (is_bare && has_other_words) {
        return None;
    }

    let label = labels.last().and_then(|label| label.token.number()).filter(|_| pegs.len() == 2);
    let listed = |pair: &[Value]| {
        let [from, to] = if pair[1].link == Link::From { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
        let disk = pair[0].disk.map(|number| DiskLabel { number, is_sure: true });
        // `Move 1 to C` gives a disk and a peg.
        let are_pegs = from.token.is_word() == to.token.is_word()
            || text.is_nothing(from.token)
            || text.is_nothing(to.token);
        are_pegs.then_some(Listed {
            line: line.number,
            pegs: [from.token, to.token],
            is_ordered: true,
            disk: disk.or(label.map(|number| DiskLabel { number, is_sure: false })),
        })
    };
    let moves = pegs.chunks(2).map(listed).collect::<Option<_>>()?;
    Some(Written { moves, is_plain: !has_other_words })
}

/// The pegs and labels in order, and whether any word is not accounted for. `None` if a link leads to no peg.
fn values(text: &Text, tokens: &[Token]) -> Option<(Vec<Value>, bool)> {
    let (mut values, mut has_other_words) = (Vec::<Value>::new(), false);
    let (mut link, mut disk, mut is_disk_next) = (Link::None, None, false);
    for (at, &token) in tokens.iter().enumerate() {
        match (token, text.cue(token)) {
            (Token::Mark('#' | '.'), _) => continue,
            _ if words::says_number(text.word(token)) => continue,
            _ if words::is_filler(text.word(token)) || is_title(text, tokens, at) => {}
            (Token::Number(number), _) if is_disk_next => disk = Some(number),
            (_, Some(Cue::Disk)) => {
                // A lone number before the disk numbers the line.
                if matches!(values[..], [Value { token: Token::Number(_), link: Link::None, .. }]) {
                    values.clear();
                }
            }
            (_, Some(Cue::From | Cue::To)) if link == Link::From => return None,
            (_, Some(Cue::From)) => link = Link::From,
            (_, Some(Cue::To | Cue::Arrow)) => link = Link::To,
            (Token::Mark('-'), _) if link == Link::None => link = Link::Dash,
            (Token::Mark(_), _) | (_, Some(_)) => {}
            _ if is_value(text, token) => {
                values.push(Value { token, link, disk: disk.take() });
                link = Link::None;
            }
            // `from A and then on C`.
            _ if values.last().is_some_and(|last| last.link == Link::From)
                && tokens[at..].iter().take(REACH).any(|&later| is_value(text, later)) => {}
            _ => has_other_words = true,
        }
        is_disk_next = text.cue(token) == Some(Cue::Disk);
    }
    if let (Some(_), [.., from, _]) = (disk, &mut values[..]) {
        from.disk = disk;
    }
    (link == Link::None).then_some((values, has_other_words))
}

/// A word that only describes the disk or the peg after it: `a disk`, `from rod A`, `peg A -> peg C`.
fn is_title(text: &Text, tokens: &[Token], at: usize) -> bool {
    let word = tokens[at];
    if !word.is_word() || text.cue(word).is_some() {
        return false;
    }
    let (before, after) =
        (&tokens[at.saturating_sub(REACH)..at], &tokens[at + 1..tokens.len().min(at + REACH)]);
    let is_opening = |token: &&Token| matches!(token, Token::Mark('\'' | '"' | '[' | '(' | '#'));
    let Some(&next) = after.iter().find(|token| !is_opening(token)) else { return false };
    if text.cue(next) == Some(Cue::Disk) {
        // In `to A disk 1` and `to A (disk 1)` it is a peg.
        let is_article = text.word(word) == "a"
            && next == after[0]
            && after.get(1).is_none_or(|token| token.number().is_none());
        return is_article || !is_value(text, word);
    }

    let is_led_to = before.last().is_some_and(|&last| {
        matches!(text.cue(last), Some(Cue::From | Cue::To | Cue::Arrow)) || words::is_filler(text.word(last))
    });
    let mut around = before.iter().chain(after);
    let is_short = |name: Token| name.number().is_some() || text.letter(name).is_some();
    let is_description = match text.place(word) {
        // `source A`, and `from source left`.
        Some(_) => {
            !is_short(word)
                && (is_short(next) || (is_led_to && around.any(|&token| text.cue(token) == Some(Cue::From))))
        }
        None => !text.is_nothing(word) && (is_led_to || around.any(|&other| other == word)),
    };
    is_description && is_value(text, next)
}
