//! Cuts a line into words, numbers and marks, in any script. No word means anything yet.

use hanoi_puzzle::text::{fold, is_blank};

fn without_comment(line: &str) -> &str {
    let indent = line.len() - line.trim_start_matches(is_blank).len();
    let starts_comment = |&at: &usize| match &line.as_bytes()[at..] {
        // Within a line, `# 4` numbers something.
        [b'#', b' ', b'0'..=b'9', ..] => at == indent,
        [b'#', b' ', ..] | [b'/', b'/', ..] | [b'`', b'`', b'`', ..] => true,
        _ => false,
    };
    (0..line.len()).find(starts_comment).map_or(line, |at| &line[..at])
}

/// Scripts from Thai on put no spaces between words, or join endings to them, so each character stands alone.
fn is_spelled(c: char) -> bool {
    let c = fold(c);
    (c.is_alphabetic() && matches!(c, ..'\u{E00}' | '\u{1E00}'..='\u{1FFF}'))
        || matches!(c, '\u{300}'..='\u{36F}')
}

/// `towerA` and `ATotal` are two words each, and so is a Latin letter against one of another alphabet.
fn word_length(rest: &str) -> usize {
    if rest.starts_with("NaN") {
        return 3;
    }
    // Most words end at an ASCII character that is no letter.
    let plain = 1 + rest.bytes().skip(1).take_while(u8::is_ascii_lowercase).count();
    if rest.as_bytes().get(plain).is_none_or(|next| next.is_ascii() && !next.is_ascii_alphabetic()) {
        return plain;
    }
    let is_latin = |c| matches!(fold(c), ..'\u{370}' | '\u{1E00}'..='\u{1EFF}');
    let is_break = |before: char, at: usize, c: char| {
        let starts_word =
            || before.is_lowercase() || rest[at..].chars().nth(1).is_some_and(char::is_lowercase);
        !is_spelled(c) || (c.is_uppercase() && starts_word()) || is_latin(before) != is_latin(c)
    };
    let mut pairs = rest.chars().zip(rest.char_indices().skip(1));
    pairs.find(|&(before, (at, c))| is_break(before, at, c)).map_or(rest.len(), |(_, (at, _))| at)
}

/// The length in bytes of the piece that `rest` begins with.
fn piece_length(rest: &str, first: char) -> usize {
    let digits = |text: &str| text.find(|c| !fold(c).is_ascii_digit()).unwrap_or(text.len());
    if fold(first).is_ascii_digit() {
        let whole = digits(rest);
        // `1.2-3` is a numbered move.
        let fraction = rest[whole..].strip_prefix('.').map_or(0, digits);
        let is_decimal = fraction > 0 && !rest[whole + 1 + fraction..].starts_with('-');
        if is_decimal { whole + 1 + fraction } else { whole }
    } else if is_spelled(first) {
        word_length(rest)
    } else if first == '|' || first.is_alphabetic() {
        first.len_utf8()
    } else {
        // A longer arrow, or a wider drawing of a disk, is the same shape.
        rest.len() - rest.trim_start_matches(first).len()
    }
}

/// Without a bullet or a comment.
pub(super) fn of_line(line: &str) -> impl Iterator<Item = &str> {
    let line = without_comment(line.strip_prefix("- ").unwrap_or(line));
    // `AC` alone on its line, or after a prompt, is two pegs.
    let end = line.rsplit([':', '?']).next().unwrap_or(line).trim_matches(is_blank);
    let is_pair = end.len() == 2 && end.bytes().all(|letter| matches!(letter, b'a'..=b'e' | b'A'..=b'E'));
    let (line, pair) = line.split_at(line.trim_end_matches(is_blank).len() - usize::from(is_pair));
    pieces(line).chain(pieces(pair))
}

/// Without blanks or a terminal's colours.
pub(super) fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(is_blank);
        while let Some(colour) = rest.strip_prefix("\u{1B}[") {
            rest = colour.split_once(|c: char| c.is_ascii_alphabetic()).map_or("", |(_, after)| after);
            rest = rest.trim_start_matches(is_blank);
        }
        let first = rest.chars().next()?;
        let piece;
        (piece, rest) = rest.split_at(piece_length(rest, first));
        Some(piece)
    })
}
