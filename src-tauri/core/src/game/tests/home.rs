use serde_json::{Value, json};

use crate::testing::{DAY_MS, Player, opening};

#[test]
fn a_streak_is_suggested_then_a_game_left_halfway_then_the_twist_then_the_campaign() {
    let mut player = Player::new();
    player.act(opening("daily"));
    player.win(10);
    assert_eq!(player.home()["suggested"], "twist");
    player.act(opening("twist"));
    player.win(10);
    assert_eq!(player.home()["suggested"], "campaign");
    player.utc_ms += DAY_MS;
    assert_eq!(player.home()["suggested"], "daily");
    player.act(opening("free"));
    player.tap("13");
    assert_eq!(player.home()["suggested"], "daily");
    player.utc_ms += DAY_MS;
    assert_eq!(player.home()["suggested"], "free");
    player.act(opening("daily"));
    player.act("hint");
    assert_eq!(player.home()["suggested"], "daily");
}

#[test]
fn a_streak_is_at_risk_while_a_daily_can_still_save_it() {
    let mut player = Player::new();
    let at_risk = |player: &mut Player| player.home()["daily"]["atRisk"].take();
    assert_eq!(at_risk(&mut player), Value::Null);
    for number in [100, 101] {
        player.open_daily(number);
        player.win(10);
        assert_eq!(at_risk(&mut player), Value::Null);
        player.utc_ms += DAY_MS;
    }
    assert_eq!(at_risk(&mut player), json!({ "days": 2, "daily": 102 }));

    player.open_daily(102);
    player.advance(1, 10);
    player.utc_ms += DAY_MS;
    assert_eq!(at_risk(&mut player), json!({ "days": 2, "daily": 102 }), "begun in time");
    player.open_daily(102);
    player.win(10);
    assert_eq!(at_risk(&mut player), json!({ "days": 3, "daily": 103 }));
    player.open_daily(103);
    player.act("revealSolution");
    assert_eq!(at_risk(&mut player), Value::Null, "nothing can save it");
}

#[test]
fn there_is_much_to_lose_after_three_wins_or_one_long_one() {
    let mut player = Player::new();
    let after_each = [opening("daily"), opening("campaign"), opening("free")].map(|open| {
        player.act(open);
        player.win(10);
        player.home()["hasMuchToLose"].take()
    });
    assert_eq!(after_each, [false, false, true]);

    for (code, is_much) in [("11111", false), ("111111", true)] {
        let mut player = Player::new();
        player.open(code);
        player.win(10);
        assert_eq!(player.home()["hasMuchToLose"], is_much, "{code}");
    }
    for (puzzles, is_much) in [(3, false), (10, true)] {
        let mut player = Player::new();
        player.open_rush(true);
        player.rush(puzzles, 10);
        player.wait(180_000);
        assert_eq!(player.home()["hasMuchToLose"], is_much, "{puzzles} in a Rush");
    }
}

#[test]
fn the_daily_is_suggested_to_a_player_who_has_finished_the_campaign() {
    let mut player = Player::new();
    player.win_campaign(10);
    assert_eq!(player.home()["suggested"], "daily");
}
