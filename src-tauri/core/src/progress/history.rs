//! Everything finished or set aside. Bests, streaks and the Top 5 are derived from it, never stored.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    ops::RangeInclusive,
    sync::Arc,
};

use crate::{
    modes::{Key, Ledger, Record, RoundRecord},
    now::LAST_DATE_MS,
    puzzle::Puzzle,
    random::Id,
};

pub(crate) const REPLAYS_KEPT: usize = 100;

#[derive(Debug, Default)]
pub(crate) struct History {
    records: BTreeMap<Key, Record>,
    /// The key of each change since this history was made, in order.
    changes: Vec<Key>,
    timeline: BTreeSet<(i64, Id)>,
    with_steps: BTreeSet<(i64, Id)>,
    bests: HashMap<Puzzle, Arc<RoundRecord>>,
}

impl History {
    /// Whether [`Self::add`] would change anything.
    pub fn wants(&self, record: &Record) -> bool {
        self.records.get(&record.key()).is_none_or(|known| record.supersedes(known))
    }

    pub fn add(&mut self, record: Record) {
        if self.wants(&record) {
            self.changes.push(record.key());
            self.insert(record);
        }
    }

    /// Takes in a stored record, which is no change.
    pub fn load(&mut self, record: Record) {
        if self.wants(&record) {
            self.insert(record);
        }
    }

    fn insert(&mut self, record: Record) {
        if let Record::Round(round) = &record {
            self.timeline.insert((round.order, round.id));
            if round.steps.is_some() {
                self.with_steps.insert((round.order, round.id));
            }
            if round.can_be_best()
                && self.best(&round.puzzle).is_none_or(|best| round.standing() < best.standing())
            {
                self.bests.insert(round.puzzle, round.clone());
            }
        }
        self.records.insert(record.key(), record);
    }

    /// Drops the timed steps of rounds that are neither among the latest nor a personal best.
    pub fn trim(&mut self) {
        let Some(&oldest_kept) = self.timeline.iter().nth_back(REPLAYS_KEPT - 1) else { return };
        let older = self.with_steps.range(..oldest_kept).filter_map(|&(_, id)| self.round(id));
        let summaries: Vec<RoundRecord> =
            older.filter(|round| !self.is_best(round)).map(|round| round.summary()).collect();
        for summary in summaries {
            self.with_steps.remove(&(summary.order, summary.id));
            self.changes.push(Key::Round(summary.id));
            self.records.insert(Key::Round(summary.id), Record::Round(Arc::new(summary)));
        }
    }

    pub fn change_count(&self) -> usize {
        self.changes.len()
    }

    /// The records that the changes after the first `count` touched, as they are now.
    pub fn changed_after(&self, count: usize) -> impl Iterator<Item = &Record> {
        let keys: BTreeSet<&Key> = self.changes.iter().skip(count).collect();
        keys.into_iter().filter_map(|key| self.records.get(key))
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.records.values()
    }

    pub fn round(&self, id: Id) -> Option<&RoundRecord> {
        match self.records.get(&Key::Round(id)) {
            Some(Record::Round(round)) => Some(round),
            _ => None,
        }
    }

    /// Oldest first.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &RoundRecord> {
        self.timeline.iter().filter_map(|&(_, id)| self.round(id))
    }

    pub fn round_count(&self) -> usize {
        self.timeline.len()
    }

    pub fn bests(&self) -> impl Iterator<Item = &RoundRecord> {
        self.bests.values().map(Arc::as_ref)
    }

    fn is_best(&self, round: &RoundRecord) -> bool {
        self.best(&round.puzzle).is_some_and(|best| best.id == round.id)
    }
}

impl Ledger for History {
    fn get(&self, key: Key) -> Option<&Record> {
        self.records.get(&key)
    }

    fn range(&self, keys: RangeInclusive<Key>) -> Box<dyn DoubleEndedIterator<Item = &Record> + '_> {
        Box::new(self.records.range(keys).map(|(_, record)| record))
    }

    fn best(&self, puzzle: &Puzzle) -> Option<&RoundRecord> {
        self.bests.get(puzzle).map(Arc::as_ref)
    }

    fn next_order(&self, date_ms: i64) -> i64 {
        self.timeline.last().map_or(date_ms, |&(order, _)| date_ms.max(order + 1)).min(2 * LAST_DATE_MS)
    }

    fn enter(&mut self, record: Record) {
        self.add(record);
        self.trim();
    }
}
