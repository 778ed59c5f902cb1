use serde_json::{Value, json};

use crate::testing::{Player, column, opening};

fn stars(round: &Value) -> &Value {
    &round["mode"]["level"]["stars"]
}

#[test]
fn undo_brings_a_star_back_but_a_hint_caps_through_restart() {
    let mut player = Player::new();
    player.act(opening("campaign"));
    assert_eq!(stars(&player.tap("12 21 12 21 12 21 12")), 3);
    assert_eq!(stars(&player.tap("21")), 2);
    assert_eq!(stars(&player.act("undo")["round"]), 3);
    player.act("hint");
    player.act("restart");
    assert_eq!(player.win(500)["mode"]["total"], 280);
    assert_eq!(stars(&player.act("next")["round"]), 3);
}

#[test]
fn start_over_is_offered_on_level_one_once_there_is_a_hint_to_shed() {
    let mut player = Player::new();
    let offered = ["refresh", "hint"].map(|help| {
        player.act(opening("campaign"));
        player.advance(1, 10);
        player.act(help);
        player.home()["campaign"]["canStartOver"].take()
    });
    assert_eq!(offered, [false, true]);
    player.start_over();
    assert_eq!(stars(&player.win(10)), 3);
}

#[test]
fn solve_is_not_offered() {
    let mut player = Player::new();
    player.act(opening("campaign"));
    let round = player.solve(9);
    assert_eq!((&round["moves"], &round["canSolve"]), (&json!(0), &json!(false)));
}

#[test]
fn restart_keeps_the_score_and_start_over_can_be_taken_back() {
    let mut player = Player::new();
    player.act(opening("campaign"));
    assert_eq!(player.win(1_250)["mode"]["total"], 350);
    player.act("next");
    player.tap("12");
    assert_eq!(player.act("restart")["round"]["mode"]["total"], 350);
    assert_eq!(player.home()["campaign"]["canStartOver"], true);
    assert_eq!(player.start_over()["round"]["mode"]["total"], 0);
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
    assert_eq!(column(&top, "score"), json!([6_900, 6_780, 6_780, 6_660, 6_660]));
    assert_eq!(column(&top, "id"), json!([1, 0, 2, 4, 5].map(|index| ids[index].clone())));
    assert_eq!(column(&top, "stars"), json!([18, 18, 18, 18, 18]));
    assert_eq!(player.home()["campaign"]["inProgress"], false);
}

#[test]
fn a_name_is_twenty_characters_as_people_count_them_and_is_remembered() {
    let mut player = Player::new();
    let id = player.win_campaign(9)["mode"]["finale"]["id"].take();
    let mut name = |name: &str| {
        player.act(json!({ "type": "nameScore", "id": id, "name": name }));
        (player.records()["top"][0]["name"].take(), player.events.first().map(|event| event["type"].clone()))
    };
    let families = "👨‍👩‍👧‍👦".repeat(20);
    assert_eq!(name(&families), (json!(families), None));
    assert_eq!(name(&format!("{families}x")), (json!(families), Some(json!("nameCut"))));
    assert_eq!(name("Alexandra Montgomery-Li"), (json!("Alexandra Montgomery"), Some(json!("nameCut"))));
    assert_eq!(name("a\tb\n"), (json!("a b"), None));
    assert_eq!(name(" <b>Zoë</b> 龍 "), (json!("<b>Zoë</b> 龍"), None));
    assert_eq!(player.win_campaign(9)["mode"]["finale"]["top"][1]["name"], "<b>Zoë</b> 龍");
}

#[test]
fn the_next_limit_follows_the_moves_made_and_the_hint_alone() {
    let mut player = Player::new();
    let limit = |mut round: Value| round["mode"]["nextLimit"].take();
    let (three, two) = (json!({ "stars": 3, "moves": 7 }), json!({ "stars": 2, "moves": 11 }));
    player.act(opening("campaign"));
    assert_eq!(
        limit(player.tap("12 21 12 21 12 21")),
        three,
        "long since out of reach, which it must not tell"
    );
    assert_eq!(limit(player.tap("12")), two);
    assert_eq!(limit(player.tap("21 12 21")), two);
    assert_eq!(limit(player.tap("12")), Value::Null);
    assert_eq!(limit(player.act("restart")["round"].take()), three);
    assert_eq!(limit(player.act("hint")["round"].take()), two);
    assert_eq!(limit(player.win(10)), two, "a win changes nothing that is on the screen");
    player.start_over();
    assert_eq!(limit(player.win(10)), three);
}

#[test]
fn again_gives_a_result_up_and_keeps_the_earlier_score_and_the_hint() {
    let mut player = Player::new();
    player.win_levels(1, 1_250);
    player.act("next");
    player.act("hint");
    assert_eq!(player.win(2_500)["mode"]["total"], 750);
    let level_and_total =
        |round: &Value| json!([round["mode"]["level"]["level"]["number"], round["mode"]["total"]]);
    assert_eq!(player.act("restart")["round"]["won"], true, "a slipped key gives nothing up");
    let round = player.act("again")["round"].take();
    assert_eq!((level_and_total(&round), &round["moves"]), (json!([2, 350]), &json!(0)));
    assert_eq!(round["dropped"]["level"], 3, "the result can be brought back");
    assert_eq!(player.win(0)["mode"]["total"], 850);
    player.act("again");
    assert_eq!(level_and_total(&player.act("bringBack")["round"]), json!([3, 850]));
}

#[test]
fn the_last_level_has_no_again() {
    let mut player = Player::new();
    player.win_campaign(9);
    assert_eq!(player.act("again")["round"]["won"], true);
}

#[test]
fn a_finale_can_be_shown_again_from_its_record() {
    let mut player = Player::new();
    player.win_levels(5, 9);
    assert_eq!(player.act("refresh")["lastingResult"], Value::Null);
    let finale = player.win_levels(1, 9);
    let id = player.act("refresh")["lastingResult"].take();
    player.home();
    assert_eq!(player.act(json!({ "type": "recall", "id": id }))["round"], finale);
    player.home();
    assert_eq!(player.act(json!({ "type": "recall", "id": "0" }))["round"], Value::Null);
}
