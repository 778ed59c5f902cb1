//! Free play's averages and splits.

use serde_json::{Value, json};

use crate::testing::{DAY_MS, Player, column};

/// Wins three disks in the minimum, in seven times `ms`. Gives the result's view of the mode.
fn round_of(player: &mut Player, ms: u64) -> Value {
    player.open("111");
    player.win(ms)["mode"].take()
}

fn figures(average: &Value) -> Value {
    json!([average["latestMs"], average["bestMs"], average["isRecord"]])
}

#[test]
fn a_first_result_is_plain_and_a_second_makes_again_its_main_action() {
    let mut player = Player::new();
    let first = round_of(&mut player, 100);
    assert_eq!(json!([first["averages"], first["splits"], first["suggestsMore"]]), json!([[], [], true]));
    let second = round_of(&mut player, 100);
    assert_eq!(column(&second["averages"], "of"), json!([5, 12]));
    assert_eq!(json!([second["nextDisks"], second["suggestsMore"]]), json!([4, false]));
}

#[test]
fn one_disk_more_is_the_main_action_of_the_first_perfect_round_however_many_came_before() {
    let mut player = Player::new();
    let mut suggestions = Vec::new();
    for before in ["detour", "hint", "", ""] {
        player.open("111");
        match before {
            "detour" => player.tap("12 21"),
            "hint" => player.act("hint"),
            _ => Value::Null,
        };
        suggestions.push(player.win(100)["mode"]["suggestsMore"].take());
    }
    assert_eq!(suggestions, [false, false, true, false]);
}

#[test]
fn an_average_leaves_out_one_fastest_and_one_slowest_also_among_ties() {
    let mut player = Player::new();
    let averages =
        [300, 300, 900, 900, 600, 300, 3_000, 300].map(|ms| round_of(&mut player, ms)["averages"][0].clone());
    assert_eq!(figures(&averages[3]), json!([null, null, false]));
    assert_eq!(figures(&averages[4]), json!([4_200, 4_200, false]));
    assert_eq!(figures(&averages[5]), json!([4_200, 4_200, false]));
    assert_eq!(figures(&averages[6]), json!([5_600, 4_200, false]));
    for _ in 0..2 {
        round_of(&mut player, 300);
    }
    let eleventh = round_of(&mut player, 100)["averages"].take();
    assert_eq!(figures(&eleventh[0]), json!([2_100, 2_100, false]));
    assert_eq!(figures(&eleventh[1]), json!([null, null, false]));
    let twelfth = round_of(&mut player, 100)["averages"].take();
    assert_eq!(figures(&twelfth[1]), json!([7 * (100 + 6 * 300 + 600 + 2 * 900) / 10, 3_010, false]));
    assert_eq!(player.ask(json!({ "type": "overview", "code": "111" }))["averages"], twelfth);
}

#[test]
fn an_average_is_of_the_times_as_shown_and_rounded_to_a_hundredth() {
    for (times_ms, average_ms) in [([730, 740, 740], 740), ([739, 739, 749], 730)] {
        let mut player = Player::new();
        let averages = [100, times_ms[0], times_ms[1], times_ms[2], 9_000].map(|ms| {
            player.open("1");
            player.win(ms)["mode"]["averages"][0]["latestMs"].clone()
        });
        assert_eq!(averages[4], average_ms);
    }
}

#[test]
fn marked_rounds_and_other_puzzles_and_modes_are_in_no_average() {
    let mut player = Player::new();
    for ms in [500, 500, 500, 500, 500] {
        round_of(&mut player, ms);
        player.utc_ms -= DAY_MS;
    }
    let record = [100, 100].map(|ms| round_of(&mut player, ms)["averages"][0].take());
    assert_eq!(figures(&record[1]), json!([2_570, 2_570, true]));
    player.win_levels(1, 1);
    player.open("1111");
    player.win(1);
    for help in [json!("hint"), json!({ "type": "solve", "steps": 1 })] {
        player.open("111");
        player.act(help);
        let helped = player.win(1)["mode"].take();
        assert_eq!(
            json!([figures(&helped["averages"][0]), helped["splits"]]),
            json!([[2_570, 2_570, false], []])
        );
    }
}

#[test]
fn a_split_is_when_a_disk_reached_its_place_for_good_against_the_best_before() {
    let mut player = Player::new();
    player.open("1111");
    player.win(100);
    player.open("1111");
    player.advance(8, 50);
    player.wait(1_000);
    player.tap("31 13");
    let splits = player.win(50)["mode"]["splits"].take();
    assert_eq!(column(&splits, "disk"), json!([4, 3, 2]));
    assert_eq!(column(&splits, "atMs"), json!([1_400, 1_600, 1_700]));
    assert_eq!(column(&splits, "behindMs"), json!([600, 400, 300]));
    player.open("1111");
    assert_eq!(column(&player.win(90)["mode"]["splits"], "behindMs"), json!([-80, -120, -140]));

    let splits = [100, 100].map(|ms| {
        player.open("3311");
        player.win(ms)["mode"]["splits"].take()
    });
    assert_eq!(column(&splits[1], "disk"), json!([2]));
}
