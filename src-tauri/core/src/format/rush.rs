//! Rush's runs, to what is stored and back.

use super::{Part, latest as stored, restore, store};
use crate::modes::rush::{Dealt, Form, Run, Rush, RushRecord, Sheet};

fn stored_dealt(&Dealt { puzzle, slips }: &Dealt) -> stored::Dealt {
    stored::Dealt { puzzle, slips }
}

fn dealt(&stored::Dealt { puzzle, slips }: &stored::Dealt) -> Dealt {
    Dealt { puzzle, slips }
}

pub(super) fn live_parts(rush: &Rush) -> Vec<Part> {
    let stored = |Run { id, sheet, round }: &Run| stored::RushRun {
        id: *id,
        timed: sheet.form == Form::Timed,
        solved: sheet.solved.iter().map(stored_dealt).collect(),
        slips: sheet.latest.slips,
        round: store::round(round),
    };
    let mut parts = Vec::new();
    for slot in Form::ALL.map(|form| rush.slot(form)) {
        parts.extend(slot.current.as_ref().map(stored).map(Part::Rush));
        parts.extend(slot.dropped.as_ref().map(stored).map(Part::DroppedRush));
    }
    parts
}

/// Of two runs for one place the first counts. `None` for one that play could not have left.
pub(super) fn take_in(stored: &stored::RushRun, is_dropped: bool, rush: &mut Rush) -> Option<()> {
    let sheet = Sheet {
        form: Form::new(stored.timed),
        solved: stored.solved.iter().map(dealt).collect(),
        latest: Dealt { puzzle: stored.round.puzzle, slips: stored.slips },
    };
    let run =
        Some(Run { id: stored.id, sheet, round: restore::round(&stored.round)? }).filter(Run::is_valid)?;
    let slot = rush.slot_mut(run.sheet.form);
    let place = if is_dropped { &mut slot.dropped } else { &mut slot.current };
    place.get_or_insert(run);
    Some(())
}

pub(super) fn stored_record(record: &RushRecord) -> stored::FinishedRush {
    let RushRecord { id, finished_at, ref sheet, moves, time_ms } = *record;
    let (solved, last) = (sheet.solved.iter().map(stored_dealt).collect(), stored_dealt(&sheet.latest));
    stored::FinishedRush { id, timed: sheet.form == Form::Timed, finished_at, solved, last, moves, time_ms }
}

pub(super) fn record(stored: &stored::FinishedRush) -> RushRecord {
    let stored::FinishedRush { id, timed, finished_at, moves, time_ms, .. } = *stored;
    let (solved, latest) = (stored.solved.iter().map(dealt).collect(), dealt(&stored.last));
    RushRecord { id, finished_at, sheet: Sheet { form: Form::new(timed), solved, latest }, moves, time_ms }
}
