//! Joins two devices' unfinished dailies, which lie partly on the shelf and partly in the history.

use std::{collections::BTreeMap, sync::Arc};

use super::{
    History, Offer,
    unfinished::{Fate, Joining, Judge},
};
use crate::{
    modes::{
        GameKind, Key, Ledger, Origin, Record,
        daily::{self, Daily},
    },
    round::Round,
};

/// The one on the shelf is newer than its copy among the records.
fn by_number<'a>(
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
pub(super) fn join(
    offer: &Offer,
    shelved: &mut Option<Daily>,
    history: &History,
    joining: &mut Joining,
) -> Vec<Record> {
    let theirs = by_number(&offer.shelf.daily, offer.records.iter());
    let ours = by_number(shelved, history.range(Key::SetAside(0)..=Key::SetAside(u32::MAX)));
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
        let has_news = theirs.get(&number).is_some_and(|theirs| join_one(&mut daily, theirs, joining));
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
fn join_one(ours: &mut Daily, theirs: &Daily, joining: &mut Joining) -> bool {
    let (before, our_total) = (ours.day, ours.total());
    let our_marks = ours.slot.current.as_ref().map(|round| round.marks()).unwrap_or_default();
    let fate = joining.join(&mut ours.slot, &theirs.slot, |_| GameKind::Rounds(Origin::Daily(before.number)));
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
