//! On Windows the monotonic clock runs on while the machine sleeps, so a long silence is taken for sleep.

use super::{Action, Game};
use crate::now::Now;

/// While a clock runs, storage asks for a tick every two seconds. No busy machine is this late with one.
const LONGEST_SILENCE_MS: u64 = 20_000;

impl Game {
    /// Pauses the round as of the last call, if that was so long ago that the machine must have slept, and
    /// says whether it did. Call it before every other use of the time, each `Device::tick` included.
    pub fn pause_if_slept(&mut self, now: Now) -> bool {
        let Some(before) = self.session.last_awake.replace(now) else { return false };
        let has_slept = self.is_clock_running()
            && now.monotonic_ms.saturating_sub(before.monotonic_ms) > LONGEST_SILENCE_MS;
        if has_slept {
            self.apply(Action::Pause, before);
        }
        has_slept
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::round::Input;

    const HOUR_MS: u64 = 3_600_000;

    fn at(ms: u64) -> Now {
        Now::new(ms, 1_800_000_000_000, 7)
    }

    /// As a host does it. Gives the round's time, and whether it is paused.
    fn act(game: &mut Game, action: Action, ms: u64) -> Value {
        game.pause_if_slept(at(ms));
        let round = &json!(game.apply(action, at(ms)))["view"]["round"];
        json!([round["timeMs"], round["paused"]])
    }

    #[test]
    fn a_sleep_pauses_the_round_and_adds_nothing_to_its_time() {
        let mut game = Game::default();
        act(&mut game, Action::OpenCode { code: "111".to_owned() }, 0);
        act(&mut game, Action::Input(Input::Tap { peg: 1 }), 1_000);
        assert!(!game.pause_if_slept(at(3_000)));
        assert!(game.pause_if_slept(at(8 * HOUR_MS)));
        assert_eq!(act(&mut game, Action::Refresh, 8 * HOUR_MS), json!([2_000, true]));
        act(&mut game, Action::Resume, 9 * HOUR_MS);
        assert_eq!(act(&mut game, Action::Refresh, 9 * HOUR_MS + 500), json!([2_500, false]));
    }

    #[test]
    fn a_long_think_counts_in_full_and_a_wait_before_the_first_move_is_no_sleep() {
        let mut game = Game::default();
        act(&mut game, Action::OpenCode { code: "111".to_owned() }, 0);
        assert_eq!(act(&mut game, Action::Input(Input::Tap { peg: 1 }), HOUR_MS), json!([0, false]));
        for ms in (HOUR_MS..2 * HOUR_MS).step_by(LONGEST_SILENCE_MS as usize) {
            assert!(!game.pause_if_slept(at(ms)));
        }
        assert_eq!(act(&mut game, Action::Refresh, 2 * HOUR_MS), json!([HOUR_MS, false]));
    }
}
