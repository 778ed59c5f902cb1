//! An edited file spoils no real record, and what only looks edited is still imported.

use serde_json::{Value, json};

use crate::{
    modes::daily::calendar::opens_at,
    testing::{Player, opening, told},
};

/// The player's file, with each record of this kind changed.
fn edited(player: &Player, kind: &str, edit: impl Fn(&mut Value)) -> String {
    let mut file: Value = serde_json::from_str(&player.progress_file()).unwrap();
    let parts = file["data"].as_array_mut().unwrap().iter_mut();
    parts.filter_map(|part| part.get_mut("record")?.get_mut(kind)).for_each(edit);
    file.to_string()
}

#[test]
fn a_custom_puzzle_has_no_round_shorter_than_its_minimum() {
    let mut player = Player::new();
    player.open("4pegs:111111111-any");
    let real = player.win(100);
    assert_eq!(real["moves"], 41);
    for (id, moves, imported) in
        [(json!("1"), 1, false), (real["id"].clone(), 40, false), (json!("2"), 41, true)]
    {
        let file = edited(&player, "round", |round| {
            (round["id"], round["moves"], round["minimum"]) = (id.clone(), json!(moves), json!(moves));
            round.as_object_mut().unwrap().remove("steps");
        });
        let expected =
            if imported { json!({ "rounds": 1 }) } else { json!({ "leftOut": { "impossible": 1 } }) };
        assert_eq!(told(&player.import(file)), expected);
        assert_eq!(player.records()["bests"][0]["moves"], 41);
    }
}

#[test]
fn a_result_dated_outside_its_daily_is_left_out() {
    let mut player = Player::new();
    player.act(opening("daily"));
    player.win(100);
    let real = player.records();
    let edits = [
        json!({ "at": 0 }),
        json!({ "at": 0, "number": 99 }),
        json!({ "at": opens_at(100), "number": 101, "clear": null }),
        json!({ "at": opens_at(100), "number": 50 }),
    ];
    for edit in edits {
        let file = edited(&player, "day", |day| {
            day["clear"]["moves"] = json!(500);
            day.as_object_mut().unwrap().extend(edit.as_object().unwrap().clone());
        });
        assert_eq!(told(&player.import(file)), json!({ "leftOut": { "impossible": 1 } }), "{edit}");
        assert_eq!(player.records(), real);
    }
}

#[test]
fn a_result_from_a_clock_set_back_travels_but_displaces_no_clear() {
    let mut traveller = Player::with_seed(2);
    traveller.act(opening("daily"));
    traveller.advance(1, 10);
    traveller.utc_ms = opens_at(90);
    traveller.win(10);
    assert_eq!(told(&Player::new().import(traveller.progress_file())), json!({ "rounds": 1, "dailies": 1 }));

    for played_on in [100, 105] {
        let mut player = Player::new();
        player.utc_ms = opens_at(played_on);
        player.open_daily(100);
        player.win(100);
        let real = player.records()["days"].take();
        player.import(traveller.progress_file());
        assert_eq!(player.records()["days"], real);
    }
}

#[test]
fn no_order_pushes_later_wins_out_of_the_history() {
    let mut forger = Player::with_seed(2);
    for _ in 0..110 {
        forger.open("1");
        forger.win(10);
    }
    for order in [2 * 253_402_300_799_999, i64::MAX] {
        let mut player = Player::new();
        player.utc_ms = forger.utc_ms + 1;
        let win = |player: &mut Player| {
            player.open("11");
            player.act("hint");
            player.win(10)["id"].take()
        };
        let before = win(&mut player);
        player.import(edited(&forger, "round", |round| round["order"] = json!(order)));
        let after = win(&mut player);
        let latest = player.ask(json!({ "type": "history", "page": 0 }))["items"].take();
        assert_eq!([&latest[0]["id"], &latest[1]["id"]], [&after, &before]);
        assert_eq!([&latest[0]["reviewable"], &latest[1]["reviewable"]], [true, true]);
    }
}

#[test]
fn a_score_keeps_its_place_among_equals_and_can_be_renamed() {
    let (mut player, mut forger) = (Player::with_seed(1), Player::with_seed(2));
    let first = player.win_campaign(0)["mode"]["finale"]["id"].take();
    forger.wait(1_000);
    let second = forger.win_campaign(0)["mode"]["finale"]["id"].take();
    player.import(edited(&forger, "score", |score| {
        (score["order"], score["namedAt"], score["name"]) = (json!(-1), json!(i64::MAX), json!("Zed"));
    }));
    player.act(json!({ "type": "nameScore", "id": second, "name": "Ann" }));
    let top = player.records()["top"].take();
    assert_eq!((&top[0]["id"], &top[1]["name"]), (&first, &json!("Ann")));
}
