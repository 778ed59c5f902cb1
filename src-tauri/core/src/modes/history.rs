//! Everything finished or set aside. Bests, streaks and the Top 5 are derived from it, never stored.

use std::{
    collections::{BTreeMap, HashMap},
    ops::RangeInclusive,
    sync::Arc,
};

use hanoi_puzzle::{Puzzle, Rules};

use super::{Key, Record, RoundRecord, campaign::ScoreView};
use crate::{random::Id, round::Round};

/// More changes than this at once are too many for the live save to carry.
const MOST_CARRIED: usize = 200;

/// Rounds by their order and id.
type Timeline = BTreeMap<(i64, Id), Arc<RoundRecord>>;

#[derive(Debug, Default)]
pub struct History {
    records: BTreeMap<Key, Record>,
    /// The key of each change since this history was made, in order.
    changes: Vec<Key>,
    /// The same for those that came in bulk.
    arrivals: Vec<Key>,
    timeline: Timeline,
    bests: HashMap<Puzzle, Arc<RoundRecord>>,
    /// For each number of disks, a part of the timeline.
    perfect_towers: HashMap<u8, Timeline>,
    /// Those under which a round has been finished.
    rules_met: Vec<Rules>,
    /// The best of the device's other players. They are shown in the Top 5, and never saved from here.
    pub scores_of_others: Vec<ScoreView>,
}

impl History {
    /// It changes nothing if the record of that key stands.
    pub fn add(&mut self, record: Record) {
        let key = record.key();
        if self.load(record) {
            self.changes.push(key);
        }
    }

    /// Takes in a stored record, which is no change to save. Tells whether it was news.
    pub fn load(&mut self, record: Record) -> bool {
        let known = self.records.get(&record.key());
        let Some(standing) = record.over(known) else { return false };
        self.insert(standing);
        true
    }

    /// Takes in the records of another device.
    pub fn receive(&mut self, records: Vec<Record>) {
        let before = self.changes.len();
        records.into_iter().for_each(|record| self.add(record));
        if self.changes.len() - before > MOST_CARRIED {
            self.arrivals.extend(self.changes.drain(before..));
            self.changes.shrink_to_fit();
        }
    }

    fn insert(&mut self, record: Record) {
        if let Some(Record::Round(replaced)) = self.records.get(&record.key()).cloned() {
            self.forget_round(&replaced);
        }
        if let Record::Round(round) = &record {
            let place = (round.order, round.id);
            self.timeline.insert(place, round.clone());
            if !self.has_met(round.puzzle.rules()) {
                self.rules_met.push(round.puzzle.rules());
            }
            if round.is_perfect_tower() {
                self.perfect_towers.entry(round.puzzle.disks()).or_default().insert(place, round.clone());
            }
            if round.can_be_best()
                && self.best(&round.puzzle).is_none_or(|best| round.standing() <= best.standing())
            {
                self.bests.insert(round.puzzle, round.clone());
            }
        }
        self.records.insert(record.key(), record);
    }

    /// Takes a round out of all that is derived from the records.
    fn forget_round(&mut self, round: &RoundRecord) {
        let place = (round.order, round.id);
        self.timeline.remove(&place);
        if let Some(towers) = self.perfect_towers.get_mut(&round.puzzle.disks()) {
            towers.remove(&place);
        }
        if self.best(&round.puzzle).is_some_and(|best| best.id == round.id) {
            let rivals = self.rounds().filter(|rival| rival.puzzle == round.puzzle && rival.can_be_best());
            match rivals.min_by_key(|rival| rival.standing()).cloned() {
                Some(next_best) => self.bests.insert(round.puzzle, next_best),
                None => self.bests.remove(&round.puzzle),
            };
        }
    }

    pub fn change_count(&self) -> usize {
        self.changes.len()
    }

    pub fn arrival_count(&self) -> usize {
        self.arrivals.len()
    }

    /// The records that the changes after the first `count` touched, as they are now.
    pub fn changed_after(&self, count: usize) -> Vec<Record> {
        self.copies(self.changes.iter().skip(count))
    }

    pub fn arrived_after(&self, count: usize) -> Vec<Record> {
        self.copies(self.arrivals.iter().skip(count))
    }

    fn copies<'a>(&self, keys: impl Iterator<Item = &'a Key>) -> Vec<Record> {
        let mut records: Vec<Record> = keys.filter_map(|key| self.records.get(key).cloned()).collect();
        records.sort_by_cached_key(Record::key);
        records.dedup_by_key(|record| record.key());
        records
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.records.values()
    }

    pub fn round(&self, id: Id) -> Option<&Arc<RoundRecord>> {
        match self.records.get(&Key::Round(id)) {
            Some(Record::Round(round)) => Some(round),
            _ => None,
        }
    }

    /// Oldest first.
    pub fn rounds(&self) -> impl DoubleEndedIterator<Item = &Arc<RoundRecord>> {
        self.timeline.values()
    }

    /// Oldest first. They include all that were finished on this date or later.
    pub fn rounds_since(&self, date_ms: i64) -> impl Iterator<Item = &RoundRecord> {
        self.timeline.range((date_ms, Id::FIRST)..).map(|(_, round)| round.as_ref())
    }

    pub fn has_met(&self, rules: Rules) -> bool {
        self.rules_met.contains(&rules)
    }

    pub fn round_count(&self) -> usize {
        self.timeline.len()
    }

    /// Oldest first.
    pub fn perfect_towers(&self, disks: u8) -> impl Iterator<Item = &RoundRecord> {
        self.perfect_towers.get(&disks).into_iter().flat_map(Timeline::values).map(Arc::as_ref)
    }

    pub fn is_first_perfect_tower(&self, id: Id) -> bool {
        self.perfect_towers.values().filter_map(Timeline::first_key_value).any(|(_, first)| first.id == id)
    }

    pub fn get(&self, key: Key) -> Option<&Record> {
        self.records.get(&key)
    }

    pub fn has(&self, key: Key) -> bool {
        self.records.contains_key(&key)
    }

    pub fn range(&self, keys: RangeInclusive<Key>) -> impl DoubleEndedIterator<Item = &Record> {
        self.records.range(keys).map(|(_, record)| record)
    }

    pub fn best(&self, puzzle: &Puzzle) -> Option<&RoundRecord> {
        self.bests.get(puzzle).map(Arc::as_ref)
    }

    pub fn is_best(&self, round: &Round) -> bool {
        self.best(round.puzzle()).is_some_and(|best| best.id == round.id())
    }

    /// The `order` for something that finishes on this date.
    pub fn next_order(&self, date_ms: i64) -> i64 {
        self.timeline
            .last_key_value()
            .map_or(date_ms, |(&(order, _), _)| date_ms.max(order.saturating_add(1)))
    }
}
