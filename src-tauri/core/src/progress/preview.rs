//! What a merge does, for the player to read before it is done.

use serde::Serialize;

use crate::{
    modes::{GameSummary, Record},
    random::Id,
};

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ImportSummary {
    #[serde(flatten)]
    pub added: Counts,
    pub lessons: usize,
    /// Steps of the Journey that become done or starred, besides those lessons.
    pub steps: usize,
    /// The remembered name, if it changes.
    pub name: Option<String>,
    /// Things here that give way to a better or further copy.
    pub replaced: Counts,
    /// Unfinished games here that go, because they were finished elsewhere.
    pub finished: usize,
    pub left_out: LeftOut,
    pub choices: Vec<GameChoice>,
}

impl ImportSummary {
    pub fn has_news(&self) -> bool {
        [self.added, self.replaced] != [Counts::default(); 2]
            || self.lessons + self.steps + self.finished + self.choices.len() > 0
            || self.name.is_some()
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Counts {
    rounds: usize,
    campaigns: usize,
    dailies: usize,
    rushes: usize,
    pub unfinished: usize,
}

impl Counts {
    pub fn count(&mut self, record: &Record) {
        match record {
            Record::Round(_) => self.rounds += 1,
            Record::Score(_) => self.campaigns += 1,
            Record::Day(_) => self.dailies += 1,
            Record::Rush(_) => self.rushes += 1,
            Record::SetAside(_) => self.unfinished += 1,
        }
    }
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LeftOut {
    /// Results of which this device has a better or later copy.
    pub outdone: usize,
    /// Unfinished games that are further on, or finished, here.
    pub behind: usize,
    /// Unfinished rounds beyond the puzzles that keep one.
    pub no_room: usize,
    pub impossible: usize,
}

/// Two different unfinished games, of which only one can be the current one.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct GameChoice {
    pub ours: GameSummary,
    pub theirs: GameSummary,
    /// The further one.
    pub suggested: Id,
}
