use serde_json::{Value, json};

use crate::{
    modes::daily::calendar::opens_at,
    testing::{DAY_MS, Player, column},
};

fn calendar(player: &Player, from: i64, until: i64) -> Value {
    player.ask(json!({ "type": "calendar", "from": from, "until": until }))
}

#[test]
fn it_holds_the_dailies_that_open_in_its_span_up_to_today() {
    let player = Player::new();
    for (from, until, numbers, has_earlier, has_later) in [
        (opens_at(5), opens_at(8), json!([5, 6, 7]), true, true),
        (opens_at(5) + 1, opens_at(8) + 1, json!([6, 7, 8]), true, true),
        (i64::MIN, opens_at(3), json!([1, 2]), false, true),
        (opens_at(99), i64::MAX, json!([99, 100]), true, false),
        (opens_at(8), opens_at(5), json!([]), true, true),
    ] {
        let month = calendar(&player, from, until);
        assert_eq!(column(&month["days"], "number"), numbers);
        assert_eq!([&month["hasEarlier"], &month["hasLater"]], [has_earlier, has_later]);
    }
    assert_eq!(calendar(&player, i64::MIN, i64::MAX)["days"].as_array().unwrap().len(), 42);
}

#[test]
fn a_streak_is_joined_across_its_edges_and_a_late_clear_joins_nothing() {
    let mut player = Player::new();
    for number in 100..=102 {
        player.open_daily(number);
        if number == 101 {
            player.act("hint");
        }
        player.win(10);
        player.utc_ms += DAY_MS;
    }
    player.open_daily(99);
    player.win(10);
    let days = calendar(&player, opens_at(98), opens_at(102))["days"].take();
    assert_eq!(column(&days, "perfect"), json!([false, true, true, false]));
    assert_eq!(column(&days, "joinsPrevious"), json!([false, false, false, true]));
    assert_eq!(column(&days, "joinsNext"), json!([false, false, true, true]));
}

#[test]
fn a_day_leads_to_the_review_of_its_clear_and_not_of_its_practice() {
    let mut player = Player::new();
    player.open_daily(100);
    player.advance(2, 1_000);
    player.act("restart");
    let clear = player.win(10);
    assert_eq!(clear["mode"]["includesRestarts"], true);
    player.act("restart");
    assert_eq!(player.win(10)["mode"]["includesRestarts"], false);
    let day = calendar(&player, opens_at(100), opens_at(101))["days"][0].take();
    assert_eq!([&day["review"], &day["includesRestarts"]], [&clear["id"], &json!(true)]);
}

#[test]
fn a_day_played_before_the_clock_was_set_back_can_be_reached() {
    let mut player = Player::new();
    player.open_daily(100);
    player.win(10);
    player.utc_ms -= 50 * DAY_MS;
    assert_eq!(calendar(&player, opens_at(40), opens_at(70))["hasLater"], true);
    assert_eq!(column(&calendar(&player, opens_at(90), opens_at(120))["days"], "number"), json!([100]));
}
