use serde_json::{Value, json};

use crate::{
    Export, Game,
    format::{Contents, live_parts, record_part},
    game::Saved,
    testing::{Player, column, is_valid, told},
};

fn relaunch(player: &mut Player) {
    let snapshot = player.game.snapshot(Saved::default(), player.now());
    let mut parts = live_parts(snapshot.settings, &snapshot.kept);
    parts.extend(snapshot.changed.iter().map(record_part));
    assert!(parts.iter().all(is_valid));
    player.game = Game::with(Contents::of(&parts).into_progress());
}

fn map(player: &Player) -> Value {
    player.ask(json!({ "type": "journey" }))
}

/// With a starred step, a done one, a lesson at its second task, and a corrected tower.
fn traveller() -> Player {
    let mut player = Player::new();
    player.open_step("scattered-1");
    player.win(10);
    player.open_step("oneWay-3");
    player.act("hint");
    player.win(10);
    player.open_step("method-2");
    player.win(10);
    player.open_step("road-1");
    player.tap("12 13 12");
    player
}

fn assert_travelled(player: &mut Player) {
    assert_eq!(map(player), map(&traveller()));
    assert_eq!(player.open_step("method-2")["mode"]["lesson"]["task"], 2);
    assert_eq!(player.open_step("road-1")["position"], "11123");
    assert_eq!(player.win(10)["mode"]["grade"], "done");
}

#[test]
fn grades_and_unfinished_steps_survive_a_relaunch() {
    let mut player = traveller();
    relaunch(&mut player);
    assert_eq!(column(&map(&player)["chapters"][0]["steps"], "isBegun"), json!([false, true, false, false]));
    assert_travelled(&mut player);
}

#[test]
fn they_are_exported_and_a_second_import_adds_nothing() {
    let (file, mut other) = (traveller().progress_file(), Player::with_seed(2));
    assert_eq!(told(&other.import(&file)), json!({ "rounds": 2, "steps": 2, "unfinished": 2 }));
    assert_eq!(told(&other.import(&file)), json!({}));
    assert_travelled(&mut other);
    assert!(other.export(Export::RoundsCsv).contains(",journey,,,"));
}

#[test]
fn a_merge_keeps_the_better_grade_and_the_further_place() {
    let (mut ours, mut theirs) = (traveller(), Player::with_seed(2));
    theirs.import(ours.progress_file());
    for id in ["oneWay-3", "road-1", "method-2"] {
        theirs.open_step(id);
        theirs.win(10);
    }
    let old_file = ours.progress_file();
    let summary = told(&ours.import(theirs.progress_file()));
    assert_eq!(summary, json!({ "rounds": 2, "steps": 2, "finished": 1, "replaced": { "unfinished": 1 } }));
    assert_eq!(told(&ours.import(old_file)), json!({ "leftOut": { "behind": 2 } }));
    assert_eq!(map(&ours), map(&theirs));
    assert_eq!(ours.open_step("method-2")["mode"]["lesson"]["task"], 3);
}

#[test]
fn a_restarted_step_can_be_brought_back_with_its_correction() {
    let mut player = traveller();
    player.act("restart");
    relaunch(&mut player);
    player.open_step("road-1");
    assert_eq!(player.act("bringBack")["round"]["moves"], 2);
    assert_eq!(player.win(10)["mode"]["grade"], "done");
}

#[test]
fn a_resized_recursion_resumes() {
    let mut player = Player::new();
    player.open_step("recursion-1");
    player.act(json!({ "type": "resizeTower", "by": 2 }));
    player.solve(1);
    relaunch(&mut player);
    assert_eq!(player.open_step("recursion-1")["position"], "11113");
}

#[test]
fn the_first_release_s_lessons_stay_done() {
    let mut player = Player::new();
    player.import(include_str!("../../../../../../tests/saves/v1-export.json"));
    assert_eq!(column(&map(&player)["chapters"][0]["steps"], "grade"), json!(["done", null, null, null]));
}

#[test]
fn a_step_that_could_not_have_been_played_is_refused() {
    let file = traveller().progress_file();
    for (real, edited) in [
        (r#""step":"road-1""#, r#""step":"road-4""#),
        (r#""task":2"#, r#""task":5"#),
        (r#""task":1"#, r#""task":0"#),
        (r#""starred":["scattered-1"]"#, r#""starred":["scattered-2"]"#),
    ] {
        assert_eq!(Player::new().preview(file.replace(real, edited))["Err"]["type"], "badEntry", "{edited}");
    }
}
