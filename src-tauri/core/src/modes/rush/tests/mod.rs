mod clock;
mod dealing;
mod keeping;
mod play;
mod racing;

use serde_json::{Value, json};

use crate::testing::Player;

fn rushing(timed: bool) -> Player {
    let mut player = Player::new();
    player.open_rush(timed);
    player
}

fn bests(player: &Player, timed: bool) -> Value {
    player.ask(json!({ "type": "rush" }))["forms"][usize::from(!timed)]["bests"].take()
}

/// A whole run with the clock, of which the rest is waited out.
fn run_of(player: &mut Player, solved: usize) -> Value {
    player.open_rush(true);
    player.rush(solved, 10);
    player.advance(1, 10);
    player.wait(180_000);
    player.round()["mode"]["result"].take()
}
