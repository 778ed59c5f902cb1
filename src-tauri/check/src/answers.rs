//! What a teacher has settled, so that the checker need not guess it.

use hanoi_puzzle::text::{fold, is_blank};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::fault::ListFault;

/// More than a class has. It bounds the work for each line.
const MOST_SETS: usize = 50;

/// Which peg a line names first, where no arrow or English word shows it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Order {
    SourceFirst,
    TargetFirst,
}

/// Which disk has the lowest number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum DiskOrder {
    SmallestFirst,
    LargestFirst,
    /// Only the pegs are checked.
    Ignored,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Answers {
    /// Names from the left, such as `S,H,D`. A semicolon begins another set.
    pub pegs: String,
    pub order: Option<Order>,
    pub disks: Option<DiskOrder>,
}

impl Answers {
    /// Each set of names, for a board of so many pegs.
    pub(crate) fn peg_names(&self, pegs: u8) -> Result<Vec<Vec<&str>>, ListFault> {
        let sets = self.pegs.split(|c| matches!(fold(c), ';' | '؛')).filter(|set| !set.chars().all(is_blank));
        let sets: Vec<Vec<&str>> = sets.take(MOST_SETS + 1).map(names).collect();
        if sets.len() > MOST_SETS {
            return Err(ListFault::TooManyPegNames { most: MOST_SETS });
        }
        let is_whole = |set: &Vec<&str>| {
            set.len() == usize::from(pegs)
                && set.iter().all(|name| name.contains(char::is_alphanumeric))
                && set.iter().map(|name| name.to_lowercase()).all_unique()
        };
        if sets.iter().all(is_whole) { Ok(sets) } else { Err(ListFault::PegNames { pegs }) }
    }
}

fn names(set: &str) -> Vec<&str> {
    let is_comma = |c| matches!(fold(c), ',' | '、' | '،');
    match set.contains(is_comma) {
        true => set.split(is_comma).map(|name| name.trim_matches(is_blank)).collect(),
        false => set.split_whitespace().collect(),
    }
}
