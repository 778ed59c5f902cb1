//! Twins and Magnets, wherever a puzzle goes.

use hanoi_puzzle::testing::puzzle;
use serde_json::{Value, json};

use crate::{Export, testing::Player};

fn disk(size: u8, kind: &str) -> Value {
    json!({ "size": size, "kind": kind })
}

#[test]
fn a_magnet_turns_over_in_the_hand_and_back_on_its_own_peg() {
    let mut player = Player::new();
    player.open("magnets:111");
    let round = player.tap("1");
    assert_eq!(json!([round["held"], round["position"]]), json!([disk(1, "minusUp"), "111"]));
    let round = player.tap("1");
    assert_eq!(player.events, [json!({ "type": "putBack", "disk": disk(1, "plusUp"), "peg": 1 })]);
    assert_eq!(json!([round["position"], round["moves"]]), json!(["111", 0]));
    assert_eq!(player.tap("12 13")["position"], "132f23");
    assert_eq!(player.act("undo")["round"]["position"], "112f2");
    assert_eq!(player.act("redo")["round"]["position"], "132f23");
}

#[test]
fn like_sides_are_refused_and_the_magnet_stays_in_the_hand() {
    let mut player = Player::new();
    player.open("magnets:11");
    let round = player.tap("12 13 23");
    assert_eq!(player.events[0]["reason"], json!({ "type": "likeSides", "arePlus": false }));
    assert_eq!(json!([round["held"], round["targets"][1]]), json!([disk(1, "plusUp"), [1, 2]]));
}

#[test]
fn twins_in_the_wrong_order_win_only_where_the_goal_names_none() {
    let mut player = Player::new();
    player.open("twins:1111-3333");
    assert_eq!(player.tap("12 12 13 13 23 23")["won"], false);
    assert_eq!(player.events[1], json!({ "type": "wrongOrder", "size": 2 }));
    player.open("twins:1111");
    assert_eq!(player.tap("12 12 13 13 23 23")["perfect"], true);
}

#[test]
fn twins_on_each_others_pegs_are_told_but_not_at_the_start() {
    let mut player = Player::new();
    player.open("twins:11-23");
    player.tap("12 13");
    assert_eq!(player.events[1], json!({ "type": "wrongOrder", "size": 1 }));
    player.open("twins:12-21");
    player.tap("13 31");
    assert_eq!(player.events.len(), 1);
}

#[test]
fn a_hint_for_one_twin_puts_the_other_back() {
    let mut player = Player::new();
    player.open("twins:12-22");
    player.tap("2");
    let round = player.act("hint")["round"].take();
    assert_eq!(round["held"].is_null(), round["hint"]["best"]["from"] == 1);
    player.open("twins:12-22x");
    player.tap("2");
    assert_eq!(player.act("hint")["round"]["held"], json!(null));
}

#[test]
fn a_hint_says_which_way_a_disk_has_to_arrive() {
    let arrival = |code: &str| {
        let mut player = Player::new();
        player.open(code);
        player.act("hint")["round"]["hint"]["arrival"].take()
    };
    assert_eq!(arrival("magnets:321f1"), json!({ "top": disk(2, "plusUp"), "peg": 3, "moves": 2 }));
    assert_eq!(arrival("magnets:322f2"), json!({ "top": disk(2, "plusUp"), "peg": 3, "moves": null }));
    assert_eq!(arrival("twins:11-33"), json!({ "top": disk(1, "dark"), "peg": 3, "moves": 3 }));
    assert_eq!(arrival("twins:1111-33x33"), json!({ "top": disk(2, "light"), "peg": 3, "moves": null }));
    assert_eq!(["twins:1111", "133-311", "cyclic:111"].map(arrival), [const { Value::Null }; 3]);
}

#[test]
fn they_are_solved_recorded_reviewed_exported_and_resumed() {
    for (code, lettered, disks) in
        [("twins:11x11-1212", "twins:AAxAA-ABAB", 4), ("magnets:1123f2", "magnets:AABCfB", 4)]
    {
        let mut player = Player::new();
        player.open(code);
        assert_eq!(player.solve(255)["won"], true);
        player.open(code);
        player.slip();
        let won = player.win(10);
        assert_eq!(won["mode"]["newBest"], true);
        let review = player.ask(json!({ "type": "review", "id": won["id"] }));
        let positions = &review["positions"].as_array().unwrap()[..2];
        let mistake = player.ask(json!({ "type": "mistake", "code": code, "positions": positions }));
        assert_eq!(json!([review["detours"][0]["start"], mistake["kind"]["type"]]), json!([0, "longerWay"]));
        assert_eq!(
            player.ask(json!({ "type": "otherPuzzles", "page": 0 }))["items"][0]["puzzle"]["code"],
            code
        );
        assert!(player.export(Export::RoundsCsv).contains(&format!(",{lettered},{disks},3,")));
        assert_eq!(puzzle(lettered), puzzle(code));
        assert!(player.export(Export::StepsCsv).trim_end().ends_with(",0"));

        player.open(code);
        let left_at = player.advance(5, 10)["position"].take();
        let mut other = Player::with_seed(2);
        other.import(player.progress_file());
        assert_eq!(other.export(Export::StepsCsv), player.export(Export::StepsCsv));
        let resumed = other.open(code);
        assert_eq!(json!([resumed["position"], resumed["mode"]["best"]["id"]]), json!([left_at, won["id"]]));
    }
}

#[test]
fn a_start_with_no_solution_cannot_be_opened_in_any_way() {
    let mut player = Player::new();
    assert!(player.open("magnets:123").is_null());
    assert_eq!(player.events, [json!({ "type": "codeRefused", "fault": { "type": "noSolution" } })]);
    assert!(player.open_target(json!({ "type": "free", "code": "magnets:123" })).is_null());
    let stuck = json!([[disk(3, "plusUp")], [disk(2, "plusUp")], [disk(1, "plusUp")]]);
    assert!(
        player.open_target(json!({ "type": "practice", "code": "magnets:111", "position": stuck })).is_null()
    );

    player.open("magnets:123f2");
    player.act("hint");
    let edited = player.progress_file().replace("magnets:123f2", "magnets:123");
    assert_eq!(Player::new().preview(edited)["Err"]["type"], "badEntry");
}
