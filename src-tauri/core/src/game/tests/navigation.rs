use serde_json::{Value, json};

use crate::testing::{Player, opening};

fn screen(name: &str) -> Value {
    json!({ "type": "screen", "name": name })
}

/// The screen on top, and the kind of game under it.
fn shown(view: Value) -> Value {
    json!([view["screen"], view["board"]["type"]])
}

#[test]
fn back_from_a_game_returns_to_the_screens_that_opened_it_and_home_does_not() {
    let mut player = Player::new();
    for name in ["custom", "check", "check"] {
        player.open_target(screen(name));
    }
    player.open("111");
    assert_eq!(player.act("refresh")["behindBoard"], "check");
    let way_back = [(); 3].map(|()| shown(player.back()));
    assert_eq!(json!(way_back), json!([["check", null], ["custom", null], [null, null]]));

    player.open_target(screen("records"));
    player.open("111");
    assert_eq!(shown(player.act("goHome")), json!([null, null]));
}

#[test]
fn a_step_leads_back_to_the_journey_and_a_link_that_follows_it_does_not() {
    let mut player = Player::new();
    player.open_step("method-1");
    assert_eq!(player.act("refresh")["behindBoard"], "journey");
    player.open("https://example.org/#Daily");
    let view = player.act("refresh");
    assert_eq!(
        json!([view["board"], view["behindBoard"]]),
        json!([{ "type": "daily", "number": 100 }, null])
    );
}

#[test]
fn a_screen_pauses_the_game_under_it_and_a_practice_lies_over_both() {
    let mut player = Player::new();
    player.act(opening("campaign"));
    player.tap("13");
    assert_eq!(player.open_target(screen("review"))["paused"], true);
    player.open_target(json!({ "type": "practice", "code": "111", "position": [[3], [2, 1], []] }));
    assert_eq!(shown(player.act("refresh")), json!([null, "practice"]));
    assert_eq!(shown(player.back()), json!(["review", "campaign"]));
    assert_eq!(shown(player.act("resume")), json!([null, "campaign"]));
}

#[test]
fn back_pressed_twice_on_one_screen_closes_only_that() {
    let mut player = Player::new();
    player.act(opening("free"));
    player.open_target(screen("help"));
    player.open_target(screen("legend"));
    for from in [screen("legend"), screen("legend"), json!({ "type": "free", "code": "111" })] {
        assert_eq!(shown(player.act(json!({ "type": "back", "from": from }))), json!(["help", "free"]));
    }
}

#[test]
fn the_board_s_target_opens_the_same_round_again() {
    for target in [
        json!({ "type": "free", "code": "4pegs:1234" }),
        json!({ "type": "campaign" }),
        json!({ "type": "daily", "number": 7 }),
        json!({ "type": "journey", "step": "road-3" }),
        json!({ "type": "rush", "timed": false }),
    ] {
        let mut player = Player::new();
        player.open_target(target.clone());
        let round = player.advance(1, 10);
        assert_eq!(player.act("refresh")["board"], target);
        player.home();
        assert_eq!(player.open_target(target)["id"], round["id"]);
    }
}

#[test]
fn what_cannot_be_opened_leaves_the_game_on_the_board() {
    let mut player = Player::new();
    let id = player.open("111")["id"].take();
    for target in [
        json!({ "type": "daily", "number": 101 }),
        json!({ "type": "practice", "code": "111", "position": [[], [], [3, 2, 1]] }),
        json!({ "type": "practice", "code": "111", "position": [[2, 1], [], []] }),
    ] {
        assert_eq!(player.open_target(target)["id"], id);
    }
}
