//! What a merge does, for the player to read before it is done.

use serde::Serialize;

use super::{Counted, GameSummary};
use crate::random::Id;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ImportSummary {
    pub added: Counts,
    /// The remembered name, if it changes.
    pub name: Option<String>,
    /// On a shared device, the file's name if that is not the player's.
    pub other_name: Option<String>,
    /// Things here that give way to a better or further copy.
    pub replaced: Counts,
    /// Rounds here that take a later choice of whether they count.
    pub recounted: usize,
    /// Unfinished games here that go, because they were finished elsewhere.
    pub finished: usize,
    pub left_out: LeftOut,
    pub choices: Vec<GameChoice>,
}

impl ImportSummary {
    pub fn has_news(&self) -> bool {
        self.added.0.len() + self.replaced.0.len() + self.recounted + self.finished + self.choices.len() > 0
            || self.name.is_some()
    }
}

/// In the order of their kinds. None is 0.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Counts(Vec<(Counted, usize)>);

impl Counts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, counted: Counted, count: usize) {
        match self.0.binary_search_by_key(&counted, |&(kind, _)| kind) {
            Ok(index) => self.0[index].1 += count,
            Err(index) if count > 0 => self.0.insert(index, (counted, count)),
            Err(_) => {}
        }
    }
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LeftOut {
    /// Results of which this device has a better or later copy.
    pub outdone: usize,
    /// Unfinished games that are further on, or finished, here.
    pub behind: usize,
    pub impossible: usize,
}

/// Two different unfinished games, of which only one can be the current one.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameChoice {
    pub ours: GameSummary,
    pub theirs: GameSummary,
    /// The further one.
    pub suggested: Id,
}
