//! How Rush is saved and merged.

use serde::{Deserialize, Serialize};

use super::{Dealt, Run, Rush, Sheet};
use crate::{
    modes::{Joining, Keeper, Key, Part, Purpose, Record, Unread, joining::Fate, race::RushChallenge},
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
    #[serde(default, skip_serializing_if = "Option::is_none")]
    seed: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    race: Option<RushChallenge>,
}

impl StoredRun {
    fn of(run: &Run) -> Self {
        let Run { id, sheet: Sheet { timed, solved, latest, seed, race }, round } = run.clone();
        Self { id, timed, solved, slips: latest.slips, round, seed, race }
    }

    fn run(&self) -> Run {
        let latest = Dealt { puzzle: *self.round.puzzle(), slips: self.slips };
        let sheet = Sheet {
            timed: self.timed,
            solved: self.solved.clone(),
            latest,
            seed: self.seed,
            race: self.race.clone(),
        };
        Run { id: self.id, sheet, round: self.round.clone() }
    }
}

impl Keeper for Rush {
    fn store(&self, purpose: Purpose) -> Vec<Part> {
        let mut stored = Vec::new();
        for slot in self.slots() {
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
            let run = stored.run();
            let slot = self.slot_for(&run.sheet);
            let place = if matches!(part, Stored::Rush(_)) { &mut slot.current } else { &mut slot.dropped };
            place.get_or_insert(run);
        }
        true
    }

    /// Of two different runs one must give way, so both are recorded with what they have solved.
    fn join(&mut self, joining: &mut Joining) {
        let slots = [&mut self.timed, &mut self.untimed, &mut self.raced];
        for (ours, theirs) in slots.into_iter().zip(joining.offer.kept.rush.slots()) {
            joining.drop_finished(ours);
            let runs = [ours.current.clone(), theirs.current.clone()];
            let fate = theirs.current.as_ref().map(|run| joining.join(ours, theirs, run.sheet.target()));
            let is_contested = matches!(fate, Some(Fate::Contested { .. }));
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
