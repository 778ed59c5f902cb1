//! Joins another device's progress to this one's. Doing it twice changes nothing more.

use std::sync::Arc;

use serde::Serialize;

use super::{History, Progress};
use crate::{
    modes::{
        Key, Ledger, Record, Shelf,
        campaign::Run,
        daily::{self, Daily},
    },
    round::Round,
};

/// What a progress file holds.
#[derive(Debug)]
pub(crate) struct Offer {
    pub shelf: Shelf,
    pub records: Vec<Record>,
}

/// What an import adds.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ImportSummary {
    rounds: usize,
    campaigns: usize,
    dailies: usize,
    unfinished: usize,
    lessons: usize,
}

/// The things in an offer that this game lacks.
pub(crate) struct Additions {
    records: Vec<Record>,
    free: Option<Round>,
    campaign: Option<Run>,
    lessons: Vec<u8>,
}

impl Additions {
    pub fn new(offer: &Offer, shelf: &Shelf, history: &History) -> Self {
        let records = offer.records.iter().filter_map(|record| match record {
            Record::SetAside(daily) => vacant_daily(daily, shelf, history),
            _ => history.wants(record).then(|| record.clone()),
        });
        Self {
            records: records.collect(),
            free: vacant_round(&offer.shelf, shelf, history),
            campaign: vacant_run(&offer.shelf, shelf, history),
            lessons: offer.shelf.lessons.done.difference(&shelf.lessons.done).copied().collect(),
        }
    }

    pub fn summary(&self) -> ImportSummary {
        let unfinished = usize::from(self.free.is_some()) + usize::from(self.campaign.is_some());
        let mut summary = ImportSummary { unfinished, lessons: self.lessons.len(), ..Default::default() };
        for record in &self.records {
            match record {
                Record::Round(_) => summary.rounds += 1,
                Record::Score(_) => summary.campaigns += 1,
                Record::Day(_) => summary.dailies += 1,
                Record::SetAside(_) => summary.unfinished += 1,
            }
        }
        summary
    }
}

/// The offered free round, if it is unfinished and this game has none under way.
fn vacant_round(offered: &Shelf, shelf: &Shelf, history: &History) -> Option<Round> {
    let round = offered.free.slot.current.as_ref()?;
    let is_vacant = !shelf.free.slot.current.as_ref().is_some_and(Round::has_progress);
    (is_vacant && round.has_progress() && !history.has(Key::Round(round.id()))).then(|| round.clone())
}

/// The same for the campaign. A level whose round was finished here begins afresh.
fn vacant_run(offered: &Shelf, shelf: &Shelf, history: &History) -> Option<Run> {
    let mut run = offered.campaign.slot.current.clone()?;
    if history.has(Key::Round(run.round.id())) {
        run = Run::new(run.id, run.awards, run.id);
    }
    let is_vacant = !shelf.campaign.slot.current.as_ref().is_some_and(Run::has_progress);
    (is_vacant && run.has_progress() && !history.has(Key::Score(run.id))).then_some(run)
}

/// An offered daily's unfinished play, if this game has neither play nor a result for that day.
fn vacant_daily(offered: &Daily, shelf: &Shelf, history: &History) -> Option<Record> {
    let number = offered.day.number;
    let is_vacant = !daily::is_begun(shelf, history, number) && daily::result(history, number).is_none();
    (is_vacant && offered.day.is_begun()).then(|| {
        let known = daily::set_aside(history, number).map_or(0, |known| known.day.revision);
        let mut daily = offered.clone();
        daily.day.revision = known.saturating_add(1);
        Record::SetAside(Arc::new(daily))
    })
}

impl Progress {
    /// No mode may be open: its rounds would not be on the shelf.
    pub fn merge(&mut self, offer: &Offer) {
        let Self { shelf, history, .. } = self;
        let Additions { records, free, campaign, lessons } = Additions::new(offer, shelf, history);
        for record in records {
            shelf.daily.take_if(|daily| record.key() == Key::SetAside(daily.day.number));
            history.add(record);
        }
        history.trim();
        if let Some(round) = free {
            shelf.free.choice.follow(&round);
            shelf.free.slot.current = Some(round);
        }
        if campaign.is_some() {
            shelf.campaign.slot.current = campaign;
        }
        shelf.lessons.done.extend(lessons);
    }
}
