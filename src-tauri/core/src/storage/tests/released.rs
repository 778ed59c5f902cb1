//! What a player finds in real saved games and exports. The figures are those that the game showed
//! when it wrote them.

use super::*;
use crate::{
    Export,
    testing::{column, told},
};

/// Three hours into daily 361.
const THEN_MS: i64 = 1_798_394_400_000;

fn opened(name: &str) -> Player {
    let mut launch = Launch::new(&saved_game(name));
    assert_eq!(launch.notice(), Value::Null, "{name}");
    Player { utc_ms: THEN_MS, ..launch.player }
}

fn imported(name: &str, adds: Value) -> Player {
    let mut player = Player { utc_ms: THEN_MS, ..Player::new() };
    let file = std::fs::read(fixture(&format!("{name}-export.json"))).unwrap();
    assert_eq!(told(&player.import(file)), adds, "{name}");
    player
}

fn fields(value: &Value, paths: &[&str]) -> Value {
    paths.iter().map(|path| value.pointer(&format!("/{path}")).cloned().unwrap_or_default()).collect()
}

fn board(round: &Value) -> Value {
    fields(round, &["puzzle/code", "position", "moves", "timeMs", "marks/hint"])
}

/// The steps of the Journey that are done or begun.
fn journey(player: &Player) -> Value {
    let map = player.ask(json!({ "type": "journey" }));
    let steps = map["chapters"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|chapter| ["steps", "practice"].map(|list| chapter[list].as_array().unwrap()))
        .flatten();
    let standing = |entry: &Value| {
        let standing = entry["grade"].as_str().or((entry["isBegun"] == true).then_some("begun"))?;
        Some((entry["step"]["id"].as_str()?.to_owned(), standing.to_owned()))
    };
    steps.chain([&map["recursion"]]).filter_map(standing).collect()
}

/// A released export of the rounds, with the two last columns that are empty for them.
fn with_later_columns(csv: &str) -> String {
    csv.replace("\r\n", ",,\r\n").replacen(",,\r\n", ",planning_milliseconds,refused_drops\r\n", 1)
}

fn assert_has_the_first_player_s_progress(player: &mut Player) {
    let (records, home) = (player.records(), player.home());
    assert_eq!(fields(&records["top"][0], &["name", "score", "stars"]), json!(["<b>Zoë</b> 龍", 6_886, 18]));
    assert_eq!(fields(&records, &["levelStars", "streak/best", "clears"]), json!([[3, 3, 3, 3, 3, 3], 1, 1]));
    assert_eq!(fields(&records["bests"], &["0/moves", "0/timeMs", "1"]), json!([7, 498, null]));
    let clear = json!({ "moves": 13, "timeMs": 498, "hints": 0, "onTime": true });
    assert_eq!(fields(&records["days"][0], &["number", "state/clear"]), json!([354, clear]));
    let rounds = include_str!("../../../../../tests/released/v1-rounds.csv");
    assert_eq!(player.export(Export::RoundsCsv), with_later_columns(rounds));
    assert_eq!(player.export(Export::StepsCsv).lines().count(), 1 + 525);
    assert_eq!(
        journey(player),
        json!({ "method-1": "done", "road-3": "done", "road-6": "done", "road-9": "done", "road-12": "done" })
    );
    assert_eq!(fields(&home, &["campaign/level", "campaign/total", "free/disks"]), json!([2, 399, 4]));

    assert_eq!(board(&player.act(opening("free"))["round"]), json!(["1111", "1112", 1, 824, true]));
    assert_eq!(player.act("redo")["round"]["position"], "1132");
    assert_eq!(board(&player.act(opening("campaign"))["round"]), json!(["1111", "1113", 1, 56, false]));
    let daily = player.open_daily(1);
    assert_eq!((board(&daily), daily["hint"].is_object()), (json!(["32131", "32131", 0, 37, true]), true));
    assert_eq!([8, 354].map(|number| player.open_daily(number)["mode"]["counts"].take()), [true, false]);
    assert_playable(player);
}

