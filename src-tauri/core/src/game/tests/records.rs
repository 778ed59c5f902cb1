use hanoi_puzzle::Position;
use serde_json::{Value, json};

use crate::testing::{Player, column};

fn towers(player: &Player) -> Value {
    player.ask(json!({ "type": "overview" }))["towers"].take()
}

#[test]
fn each_size_has_one_first_perfect_tower_in_whichever_mode() {
    let mut player = Player::new();
    player.open("111");
    player.tap("12 21");
    assert_eq!(player.win(10)["firstPerfect"], false, "moves were wasted");
    player.open("111");
    player.act("hint");
    assert_eq!(player.win(10)["firstPerfect"], false, "it had help");
    assert_eq!(player.win_levels(1, 30)["firstPerfect"], true);
    for (code, is_first) in
        [("111", false), ("1111", true), ("1111", false), ("11", false), ("11111-22222", false)]
    {
        player.open(code);
        assert_eq!(player.win(20)["firstPerfect"], is_first, "{code}");
    }
}

#[test]
fn the_shelf_holds_the_fastest_perfect_round_of_each_size() {
    let mut player = Player::new();
    assert_eq!(column(&column(&towers(&player), "puzzle"), "disks"), json!([3, 4, 5, 6, 7, 8, 9, 10]));
    player.win_levels(2, 100);
    player.open("111");
    player.win(200);
    player.open("11111");
    player.tap("12 21");
    player.win(1);
    let towers = towers(&player);
    assert_eq!(
        column(&column(&towers, "perfect"), "timeMs"),
        json!([700, 1_500, null, null, null, null, null, null])
    );
    assert_eq!(column(&towers, "rounds"), json!([2, 1, 1, 0, 0, 0, 0, 0]));
    assert_eq!(towers[0]["best"]["timeMs"], 1_400, "a personal best is from free play");
    let chosen = |code: Value| {
        player.ask(json!({ "type": "overview", "code": code }))["chosen"]["puzzle"]["code"].take()
    };
    assert_eq!([json!(null), json!("1111")].map(chosen), ["11111", "1111"]);
}

#[test]
fn other_puzzles_come_a_page_at_a_time_and_a_daily_has_its_number() {
    let mut player = Player::new();
    for start in Position::all(3, 3).take(10) {
        player.open(&start.to_string());
        player.win(10);
    }
    for number in [99, 100, 100] {
        player.open_daily(number);
        player.win(10);
    }
    let page = |page: usize| player.ask(json!({ "type": "otherPuzzles", "page": page }));
    assert_eq!(page(0)["pages"], 2);
    assert_eq!(
        column(&page(0)["items"], "day"),
        json!([{ "daily": 100 }, null, null, null, null, null, null, null])
    );
    assert_eq!(column(&column(&page(1)["items"], "puzzle"), "code"), json!(["113", "112"]));
}

#[test]
fn the_history_marks_practice_and_gives_a_day_total_that_differs() {
    let mut player = Player::new();
    player.open_daily(99);
    player.win(10);
    player.open_daily(100);
    player.act("hint");
    player.advance(2, 1_000);
    player.act("restart");
    player.win(10);
    player.act("restart");
    player.win(10);
    player.open("111");
    player.win(10);
    let rounds = player.ask(json!({ "type": "history", "page": 0 }))["items"].take();
    assert_eq!(column(&rounds, "practice"), json!([false, true, false, false]));
    assert_eq!(column(&column(&rounds, "dayTotal"), "hints"), json!([null, null, 1, null]));
    assert_eq!(rounds[2]["dayTotal"]["timeMs"], rounds[2]["timeMs"].as_u64().unwrap() + 2_000);
}
