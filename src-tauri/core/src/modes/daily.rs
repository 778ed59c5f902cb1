use serde::{Deserialize, Serialize};

use super::{Slot, calendar};
use crate::{
    history::Clear,
    random::Id,
    round::{LONGEST_MS, Round, SavedRound},
    solver::Solver,
};

/// Time and hints, which add up across restarts until the day has its result.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Spent {
    pub time_ms: u64,
    pub hints: u32,
}

/// The unfinished play of one daily puzzle.
#[derive(Debug)]
pub(crate) struct Daily {
    pub number: u32,
    pub slot: Slot<Round>,
    /// Counts the times it was set aside, so that the later copy wins.
    pub revision: u32,
    /// Set when its clock first starts.
    begun_while_current: Option<bool>,
    /// Studying the board across the rollover must not cost a streak.
    opened_while_current: bool,
    /// In rounds other than the current one.
    spent: Spent,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct SavedDaily {
    pub number: u32,
    pub revision: u32,
    begun_while_current: Option<bool>,
    spent: Spent,
    pub current: Option<SavedRound>,
    pub dropped: Option<SavedRound>,
}

impl SavedDaily {
    pub fn restore(&self) -> Option<Daily> {
        let round = |saved: &Option<SavedRound>| match saved {
            Some(saved) if saved.puzzle == calendar::puzzle(self.number) => saved.restore().map(Some),
            Some(_) => None,
            None => Some(None),
        };
        let slot = Slot { current: round(&self.current)?, dropped: round(&self.dropped)? };
        (calendar::exists(self.number) && self.spent.time_ms <= LONGEST_MS).then_some(Daily {
            slot,
            revision: self.revision,
            begun_while_current: self.begun_while_current,
            spent: self.spent,
            ..Daily::new(self.number)
        })
    }

    pub fn is_begun(&self) -> bool {
        self.begun_while_current.is_some()
    }
}

impl Daily {
    pub fn new(number: u32) -> Self {
        Self {
            number,
            slot: Slot::default(),
            revision: 0,
            begun_while_current: None,
            opened_while_current: false,
            spent: Spent::default(),
        }
    }

    pub fn save(&self, now: u64) -> SavedDaily {
        SavedDaily {
            number: self.number,
            revision: self.revision,
            begun_while_current: self.begun_while_current,
            spent: self.spent,
            current: self.slot.current.as_ref().map(|round| round.save(now)),
            dropped: self.slot.dropped.as_ref().map(|round| round.save(now)),
        }
    }

    pub fn open(&mut self, today: u32, id: Id) {
        self.opened_while_current = today == self.number;
        self.slot.current.get_or_insert_with(|| Round::new(id, Solver::new(calendar::puzzle(self.number))));
    }

    pub fn look_away(&mut self) {
        self.opened_while_current = false;
    }

    pub fn note_play(&mut self, today: u32) {
        if self.slot.round().is_some_and(Round::is_begun) {
            self.begun_while_current.get_or_insert(self.opened_while_current || today == self.number);
        }
    }

    pub fn is_begun(&self) -> bool {
        self.begun_while_current.is_some()
    }

    /// Whether a clear now would add to the streak.
    pub fn is_on_time(&self, today: u32) -> bool {
        let begun_in_time =
            self.begun_while_current.unwrap_or(self.opened_while_current || today == self.number);
        begun_in_time && today <= self.number + 1
    }

    /// In all rounds so far, the current one included.
    pub fn total(&self, now: u64) -> Spent {
        let round = self.own(now);
        Spent {
            time_ms: (self.spent.time_ms + round.time_ms).min(LONGEST_MS),
            hints: self.spent.hints.saturating_add(round.hints),
        }
    }

    /// While the result is `at_stake`, the new round carries on the old one's time, hints and marks.
    pub fn restart(&mut self, at_stake: bool, id: Id, now: u64) {
        let Some(old) = self.slot.round() else { return };
        let mut round = Round::new(id, old.solver().clone());
        if at_stake {
            round.inherit(old.marks());
        }
        self.spent = if at_stake { self.total(now) } else { Spent::default() };
        self.slot.replace(round);
    }

    pub fn bring_back(&mut self, at_stake: bool, now: u64) {
        let total = if at_stake { self.total(now) } else { Spent::default() };
        self.slot.bring_back();
        let back = self.own(now);
        self.spent = Spent {
            time_ms: total.time_ms.saturating_sub(back.time_ms),
            hints: total.hints.saturating_sub(back.hints),
        };
    }

    /// Takes the won round, with the clear that it is if the day has no result yet.
    pub fn finish(&mut self, today: u32, now: u64) -> Option<(Round, Clear)> {
        let (Spent { time_ms, hints }, on_time) = (self.total(now), self.is_on_time(today));
        let round = self.slot.finish()?;
        *self = Self { revision: self.revision, ..Self::new(self.number) };
        let clear = Clear { moves: round.track().moves(), time_ms, hints, on_time };
        Some((round, clear))
    }

    fn own(&self, now: u64) -> Spent {
        self.slot
            .round()
            .map(|round| Spent { time_ms: round.elapsed(now), hints: round.track().hints })
            .unwrap_or_default()
    }
}
