use hanoi_puzzle::Position;
use serde_json::json;

use crate::{
    Export,
    testing::{Player, column, opening},
};

#[test]
fn disks_go_from_three_to_ten() {
    let mut player = Player::new();
    let mut change =
        |by| player.act(json!({ "type": "changeDisks", "by": by }))["home"]["free"]["disks"].take();
    assert_eq!([0, -1, 1, 100, -100].map(&mut change), [3, 3, 4, 10, 3]);
}

#[test]
fn a_best_is_fewest_moves_then_shortest_time_and_never_helped() {
    let mut player = Player::new();
    let mut is_best = |waste: &str, help: &str, ms| {
        player.open("111");
        player.act(help);
        player.tap(waste);
        player.win(ms)["mode"]["newBest"].take()
    };
    assert_eq!(is_best("11", "hint", 1), false);
    assert_eq!(is_best("12", "refresh", 10), true);
    assert_eq!(is_best("11", "refresh", 500), true);
    assert_eq!(is_best("11", "refresh", 500), false);
    assert_eq!(is_best("12", "refresh", 1), false);
    assert_eq!(is_best("11", "refresh", 499), true);
    player.open("111");
    assert_eq!(player.solve(255)["mode"]["newBest"], false);
    assert_eq!(player.home()["free"]["best"]["timeMs"], 7 * 499);
}

#[test]
fn only_the_minimum_earns_one_disk_more() {
    let mut player = Player::new();
    player.act(opening("free"));
    player.tap("12");
    player.win(1);
    assert_eq!(player.act("next")["round"]["position"], "111");
    player.win(1);
    assert_eq!(player.act("next")["round"]["position"], "1111");
    assert_eq!(player.home()["free"]["disks"], 4);
}

#[test]
fn a_perfect_round_has_no_wasted_move_and_no_help() {
    let mut player = Player::new();
    let mut verdicts = |moves: &str, help: &str| {
        player.open("111");
        player.act(help);
        assert_eq!(player.tap(moves)["perfect"], false);
        let mut round = player.win(1);
        let mut review = player.ask(json!({ "type": "review", "id": round["id"] }));
        [round["perfect"].take(), review["perfect"].take()]
    };
    assert_eq!(verdicts("13", "refresh"), [true, true]);
    assert_eq!(verdicts("12", "refresh"), [false, false]);
    // A review judges only the moves.
    assert_eq!(verdicts("13", "hint"), [false, true]);
}

#[test]
fn pause_and_home_stop_the_clock_and_the_date_never_moves_it() {
    let mut player = Player::new();
    player.act(opening("free"));
    player.tap("13 1");
    player.wait(1_000);
    assert_eq!(player.act("escape")["round"]["paused"], false);
    assert_eq!(player.act("escape")["round"]["paused"], true);
    assert_eq!(player.tap("12")["position"], "113");
    player.wait(5_000);
    player.act("escape");
    player.utc_ms = 0;
    player.wait(200);
    player.home();
    player.wait(5_000);
    assert_eq!(player.act(opening("free"))["round"]["timeMs"], 1_200);
}

#[test]
fn each_puzzle_keeps_its_round_and_the_home_screen_offers_it() {
    let mut player = Player::new();
    for (code, moves) in [("1111111111", 100), ("111", 1), ("4pegs:1111", 2), ("1111", 15)] {
        player.open(code);
        player.advance(moves, 10);
    }
    player.home();
    let mut resumed =
        |by| player.act(json!({ "type": "changeDisks", "by": by }))["home"]["free"]["resumeMoves"].take();
    assert_eq!([0, -1, 7].map(&mut resumed), [json!(null), json!(1), json!(100)]);
    let round = player.act(opening("free"))["round"].take();
    assert_eq!((&round["moves"], &round["timeMs"]), (&json!(100), &json!(1_000)));
    assert_eq!(player.ask(json!({ "type": "draft", "code": "4pegs:1111" }))["Ok"]["resumeMoves"], 2);
    assert_eq!(column(&json!(player.unfinished()), "moves"), json!([2]));
}

