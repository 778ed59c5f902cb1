//! Ids and scatters, from the seeds that the host passes in.

use std::{fmt, num::ParseIntError, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// SplitMix64. The twists and the seeds of Rush depend on it, so it never changes.
#[derive(Debug, Default)]
pub struct Random(u64);

impl Random {
    /// The same id gives the same numbers on every device.
    pub fn after(id: Id) -> Self {
        Self(id.0)
    }

    /// Numbers that never change, for something that is the same for everyone.
    pub fn fixed(seed: u64) -> Self {
        Self(seed)
    }

    pub fn stir(&mut self, seed: u64) {
        self.0 = self.next() ^ seed;
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        mixed ^ (mixed >> 31)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.index_below(choices.len())?).copied()
    }

    /// Picks one, and takes it out.
    pub fn draw<T>(&mut self, choices: &mut Vec<T>) -> Option<T> {
        Some(choices.swap_remove(self.index_below(choices.len())?))
    }

    /// In 64 bits, so that WebAssembly gives what every other machine does.
    fn index_below(&mut self, count: usize) -> Option<usize> {
        self.next().checked_rem(count as u64).map(|index| index as usize)
    }

    pub fn id(&mut self) -> Id {
        Id(self.next())
    }
}

/// Names a round or a campaign on every device. Written as 16 hexadecimal digits, since a JSON number ends at 2⁵³.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Id(u64);

impl Id {
    pub const FIRST: Self = Self(0);
    pub const LAST: Self = Self(u64::MAX);

    pub fn to_bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }

    pub fn from_bytes(bytes: [u8; 8]) -> Self {
        Self(u64::from_le_bytes(bytes))
    }
}

impl FromStr for Id {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
