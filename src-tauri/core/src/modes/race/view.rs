use serde::Serialize;

use super::{
    Gap, Pace, RoundChallenge, Winner,
    play::{OpenRace, WonRace},
};
use crate::{
    modes::{History, Mode, ModeView, RoundView, Shown, Target, view::DroppedView},
    now::Now,
    round::Round,
};

/// Nothing in it depends on the distance to the goal.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RaceView {
    rival: RivalView,
    /// The player's. Twins come home in pairs.
    sizes_home: usize,
    gap: Option<Gap>,
    /// Once the round is won.
    winner: Option<Winner>,
    new_best: bool,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RivalView {
    /// Empty where the code has none.
    name: String,
    moves: u32,
    time_ms: u64,
    /// At this time on the rival's own clock.
    sizes_home: usize,
}

fn view(
    RoundChallenge { name, pace, .. }: &RoundChallenge,
    round: &Round,
    now: Now,
    history: &History,
) -> RoundView {
    let mode = RaceView {
        rival: RivalView {
            name: name.clone(),
            moves: pace.moves,
            time_ms: pace.time_ms(),
            sizes_home: pace.sizes_home_at(round.elapsed(now.monotonic_ms)),
        },
        sizes_home: round.homecomings().len(),
        gap: pace.gap(round),
        winner: round.is_won().then(|| Pace::of(round).against(pace)),
        new_best: history.is_best(round),
    };
    RoundView { can_hint: false, can_solve: false, ..RoundView::new(round, ModeView::Race(mode), now) }
}

impl Shown for OpenRace {
    fn target(&self) -> Target {
        self.challenge.target()
    }

    fn view(&self, now: Now, history: &History) -> RoundView {
        let dropped = self.slot.dropped.as_ref().map(DroppedView::new);
        RoundView { dropped, ..view(&self.challenge, self.round(), now, history) }
    }

    /// When the rival's next disk comes home.
    fn refresh_in_ms(&self, now: Now) -> Option<u64> {
        let (pace, time_ms) = (&self.challenge.pace, self.round().elapsed(now.monotonic_ms));
        let next_ms =
            pace.splits_ms.get(pace.sizes_home_at(time_ms)).filter(|_| self.round().is_running())?;
        Some((next_ms - time_ms).min(LONGEST_WAIT_MS))
    }
}

/// A page's timer fires at once when it is set for more than 24 days.
const LONGEST_WAIT_MS: u64 = 3_600_000;

impl Shown for WonRace {
    fn target(&self) -> Target {
        self.challenge.target()
    }

    fn view(&self, now: Now, history: &History) -> RoundView {
        view(&self.challenge, &self.round, now, history)
    }
}
