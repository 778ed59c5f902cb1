//! How the pupil's table is saved and merged.

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::{DISKS, Discovery, Row, minimum};
use crate::{
    modes::{Counted, Joining, Keeper, Part, Purpose, Target, Unread},
    round::Round,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored {
    Discovery(Discovery),
}

fn is_valid(Stored::Discovery(discovery): &Stored) -> bool {
    let row_fits = |(disks, Row { best, slot }): (u8, &Row)| {
        let is_its_tower = |round: &Round| *round.puzzle() == Puzzle::tower(disks) && !round.marks().any();
        best.is_none_or(|best| best >= minimum(disks)) && slot.iter().all(is_its_tower)
    };
    DISKS.zip(&discovery.rows).all(row_fits)
        && discovery.prediction.is_none_or(|prediction| DISKS.contains(&prediction.disks.wrapping_sub(1)))
}

impl Keeper for Discovery {
    fn store(&self, purpose: Purpose) -> Vec<Part> {
        if self.rows.iter().all(|row| row.best.is_none() && !row.slot.has_progress()) {
            return Vec::new();
        }
        let mut stored = self.clone();
        for row in &mut stored.rows {
            row.slot.dropped.take_if(|_| purpose == Purpose::Export);
        }
        vec![Part::new(Stored::Discovery(stored))]
    }

    fn check(&self, part: &Part) -> Result<(), Unread> {
        part.check(is_valid)
    }

    fn restore(&mut self, parts: &[Part]) -> bool {
        if let Some(Stored::Discovery(discovery)) = Part::read_all(parts).next() {
            *self = discovery;
        }
        true
    }

    fn join(&mut self, joining: &mut Joining) {
        let offered = &joining.offer.kept.discovery;
        for (disks, theirs) in DISKS.zip(&offered.rows) {
            let ours = self.row_mut(disks);
            if let Some(moves) = theirs.best {
                ours.improve(moves);
            }
            joining.drop_finished(&mut ours.slot);
            joining.join(&mut ours.slot, &theirs.slot, Target::Discover { disks });
        }
        if self.prediction.is_none() && offered.prediction.is_some() {
            self.prediction = offered.prediction;
            joining.summary.added.add(Counted::Prediction, 1);
        }
    }
}
