//! Progress from elsewhere, and the checks that take more than one of its records.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::Settings;
use crate::{
    calendar,
    meter::Meter,
    modes::{Key, Origin, Record, RoundRecord, Shelf, daily::DayRecord},
    now::is_date,
    puzzle::Puzzle,
    solver::Solver,
};

/// What a progress file or a folder holds.
#[derive(Debug)]
pub(crate) struct Offer {
    pub settings: Option<Settings>,
    pub shelf: Shelf,
    /// One for each key, in the keys' order.
    pub records: Vec<Record>,
    /// How many records [`Self::vet`] took out.
    pub impossible: usize,
}

impl Offer {
    pub fn new(settings: Option<Settings>, shelf: Shelf, mut records: Vec<Record>) -> Self {
        records.sort_by_key(Record::key);
        records.dedup_by(|later, first| {
            let is_twin = later.key() == first.key();
            if is_twin && let Some(joined) = first.joined(later) {
                *first = joined;
            }
            is_twin
        });
        Self { settings, shelf, records, impossible: 0 }
    }

    pub fn has(&self, key: Key) -> bool {
        self.get(key).is_some()
    }

    pub fn get(&self, key: Key) -> Option<&Record> {
        self.records.get(self.records.binary_search_by_key(&key, Record::key).ok()?)
    }

    /// Takes out what only an edit could have put in, and would stand over real records.
    pub fn vet(&mut self, meter: &mut Meter) {
        let mut impossible = self.too_short(meter);
        impossible.extend(self.misdated());
        self.records.retain(|record| !impossible.contains(&record.key()));
        self.impossible = impossible.len();
        self.mend_orders();
    }

    fn rounds(&self) -> impl Iterator<Item = &RoundRecord> {
        self.records.iter().filter_map(|record| match record {
            Record::Round(round) => Some(round.as_ref()),
            _ => None,
        })
    }

    /// Rounds of fewer moves than their puzzle needs. A replay proves its length, which spares most searches.
    fn too_short(&self, meter: &mut Meter) -> HashSet<Key> {
        let custom = || self.rounds().filter(|round| !round.puzzle.is_classic());
        let mut proved = HashMap::<Puzzle, u32>::new();
        for round in custom().filter(|round| round.steps.is_some()) {
            let fewest = proved.entry(round.puzzle).or_insert(round.moves);
            *fewest = round.moves.min(*fewest);
        }
        let is_unproved =
            |round: &&RoundRecord| proved.get(&round.puzzle).is_none_or(|&fewest| round.moves < fewest);
        let unproved: Vec<_> = custom().filter(is_unproved).collect();
        let (mut minimums, mut too_short) = (HashMap::new(), HashSet::new());
        for (done, round) in unproved.iter().enumerate() {
            if round.moves
                < *minimums.entry(round.puzzle).or_insert_with(|| Solver::new(round.puzzle).minimum())
            {
                too_short.insert(Key::Round(round.id));
            }
            meter.show(done + 1, unproved.len());
        }
        too_short
    }

    /// A clock set back can date a result before its daily opened, but then its round is here too.
    fn misdated(&self) -> Vec<Key> {
        let mut finishes = HashMap::<u32, Vec<i64>>::new();
        for round in self.rounds() {
            if let Origin::Daily(number) = round.origin {
                finishes.entry(number).or_default().push(round.finished_at);
            }
        }
        let is_unfinished = |number| match self.get(Key::SetAside(number)) {
            Some(Record::SetAside(daily)) => daily.slot.current.is_some(),
            _ => false,
        };
        let was_played = |day: &DayRecord| match day.clear {
            Some(_) => finishes.get(&day.number).is_some_and(|dates| dates.contains(&day.at)),
            None => finishes.contains_key(&day.number) || is_unfinished(day.number),
        };
        let is_misdated = |record: &&Record| {
            let Record::Day(day) = record else { return false };
            (day.is_early() && !was_played(day))
                || (day.is_on_time() && calendar::current(day.at) > day.number + 1)
        };
        self.records.iter().filter(is_misdated).map(Record::key).collect()
    }

    /// Play raises an order past the latest date by one a round at most. Any other becomes its own date.
    fn mend_orders(&mut self) {
        let latest_ms = self.rounds().map(|round| round.finished_at).max().unwrap_or(0);
        let highest = latest_ms + self.records.len() as i64;
        let is_possible = |order, finished_at: i64| (finished_at..=highest.max(finished_at)).contains(&order);
        for record in &mut self.records {
            match record {
                Record::Round(round) if !is_possible(round.order, round.finished_at) => {
                    Arc::make_mut(round).order = round.finished_at;
                }
                Record::Score(score) => {
                    let score = Arc::make_mut(score);
                    if !is_possible(score.order, score.finished_at) {
                        score.order = score.finished_at;
                    }
                    if !is_date(score.named_at) {
                        score.named_at = score.finished_at;
                    }
                }
                _ => {}
            }
        }
    }
}
