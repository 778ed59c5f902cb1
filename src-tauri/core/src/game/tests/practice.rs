use serde_json::json;

use crate::testing::Player;

#[test]
fn practice_judges_the_first_move_and_leaves_no_trace() {
    let mut player = Player::new();
    player.open("111");
    player.tap("13");
    let before = player.act("pause")["round"].take();
    player.open_target(json!({ "type": "practice", "code": "111", "position": [[3], [2, 1], []] }));
    let mode = player.tap("21")["mode"].take();
    assert_eq!(json!([mode["found"], mode["mistake"]["kind"]["type"]]), json!([false, "otherWasDue"]));
    player.act("undo");
    assert_eq!(player.tap("13")["mode"]["found"], true);
    assert_eq!(player.win(10)["won"], true);
    assert_eq!(player.back()["round"], before);
    assert_eq!(player.game.history().round_count(), 0);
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
