//! The 64 golden disks. Numbers this large travel as text.

use hanoi_puzzle::{
    Move,
    text::{fold, is_blank},
};
use serde::Serialize;

use super::recursion::{move_numbered, position_after};

const DISKS: u8 = 64;
/// The mean Gregorian year.
const YEAR_SECONDS: u64 = 31_556_952;
const SECONDS_FROM_1883_TO_1970: i64 = 2_745_446_400;
const LONGEST_NUMBER: usize = 100;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Legend {
    pub number: String,
    pub last: String,
    /// The move that priests who began on 1 January 1883 are making now.
    pub priests: String,
    pub position: String,
    /// Each from the bottom up.
    pub stacks: [Vec<u8>; 3],
    /// The move of that number.
    pub moved: Option<Move>,
    /// How many of the disks have moved at all.
    pub disks_moved: u32,
    pub takes: Span,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Span {
    pub years: u64,
    pub days: u64,
    pub hours: u64,
    pub minutes: u64,
    pub seconds: u64,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum NumberFault {
    Empty,
    NotADigit { character: char },
    TooLarge { most: String },
}

impl Span {
    pub fn of(seconds: u64) -> Self {
        let rest = seconds % YEAR_SECONDS;
        Self {
            years: seconds / YEAR_SECONDS,
            days: rest / 86_400,
            hours: rest / 3_600 % 24,
            minutes: rest / 60 % 60,
            seconds: rest % 60,
        }
    }
}

/// Takes any country's separator between groups of digits, but not a decimal point.
pub(crate) fn read_number(text: &str) -> Result<u64, NumberFault> {
    let too_large = || NumberFault::TooLarge { most: u64::MAX.to_string() };
    if text.chars().nth(LONGEST_NUMBER).is_some() {
        return Err(too_large());
    }
    let folded: String = text.chars().filter(|&c| !is_blank(c)).map(fold).collect();
    let points_group = !folded.contains(',') && folded.split('.').skip(1).all(|group| group.len() == 3);
    let commas_group = folded.rsplit_once(',').is_none_or(|(_, last)| last.len() >= 3);
    let is_separator = |c: char| {
        matches!(c, '_' | '\'' | '’' | '\u{66C}') || (c == ',' && commas_group) || (c == '.' && points_group)
    };
    let digits: String = folded.chars().filter(|&c| !is_separator(c)).collect();
    match digits.chars().find(|c| !c.is_ascii_digit()) {
        Some(character) => Err(NumberFault::NotADigit { character }),
        None if digits.is_empty() => Err(NumberFault::Empty),
        None => digits.parse().map_err(|_| too_large()),
    }
}

/// The tower after the move numbered in `text`; without one, where the priests are.
pub(crate) fn legend(text: Option<&str>, utc_ms: i64) -> Result<Legend, NumberFault> {
    let priests = u64::try_from(utc_ms / 1_000 + SECONDS_FROM_1883_TO_1970).unwrap_or(0);
    let number = text.map_or(Ok(priests), read_number)?;
    let position = position_after(DISKS, number);
    Ok(Legend {
        number: number.to_string(),
        last: u64::MAX.to_string(),
        priests: priests.to_string(),
        stacks: [1, 2, 3].map(|peg| stack_on(peg, &position)),
        position,
        moved: move_numbered(DISKS, number),
        disks_moved: u64::BITS - number.leading_zeros(),
        takes: Span::of(number),
    })
}

fn stack_on(peg: u8, position: &str) -> Vec<u8> {
    (1..=DISKS)
        .rev()
        .zip(position.bytes())
        .filter(|&(_, digit)| digit == b'0' + peg)
        .map(|(disk, _)| disk)
        .collect()
}
