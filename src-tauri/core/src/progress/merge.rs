//! Joins another device's progress to this one's. It takes nothing away, and doing it twice changes
//! nothing more.

use std::sync::Arc;

use super::{
    History, ImportSummary, Offer, dailies, steps,
    unfinished::{Fate, Joining, Judge},
};
use crate::{
    modes::{GameKind, Ledger, Origin, Record, Shelf, Slot, campaign, free::Free, rush},
    random::Random,
};

/// A merge that has been worked out, and has changed nothing yet.
pub(crate) struct Merge {
    pub shelf: Shelf,
    /// What the history is to receive.
    pub records: Vec<Record>,
    pub summary: ImportSummary,
}

impl Merge {
    /// The shelf must hold the open mode's rounds too.
    pub fn new(
        offer: &Offer,
        mut shelf: Shelf,
        history: &History,
        judge: Judge,
        random: &mut Random,
    ) -> Self {
        let is_recorded = &|key| history.has(key) || offer.has(key);
        let mut joining = Joining { judge, is_recorded, random, summary: ImportSummary::default() };
        let mut records = results(offer, history, &mut joining.summary);
        joining.drop_finished(&mut shelf.campaign.slot);
        joining.join(&mut shelf.campaign.slot, &offer.shelf.campaign.slot, |run| {
            GameKind::Rounds(Origin::Level(run.level().number))
        });
        records.extend(dailies::join(offer, &mut shelf.daily, history, &mut joining));
        free_rounds(&offer.shelf.free, &mut shelf.free, &mut joining);
        steps::join(&offer.shelf, &mut shelf, &mut joining);
        for form in rush::Form::ALL {
            joining.drop_finished(shelf.rush.slot_mut(form));
            joining.join(shelf.rush.slot_mut(form), offer.shelf.rush.slot(form), |_| GameKind::Rush(form));
        }

        let mut summary = joining.summary;
        summary.left_out.impossible += offer.impossible;
        if takes_name(offer, &shelf.campaign.name, history) {
            shelf.campaign.name.clone_from(summary.name.insert(offer.shelf.campaign.name.clone()));
        }
        Self { shelf, records, summary }
    }
}

/// The finished things that are new here, or stand over their copy here.
fn results(offer: &Offer, history: &History, summary: &mut ImportSummary) -> Vec<Record> {
    let mut is_wanted = |record: &Record| match history.get(record.key()) {
        None => {
            summary.added.count(record);
            true
        }
        Some(known) if is_misdated_rival(record, known) => {
            summary.left_out.impossible += 1;
            false
        }
        Some(known) if known.joined(record).is_some() => {
            summary.replaced.count(record);
            true
        }
        Some(known) => {
            summary.left_out.outdone += usize::from(record.joined(known).is_some());
            false
        }
    };
    let finished = offer.records.iter().filter(|record| !matches!(record, Record::SetAside(_)));
    finished.filter(|record| is_wanted(record)).cloned().collect()
}

/// A result dated before its daily may be a clock's fault, but takes no true clear's place.
fn is_misdated_rival(offered: &Record, known: &Record) -> bool {
    let (Record::Day(offered), Record::Day(known)) = (offered, known) else { return false };
    offered.is_early() && !known.is_early() && known.clear.is_some()
}

/// The remembered name is that of the device where one was typed last.
fn takes_name(offer: &Offer, ours: &str, history: &History) -> bool {
    let named_there = offer.records.iter().filter_map(|record| match record {
        Record::Score(score) => Some(score.named_at),
        _ => None,
    });
    let named_here = campaign::scores(history).map(|score| score.named_at);
    let theirs = &offer.shelf.campaign.name;
    !theirs.is_empty() && theirs != ours && (ours.is_empty() || named_there.max() > named_here.max())
}

fn free_rounds(offered: &Free, free: &mut Free, joining: &mut Joining) {
    joining.drop_finished(&mut free.latest);
    free.earlier.retain_mut(|slot| !joining.drop_finished(Arc::make_mut(slot)));
    let was_vacant = !free.latest.has_progress();
    let mut first_added = None;
    for theirs in offered.slots().filter(|slot| slot.has_progress()) {
        let Some(puzzle) = theirs.puzzle() else { continue };
        let mut new = Slot::default();
        let has_place = free.slots().any(|slot| slot.puzzle() == Some(puzzle) && slot.has_progress());
        if !has_place && free.earlier.len() >= free.room() {
            joining.summary.left_out.no_room += 1;
            continue;
        }
        let fate = joining
            .join(free.slot_mut(puzzle).unwrap_or(&mut new), theirs, |_| GameKind::Rounds(Origin::Free));
        free.earlier.extend(new.has_progress().then(|| Arc::new(new)));
        first_added = first_added.or((fate == Fate::Added).then_some(puzzle));
    }
    // After an import, the home screen leads to the round that came with it.
    if let (Some(puzzle), true, Judge::Player { .. }) = (first_added, was_vacant, joining.judge) {
        free.turn_to(puzzle);
    }
}