#[test]
fn one_player_s_game_is_whole_as_a_folder_and_as_an_export_of_either_version() {
    for version in ["v1", "v2"] {
        let mut player = opened(version);
        assert_eq!(player.act("refresh")["settings"]["theme"], "light");
        assert_has_the_first_player_s_progress(&mut player);
        let adds = json!({
            "rounds": 9, "campaigns": 1, "dailies": 1, "unfinished": 3, "lessons": 1, "name": "<b>Zoë</b> 龍",
        });
        assert_has_the_first_player_s_progress(&mut imported(version, adds));
    }
}

#[test]
fn version_1_opens_with_its_settings_its_streak_and_all_that_can_be_brought_back() {
    let mut player = opened("v1-restarted");
    let settings = json!({
        "theme": "dark", "motion": "reduced", "diskNumbers": false, "clock": false, "sound": false,
        "haptics": false, "shortcuts": false, "solveSpeed": 4, "language": null,
    });
    assert_eq!(player.act("refresh")["settings"], settings);
    let records = player.records();
    assert_eq!(
        fields(&records, &["top/0/score", "top/0/stars", "levelStars", "streak/current", "bests/0/timeMs"]),
        json!([6_434, 16, [3, 3, 2, 3, 3, 3], 2, 1_810])
    );
    let day = |day| fields(day, &["number", "state/clear/moves", "state/clear/hints", "state/clear/onTime"]);
    assert_eq!(
        Value::from_iter(records["days"].as_array().unwrap().iter().map(day)),
        json!([[360, 14, 1, true], [359, 31, 1, true], [9, 23, 0, false], [7, null, null, null]])
    );
    let rounds = include_str!("../../../../../tests/released/v1-restarted-rounds.csv");
    assert_eq!(player.export(Export::RoundsCsv), with_later_columns(rounds));

    for (mode, current, brought_back) in [
        ("free", json!(["4pegs:1234", "1231", 1, 127, false]), json!(["11111", "11123", 2, 391, false])),
        ("campaign", json!(["111", "113", 1, 127, false]), json!(["1111", "1132", 2, 391, false])),
        ("daily", json!(["12233", "12231", 1, 608, true]), json!(["12233", "12221", 2, 608, true])),
    ] {
        assert_eq!(board(&player.act(opening(mode))["round"]), current);
        assert_eq!(board(&player.act("bringBack")["round"]), brought_back);
    }
    assert_eq!(player.home()["campaign"]["total"], 390);
    assert_eq!(board(&player.open_daily(8)), json!(["13332", "13332", 0, 0, true]));
}

fn assert_has_the_traveller_s_progress(player: &mut Player) {
    let steps = json!({
        "method-1": "starred", "method-3": "begun", "road-1": "starred", "road-6": "starred",
        "scattered-2": "done", "scattered-3": "begun", "recursion-1": "done",
    });
    assert_eq!(journey(player), steps);
    // The five disks were played with the coach, and are no perfect tower.
    let towers = player.ask(json!({ "type": "overview" }))["towers"].take();
    assert_eq!(
        fields(&towers, &["2/rounds", "2/perfect", "3/rounds", "3/perfect/timeMs"]),
        json!([0, null, 1, 44_121])
    );
    let history = player.ask(json!({ "type": "history", "page": 0 }))["items"].take();
    assert_eq!(column(&column(&history, "origin"), "step"), json!(["scattered-2", "road-6", "road-1"]));
    let rush = player.ask(json!({ "type": "rush" }))["forms"].take();
    assert_eq!(fields(&rush, &["0/bests/0/solved", "0/bests/0/slips", "1/waiting/solved"]), json!([3, 1, 2]));
    assert_eq!(fields(&player.open_step("method-3"), &["mode/lesson/task", "position"]), json!([2, "1112"]));
    assert_eq!(["4pegs:1111", "1111"].map(|code| player.open(code)["position"].take()), ["1132", "1113"]);
}

#[test]
fn lessons_steps_and_runs_of_version_2_are_whole_as_a_folder_and_as_an_export() {
    let mut player = opened("v2-travelled");
    assert_has_the_traveller_s_progress(&mut player);
    assert_eq!(player.act("undoRestart")["round"]["position"], "1133");
    let adds = json!({ "rounds": 3, "rushes": 1, "unfinished": 5, "lessons": 2, "steps": 3 });
    assert_has_the_traveller_s_progress(&mut imported("v2-travelled", adds));
}

