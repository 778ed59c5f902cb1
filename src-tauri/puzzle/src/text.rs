//! Text as people type, paste and save it.

use std::borrow::Cow;

use serde::Deserialize;

/// Folds case, full-width forms, Arabic digits and the many dashes into plain ASCII. NFKC would fold
/// too much: it reads 10⁶ as 106.
#[inline]
pub fn fold(c: char) -> char {
    let plain = match c {
        '\0'..='\x7F' => c,
        // In the order of ASCII.
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        // Both sets start at a multiple of 16.
        '\u{660}'..='\u{669}' | '\u{6F0}'..='\u{6F9}' => char::from(b'0' + (c as u32 % 16) as u8),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FE58}' | '\u{FE63}' | 'ー' | 'ｰ' => '-',
        '｡' => '。',
        '､' => '、',
        '｢' => '「',
        '｣' => '」',
        '￩' => '←',
        '￫' => '→',
        _ => c,
    };
    plain.to_ascii_lowercase()
}

/// White space, and the characters without width that chat apps and editors add.
#[inline]
pub fn is_blank(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

pub struct Decoded<'a> {
    /// What was not valid has become U+FFFD.
    pub text: Cow<'a, str>,
    pub had_errors: bool,
}

/// Reads UTF-8, or the UTF-16 that a byte order mark names. `encoding_rs` does the same in one call, but
/// links the tables of every legacy encoding, which add 120 kB to a first visit to the site.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    let (to_unit, bytes): (fn([u8; 2]) -> u16, _) = match bytes {
        [0xFF, 0xFE, rest @ ..] => (u16::from_le_bytes, rest),
        [0xFE, 0xFF, rest @ ..] => (u16::from_be_bytes, rest),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => {
            let text = String::from_utf8_lossy(rest);
            return Decoded { had_errors: matches!(text, Cow::Owned(_)), text };
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let chars = char::decode_utf16(pairs.iter().copied().map(to_unit))
        .map(Result::ok)
        .chain(odd_byte.iter().map(|_| None));
    let had_errors = chars.clone().any(|c| c.is_none());
    Decoded { text: chars.map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect(), had_errors }
}

/// What stands between the cells of a CSV file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Separator {
    Comma,
    /// Where the decimal mark is a comma, Excel splits only at this.
    Semicolon,
}

impl Separator {
    /// For rows with no header of their own, and the line ends of RFC 4180.
    pub fn writer(self) -> csv::WriterBuilder {
        let mut builder = csv::WriterBuilder::new();
        builder.has_headers(false).terminator(csv::Terminator::CRLF).delimiter(match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
        });
        builder
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select};

    use crate::testing::seeded;

    const MARKS: &[&[u8]] = &[b"", b"\xEF\xBB\xBF", b"\xFF\xFE", b"\xFE\xFF"];
    /// Letters, and the bytes that begin and continue longer sequences in each encoding.
    const BYTES: &[u8] = b"\0\0ab\x80\x9F\xBB\xBF\xC3\xD8\xDC\xED\xEF\xF0\xFE\xFF";

    proptest! {
        #![proptest_config(seeded(4_000))]

        #[test]
        fn bytes_are_decoded_as_the_encoding_standard_says(mark in select(MARKS), rest in vec(select(BYTES), 0..9)) {
            let bytes = [mark, &rest].concat();
            // The two count a file that ends in a broken character as one error and as two.
            let (ours, (text, _, had_errors)) = (super::decode(&bytes), encoding_rs::UTF_8.decode(&bytes));
            prop_assert_eq!(ours.text.trim_end_matches('\u{FFFD}'), text.trim_end_matches('\u{FFFD}'));
            prop_assert_eq!(ours.had_errors, had_errors);
        }
    }
}
