//! What a teacher can see of a round besides its steps: how long the player looked first, and the drops that the
//! rules refused.

use serde::{Deserialize, Serialize};

use super::{Clock, LONGEST_MS};
use crate::defaults::is_default;

#[derive(Debug, Clone, Default)]
pub(super) struct Observer {
    /// Runs while the board is on show, until the first pick-up.
    looking: Clock,
    has_picked_up: bool,
    refused_drops: u32,
}

/// As it is saved, with an unfinished round and with a finished one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Observation {
    looked_ms: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    untouched: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub refused_drops: u32,
}

impl Observation {
    /// From first sight to the first pick-up. Solve can finish a round without one.
    pub fn planning_ms(self) -> Option<u64> {
        (!self.untouched).then_some(self.looked_ms.min(LONGEST_MS))
    }
}

impl Observer {
    pub fn show_board(&mut self, now: u64) {
        if !self.has_picked_up {
            self.looking.run(now);
        }
    }

    pub fn hide_board(&mut self, now: u64) {
        self.looking.stop(now);
    }

    pub fn pick_up(&mut self, now: u64) {
        self.looking.stop(now);
        self.has_picked_up = true;
    }

    pub fn refuse_drop(&mut self) {
        self.refused_drops = self.refused_drops.saturating_add(1);
    }

    pub fn observation(&self) -> Observation {
        let Self { ref looking, has_picked_up, refused_drops } = *self;
        Observation { looked_ms: looking.elapsed(0), untouched: !has_picked_up, refused_drops }
    }
}

impl From<Observation> for Observer {
    fn from(Observation { looked_ms, untouched, refused_drops }: Observation) -> Self {
        Self { looking: Clock::stopped_at(looked_ms), has_picked_up: !untouched, refused_drops }
    }
}
