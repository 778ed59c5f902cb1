//! Joins another device's progress to this one's. It takes nothing away, and doing it twice changes
//! nothing more.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    History, ImportSummary, Offer,
    unfinished::{Fate, Joining, Judge},
};
use crate::{
    modes::{
        Key, Ledger, Origin, Record, Shelf, Slot, campaign,
        daily::{self, Daily},
        free::Free,
    },
    random::Random,
    round::Round,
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
            Origin::Level(run.level().number)
        });
        records.extend(dailies(offer, &mut shelf.daily, history, &mut joining));
        free_rounds(&offer.shelf.free, &mut shelf.free, &mut joining);

        let mut summary = joining.summary;
        summary.left_out.impossible += offer.impossible;
        summary.lessons = offer.shelf.lessons.done.difference(&shelf.lessons.done).count();
        shelf.lessons.done.extend(&offer.shelf.lessons.done);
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
        let fate = joining.join(free.slot_mut(puzzle).unwrap_or(&mut new), theirs, |_| Origin::Free);
        free.earlier.extend(new.has_progress().then(|| Arc::new(new)));
        first_added = first_added.or((fate == Fate::Added).then_some(puzzle));
    }
    // After an import, the home screen leads to the round that came with it.
    if let (Some(puzzle), true, Judge::Player { .. }) = (first_added, was_vacant, joining.judge) {
        free.turn_to(puzzle);
    }
}

/// By number. The one on the shelf is newer than its copy among the records.
fn unfinished_dailies<'a>(
    shelved: &'a Option<Daily>,
    records: impl Iterator<Item = &'a Record>,
) -> BTreeMap<u32, &'a Daily> {
    let set_aside = records.filter_map(|record| match record {
        Record::SetAside(daily) => Some(daily.as_ref()),
        _ => None,
    });
    set_aside.chain(shelved).map(|daily| (daily.day.number, daily)).collect()
}

/// Changes the daily on the shelf, and gives the others that change.
fn dailies(
    offer: &Offer,
    shelved: &mut Option<Daily>,
    history: &History,
    joining: &mut Joining,
) -> Vec<Record> {
    let theirs = unfinished_dailies(&offer.shelf.daily, offer.records.iter());
    let ours = unfinished_dailies(shelved, history.range(Key::SetAside(0)..=Key::SetAside(u32::MAX)));
    let numbers = ours.keys().chain(theirs.keys().filter(|number| !ours.contains_key(number)));
    let (mut set_aside, mut for_shelf) = (Vec::new(), None);
    for &number in numbers {
        let mut daily = ours.get(&number).map_or_else(|| Daily::new(number, 0), |&daily| daily.clone());
        let was_finished = joining.drop_finished(&mut daily.slot);
        if was_finished {
            daily = Daily::new(number, daily.day.revision);
        }
        // A finish here may yet stand over the result that comes from elsewhere.
        let gets_result = !history.has(Key::Day(number)) && offer.has(Key::Day(number));
        let is_overtaken = gets_result && daily.day.is_begun();
        daily.day.still_counts |= is_overtaken;
        let has_news = theirs.get(&number).is_some_and(|theirs| join_daily(&mut daily, theirs, joining));
        let has_changed = was_finished || is_overtaken || has_news;

        let known = daily::set_aside(history, number);
        let rival =
            rival_in_folder(offer, number, known).filter(|_| matches!(joining.judge, Judge::Nobody { .. }));
        let is_shelved = shelved.as_ref().is_some_and(|shelved| shelved.day.number == number);
        if rival.is_some() || (has_changed && !is_shelved) {
            let revisions = known.into_iter().chain(rival).map(|copy| copy.day.revision);
            daily.day.revision = revisions.max().unwrap_or(0).saturating_add(1);
            set_aside.push(Record::SetAside(Arc::new(daily.clone())));
        }
        if is_shelved {
            for_shelf = Some(daily);
        }
    }
    *shelved = for_shelf;
    set_aside
}

/// A copy that would stand over the known one at the next launch, unless a later revision is written.
fn rival_in_folder<'a>(offer: &'a Offer, number: u32, known: Option<&Daily>) -> Option<&'a Daily> {
    let Record::SetAside(found) = offer.get(Key::SetAside(number))? else { return None };
    let play =
        |daily: &Daily| (daily.day.revision, daily.total(), Vec::from_iter(daily.slot.iter().map(Round::id)));
    known
        .is_none_or(|known| found.day.revision >= known.day.revision && play(found) != play(known))
        .then_some(found)
}

/// Tells whether ours may have changed.
fn join_daily(ours: &mut Daily, theirs: &Daily, joining: &mut Joining) -> bool {
    let (before, our_total) = (ours.day, ours.total());
    let our_marks = ours.slot.current.as_ref().map(|round| round.marks()).unwrap_or_default();
    let fate = joining.join(&mut ours.slot, &theirs.slot, |_| Origin::Daily(before.number));
    let is_told = matches!(fate, Fate::Added | Fate::Advanced | Fate::Contested { .. });
    // Once the day has its result, the rounds are practice and answer for nothing.
    if fate == Fate::Finished || !theirs.day.is_begun() || (joining.is_recorded)(Key::Day(before.number)) {
        return is_told;
    }

    ours.day.begun_while_current = before.begun_while_current.max(theirs.day.begun_while_current);
    let total = match fate {
        Fate::Contested { is_taken: true } => theirs.total(),
        Fate::Contested { is_taken: false } => our_total,
        _ => {
            ours.slot.current = ours.slot.current.take().or_else(|| theirs.slot.current.clone());
            ours.slot.current.iter_mut().for_each(|round| round.inherit(our_marks));
            our_total.at_least(theirs.total())
        }
    };
    ours.set_total(total);
    let has_changed = total != our_total || ours.day.begun_while_current != before.begun_while_current;
    if has_changed && !is_told {
        let summary = &mut joining.summary;
        if before.is_begun() { &mut summary.replaced } else { &mut summary.added }.unfinished += 1;
    }
    is_told || has_changed
}
