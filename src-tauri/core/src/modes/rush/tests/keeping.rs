//! The five best, and what travels between devices.

use super::*;
use crate::testing::{column, told};

#[test]
fn the_five_best_are_by_score_and_the_earlier_of_two_equal_stays_ahead() {
    let mut player = Player::new();
    let results = [2, 0, 4, 4, 1, 3, 5].map(|solved| run_of(&mut player, solved));
    assert_eq!(column(&json!(results), "newBest"), json!([true, false, true, false, false, false, true]));
    assert_eq!(column(&json!(results), "best"), json!([null, 2, 2, 4, 4, 4, 4]));
    assert_eq!(bests(&player, true), json!([6, 2, 3, 5, 0].map(|index| &results[index]["run"])));
}

#[test]
fn finished_and_unfinished_runs_of_both_forms_travel_in_either_order() {
    let (mut phone, mut desk) = (Player::with_seed(1), Player::with_seed(2));
    run_of(&mut phone, 3);
    run_of(&mut desk, 4);
    desk.open_rush(false);
    desk.rush(2, 10);
    let waiting = desk.slip();
    let files = [phone.progress_file(), desk.progress_file()];
    assert_eq!(told(&phone.import(&files[1])), json!({ "rushes": 1, "unfinished": 1 }));
    assert_eq!(told(&phone.import(&files[1])), json!({}));
    desk.import(&files[0]);
    assert_eq!(column(&bests(&phone, true), "solved"), json!([4, 3]));
    assert_eq!(phone.progress_file(), desk.progress_file());
    let resumed = phone.open_rush(false);
    assert_eq!(json!([resumed["puzzle"], resumed["mode"]["slipsLeft"]]), json!([waiting["puzzle"], 2]));
}

#[test]
fn of_two_copies_the_further_stands_and_one_that_ended_elsewhere_goes() {
    let (mut phone, mut desk) = (rushing(true), Player::with_seed(2));
    phone.rush(1, 10);
    desk.import(phone.progress_file());
    phone.rush(1, 10);
    assert_eq!(told(&phone.preview(desk.progress_file())), json!({ "leftOut": { "behind": 1 } }));
    assert_eq!(told(&desk.import(phone.progress_file())), json!({ "replaced": { "unfinished": 1 } }));
    phone.wait(180_000);
    phone.round();
    assert_eq!(told(&desk.import(phone.progress_file())), json!({ "rushes": 1, "finished": 1 }));
    assert_eq!(desk.home()["isRushWaiting"], false);
}

#[test]
fn of_two_different_runs_the_player_chooses() {
    let (mut phone, mut desk) = (rushing(true), Player::with_seed(2));
    phone.rush(1, 10);
    desk.open_rush(true);
    desk.rush(3, 10);
    let choice = phone.import(desk.progress_file())["Ok"]["choices"][0].take();
    assert_eq!(
        json!([choice["theirs"]["target"], choice["theirs"]["points"]]),
        json!([{ "type": "rush", "timed": true }, 3])
    );
    let mode = phone.open_rush(true)["mode"].take();
    assert_eq!(json!([mode["solved"], mode["droppedScore"]]), json!([3, 1]));
    assert_eq!(column(&bests(&phone, true), "solved"), json!([3, 1]));
}

fn scores(player: &Player) -> Value {
    column(&bests(player, false), "solved")
}

#[test]
fn a_run_left_for_a_new_one_is_scored_once_however_it_goes_on() {
    let mut player = rushing(false);
    player.advance(1, 10);
    player.act("restart");
    assert_eq!(scores(&player), json!([]), "it had solved nothing");
    player.rush(40, 10);
    player.act("restart");
    player.rush(2, 10);
    assert_eq!(scores(&player), json!([40]));
    player.import(player.progress_file());
    player.open_rush(false);
    assert_eq!(player.act("bringBack")["round"]["mode"]["solved"], 40);
    player.rush(1, 10);
    let result = player.act("end")["round"]["mode"]["result"].take();
    assert_eq!(json!([result["best"], result["newBest"], scores(&player)]), json!([2, true, [41, 2]]));
}

#[test]
fn a_run_can_be_ended_from_its_pause_once_it_has_solved_something() {
    for timed in [true, false] {
        let mut player = rushing(timed);
        player.act("pause");
        assert_eq!(player.act("end")["round"]["paused"], true);
        player.act("resume");
        player.rush(3, 10);
        player.slip();
        player.act("pause");
        let mode = player.act("end")["round"]["mode"].take();
        assert_eq!(
            json!([mode["result"]["run"]["solved"], mode["result"]["isHalted"], mode["slip"]]),
            json!([3, false, null])
        );
        assert_eq!(bests(&player, timed), json!([mode["result"]["run"]]));
        assert_eq!(player.home()["isRushWaiting"], false);
    }
}

#[test]
fn a_run_that_got_further_than_its_copy_ended_counts_at_its_higher_score() {
    let (mut phone, mut desk) = (rushing(false), Player::with_seed(2));
    phone.rush(2, 10);
    desk.import(phone.progress_file());
    desk.open_rush(false);
    desk.act("end");
    phone.rush(38, 10);
    let files = [phone.progress_file(), desk.progress_file()];
    for (device, file) in [(&mut phone, &files[1]), (&mut desk, &files[0])] {
        device.import(file);
        device.import(file);
        assert_eq!(json!([scores(device), device.open_rush(false)["mode"]["solved"]]), json!([[40], 40]));
    }
}

#[test]
fn a_result_can_be_shown_again_from_its_record_also_from_under_a_practice() {
    let mut player = rushing(false);
    player.slip();
    player.rush(2, 10);
    let result = player.act("end")["round"]["mode"]["result"].take();
    let code = &result["missed"][0]["puzzle"]["code"];
    player.open_target(
        json!({ "type": "practice", "code": code, "position": result["missed"][0]["puzzle"]["start"] }),
    );
    let id = player.act("refresh")["lastingResult"].take();
    player.home();
    assert_eq!(player.act(json!({ "type": "recall", "id": id }))["round"]["mode"]["result"], result);
}

#[test]
fn a_run_that_play_could_not_have_left_is_refused() {
    let mut player = Player::new();
    run_of(&mut player, 2);
    player.open_rush(false);
    player.rush(1, 10);
    player.advance(1, 10);
    let file: Value = serde_json::from_str(&player.progress_file()).unwrap();
    let (open, ended) = ("/data/1/rush", "/data/2/record/rush");
    let edits = [
        (ended, "timeMs", json!(180_001)),
        (ended, "moves", json!(4)),
        (ended, "moves", json!(9)),
        (ended, "finishedAt", json!(-1)),
        (ended, "last/slips", json!(2)),
        (ended, "last/puzzle", json!("111")),
        (ended, "solved/0/puzzle", json!("4pegs:441")),
        (open, "slips", json!(4)),
        (open, "solved", json!([])),
        (open, "round/steps", json!("h:0")),
        (open, "round/marks/solve", json!(true)),
    ];
    assert_eq!(told(&Player::new().preview(file.to_string())), json!({ "rushes": 1, "unfinished": 1 }));
    for (part, field, value) in edits {
        let mut edited = file.clone();
        *edited.pointer_mut(&format!("{part}/{field}")).unwrap() = value;
        assert_eq!(Player::new().preview(edited.to_string())["Err"]["type"], "badEntry", "{part}/{field}");
    }
}
