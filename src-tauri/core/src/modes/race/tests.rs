use serde_json::{Value, json};

use crate::testing::{Player, column, opening, told};

/// Three disks in the minimum, which come home at 4, 6 and 7 seconds.
fn linh_s_challenge() -> String {
    let mut linh = Player::with_seed(9);
    linh.act(json!({ "type": "rememberName", "name": " Linh " }));
    linh.open("111");
    linh.win(1_000);
    linh.challenge()
}

fn racing() -> Player {
    let mut player = Player::new();
    player.open(&linh_s_challenge());
    player
}

#[test]
fn any_won_round_with_no_mark_can_be_a_challenge_except_a_day_s() {
    let mut player = Player::new();
    let mut offers = |open: Value, first: &str| {
        player.act(open);
        assert_eq!(player.act(first)["round"]["challenge"], Value::Null);
        player.win(10)["challenge"].is_string()
    };
    let step = json!({ "type": "openCode", "code": "#longWay-4" });
    assert_eq!([opening("free"), opening("campaign"), step].map(|open| offers(open, "refresh")), [true; 3]);
    assert_eq!(["daily", "twist"].map(|mode| offers(opening(mode), "refresh")), [false; 2]);
    assert!(!offers(opening("free"), "hint"));
}

#[test]
fn the_board_has_the_disks_home_at_this_time_and_the_gap_as_each_comes_home() {
    let mut player = racing();
    let rival = json!({ "name": "Linh", "moves": 7, "timeMs": 7_000, "sizesHome": 0 });
    assert_eq!(player.round()["mode"]["rival"], rival);
    assert_eq!(player.advance(3, 500)["mode"]["gap"], Value::Null);
    let mode = player.advance(1, 1_200)["mode"].take();
    assert_eq!(mode["gap"], json!({ "size": 3, "behindMs": -1_300, "isFresh": true }));
    assert_eq!(json!([mode["sizesHome"], mode["rival"]["sizesHome"]]), json!([1, 0]));
    assert_eq!(player.act("refresh")["refreshInMs"], 1_300);
    player.wait(3_300);
    let mode = player.advance(1, 0)["mode"].take();
    assert_eq!(
        json!([mode["sizesHome"], mode["rival"]["sizesHome"], mode["gap"]["isFresh"]]),
        json!([1, 2, false])
    );
    assert_eq!(player.advance(1, 500)["mode"]["gap"]["behindMs"], 500);
    assert_eq!(player.act("pause")["refreshInMs"], Value::Null);
}

#[test]
fn a_wasteful_move_shows_nothing_that_a_best_one_does_not() {
    assert_eq!(racing().tap("12")["mode"], racing().tap("13")["mode"]);
}

#[test]
fn there_is_no_hint_or_solve() {
    let mut player = racing();
    player.act("hint");
    let round = player.solve(5);
    assert_eq!(
        json!([round["canHint"], round["canSolve"], round["hint"], round["moves"]]),
        json!([false, false, null, 0])
    );
}

#[test]
fn fewer_moves_win_and_then_the_shorter_time_as_it_is_shown() {
    let winner = |wasted: &str, ms| {
        let mut player = racing();
        player.tap(wasted);
        player.win(ms)["mode"]["winner"].take()
    };
    assert_eq!(json!([999, 1_001, 1_002].map(|ms| winner("11", ms))), json!(["player", "tie", "rival"]));
    assert_eq!(winner("12", 1), "rival");
}

#[test]
fn a_race_is_free_play_and_can_be_answered_and_played_again() {
    let mut player = racing();
    assert_eq!(player.win(500)["mode"]["newBest"], true);
    let answer = Player::with_seed(2).open(&player.challenge());
    assert_eq!(answer["mode"]["rival"], json!({ "name": "", "moves": 7, "timeMs": 3_500, "sizesHome": 0 }));
    let again = player.act("again")["round"].take();
    assert_eq!(json!([again["moves"], again["mode"]["rival"]["name"]]), json!([0, "Linh"]));
    assert_eq!(player.home()["free"]["best"]["timeMs"], 3_500);
}

#[test]
fn the_puzzle_s_own_round_and_the_race_both_wait() {
    let mut player = Player::new();
    player.open("111");
    player.act("hint");
    player.tap("12");
    assert_eq!(player.open(&linh_s_challenge())["marks"]["hint"], false);
    assert_eq!(player.home()["race"], Value::Null, "it has no move yet");
    player.open(&linh_s_challenge());
    player.tap("13 12");
    let home = player.home();
    assert_eq!(json!([home["race"]["name"], home["free"]["resumeMoves"]]), json!(["Linh", 1]));

    assert_eq!(player.act(opening("free"))["round"]["position"], "112");
    assert_eq!(player.home()["race"], Value::Null);
    assert_eq!(column(&json!(player.unfinished()), "rival"), json!(["Linh"]));
    assert_eq!(player.open_target(home["race"]["target"].clone())["position"], "123");
    player.win(10);
    assert_eq!(player.unfinished().len(), 0);
    assert_eq!(player.open("111")["position"], "112");
}

#[test]
fn an_unfinished_race_travels_and_goes_once_it_is_finished_elsewhere() {
    let (mut phone, mut desk) = (racing(), Player::with_seed(2));
    phone.advance(4, 100);
    assert_eq!(told(&desk.import(phone.progress_file())), json!({ "unfinished": 1 }));
    assert_eq!(desk.open(&linh_s_challenge())["mode"]["gap"]["behindMs"], -3_600);
    desk.win(100);
    assert_eq!(told(&phone.import(desk.progress_file())), json!({ "rounds": 1, "finished": 1 }));
    assert_eq!(phone.unfinished().len(), 0);
}

#[test]
fn the_editor_shows_a_race_s_puzzle_and_names_what_is_wrong_with_its_code() {
    let (player, code) = (Player::new(), linh_s_challenge());
    let draft = |code: &str| player.ask(json!({ "type": "draft", "code": code }));
    assert_eq!(draft(&code)["Ok"]["puzzle"]["code"], "111");
    assert_eq!(draft(&code[..20]), json!({ "Err": { "type": "raceIncomplete" } }));
}

#[test]
fn free_play_has_the_gap_to_the_best_once_there_is_one_and_until_a_hint() {
    let mut player = Player::new();
    player.open("111");
    assert_eq!(player.advance(4, 1_000)["mode"]["gap"], Value::Null);
    player.win(1_000);
    player.act("again");
    assert_eq!(player.advance(4, 1_100)["mode"]["gap"]["behindMs"], 400);
    assert_eq!(player.act("hint")["round"]["mode"]["gap"], Value::Null);
}
