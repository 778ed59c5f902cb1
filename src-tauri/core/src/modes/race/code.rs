//! Race codes: `race:` and then base 32. Codes get shared, so a meaning never changes.
//!
//! The bytes are a body with its length before it, and the body's CRC-32. Every version keeps to that, so a
//! code that was cut short can be told from one of a kind that this version lacks. Base 32 has no
//! character that a chat app reads as formatting, or leaves off the end of a link.

use std::{fmt, str::FromStr};

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use hanoi_puzzle::{CodeFault, Puzzle, link};
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::{Challenge, Pace, RoundChallenge, RushChallenge};
use crate::{
    modes::{name, rush},
    random::Id,
    round::{LONGEST_MS, MOST_STEPS},
};

const PREFIX: &str = "race:";
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
/// With this, a code has at most 299 characters. Only a name can be longer, and it is cut to fit.
const LONGEST_BODY_BYTES: usize = 177;
const HUNDREDTH_MS: u64 = 10;

/// Why a race code opens nothing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum RaceFault {
    #[error("the race code is incomplete, or part of it has changed")]
    RaceIncomplete,
    #[error("the race code is from a newer version of the game")]
    RaceNewer,
}

/// In postcard's format, where the first byte is the number of the variant. A later version may add variants.
#[derive(Serialize, Deserialize)]
enum Body<'a> {
    Round {
        name: &'a str,
        puzzle: &'a str,
        moves: u32,
        /// In hundredths of a second, each from the split before it. They add up to the time.
        gaps: Vec<u64>,
    },
    Rush {
        name: &'a str,
        timed: bool,
        seed: [u8; 8],
        score: u16,
    },
}

const KINDS_OF_BODY: u8 = 2;

impl Challenge {
    /// Finds a race code in a link, or in the whole message that it came in. `None` if there is none.
    pub fn found_in(text: &str) -> Option<Result<Self, RaceFault>> {
        let plain = (text.len() <= link::LONGEST_LINK_BYTES).then(|| link::without_address(text))?;
        if !plain.is_empty() && PREFIX.starts_with(&plain) {
            return Some(Err(RaceFault::RaceIncomplete));
        }
        // A message may have the word itself before or after its code.
        let readings = plain.split(PREFIX).skip(1).map(Self::read);
        readings.min_by_key(|reading| (reading.is_err(), *reading == Err(RaceFault::RaceIncomplete)))
    }

    /// Whatever follows the checksum is no part of the code, nor is what a mailer adds at a line's end.
    fn read(text: &str) -> Result<Self, RaceFault> {
        let digits: String = text.chars().filter(|digit| matches!(digit, 'a'..='z' | '2'..='7')).collect();
        let bytes = base32::decode(ALPHABET, &digits).unwrap_or_default();
        let (body, checksum): (&[u8], [u8; 4]) =
            postcard::from_bytes(&bytes).map_err(|_| RaceFault::RaceIncomplete)?;
        match body.first() {
            _ if CHECKSUM.checksum(body).to_le_bytes() != checksum => Err(RaceFault::RaceIncomplete),
            Some(KINDS_OF_BODY..) => Err(RaceFault::RaceNewer),
            _ => Self::from_body(postcard::from_bytes(body).map_err(|_| RaceFault::RaceIncomplete)?),
        }
    }

    fn from_body(body: Body) -> Result<Self, RaceFault> {
        let challenge = match body {
            Body::Round { name, puzzle, moves, gaps } => {
                let puzzle: Puzzle = puzzle.parse().map_err(|fault| match fault {
                    CodeFault::UnknownOption { .. } => RaceFault::RaceNewer,
                    _ => RaceFault::RaceIncomplete,
                })?;
                let splits_ms = gaps.into_iter().scan(0_u64, |split_ms, gap| {
                    *split_ms = split_ms.saturating_add(gap.saturating_mul(HUNDREDTH_MS));
                    Some(*split_ms)
                });
                let pace = Pace { moves, splits_ms: splits_ms.collect() };
                let is_possible = pace.splits_ms.len() == usize::from(puzzle.sizes())
                    && pace.time_ms() <= LONGEST_MS
                    && (1..=MOST_STEPS as u32).contains(&moves);
                is_possible.then(|| Self::Round(RoundChallenge { name: harmless(name), puzzle, pace }))
            }
            Body::Rush { name, timed, seed, score } => {
                let (name, seed, score) = (harmless(name), Id::from_bytes(seed), score.into());
                rush::is_score(score).then_some(Self::Rush(RushChallenge { name, timed, seed, score }))
            }
        };
        challenge.ok_or(RaceFault::RaceIncomplete)
    }

    fn body_with(&self, name: &str) -> Vec<u8> {
        let bytes = match *self {
            Self::Round(RoundChallenge { puzzle, pace: Pace { moves, ref splits_ms }, .. }) => {
                let earlier = [0].iter().chain(splits_ms);
                let gaps = splits_ms
                    .iter()
                    .zip(earlier)
                    .map(|(at_ms, before_ms)| (at_ms - before_ms) / HUNDREDTH_MS);
                postcard::to_allocvec(&Body::Round {
                    name,
                    puzzle: &puzzle.to_string(),
                    moves,
                    gaps: gaps.collect(),
                })
            }
            Self::Rush(RushChallenge { timed, seed, score, .. }) => {
                postcard::to_allocvec(&Body::Rush { name, timed, seed: seed.to_bytes(), score: score as u16 })
            }
        };
        // Writing these types to memory does not fail.
        bytes.unwrap_or_default()
    }
}

/// Without the characters that would break a line, or turn the words around a name the other way.
fn harmless(name: &str) -> String {
    let is_harmful =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    name::fitted(name.replace(is_harmful, "").trim(), LONGEST_BODY_BYTES).trim_end().to_owned()
}

fn enveloped(body: &[u8]) -> String {
    let bytes = postcard::to_allocvec(&(body, CHECKSUM.checksum(body).to_le_bytes())).unwrap_or_default();
    format!("{PREFIX}{}", base32::encode(ALPHABET, &bytes))
}

impl fmt::Display for Challenge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A long name takes a second byte for its length.
        let room = LONGEST_BODY_BYTES.saturating_sub(self.body_with("").len() + 1);
        f.write_str(&enveloped(&self.body_with(name::fitted(&harmless(self.name()), room))))
    }
}

impl FromStr for Challenge {
    type Err = RaceFault;

    fn from_str(text: &str) -> Result<Self, RaceFault> {
        Self::found_in(text).unwrap_or(Err(RaceFault::RaceIncomplete))
    }
}

impl<'de> Deserialize<'de> for Challenge {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|fault| match fault {
            // A saved race of a later version is to be kept, and not taken for damage.
            RaceFault::RaceNewer => Error::unknown_variant(PREFIX, &[]),
            fault => Error::custom(fault),
        })
    }
}

#[cfg(test)]
mod tests;
