//! Everything finished or set aside. Bests, streaks and the Top 5 are derived from it, never stored.

mod record;
mod standings;

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::Arc,
};

pub(crate) use record::{Clear, DayRecord, Key, LAST_DATE_MS, Origin, Record, RoundRecord, ScoreRecord};
pub(crate) use standings::Streak;

use crate::{modes::SavedDaily, puzzle::Puzzle, random::Id};

pub(crate) const REPLAYS_KEPT: usize = 100;

#[derive(Debug, Default)]
pub(crate) struct History {
    records: BTreeMap<Key, Record>,
    /// Changed, and not yet in both copies of a chunk. The live save carries these meanwhile.
    unsaved: BTreeSet<Key>,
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
            self.unsaved.insert(record.key());
            self.insert(record);
        }
    }

    /// Takes in a record that a chunk already holds.
    pub fn load(&mut self, record: Record) {
        if self.wants(&record) {
            self.unsaved.remove(&record.key());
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
            self.unsaved.insert(Key::Round(summary.id));
            self.records.insert(Key::Round(summary.id), Record::Round(Arc::new(summary)));
        }
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Record> {
        self.unsaved.iter().filter_map(|key| self.records.get(key))
    }

    /// A record that changed while it was being written stays unsaved.
    pub fn mark_saved(&mut self, written: &Record) {
        if self.records.get(&written.key()) == Some(written) {
            self.unsaved.remove(&written.key());
        }
    }

    pub fn next_order(&self, date_ms: i64) -> i64 {
        self.timeline.last().map_or(date_ms, |&(order, _)| date_ms.max(order + 1)).min(2 * LAST_DATE_MS)
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.records.values()
    }

    pub fn has(&self, key: Key) -> bool {
        self.records.contains_key(&key)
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

    pub fn best(&self, puzzle: &Puzzle) -> Option<&RoundRecord> {
        self.bests.get(puzzle).map(Arc::as_ref)
    }

    pub fn bests(&self) -> impl Iterator<Item = &RoundRecord> {
        self.bests.values().map(Arc::as_ref)
    }

    pub fn is_best(&self, round: &RoundRecord) -> bool {
        self.best(&round.puzzle).is_some_and(|best| best.id == round.id)
    }

    pub fn scores(&self) -> impl Iterator<Item = &ScoreRecord> {
        self.records.range(Key::Score(Id::FIRST)..=Key::Score(Id::LAST)).filter_map(
            |(_, record)| match record {
                Record::Score(score) => Some(score.as_ref()),
                _ => None,
            },
        )
    }

    pub fn day(&self, number: u32) -> Option<&DayRecord> {
        self.days(number..=number).next()
    }

    pub fn days(
        &self,
        numbers: std::ops::RangeInclusive<u32>,
    ) -> impl DoubleEndedIterator<Item = &DayRecord> {
        self.records.range(Key::Day(*numbers.start())..=Key::Day(*numbers.end())).filter_map(|(_, record)| {
            match record {
                Record::Day(day) => Some(day),
                _ => None,
            }
        })
    }

    /// The numbers from `first` on that have a result or were set aside.
    pub fn dailies_from(&self, first: u32) -> impl Iterator<Item = u32> {
        self.records.range(Key::Day(first)..).filter_map(move |(&key, _)| match key {
            Key::Day(number) | Key::SetAside(number) if number >= first => Some(number),
            _ => None,
        })
    }

    pub fn set_aside(&self, number: u32) -> Option<&SavedDaily> {
        match self.records.get(&Key::SetAside(number)) {
            Some(Record::SetAside(daily)) => Some(daily),
            _ => None,
        }
    }
}