#[test]
fn the_same_are_whole_as_a_folder_and_as_an_export_of_version_3() {
    assert_has_the_traveller_s_progress(&mut opened("v3-travelled"));
    let adds = json!({ "rounds": 3, "rushes": 1, "unfinished": 5, "lessons": 2, "steps": 3 });
    assert_has_the_traveller_s_progress(&mut imported("v3-travelled", adds));
}

#[test]
fn a_saved_journey_opens_with_its_stars_and_places() {
    let mut launch = Launch::new(&saved_game("v2-journey"));
    assert_eq!(launch.notice(), Value::Null);
    let player = &mut launch.player;
    assert_eq!(player.ask(json!({ "type": "journey" }))["chapters"][1]["steps"][1]["grade"], "starred");
    assert_eq!(player.game.history().round_count(), 2);
    assert_eq!(player.open_step("method-1")["mode"]["lesson"]["task"], 2);
    assert_eq!(player.open_step("road-1")["position"], "11122");
    assert_eq!(player.win(10)["mode"]["flaw"], "correction");
}

#[test]
fn saved_runs_of_rush_open_with_their_scores_and_slips() {
    let mut launch = Launch::new(&saved_game("v2-rush"));
    assert_eq!(launch.notice(), Value::Null);
    let best = launch.player.ask(json!({ "type": "rush" }))["forms"][1]["bests"][0].take();
    assert_eq!(json!([best["solved"], best["slips"]]), json!([2, 3]));
    let round = launch.player.open_rush(true);
    let mode = &round["mode"];
    assert_eq!(json!([mode["flawless"], mode["droppedScore"], round["moves"]]), json!([[true, false], 1, 1]));
}

#[test]
fn a_round_that_version_1_dropped_for_another_puzzle_is_that_puzzle_s_round() {
    let mut player = Launch::new(&saved_game("v1-restarted")).player;
    player.open("111");
    player.win(10);
    assert_eq!(["11111", "4pegs:1234"].map(|code| player.open(code)["position"].take()), ["11123", "1231"]);
}

/// It has a part of every kind that version 3 added.
fn assert_has_the_pupil_s_progress(player: &mut Player) {
    let home = player.home();
    assert_eq!(
        fields(&home, &["campaign/level", "campaign/total", "daily/streak/current"]),
        json!([3, 900, 1])
    );
    let history = player.ask(json!({ "type": "history", "page": 0 }))["items"].take();
    assert_eq!(column(&history, "moves"), json!([15, 7, 3, 1, 65, 7, 19, 15, 7]));
    assert_eq!(fields(&history, &["4/counts", "5/counts", "0/origin"]), json!([true, false, "discover"]));
    assert!(player.export(Export::RoundsCsv).lines().nth(1).unwrap().ends_with(",2690,2"));

    let table = player.ask(json!({ "type": "discovery" }));
    assert_eq!(column(&table["rows"], "best"), json!([1, 3, 7, 15, null, null]));
    assert_eq!(fields(&table, &["explanation/predicted", "next"]), json!([30, 5]));
    let unfinished = column(&player.unfinished().into(), "rival");
    assert_eq!((unfinished, player.open("magnets:111")["moves"].take()), (json!(["Linh", null]), json!(1)));
    assert_eq!(player.open_twist(361)["marks"]["hint"], true);
    assert_eq!(player.open_step("method-1")["mode"]["lesson"]["task"], 2);
}

#[test]
fn two_players_of_version_3_are_whole_as_a_folder_and_one_as_an_export() {
    let mut launch = Launch::new(&saved_game("v3"));
    launch.player.utc_ms = THEN_MS;
    assert_eq!((launch.notice(), launch.name()), (Value::Null, json!("Mai 梅")));
    assert_eq!(launch.player.open("1111")["position"], "1132");
    launch.change(json!({ "type": "switch", "id": "" }));
    assert_has_the_pupil_s_progress(&mut launch.player);
    let adds = json!({ "rounds": 9, "dailies": 1, "unfinished": 6, "prediction": 1 });
    assert_has_the_pupil_s_progress(&mut imported("v3", adds));
}
