use serde_json::{Value, json};

use crate::{
    Game,
    modes::daily::calendar::opens_at,
    testing::{DAY_MS, Player, column, opening},
};

fn streak(player: &mut Player) -> [Value; 2] {
    let mut streak = player.home()["daily"]["streak"].take();
    [streak["current"].take(), streak["best"].take()]
}

fn clear_on(player: &mut Player, number: u32) {
    player.utc_ms = opens_at(number);
    player.act(opening("daily"));
    player.win(10);
}

#[test]
fn the_home_screen_rolls_over_on_the_second() {
    let mut player = Player::new();
    player.utc_ms = opens_at(101) - 1_000;
    let view = player.act("refresh");
    assert_eq!((&view["home"]["daily"]["day"]["number"], &view["refreshInMs"]), (&json!(100), &json!(1_000)));
    player.wait(1_000);
    let daily = player.home()["daily"].take();
    assert_eq!((&daily["day"]["number"], &daily["nextInMs"]), (&json!(101), &json!(DAY_MS)));
}

#[test]
fn a_round_that_spans_the_rollover_counts_until_the_next_one_closes() {
    for (finished_at, on_time) in [(opens_at(101), 1), (opens_at(102) - 1, 1), (opens_at(102), 0)] {
        let mut player = Player::new();
        player.act(opening("daily"));
        player.act("hint");
        player.utc_ms = finished_at;
        player.act(opening("daily"));
        assert_eq!(player.home()["daily"]["stillOpen"] == 100, on_time == 1);
        assert_eq!(player.open_daily(100)["marks"]["hint"], true);
        assert_eq!(player.win(0)["mode"]["day"]["state"]["type"], "cleared");
        assert_eq!(streak(&mut player), [on_time, on_time]);
    }
}

#[test]
fn opening_it_in_time_is_enough_whatever_comes_before_the_first_move() {
    for then in ["refresh", "pause", "goHome", "another daily", "another device"] {
        let mut player = Player::new();
        player.utc_ms = opens_at(101) - 60_000;
        player.act(opening("daily"));
        player.wait(120_000);
        match then {
            "another daily" => drop(player.open_daily(101)),
            "another device" => {
                let file = player.progress_file();
                player.game = Game::default();
                player.import(file);
            }
            action => drop(player.act(action)),
        }
        player.open_daily(100);
        player.win(0);
        assert_eq!(streak(&mut player), [1, 1], "{then}");
    }
}

#[test]
fn a_missed_day_ends_the_streak_and_the_archive_cannot_mend_it() {
    let mut player = Player::new();
    (100..=102).for_each(|number| clear_on(&mut player, number));
    player.utc_ms = opens_at(104) - 1;
    assert_eq!(streak(&mut player), [3, 3]);
    player.utc_ms = opens_at(104);
    assert_eq!(streak(&mut player), [0, 3]);
    player.open_daily(103);
    player.win(10);
    clear_on(&mut player, 104);
    assert_eq!(streak(&mut player), [1, 3]);
}

#[test]
fn a_changed_clock_erases_nothing() {
    let mut player = Player::new();
    (100..=102).for_each(|number| clear_on(&mut player, number));
    for (utc_ms, number, current) in
        [(opens_at(101), 101, 3), (opens_at(900), 900, 0), (-5, 1, 0), (opens_at(102), 102, 3)]
    {
        player.utc_ms = utc_ms;
        assert_eq!(player.home()["daily"]["day"]["number"], number);
        assert_eq!(streak(&mut player), [current, 3]);
        assert_eq!(player.records()["clears"], 3);
    }
    clear_on(&mut player, 401);
    player.utc_ms = opens_at(102);
    player.home();
    assert_eq!(player.open_daily(103), json!(null));
    let listed = |from| {
        let month =
            player.ask(json!({ "type": "calendar", "from": opens_at(from), "until": opens_at(from + 5) }));
        column(&month["days"], "number")
    };
    assert_eq!([listed(101), listed(399)], [json!([101, 102]), json!([401])]);
}

#[test]
fn time_and_hints_add_up_until_the_first_clear_which_stands() {
    let mut player = Player::new();
    let minimum = player.act(opening("daily"))["round"]["minimum"].as_u64().unwrap();
    for ms in [1_000, 2_000] {
        player.act("hint");
        player.wait(ms);
        player.act("restart");
    }
    assert_eq!(player.act("bringBack")["round"]["timeMs"], 3_000);
    let clear = json!({ "moves": minimum, "timeMs": 3_000 + 10 * minimum, "hints": 2, "onTime": true });
    assert_eq!(player.win(10)["mode"]["day"]["state"]["clear"], clear);

    assert_eq!(player.act(opening("daily"))["round"]["timeMs"], 0);
    let practice = player.solve(255)["mode"].take();
    assert_eq!((&practice["counts"], &practice["day"]["state"]["clear"]), (&json!(false), &clear));
}

#[test]
fn solve_asks_first_and_then_no_round_is_a_clear() {
    let mut player = Player::new();
    player.act(opening("daily"));
    assert_eq!(player.solve(1)["moves"], 0);
    assert_eq!(player.events, [json!({ "type": "solveNeedsConsent" })]);
    player.act("revealSolution");
    assert_eq!(player.solve(1)["moves"], 1);
    player.act("restart");
    assert_eq!(player.win(10)["mode"]["day"]["state"]["type"], "solutionSeen");
    assert_eq!(streak(&mut player), [0, 0]);
}

#[test]
fn the_clock_keeps_earlier_rounds_at_a_win_by_solve() {
    let mut player = Player::new();
    player.act(opening("daily"));
    player.advance(2, 5_000);
    player.act("restart");
    player.act("revealSolution");
    assert_eq!(player.solve(1)["timeMs"], 10_000);
    player.wait(700);
    assert_eq!(player.solve(255)["timeMs"], 10_700);
}

#[test]
fn the_archive_shows_each_days_state() {
    let mut player = Player::new();
    clear_on(&mut player, 100);
    for (number, action) in [(99, "hint"), (98, "revealSolution"), (97, "refresh")] {
        player.open_daily(number);
        player.act(action);
    }
    let month = player.ask(json!({ "type": "calendar", "from": opens_at(97), "until": opens_at(102) }));
    assert_eq!(
        column(&column(&month["days"], "state"), "type"),
        json!(["new", "solutionSeen", "begun", "cleared"])
    );
}

#[test]
fn a_link_opens_the_daily_of_today_and_the_bare_word_is_no_code() {
    let open = |code: &str| Player::new().act(json!({ "type": "openCode", "code": code }))["round"].take();
    for link in ["#daily", "#Daily.", "#daily?utm_source=x", "https://example.org/hanoi/#daily"] {
        let mode = open(link)["mode"].take();
        assert_eq!((&mode["type"], &mode["day"]["number"]), (&json!("daily"), &mode["today"]), "{link}");
    }
    assert_eq!(open("daily"), Value::Null);
}
