//! A run against a friend's, on the same puzzles.

use super::*;
use crate::testing::{released, told};

/// Solves so many, and gives their codes.
fn deal(player: &mut Player, count: usize) -> Vec<String> {
    let solve_one = |_| {
        let code = player.round()["puzzle"]["code"].as_str().unwrap().to_owned();
        player.rush(1, 1);
        code
    };
    (0..count).map(solve_one).collect()
}

/// Without the clock, and ended at this score.
fn challenge_of(score: usize) -> (String, Vec<String>) {
    let mut friend = Player::with_seed(score as u64);
    friend.open_rush(false);
    let puzzles = deal(&mut friend, score);
    friend.act("end");
    (friend.challenge(), puzzles)
}

#[test]
fn the_released_seeds_deal_the_same_puzzles_for_ever() {
    let runs: Vec<_> = released("races.txt").into_iter().filter(|line| line.len() == 6).collect();
    assert!(runs.len() >= 3);
    for line in runs {
        let mut player = Player::new();
        player.open(&line[0]);
        assert_eq!(deal(&mut player, 26).join(" "), line[5]);
    }
}

#[test]
fn it_deals_the_same_puzzles_and_sets_no_best() {
    let ((code, puzzles), mut player) = (challenge_of(3), Player::new());
    assert_eq!(player.open(&code)["mode"]["form"], "untimed");
    player.slip();
    assert_eq!(deal(&mut player, 4)[..3], puzzles);
    let mode = player.act("end")["round"]["mode"].take();
    assert_eq!(mode["rival"], json!({ "name": "", "solved": 3, "winner": "player" }));
    assert_eq!(json!([mode["result"]["newBest"], bests(&player, false)]), json!([false, []]));

    let mut friend = Player::with_seed(7);
    assert_eq!(friend.open(&player.challenge())["mode"]["rival"]["solved"], 4);
    assert_eq!(deal(&mut friend, 3), puzzles);
    player.act("next");
    assert_eq!(deal(&mut player, 1), puzzles[..1]);
    player.act("restart");
    assert_eq!(deal(&mut player, 2), puzzles[..2]);
}

#[test]
fn it_waits_beside_the_player_s_own_run_and_beside_another_race_and_travels() {
    let (mut player, (first, puzzles), (second, _)) = (rushing(false), challenge_of(5), challenge_of(6));
    player.rush(1, 10);
    for (code, solved) in [(&second, 3), (&first, 2)] {
        assert_eq!(player.open(code)["mode"]["solved"], 0);
        player.rush(solved, 10);
    }
    assert_eq!(player.open_rush(false)["mode"]["solved"], 1);
    assert_eq!(player.open(&second)["mode"]["solved"], 3);
    assert_eq!(player.open(&first)["mode"]["solved"], 2);

    let mut desk = Player::with_seed(2);
    assert_eq!(told(&desk.import(player.progress_file()))["unfinished"], 2);
    desk.open_target(desk.ask(json!({ "type": "rush" }))["race"]["target"].take());
    assert_eq!(deal(&mut desk, 3), puzzles[2..]);
}

#[test]
fn a_run_that_solved_nothing_is_no_challenge() {
    let mut player = Player::new();
    run_of(&mut player, 0);
    assert_eq!(player.round()["challenge"], Value::Null);
}