#[test]
fn every_puzzle_that_was_played_keeps_its_round_and_a_look_takes_no_place() {
    let mut player = Player::new();
    player.open("1111111111");
    player.advance(900, 10);
    let codes: Vec<String> = Position::all(3, 4).map(|start| format!("2{start}")).collect();
    for (played, code) in codes.iter().enumerate() {
        player.open(code);
        player.advance(usize::from(played < 70), 10);
    }
    assert_eq!(
        Vec::from_iter(player.unfinished().iter().rev().map(|game| &game["puzzle"]["code"])),
        Vec::from_iter(&codes[..70])
    );
    assert_eq!(player.open("1111111111")["moves"], 900);
}

#[test]
fn a_round_with_no_move_and_no_mark_reopens_with_its_clock_at_zero() {
    for mode in ["free", "campaign", "daily"] {
        for (then, time_ms) in [("putBack", 0), ("hint", 9_000)] {
            let mut player = Player::new();
            player.act(opening(mode));
            player.tap("1");
            player.wait(9_000);
            player.act(then);
            player.home();
            let round = player.act(opening(mode))["round"].take();
            assert_eq!(json!([round["timeMs"], round["running"]]), json!([time_ms, time_ms > 0]), "{mode}");
        }
    }
}

#[test]
fn a_button_that_would_resume_a_round_is_told_so() {
    let mut player = Player::new();
    let told = |player: &mut Player| {
        player.open("111");
        let next = player.win(10)["mode"]["isNextBegun"].take();
        [next, player.ask(json!({ "type": "overview", "code": "1111" }))["isBegun"].take()]
    };
    assert_eq!(told(&mut player), [false, false]);
    player.open("1111");
    player.act("hint");
    player.advance(2, 10);
    assert_eq!(told(&mut player), [true, true]);
}

#[test]
fn a_resting_pointer_puts_back_only_what_it_lifted() {
    let mut player = Player::new();
    player.act(opening("free"));
    for (lifts, held) in [("press", json!(null)), ("tap", json!(1))] {
        player.act(json!({ "type": lifts, "peg": 1 }));
        if lifts == "tap" {
            player.act(json!({ "type": "press", "peg": 2 }));
        }
        assert_eq!(player.act("giveWay")["round"]["held"], held);
    }
}

#[test]
fn a_wrong_code_leaves_the_round_alone() {
    let mut player = Player::new();
    player.act(opening("free"));
    let before = player.tap("13 1");
    assert_eq!(player.open("11x"), before);
    assert_eq!(
        player.events[0]["fault"],
        json!({ "type": "notAPeg", "character": "x", "at": 3, "pegs": 3, "lastLetter": "C" })
    );
}

#[test]
fn every_finished_round_keeps_its_steps() {
    let mut player = Player::new();
    let ids = Vec::from_iter((1..=130).map(|ms| {
        player.open("1");
        player.win(ms)["id"].take()
    }));
    let mut elsewhere = Player::with_seed(2);
    elsewhere.import(player.progress_file());
    for device in [player, elsewhere] {
        assert_eq!(device.export(Export::StepsCsv).lines().skip(1).count(), 130);
        assert!(ids.iter().all(|id| device.ask(json!({ "type": "review", "id": id })).is_object()));
    }
}

#[test]
fn each_mode_keeps_its_own_round() {
    let mut player = Player::new();
    let modes = [(opening("free"), "12"), (opening("campaign"), "13"), (opening("daily"), "")];
    let rounds = modes.clone().map(|(open, moves)| {
        player.act(open);
        player.act("hint");
        if moves.is_empty() { player.round() } else { player.tap(moves) }
    });
    assert_eq!(modes.map(|(open, _)| player.act(open)["round"].take()), rounds);
}
