//! The links that a teacher hands out, and the two columns of the rounds CSV that watch a pupil.

use serde_json::json;

use crate::{Export, testing::Player};

fn last_columns(player: &Player) -> String {
    let csv = player.export(Export::RoundsCsv);
    csv.lines().last().unwrap().split(',').skip(14).collect::<Vec<_>>().join(",")
}

#[test]
fn a_link_opens_its_page() {
    for name in ["teachers", "check", "discover", "legend"] {
        let link = format!("https://example.org/hanoi/#{}?from=mail", name.to_uppercase());
        assert_eq!(Player::new().act(json!({ "type": "openCode", "code": link }))["screen"], name);
    }
}

#[test]
fn planning_runs_from_first_sight_to_the_first_pick_up_while_the_board_shows() {
    let mut player = Player::new();
    player.open("111");
    player.wait(1_500);
    player.act("pause");
    player.wait(60_000);
    player.act("resume");
    player.wait(700);
    player.tap("2");
    player.wait(50);
    player.tap("11");
    player.wait(9_000);
    player.win(10);
    assert_eq!(last_columns(&player), "2250,0");
    assert!(player.export(Export::RoundsCsv).contains(",solve_mark,planning_milliseconds,refused_drops\r\n"));
}

#[test]
fn refused_drops_are_counted_on_both_devices_and_a_restart_begins_afresh() {
    let mut school = Player::new();
    school.open("111");
    school.wait(300);
    school.tap("13131");
    school.act("restart");
    school.wait(400);
    school.tap("131331");
    let mut home = Player::new();
    home.import(school.progress_file());
    home.open("111");
    home.wait(5_000);
    home.tap("131");
    home.win(10);
    assert_eq!(last_columns(&home), "400,3");
}

#[test]
fn a_round_that_solve_played_has_no_planning_time() {
    let mut player = Player::new();
    player.open("111");
    player.wait(300);
    player.solve(7);
    assert_eq!(last_columns(&player), ",0");
}

#[test]
fn a_round_that_an_older_version_began_has_neither_column() {
    let mut older = Player::new();
    older.open("111");
    older.tap("13131");
    let mut player = Player::new();
    player.import(older.progress_file().replace("\"observed\"", "\"unknownField\""));
    assert_eq!(player.open("111")["moves"], json!(1));
    player.win(10);
    assert_eq!(last_columns(&player), ",");
}

#[test]
fn a_puzzle_that_is_left_before_its_first_move_is_seen_afresh_in_every_mode() {
    let targets = [
        json!({ "type": "free" }),
        json!({ "type": "campaign" }),
        json!({ "type": "daily" }),
        json!({ "type": "discover", "disks": 3 }),
    ];
    for target in targets {
        let mut player = Player::new();
        player.open_target(target.clone());
        player.wait(60_000);
        player.home();
        player.open_target(target.clone());
        player.wait(1_000);
        player.win(0);
        assert_eq!(last_columns(&player), "1000,0", "{target}");
    }
}
