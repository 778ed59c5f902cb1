use serde_json::json;

use crate::testing::Player;

#[test]
fn practice_judges_the_first_move_and_leaves_no_trace() {
    let mut player = Player::new();
    player.open("111");
    player.tap("13");
    let before = player.act("pause")["round"].take();
    player.act(json!({ "type": "practise", "code": "111", "position": "122" }));
    let mode = player.tap("21")["mode"].take();
    assert_eq!(json!([mode["found"], mode["mistake"]["kind"]["type"]]), json!([false, "otherWasDue"]));
    player.act("undo");
    assert_eq!(player.tap("13")["mode"]["found"], true);
    assert_eq!(player.win(10)["won"], true);
    assert_eq!(player.act("endPractice")["round"], before);
    assert_eq!(player.game.history().round_count(), 0);
}

#[test]
fn the_lessons_follow_one_another_and_each_is_remembered() {
    let mut player = Player::new();
    assert_eq!(player.home()["offerLesson"], true);
    let mut view = player.act(json!({ "type": "openLesson", "lesson": 1 }));
    let mut tasks = 0;
    while view["round"].is_object() {
        assert_eq!(player.win(10)["mode"]["lesson"]["passed"], true);
        (view, tasks) = (player.act("next"), tasks + 1);
    }
    assert_eq!(
        (tasks, &view["home"]["lessonsDone"], &view["home"]["offerLesson"]),
        (13, &json!([1, 2, 3, 4, 5]), &json!(false))
    );
}

#[test]
fn a_wasted_move_fails_a_task_that_asks_for_the_minimum() {
    let mut player = Player::new();
    player.act(json!({ "type": "openLesson", "lesson": 3 }));
    assert_eq!(player.solve(1)["moves"], 0);
    assert_eq!(player.tap("12")["mode"]["lesson"]["astray"], true);
    assert_eq!(player.win(10)["mode"]["lesson"]["passed"], false);
    assert_eq!(player.act("next")["round"]["mode"]["lesson"]["task"], 1);
}

#[test]
fn the_rhythm_that_is_taught_is_the_one_that_wins() {
    let mut player = Player::new();
    player.act(json!({ "type": "openLesson", "lesson": 3 }));
    for _odd_then_even in 0..2 {
        let mut round = player.round();
        while round["won"] == false {
            let (guide, moves) =
                (round["mode"]["lesson"]["guide"].take(), round["moves"].as_u64().unwrap() as usize);
            let best = player.act("hint")["round"]["hint"]["best"].take();
            assert_eq!(guide["smallestNext"], best["disk"] == 1);
            assert!(best["disk"] != 1 || best["to"] == guide["circuit"][(moves / 2 + 1) % 3]);
            round = player.tap(&format!("{}{}", best["from"], best["to"]));
        }
        player.act("next");
    }
}

#[test]
fn only_a_finished_round_has_a_review() {
    let mut player = Player::new();
    player.open("111");
    let id = player.tap("12")["id"].take();
    assert_eq!(player.ask(json!({ "type": "review", "id": id })), json!(null));
    player.act("undo");
    player.win(10);
    let review = player.ask(json!({ "type": "review", "id": id }));
    assert_eq!((&review["detours"], &review["movesLeft"]), (&json!([]), &json!([7, 6, 5, 4, 3, 2, 1, 0])));
}
