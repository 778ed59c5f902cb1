use hanoi_puzzle::Position;
use serde_json::json;

use crate::testing::{Player, opening};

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
    let unfinished = player.ask(json!({ "type": "unfinished" }));
    assert_eq!([0, 1, 2].map(|at| unfinished[at]["moves"].clone()), [100, 2, 1]);
}

#[test]
fn the_twenty_puzzles_played_last_keep_theirs_and_a_look_takes_no_place() {
    let mut player = Player::new();
    let codes: Vec<String> = Position::all(3, 3).map(|start| format!("1{start}")).collect();
    let kept = |player: &Player| {
        let games = player.ask(json!({ "type": "unfinished" }));
        Vec::from_iter(games.as_array().unwrap().iter().rev().map(|game| game["puzzle"]["code"].clone()))
    };
    for (played, code) in codes.iter().enumerate() {
        player.open(code);
        if played < 20 {
            player.advance(1, 10);
        }
    }
    assert_eq!(kept(&player), codes[..20]);
    player.open(&codes[20]);
    player.advance(1, 10);
    assert_eq!(kept(&player), codes[1..21]);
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
fn steps_are_kept_for_the_latest_hundred_and_for_bests() {
    let mut player = Player::new();
    for ms in 1..=130 {
        // A clock that runs backwards must not make new rounds the first to go.
        player.utc_ms -= 1_000_000;
        player.open("1");
        player.win(ms);
    }
    let kept: Vec<u64> = player
        .game
        .history()
        .rounds()
        .filter(|round| round.steps.is_some())
        .map(|round| round.time_ms)
        .collect();
    assert_eq!(kept, [1].into_iter().chain(31..=130).collect::<Vec<_>>());
    assert_eq!(player.game.history().round_count(), 130);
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
