//! How unfinished races are saved and merged.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Challenge, Race, Races};
use crate::{
    modes::{Joining, Keeper, Part, Purpose, Slot, Unread},
    round::Round,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored<R = Round> {
    Race { code: Challenge, round: Option<R>, dropped: Option<R> },
}

impl Stored {
    /// `None` if play could not have left it.
    fn into_race(self) -> Option<Race> {
        let Self::Race { code: Challenge::Round(challenge), round: Some(round), dropped } = self else {
            return None;
        };
        let slot = Slot { current: Some(round), dropped };
        let is_valid = slot.iter().all(|round| *round.puzzle() == challenge.puzzle && !round.marks().any());
        is_valid.then_some(Race { challenge, slot })
    }
}

impl Keeper for Races {
    fn store(&self, purpose: Purpose) -> Vec<Part> {
        let part = |race: &Arc<Race>| {
            Part::new(Stored::Race {
                code: Challenge::Round(race.challenge.clone()),
                round: race.slot.current.as_ref(),
                dropped: race.slot.dropped.as_ref().filter(|_| purpose == Purpose::Save),
            })
        };
        self.0.iter().map(part).collect()
    }

    fn check(&self, part: &Part) -> Result<(), Unread> {
        part.read::<Stored>()?.into_race().map(drop).ok_or(Unread::Damaged)
    }

    fn restore(&mut self, parts: &[Part]) -> bool {
        for race in Part::read_all(parts).filter_map(Stored::into_race) {
            // Salvage can find a race twice, once in each copy.
            if self.place_of(&race.challenge).is_none() {
                self.0.push(Arc::new(race));
            }
        }
        true
    }

    fn join(&mut self, joining: &mut Joining) {
        self.0.retain_mut(|race| !joining.drop_finished(&mut Arc::make_mut(race).slot));
        for theirs in &joining.offer.kept.races.0 {
            let place = self.place_of(&theirs.challenge).unwrap_or_else(|| {
                self.0.push(Arc::new(Race { challenge: theirs.challenge.clone(), slot: Slot::default() }));
                self.0.len() - 1
            });
            joining.join(
                &mut Arc::make_mut(&mut self.0[place]).slot,
                &theirs.slot,
                theirs.challenge.target(),
            );
        }
        self.0.retain(|race| race.slot.has_progress());
    }
}
