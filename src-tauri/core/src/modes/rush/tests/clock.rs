use super::*;
use crate::testing::{DAY_MS, opening};

fn left_ms(player: &mut Player) -> Value {
    player.round()["mode"]["leftMs"].take()
}

/// The first puzzle's last disk is in the hand, and so much of the run is left. Gives the tap that wins.
fn poised(left_ms: u64) -> (Player, String) {
    let mut player = rushing(true);
    player.advance(1, 0);
    let (solver, position) = player.board();
    let (last, _) = solver.best_move(position).unwrap();
    player.tap(&last.from.to_string());
    player.wait(180_000 - left_ms);
    (player, last.to.to_string())
}

#[test]
fn the_three_minutes_begin_at_the_first_pick_up_and_run_through_every_puzzle() {
    let mut player = rushing(true);
    player.wait(600_000);
    let view = player.act("refresh");
    assert_eq!(json!([view["round"]["mode"]["leftMs"], view["refreshInMs"]]), json!([180_000, null]));
    player.rush(2, 1_000);
    let view = player.act("refresh");
    assert_eq!(json!([view["round"]["mode"]["leftMs"], view["refreshInMs"]]), json!([174_000, 174_000]));
}

#[test]
fn a_move_counts_in_the_last_millisecond_and_not_after_however_late_it_is_asked() {
    for (late_ms, solved) in [(0, 1), (1, 0), (15_000, 0), (3_600_000, 0)] {
        let (mut player, winning_tap) = poised(1);
        player.wait(late_ms);
        assert_eq!(player.tap(&winning_tap)["won"], late_ms > 0);
        player.wait(1);
        let round = player.round();
        let run = &round["mode"]["result"]["run"];
        assert_eq!(json!([run["solved"], run["moves"], run["timeMs"]]), json!([solved, 1 + solved, 180_000]));
        assert_eq!(
            json!([round["held"], round["running"], round["mode"]["leftMs"]]),
            json!([null, false, 0])
        );
    }
}

#[test]
fn whatever_comes_after_the_deadline_finds_the_run_recorded() {
    let words = ["pause", "goHome", "restart", "escape", "refresh"].map(|word| json!(word));
    for action in words.into_iter().chain([opening("free")]) {
        let mut player = rushing(true);
        player.rush(1, 10);
        player.wait(180_000);
        player.act(action.clone());
        assert_eq!(player.events[0]["type"], "won", "{action}");
        player.act("goHome");
        assert_eq!(bests(&player, true).as_array().unwrap().len(), 1, "{action}");
        assert_eq!(player.open_rush(true)["mode"]["leftMs"], 180_000, "{action}");
    }
}

#[test]
fn a_slip_costs_five_seconds_and_can_take_the_clock_past_zero() {
    for (left_ms, after_ms) in [(5_001, 1), (5_000, 0), (2_000, 0)] {
        let (mut player, _) = poised(left_ms);
        player.act("putBack");
        let round = player.slip();
        assert_eq!(json!([round["mode"]["leftMs"], round["won"]]), json!([after_ms, after_ms == 0]));
        assert_eq!(round["timeMs"], 180_000 - left_ms);
    }
    let (mut player, _) = poised(2_000);
    player.act("putBack");
    assert!(player.slip()["mode"]["slip"].is_object());
    assert_eq!(crate::testing::told(&Player::new().import(player.progress_file())), json!({ "rushes": 1 }));
}

#[test]
fn a_pause_leaving_and_a_changed_date_neither_give_time_nor_take_it() {
    let mut player = rushing(true);
    player.rush(1, 1_000);
    assert_eq!(left_ms(&mut player), 177_500);
    assert_eq!(player.act("pause")["refreshInMs"], Value::Null);
    player.wait(600_000);
    player.act("resume");
    player.wait(500);
    assert_eq!(player.home()["isRushWaiting"], true);
    player.wait(600_000);
    player.open_rush(true);
    for days in [30, -400] {
        player.utc_ms += days * DAY_MS;
        player.wait(1_000);
    }
    assert_eq!(left_ms(&mut player), 175_000);
}

#[test]
fn without_the_clock_the_third_slip_ends_the_run() {
    let mut player = rushing(false);
    player.slip();
    player.rush(2, 600_000);
    let round = player.slip();
    assert_eq!(
        json!([round["won"], round["mode"]["slipsLeft"], round["mode"]["leftMs"]]),
        json!([false, 1, null])
    );
    let mode = player.slip()["mode"].take();
    assert_eq!(json!([mode["result"]["run"]["solved"], mode["slips"]]), json!([2, 3]));
    assert!(mode["slip"].is_object());
    assert_eq!([true, false].map(|timed| bests(&player, timed).as_array().unwrap().len()), [0, 1]);
}
