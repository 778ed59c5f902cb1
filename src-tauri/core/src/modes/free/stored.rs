//! How free play is saved and merged.

use std::{collections::HashMap, sync::Arc};

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use super::{FREE_DISKS, Free, FreeChoice};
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

/// Finds each puzzle's slot at once, however many there are.
struct SlotFinder<'a> {
    free: &'a mut Free,
    places: HashMap<Puzzle, usize>,
}

impl<'a> SlotFinder<'a> {
    fn new(free: &'a mut Free) -> Self {
        let places =
            free.earlier.iter().enumerate().filter_map(|(place, slot)| Some((slot.puzzle()?, place)));
        Self { places: places.collect(), free }
    }

    /// A puzzle that has none gets an empty one, after the others.
    fn slot(&mut self, puzzle: Puzzle) -> &mut Slot<Round> {
        let Free { latest, earlier, .. } = self.free;
        if latest.puzzle() == Some(puzzle) {
            return latest;
        }
        let place = *self.places.entry(puzzle).or_insert_with(|| {
            earlier.push(Arc::default());
            earlier.len() - 1
        });
        Arc::make_mut(&mut earlier[place])
    }

    fn keep(&mut self, round: Round) {
        let slot = self.slot(*round.puzzle());
        // Salvage can find a round twice, once in each copy.
        if slot.iter().all(|known| known.id() != round.id()) {
            let place = if slot.current.is_none() { &mut slot.current } else { &mut slot.dropped };
            place.get_or_insert(round);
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
        let mut finder = SlotFinder::new(self);
        others.into_iter().for_each(|round| finder.keep(round));
        self.choice = first_choice.unwrap_or_default();
        first_choice.is_some()
    }

    fn join(&mut self, joining: &mut Joining) {
        joining.drop_finished(&mut self.latest);
        self.earlier.retain_mut(|slot| !joining.drop_finished(Arc::make_mut(slot)));
        let was_vacant = !self.latest.has_progress();
        let (mut finder, mut first_added) = (SlotFinder::new(self), None);
        for theirs in joining.offer.kept.free.slots().filter(|slot| slot.has_progress()) {
            let Some(puzzle) = theirs.puzzle() else { continue };
            let fate = joining.join(finder.slot(puzzle), theirs, Target::Free { code: Some(puzzle) });
            first_added = first_added.or((fate == Fate::Added).then_some(puzzle));
        }
        self.earlier.retain(|slot| slot.has_progress());
        // After an import, the home screen leads to the round that came with it.
        if let (Some(puzzle), true, Decider::Player { .. }) = (first_added, was_vacant, joining.decider) {
            self.turn_to(puzzle);
        }
    }
}
