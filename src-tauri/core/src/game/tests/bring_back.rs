//! What waits after a restart, and the marks that it comes back with.

use serde_json::json;

use crate::testing::{Player, opening};

#[test]
fn a_dropped_round_comes_back_with_the_marks_earned_since() {
    let mut player = Player::new();
    player.act(opening("free"));
    player.tap("13 12");
    player.act("restart");
    assert_eq!(player.act("restart")["round"]["dropped"]["moves"], 2);
    player.act("hint");
    let round = player.act("bringBack")["round"].take();
    assert_eq!((&round["position"], &round["marks"]["hint"]), (&json!("123"), &json!(true)));
    assert_eq!(player.act("restart")["round"]["marks"]["hint"], false);
    player.win(1);
    assert_eq!(player.act("restart")["round"]["dropped"], json!(null));
}

#[test]
fn another_puzzle_drops_a_round_and_passes_on_no_mark() {
    let mut player = Player::new();
    player.open("4pegs:1111");
    player.tap("14");
    assert_eq!(player.home()["free"]["resumeMoves"], 1);
    player.act(json!({ "type": "changeDisks", "by": 2 }));
    assert_eq!(player.act(opening("free"))["round"]["position"], "11111");
    player.act("hint");
    let round = player.act("bringBack")["round"].take();
    assert_eq!((&round["position"], &round["marks"]["hint"]), (&json!("1114"), &json!(false)));
}

#[test]
fn a_round_that_comes_back_has_no_mark_from_before_it_left() {
    let mut player = Player::new();
    player.open("111");
    player.act("hint");
    player.act("restart");
    player.advance(3, 10);
    let mut come_back = || player.act("bringBack")["round"]["marks"]["hint"].take();
    assert_eq!([(); 4].map(|()| come_back()), [true, false, true, false]);
    assert_eq!(player.win(10)["mode"]["newBest"], true);
}

#[test]
fn a_hint_in_any_round_since_marks_the_one_that_waits() {
    for between in ["bringBack", "restart"] {
        let mut player = Player::new();
        player.open("1111");
        player.act("hint");
        player.advance(1, 10);
        player.act("restart");
        player.advance(5, 10);
        player.act(between);
        player.act("hint");
        player.act("restart");
        let back = player.act("bringBack")["round"].take();
        assert_eq!(json!([back["moves"], back["marks"]["hint"]]), json!([5, true]), "{between}");
    }
}

#[test]
fn a_further_restart_keeps_the_round_with_more_moves() {
    let mut player = Player::new();
    player.open("11111");
    let kept = [9, 2, 12].map(|moves| {
        player.advance(moves, 10);
        player.act("restart")["round"]["dropped"]["moves"].take()
    });
    assert_eq!(kept, [9, 9, 12]);
}

#[test]
fn a_restarted_round_waits_while_another_puzzle_is_played() {
    for (moves_since, way_back) in [(0, "bringBack"), (1, "undoRestart")] {
        let mut player = Player::new();
        player.open("11111");
        player.advance(20, 10);
        player.act("restart");
        player.advance(moves_since, 10);
        player.open("111");
        if moves_since > 0 {
            player.advance(2, 10);
            let round = player.open("11111");
            assert_eq!((&round["dropped"]["moves"], &round["restarted"]["moves"]), (&json!(2), &json!(20)));
        }
        assert_eq!(player.act(way_back)["round"]["moves"], 20);
    }
}

#[test]
fn a_result_given_up_by_again_outlasts_a_restart() {
    let mut player = Player::new();
    let total = player.win_levels(2, 10)["mode"]["total"].take();
    player.act("again");
    player.advance(9, 10);
    player.act("restart");
    assert_eq!(player.act("bringBack")["round"]["mode"]["total"], total);
}
