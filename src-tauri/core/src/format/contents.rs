//! A file's parts, sorted by kind.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    Chunks, Part,
    restore::{self, Profile},
    rush,
};
use crate::{
    modes::{
        Record, Shelf, Slot,
        campaign::{Campaign, Run},
        daily::Daily,
        free::{Free, FreeChoice, PUZZLES_KEPT},
        journey::{Journey, Place, Step},
        rush::Rush,
    },
    progress::{Offer, Progress, Settings},
    random::Id,
    round::Round,
};

/// Any part may be missing. Of two of a kind the first counts.
#[derive(Debug, Default)]
pub(crate) struct Contents {
    pub chunks: Option<Chunks>,
    pub records: Vec<Record>,
    settings: Option<Settings>,
    profile: Option<Profile>,
    free_choice: Option<FreeChoice>,
    free: Option<Round>,
    kept: Vec<Round>,
    left_last: Option<Id>,
    runs: Slot<Run>,
    run_rounds: Slot<Round>,
    daily: Option<Daily>,
    journey: Option<Journey>,
    places: BTreeMap<Step, Arc<Place>>,
    rush: Rush,
}

fn keep_first<T>(place: &mut Option<T>, value: T) {
    place.get_or_insert(value);
}

impl Contents {
    pub fn of(parts: &[Part]) -> Self {
        let mut contents = Self::default();
        for part in parts {
            contents.take_in(part);
        }
        contents
    }

    /// Whether play could have left this part.
    pub fn is_valid(part: &Part) -> bool {
        Self::default().take_in(part).is_some()
    }

    pub(super) fn take_in(&mut self, part: &Part) -> Option<()> {
        match part {
            Part::Settings(settings) => keep_first(&mut self.settings, restore::settings(settings)?),
            Part::Profile(profile) => keep_first(&mut self.profile, restore::profile(profile)?),
            Part::FreeChoice(choice) => keep_first(&mut self.free_choice, restore::free_choice(*choice)?),
            Part::FreeRound(round) => keep_first(&mut self.free, restore::round(round)?),
            Part::KeptFreeRound(round) => self.kept.push(restore::round(round)?),
            Part::DroppedFreeRound(round) => {
                self.kept.push(restore::round(round)?);
                keep_first(&mut self.left_last, round.id);
            }
            Part::Campaign(run) => keep_first(&mut self.runs.current, restore::run(run)?),
            Part::DroppedCampaign(run) => keep_first(&mut self.runs.dropped, restore::run(run)?),
            Part::CampaignRound(round) => {
                keep_first(&mut self.run_rounds.current, restore::campaign_round(round)?)
            }
            Part::DroppedCampaignRound(round) => {
                keep_first(&mut self.run_rounds.dropped, restore::campaign_round(round)?)
            }
            Part::OpenDaily(daily) => keep_first(&mut self.daily, restore::daily(daily)?),
            Part::Journey(journey) => keep_first(&mut self.journey, restore::journey(journey)?),
            Part::OpenStep(open) => {
                let place = restore::place(open)?;
                self.places.entry(open.step).or_insert(Arc::new(place));
            }
            Part::Rush(run) => rush::take_in(run, false, &mut self.rush)?,
            Part::DroppedRush(run) => rush::take_in(run, true, &mut self.rush)?,
            Part::Chunks(chunks) => keep_first(&mut self.chunks, *chunks),
            Part::Record(record) => self.records.push(restore::record(record)?),
        }
        Some(())
    }

    /// Whether valid parts also make up a whole live save.
    pub fn is_whole_live(parts: &[Part]) -> bool {
        let contents = Self::of(parts);
        let agree = |run: &Option<Run>, round: &Option<Round>| {
            run.as_ref().map(|run| run.round.puzzle()) == round.as_ref().map(Round::puzzle)
        };
        contents.settings.is_some()
            && contents.profile.is_some()
            && contents.free_choice.is_some()
            && contents.chunks.is_some()
            && agree(&contents.runs.current, &contents.run_rounds.current)
            && agree(&contents.runs.dropped, &contents.run_rounds.dropped)
    }

    pub fn is_whole_chunk(parts: &[Part]) -> bool {
        parts.iter().all(|part| matches!(part, Part::Record(_)))
    }

    pub fn into_offer(self) -> Offer {
        let Profile { name, lessons } = self.profile.unwrap_or_default();
        let slot = Slot {
            current: self.runs.current.map(|run| with_round(run, self.run_rounds.current)),
            dropped: self.runs.dropped.map(|run| with_round(run, self.run_rounds.dropped)),
        };
        let mut free = Free {
            choice: self.free_choice.unwrap_or_default(),
            latest: Slot { current: self.free, dropped: None },
            earlier: Vec::new(),
            left_last: self.left_last,
        };
        self.kept.into_iter().for_each(|round| keep(round, &mut free));
        let journey = Journey { places: self.places, ..self.journey.unwrap_or_default() };
        let shelf = Shelf {
            free,
            campaign: Campaign { slot, name },
            daily: self.daily,
            lessons,
            journey,
            rush: self.rush,
        };
        Offer::new(self.settings, shelf, self.records)
    }

    /// Its records count as changes: a live save holds only those that no chunk had yet.
    pub fn into_progress(self) -> Progress {
        let Offer { settings, shelf, records, .. } = self.into_offer();
        let mut progress = Progress { settings: settings.unwrap_or_default(), shelf, ..Progress::default() };
        for record in records {
            progress.history.add(record);
        }
        progress
    }
}

/// Salvage can find a round twice, once in each copy.
fn keep(round: Round, free: &mut Free) {
    let has_room = free.earlier.len() < PUZZLES_KEPT;
    match free.slot_mut(*round.puzzle()) {
        Some(slot) if slot.iter().any(|known| known.id() == round.id()) => {}
        Some(slot) => keep_first(&mut slot.dropped, round),
        None if has_room => free.earlier.push(Arc::new(Slot { current: Some(round), dropped: None })),
        None => {}
    }
}

/// Without a round that fits, the level begins afresh.
fn with_round(run: Run, round: Option<Round>) -> Run {
    match round.filter(|round| round.puzzle() == run.round.puzzle()) {
        Some(round) => Run { round, ..run },
        None => run,
    }
}
