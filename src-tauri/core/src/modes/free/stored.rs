//! How free play is saved and merged.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{FREE_DISKS, Free, FreeChoice, PUZZLES_KEPT};
use crate::{
    modes::{Decider, Joining, Keeper, Part, Purpose, Slot, Target, Unread, joining::Fate},
    round::Round,
};

#[derive(Serialize, Deserialize)]
enum Stored<R = Round> {
    #[serde(rename = "freeChoice")]
    Choice(FreeChoice),
    /// Of the puzzle opened last.
    #[serde(rename = "freeRound")]
    Latest(R),
    /// Any other. A puzzle's first is its current round, and its second the one before a restart.
    #[serde(rename = "keptFreeRound")]
    Other(R),
    /// The same, for the round that was left last.
    #[serde(rename = "droppedFreeRound")]
    LeftLast(R),
}

impl Free {
    /// Salvage can find a round twice, once in each copy.
    fn keep(&mut self, round: Round) {
        let has_room = self.earlier.len() < PUZZLES_KEPT;
        match self.slot_mut(*round.puzzle()) {
            Some(slot) if slot.iter().any(|known| known.id() == round.id()) => {}
            Some(slot) => drop(slot.dropped.get_or_insert(round)),
            None if has_room => self.earlier.push(Arc::new(Slot { current: Some(round), dropped: None })),
            None => {}
        }
    }
}

impl Keeper for Free {
    fn store(&self, purpose: Purpose) -> Vec<Part> {
        let mut stored = Vec::from_iter((purpose == Purpose::Save).then_some(Stored::Choice(self.choice)));
        stored.extend(self.latest.current.as_ref().map(Stored::Latest));
        match purpose {
            Purpose::Export => {
                stored.extend(self.earlier.iter().flat_map(|slot| &slot.current).map(Stored::Other))
            }
            Purpose::Save => {
                for round in
                    self.latest.dropped.iter().chain(self.earlier.iter().flat_map(|slot| slot.iter()))
                {
                    let is_left_last = self.left_last == Some(round.id());
                    stored.push(if is_left_last { Stored::LeftLast(round) } else { Stored::Other(round) });
                }
            }
        }
        stored.iter().map(Part::new).collect()
    }

    fn check(&self, part: &Part) -> Result<(), Unread> {
        part.check(|stored: &Stored| match stored {
            Stored::Choice(choice) => FREE_DISKS.contains(&choice.disks),
            _ => true,
        })
    }

    fn restore(&mut self, parts: &[Part]) -> bool {
        let (mut first_choice, mut others) = (None, Vec::new());
        for stored in Part::read_all::<Stored>(parts) {
            match stored {
                Stored::Choice(choice) => first_choice = first_choice.or(Some(choice)),
                Stored::Latest(round) if self.latest.current.is_none() => self.latest.current = Some(round),
                Stored::Latest(round) | Stored::Other(round) => others.push(round),
                Stored::LeftLast(round) => {
                    self.left_last.get_or_insert(round.id());
                    others.push(round);
                }
            }
        }
        others.into_iter().for_each(|round| self.keep(round));
        self.choice = first_choice.unwrap_or_default();
        first_choice.is_some()
    }

    fn join(&mut self, joining: &mut Joining) {
        joining.drop_finished(&mut self.latest);
        self.earlier.retain_mut(|slot| !joining.drop_finished(Arc::make_mut(slot)));
        let was_vacant = !self.latest.has_progress();
        let mut first_added = None;
        for theirs in joining.offer.kept.free.slots().filter(|slot| slot.has_progress()) {
            let Some(puzzle) = theirs.puzzle() else { continue };
            let mut new = Slot::default();
            let has_place = self.slots().any(|slot| slot.puzzle() == Some(puzzle) && slot.has_progress());
            if !has_place && self.earlier.len() >= self.room() {
                joining.summary.left_out.no_room += 1;
                continue;
            }
            let fate = joining.join(
                self.slot_mut(puzzle).unwrap_or(&mut new),
                theirs,
                Target::Free { code: Some(puzzle) },
            );
            self.earlier.extend(new.has_progress().then(|| Arc::new(new)));
            first_added = first_added.or((fate == Fate::Added).then_some(puzzle));
        }
        // After an import, the home screen leads to the round that came with it.
        if let (Some(puzzle), true, Decider::Player { .. }) = (first_added, was_vacant, joining.decider) {
            self.turn_to(puzzle);
        }
    }
}
