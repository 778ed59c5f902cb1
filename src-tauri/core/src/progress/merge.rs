//! Joins another device's progress to this one's. It takes nothing away, and doing it twice changes
//! nothing more.

use crate::{
    modes::{Decider, History, ImportSummary, Joining, Kept, Offer, Record, daily},
    random::Random,
};

/// A merge that has been worked out, and has changed nothing yet.
pub struct Merge {
    pub kept: Kept,
    /// What the history is to receive.
    pub records: Vec<Record>,
    pub summary: ImportSummary,
}

impl Merge {
    /// `kept` must hold the open mode's rounds too.
    pub fn new(
        offer: &Offer,
        mut kept: Kept,
        history: &History,
        decider: Decider,
        random: &mut Random,
        utc_ms: i64,
    ) -> Self {
        let mut summary = ImportSummary::default();
        summary.left_out.impossible = offer.impossible;
        let records = results(offer, history, &mut summary);
        let mut joining = Joining { decider, history, offer, random, utc_ms, records, summary };
        for keeper in kept.keepers_mut() {
            keeper.join(&mut joining);
        }
        Self { kept, records: joining.records, summary: joining.summary }
    }
}

/// The finished things that are new here, or stand over their copy here.
fn results(offer: &Offer, history: &History, summary: &mut ImportSummary) -> Vec<Record> {
    let mut is_wanted = |record: &Record| match history.get(record.key()) {
        None => {
            summary.added.add(record.counted_as(), 1);
            true
        }
        Some(known) if daily::is_misdated_rival(record, known) => {
            summary.left_out.impossible += 1;
            false
        }
        Some(known) if known.joined(record).is_some() => {
            match known.as_round().zip(record.as_round()) {
                Some((ours, theirs)) if !theirs.supersedes(ours) => summary.recounted += 1,
                _ => summary.replaced.add(record.counted_as(), 1),
            }
            true
        }
        Some(known) => {
            summary.left_out.outdone += usize::from(record.joined(known).is_some());
            false
        }
    };
    let finished = offer.records.iter().filter(|record| record.is_result());
    finished.filter(|record| is_wanted(record)).cloned().collect()
}
