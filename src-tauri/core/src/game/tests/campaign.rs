use serde_json::{Value, json};

use crate::testing::Player;

fn stars(round: &Value) -> &Value {
    &round["mode"]["level"]["stars"]
}

#[test]
fn undo_brings_a_star_back_but_a_hint_caps_through_restart() {
    let mut player = Player::new();
    player.act("openCampaign");
    assert_eq!(stars(&player.tap("12 21 12 21 12 21 12")), 3);
    assert_eq!(stars(&player.tap("21")), 2);
    assert_eq!(stars(&player.act("undo")["round"]), 3);
    player.act("hint");
    player.act("restart");
    player.act("startOver");
    assert_eq!(player.win(500)["mode"]["total"], 280);
    assert_eq!(stars(&player.act("next")["round"]), 3);
}

#[test]
fn solve_is_not_offered() {
    let mut player = Player::new();
    player.act("openCampaign");
    let round = player.solve(9);
    assert_eq!((&round["moves"], &round["canSolve"]), (&json!(0), &json!(false)));
}

#[test]
fn restart_keeps_the_score_and_start_over_can_be_taken_back() {
    let mut player = Player::new();
    player.act("openCampaign");
    assert_eq!(player.win(1_250)["mode"]["total"], 350);
    player.act("next");
    player.tap("12");
    assert_eq!(player.act("restart")["round"]["mode"]["total"], 350);
    assert_eq!(player.home()["campaign"]["canStartOver"], true);
    assert_eq!(player.act("startOver")["round"]["mode"]["total"], 0);
    player.tap("13");
    assert_eq!([(); 3].map(|()| player.act("bringBack")["round"]["mode"]["total"].take()), [350, 0, 350]);
}

#[test]
fn the_top_five_keeps_the_earlier_of_equals_and_drops_the_sixth() {
    let mut player = Player::new();
    let ids = [500, 0, 500, 2_500, 1_000, 1_000, 2_500].map(|ms| {
        player.utc_ms -= 10_000_000;
        player.win_campaign(ms)["mode"]["finale"]["id"].take()
    });
    let top = player.records()["top"].take();
    let column =
        |name: &str| top.as_array().unwrap().iter().map(|score| score[name].clone()).collect::<Vec<_>>();
    assert_eq!(column("score"), [6_900, 6_780, 6_780, 6_660, 6_660]);
    assert_eq!(column("id"), [1, 0, 2, 4, 5].map(|index| ids[index].clone()));
    assert_eq!(column("stars"), [18; 5]);
    assert_eq!(player.home()["campaign"]["inProgress"], false);
}

#[test]
fn a_name_is_twenty_characters_as_people_count_them_and_is_remembered() {
    let mut player = Player::new();
    let id = player.win_campaign(9)["mode"]["finale"]["id"].take();
    let mut name = |name: &str| {
        player.act(json!({ "type": "nameScore", "id": id, "name": name }));
        (
            player.records()["top"][0]["name"].take(),
            player.events.first().map(|event| event["fault"]["type"].clone()),
        )
    };
    let families = "👨‍👩‍👧‍👦".repeat(20);
    assert_eq!(name(&families), (json!(families), None));
    assert_eq!(name(" <b>Zoë</b> 龍 "), (json!("<b>Zoë</b> 龍"), None));
    assert_eq!(name(&"x".repeat(21)), (json!("<b>Zoë</b> 龍"), Some(json!("tooLong"))));
    assert_eq!(name("a\nb").1, Some(json!("controlCharacter")));
    assert_eq!(player.win_campaign(9)["mode"]["finale"]["top"][1]["name"], "<b>Zoë</b> 龍");
}
