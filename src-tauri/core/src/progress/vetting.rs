//! The checks of an imported file that take more than one of its records.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use hanoi_puzzle::{Puzzle, Solver};

use crate::{
    meter::Meter,
    modes::{Key, Offer, Record, RoundRecord, daily},
    now::is_date,
};

/// Takes out what only an edit could have put in, and would stand over real records.
pub fn vet(offer: &mut Offer, meter: &mut Meter) {
    let mut impossible = too_short(offer, meter);
    impossible.extend(daily::misdated(offer));
    offer.records.retain(|record| !impossible.contains(&record.key()));
    offer.impossible = impossible.len();
    mend_orders(offer);
}

/// Rounds of fewer moves than their puzzle needs. A replay proves its length, which spares most searches.
fn too_short(offer: &Offer, meter: &mut Meter) -> HashSet<Key> {
    let custom = || offer.rounds().filter(|round| !round.puzzle.is_classic());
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
        if round.moves < *minimums.entry(round.puzzle).or_insert_with(|| Solver::new(round.puzzle).minimum())
        {
            too_short.insert(Key::Round(round.id));
        }
        meter.show(done + 1, unproved.len());
    }
    too_short
}

/// Play raises an order past the latest date by one a round at most. Any other becomes its own date.
fn mend_orders(offer: &mut Offer) {
    let latest_ms = offer.rounds().map(|round| round.finished_at).max().unwrap_or(0);
    let highest = latest_ms + offer.records.len() as i64;
    let is_possible = |order, finished_at: i64| (finished_at..=highest.max(finished_at)).contains(&order);
    for record in &mut offer.records {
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
