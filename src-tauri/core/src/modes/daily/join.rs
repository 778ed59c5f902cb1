//! Joins two devices' unfinished dailies and twists. The one opened last is kept by itself, and the others are records.

use std::{
    collections::{BTreeMap, HashMap},
    sync::Arc,
};

use super::{Daily, DayId, DayRecord, calendar, set_aside};
use crate::{
    modes::{Counted, Decider, Joining, Key, Offer, Part, Record, joining::Fate},
    round::Round,
};

/// The one opened last is newer than its copy among the records.
fn by_id<'a>(
    last_opened: &'a Option<Daily>,
    records: impl Iterator<Item = &'a Record>,
) -> BTreeMap<DayId, &'a Daily> {
    let set_aside = records.filter_map(|record| match record {
        Record::SetAside(daily) => Some(daily.as_ref()),
        _ => None,
    });
    set_aside.chain(last_opened).map(|daily| (daily.day.id, daily)).collect()
}

pub(super) fn join(last_opened: &mut Option<Daily>, joining: &mut Joining) {
    let (offer, history) = (joining.offer, joining.history);
    let theirs = by_id(&offer.kept.daily, offer.records.iter());
    let ours = by_id(last_opened, history.range(Key::SetAside(DayId::FIRST)..=Key::SetAside(DayId::LAST)));
    let ids = ours.keys().chain(theirs.keys().filter(|id| !ours.contains_key(id)));
    let mut joined = None;
    for &id in ids {
        let mut daily = ours.get(&id).map_or_else(|| Daily::new(id, 0), |&daily| daily.clone());
        let was_finished = joining.drop_finished(&mut daily.slot);
        if was_finished {
            daily = Daily::new(id, daily.day.revision);
        }
        // A finish here may yet stand over the result that comes from elsewhere.
        let gets_result = !history.has(Key::Day(id)) && offer.has(Key::Day(id));
        let is_overtaken = gets_result && daily.day.is_begun();
        daily.day.still_counts |= is_overtaken;
        let has_news = theirs.get(&id).is_some_and(|theirs| join_one(&mut daily, theirs, joining));
        let has_changed = was_finished || is_overtaken || has_news;

        let known = set_aside(history, id);
        let rival =
            rival_in_folder(offer, id, known).filter(|_| matches!(joining.decider, Decider::Nobody { .. }));
        let is_last_opened = last_opened.as_ref().is_some_and(|last_opened| last_opened.day.id == id);
        if rival.is_some() || (has_changed && !is_last_opened) {
            let revisions = known.into_iter().chain(rival).map(|copy| copy.day.revision);
            daily.day.revision = revisions.max().unwrap_or(0).saturating_add(1);
            joining.records.push(Record::SetAside(Arc::new(daily.clone())));
        }
        if is_last_opened {
            joined = Some(daily);
        }
    }
    *last_opened = joined;
}

/// A copy that would stand over the known one at the next launch, unless a later revision is written.
fn rival_in_folder<'a>(offer: &'a Offer, id: DayId, known: Option<&Daily>) -> Option<&'a Daily> {
    let Record::SetAside(found) = offer.get(Key::SetAside(id))? else { return None };
    let play =
        |daily: &Daily| (daily.day.revision, daily.total(), Vec::from_iter(daily.slot.iter().map(Round::id)));
    known
        .is_none_or(|known| found.day.revision >= known.day.revision && play(found) != play(known))
        .then_some(found)
}

/// Tells whether ours has changed.
fn join_one(ours: &mut Daily, theirs: &Daily, joining: &mut Joining) -> bool {
    let (before, id) = (ours.clone(), ours.day.id);
    let fate = joining.join(&mut ours.slot, &theirs.slot, id.target());
    // Once the day has its result, the rounds are practice and answer for nothing.
    let has_result = joining.history.has(Key::Day(id)) || joining.offer.has(Key::Day(id));
    if !has_result || ours.day.still_counts {
        ours.answer_for(&before);
    }
    if !has_result && fate != Fate::Finished {
        ours.answer_for(theirs);
    }

    let has_changed = Part::new(&*ours) != Part::new(&before);
    if has_changed && !matches!(fate, Fate::Added | Fate::Advanced | Fate::Contested { .. }) {
        let summary = &mut joining.summary;
        let counts = if before.day.is_worth_keeping() { &mut summary.replaced } else { &mut summary.added };
        counts.add(Counted::Unfinished, 1);
    }
    has_changed
}

impl Daily {
    /// Takes on the time, the hints and the early start of other play of the same day.
    fn answer_for(&mut self, other: &Self) {
        self.day.opened_while_current |= other.day.opened_while_current;
        if !other.day.is_begun() {
            return;
        }
        self.day.begun_while_current = self.day.begun_while_current.max(other.day.begun_while_current);
        let total = self.total().at_least(other.total());
        if let Some(theirs) = &other.slot.current {
            self.slot.current.get_or_insert_with(|| theirs.clone()).inherit(theirs.marks());
        }
        self.set_total(total);
    }
}

/// A result dated before its daily may be a clock's fault, but takes no true clear's place.
pub(crate) fn is_misdated_rival(offered: &Record, known: &Record) -> bool {
    let (Record::Day(offered), Record::Day(known)) = (offered, known) else { return false };
    offered.is_early() && !known.is_early() && known.clear.is_some()
}

/// A clock set back can date a result before its daily opened, but then its round is here too.
pub(crate) fn misdated(offer: &Offer) -> Vec<Key> {
    let mut finishes = HashMap::<DayId, Vec<i64>>::new();
    for round in offer.rounds() {
        if let Some(id) = round.day() {
            finishes.entry(id).or_default().push(round.finished_at);
        }
    }
    let is_unfinished = |id| match offer.get(Key::SetAside(id)) {
        Some(Record::SetAside(daily)) => daily.slot.current.is_some(),
        _ => false,
    };
    let was_played = |day: &DayRecord| match day.clear {
        Some(_) => finishes.get(&day.id).is_some_and(|dates| dates.contains(&day.at)),
        None => finishes.contains_key(&day.id) || is_unfinished(day.id),
    };
    let is_misdated = |record: &&Record| {
        let Record::Day(day) = record else { return false };
        (day.is_early() && !was_played(day))
            || (day.is_on_time() && calendar::current(day.at) > day.id.number + 1)
    };
    offer.records.iter().filter(is_misdated).map(Record::key).collect()
}
