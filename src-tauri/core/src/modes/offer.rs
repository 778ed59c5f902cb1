//! Progress from elsewhere.

use super::{History, Kept, Key, Record, RoundRecord};

/// What a progress file or a folder holds.
#[derive(Debug)]
pub struct Offer {
    pub kept: Kept,
    /// One for each key, in the keys' order.
    pub records: Vec<Record>,
    /// How many records were left out because only an edit explains them.
    pub impossible: usize,
}

impl Offer {
    pub fn new(kept: Kept, mut records: Vec<Record>) -> Self {
        records.sort_by_cached_key(Record::key);
        records.dedup_by(|later, first| {
            let is_twin = later.key() == first.key();
            if is_twin && let Some(joined) = first.joined(later) {
                *first = joined;
            }
            is_twin
        });
        Self { kept, records, impossible: 0 }
    }

    pub fn has(&self, key: Key) -> bool {
        self.get(key).is_some()
    }

    pub fn get(&self, key: Key) -> Option<&Record> {
        self.records.get(self.records.binary_search_by_key(&key, Record::key).ok()?)
    }

    /// The record of this key, as it will stand once the history has received these.
    pub fn joined_to(&self, history: &History, key: Key) -> Option<Record> {
        let known = history.get(key);
        self.get(key).and_then(|offered| offered.clone().over(known)).or_else(|| known.cloned())
    }

    pub fn rounds(&self) -> impl Iterator<Item = &RoundRecord> {
        self.records.iter().filter_map(Record::as_round)
    }
}
