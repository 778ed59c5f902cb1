//! Joins another device's progress to this one's. Doing it twice changes nothing more.

use std::sync::Arc;

use serde::Serialize;

use super::{Part, part::find_part};
use crate::{
    game::Game,
    history::{Key, Record},
    modes::{Run, SavedDaily},
    round::{Round, SavedRound},
};

/// What an import adds.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ImportSummary {
    pub rounds: usize,
    pub campaigns: usize,
    pub dailies: usize,
    pub unfinished: usize,
    pub lessons: usize,
}

/// The things in a file that this game lacks.
#[derive(Default)]
pub(super) struct Additions {
    records: Vec<Record>,
    free: Option<Round>,
    campaign: Option<Run>,
    lessons: Vec<u8>,
}

impl Additions {
    pub fn summary(&self) -> ImportSummary {
        let unfinished = usize::from(self.free.is_some()) + usize::from(self.campaign.is_some());
        let mut summary = ImportSummary { unfinished, lessons: self.lessons.len(), ..Default::default() };
        for record in &self.records {
            *match record {
                Record::Round(_) => &mut summary.rounds,
                Record::Score(_) => &mut summary.campaigns,
                Record::Day(_) => &mut summary.dailies,
                Record::SetAside(_) => &mut summary.unfinished,
            } += 1;
        }
        summary
    }
}

impl Game {
    pub(super) fn additions(&self, parts: &[Part]) -> Additions {
        let is_unfinished = |round: &&SavedRound| !self.history.has(Key::Round(round.id));
        let records = parts.iter().filter_map(|part| match part {
            Part::Record(Record::SetAside(daily)) => self.vacant_daily(daily),
            Part::Record(record) => self.history.wants(record).then(|| record.clone()),
            _ => None,
        });
        let free = find_part!(parts, FreeRound).filter(is_unfinished).and_then(SavedRound::restore);
        let campaign = find_part!(parts, Campaign)
            .filter(|run| !self.history.has(Key::Score(run.id)))
            .map(|run| run.restore(find_part!(parts, CampaignRound).filter(is_unfinished)));
        let lessons = find_part!(parts, Profile)
            .into_iter()
            .flat_map(|profile| &profile.lessons_done - &self.profile.lessons_done);
        Additions {
            records: records.collect(),
            free: free.filter(|round| {
                round.has_progress() && !self.free.slot.round().is_some_and(Round::has_progress)
            }),
            campaign: campaign.filter(|run| {
                run.has_progress() && !self.campaign.current.as_ref().is_some_and(Run::has_progress)
            }),
            lessons: lessons.collect(),
        }
    }

    /// An imported daily's unfinished play, if this game has neither play nor a result for that day.
    fn vacant_daily(&self, daily: &SavedDaily) -> Option<Record> {
        let known = self.history.set_aside(daily.number);
        let is_begun_here = match &self.daily {
            Some(open) if open.number == daily.number => open.is_begun(),
            _ => known.is_some_and(SavedDaily::is_begun),
        };
        let is_vacant = daily.is_begun() && !is_begun_here && self.history.day(daily.number).is_none();
        is_vacant.then(|| {
            let mut daily = daily.clone();
            daily.revision = known.map_or(0, |known| known.revision).saturating_add(1);
            Record::SetAside(Arc::new(daily))
        })
    }

    pub(crate) fn import(&mut self) {
        let offered = std::mem::take(&mut self.offered);
        let Additions { records, free, campaign, lessons } = self.additions(&offered);
        for record in records {
            self.daily.take_if(|open| record.key() == Key::SetAside(open.number));
            self.history.add(record);
        }
        self.history.trim();
        if free.is_some() {
            self.free.slot.current = free;
            self.free.follow_round();
        }
        if campaign.is_some() {
            self.campaign.current = campaign;
        }
        self.profile.lessons_done.extend(lessons);
    }
}
