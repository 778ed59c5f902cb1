use serde_json::{Value, json};

use crate::{
    format::record_part,
    testing::{DAY_MS, Player, column, opening},
};

/// Daily 1 is 32131: disk 5 starts at home.
fn at_daily_1() -> Player {
    let mut player = Player::new();
    assert_eq!(player.open_daily(1)["puzzle"]["code"], "32131");
    player
}

fn finish(player: &mut Player) -> Value {
    let report = player.win(10)["mode"]["report"].take();
    assert_eq!(column(&report["squares"], "size"), json!([5, 4, 3, 2, 1]));
    json!([column(&report["squares"], "type"), report["firstTry"]])
}

fn bring_home(player: &mut Player, position_begins: &str) {
    while !player.round()["position"].as_str().unwrap().starts_with(position_begins) {
        player.advance(1, 10);
    }
}

#[test]
fn flawless_play_is_a_first_try_unless_it_was_restarted() {
    let clean = ["clean"; 5];
    assert_eq!(finish(&mut at_daily_1()), json!([clean, true]));
    let mut player = at_daily_1();
    player.advance(1, 10);
    player.act("restart");
    assert_eq!(finish(&mut player), json!([clean, false]));
}

#[test]
fn each_square_tells_of_the_play_since_the_larger_disk_came_home() {
    let mut player = at_daily_1();
    player.slip();
    player.act("undo");
    bring_home(&mut player, "33");
    player.act("hint");
    player.slip();
    bring_home(&mut player, "333");
    player.act("hint");
    assert_eq!(finish(&mut player), json!([["clean", "undo", "wasted", "hint", "clean"], false]));
    let won = player.round();
    let wasted = won["moves"].as_u64().unwrap() - won["minimum"].as_u64().unwrap();
    assert_eq!(won["mode"]["report"]["squares"][2]["moves"], wasted);
}

#[test]
fn a_disk_that_leaves_home_again_answers_for_all_the_play_until_it_is_back() {
    let mut player = at_daily_1();
    bring_home(&mut player, "33");
    assert_eq!(player.round()["position"], "33111");
    player.tap("32 23");
    assert_eq!(finish(&mut player), json!([["clean", "wasted", "clean", "clean", "clean"], false]));
}

#[test]
fn practice_leaves_the_day_s_squares_and_the_card_shares_them_with_the_streak() {
    let mut player = Player::new();
    for _ in 0..2 {
        player.utc_ms += DAY_MS;
        player.act(opening("daily"));
        player.act("hint");
        player.win(10);
    }
    let first = player.round()["mode"]["report"].take();
    player.act("again");
    player.win(10);
    assert_eq!(player.home()["daily"]["day"], first);
    assert_eq!(first["daysRunning"], 2);
}

#[test]
fn a_day_whose_moves_were_not_kept_has_none() {
    let mut player = at_daily_1();
    player.win(10);
    let parts = player.game.history().records().map(|record| {
        let mut part: Value = record_part(record).read().unwrap();
        part.pointer_mut("/record/round").and_then(Value::as_object_mut).map(|round| round.remove("steps"));
        part
    });
    let file = json!({ "format": "tower-of-hanoi-progress", "version": 3, "data": Vec::from_iter(parts) });
    let mut other = Player::with_seed(2);
    other.import(file.to_string());
    let day = other.records()["days"][0].take();
    assert_eq!(json!([day["perfect"], day["squares"], day["firstTry"]]), json!([true, [], false]));
}
