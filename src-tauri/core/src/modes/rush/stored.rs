//! How Rush is saved and merged.

use serde::{Deserialize, Serialize};

use super::{Dealt, Form, Run, Rush, Sheet};
use crate::{
    modes::{Joining, Keeper, Key, Part, Purpose, Record, Unread, joining::Fate},
    random::Id,
    round::Round,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored {
    Rush(StoredRun),
    DroppedRush(StoredRun),
}

#[derive(Serialize, Deserialize)]
struct StoredRun {
    id: Id,
    timed: bool,
    solved: Vec<Dealt>,
    /// In `round`, whose times are on the whole run's clock.
    slips: u8,
    round: Round,
}

impl StoredRun {
    fn of(run: &Run) -> Self {
        let Run { id, sheet: Sheet { timed, solved, latest }, round } = run.clone();
        Self { id, timed, solved, slips: latest.slips, round }
    }

    fn run(&self) -> Run {
        let latest = Dealt { puzzle: *self.round.puzzle(), slips: self.slips };
        let sheet = Sheet { timed: self.timed, solved: self.solved.clone(), latest };
        Run { id: self.id, sheet, round: self.round.clone() }
    }
}

impl Keeper for Rush {
    fn store(&self, purpose: Purpose) -> Vec<Part> {
        let mut stored = Vec::new();
        for slot in Form::ALL.map(|form| self.slot(form)) {
            let dropped = slot.dropped.as_ref().filter(|_| purpose == Purpose::Save);
            stored.extend(slot.current.as_ref().map(StoredRun::of).map(Stored::Rush));
            stored.extend(dropped.map(StoredRun::of).map(Stored::DroppedRush));
        }
        stored.iter().map(Part::new).collect()
    }

    fn check(&self, part: &Part) -> Result<(), Unread> {
        part.check(|(Stored::Rush(stored) | Stored::DroppedRush(stored))| stored.run().is_valid())
    }

    fn restore(&mut self, parts: &[Part]) -> bool {
        for part in Part::read_all(parts) {
            let (Stored::Rush(stored) | Stored::DroppedRush(stored)) = &part;
            let slot = self.slot_mut(Form::new(stored.timed));
            let place = if matches!(part, Stored::Rush(_)) { &mut slot.current } else { &mut slot.dropped };
            place.get_or_insert(stored.run());
        }
        true
    }

    /// Of two different runs one must give way, so both are recorded with what they have solved.
    fn join(&mut self, joining: &mut Joining) {
        for form in Form::ALL {
            let (ours, theirs) = (self.slot_mut(form), joining.offer.kept.rush.slot(form));
            joining.drop_finished(ours);
            let runs = [ours.current.clone(), theirs.current.clone()];
            let is_contested = matches!(joining.join(ours, theirs, form.target()), Fate::Contested { .. });
            for run in runs.iter().flatten() {
                let utc_ms = ended_at(run, joining).or(is_contested.then_some(joining.utc_ms));
                joining.records.extend(utc_ms.and_then(|utc_ms| run.record_so_far(utc_ms)));
            }
        }
    }
}

/// When a copy of this run ended, if one did. The run then counts at the higher of their scores.
fn ended_at(run: &Run, joining: &Joining) -> Option<i64> {
    match joining.offer.joined_to(joining.history, Key::Rush(run.id))? {
        Record::Rush(record) if !record.so_far => Some(record.finished_at),
        _ => None,
    }
}
