use serde_json::json;

use crate::testing::{Player, column};

#[test]
fn the_rhythm_that_is_taught_is_the_one_that_wins() {
    let mut player = Player::new();
    player.open_step("method-3");
    assert_eq!(player.solve(1)["moves"], 0);
    for _odd_then_even in 0..2 {
        let mut round = player.round();
        while round["won"] == false {
            let (rhythm, moves) = (round["mode"]["rhythm"].take(), round["moves"].as_u64().unwrap() as usize);
            let best = player.act("hint")["round"]["hint"]["best"].take();
            assert_eq!(rhythm["isDue"], best["disk"] == 1);
            assert!(best["disk"] != 1 || best["to"] == rhythm["circuit"][(moves / 2 + 1) % 3]);
            round = player.tap(&format!("{}{}", best["from"], best["to"]));
        }
        player.act("next");
    }
}

#[test]
fn a_coached_slip_is_taken_back_and_named_until_the_position_changes() {
    for (id, is_drawn) in [("road-4", true), ("road-5", false)] {
        let mut player = Player::new();
        assert_eq!(player.open_step(id)["mode"]["rhythm"].is_object(), is_drawn);
        let round = player.tap("13");
        assert_eq!(player.events, [json!({ "type": "slipped", "moved": { "disk": 1, "from": 1, "to": 3 } })]);
        assert_eq!(json!([round["position"], round["moves"], round["held"]]), json!(["111111", 0, null]));
        assert_eq!(round["mode"]["mistake"]["kind"], json!({ "type": "wrongStart", "disks": 6 }));
        assert!(player.tap("1")["mode"]["mistake"].is_object());
        assert!(player.tap("2")["mode"]["mistake"].is_null());
        let won = player.win(10);
        assert_eq!(json!([won["moves"], won["mode"]["grade"], won["perfect"]]), json!([63, "done", false]));
    }
}

#[test]
fn alone_nothing_is_said_until_the_end() {
    let mut player = Player::new();
    player.open_step("road-3");
    let mode = player.tap("12")["mode"].take();
    assert_eq!(json!([mode["mistake"], mode["rhythm"], mode["advice"]]), json!([null, null, null]));
    assert_eq!(player.advance(5, 10)["mode"]["milestones"]["percent"], 0);
    let mode = player.win(10)["mode"].take();
    assert_eq!(
        json!([mode["flaw"], mode["mistakeAt"], mode["mistake"]["kind"]["type"]]),
        json!(["moves", 1, "wrongStart"])
    );
}

#[test]
fn a_chapter_s_help_fades_and_any_best_move_passes() {
    let mut player = Player::new();
    assert_eq!(player.open_step("fourthPeg-1")["mode"]["advice"]["best"]["to"], 2);
    assert_eq!(player.tap("13")["moves"], 1);
    assert!(player.open_step("fourthPeg-2")["mode"]["advice"].is_null());
    assert_eq!(player.tap("12 21")["moves"], 1);
    player.open_step("fourthPeg-3");
    assert_eq!(player.tap("23 32")["moves"], 2);
}

#[test]
fn a_hint_or_an_undo_costs_the_star_and_a_star_is_never_lost() {
    let mut player = Player::new();
    let grade = |player: &Player| {
        player.ask(json!({ "type": "journey" }))["chapters"][1]["practice"][0]["grade"].take()
    };
    for (action, earned, kept) in [
        ("hint", "done", "done"),
        ("undo", "done", "done"),
        ("refresh", "starred", "starred"),
        ("hint", "done", "starred"),
    ] {
        player.open_step("scattered-3");
        player.advance(1, 10);
        player.act(action);
        assert_eq!(json!([player.win(10)["mode"]["grade"], grade(&player)]), json!([earned, kept]));
    }
    player.open_step("scattered-3");
    assert_eq!(player.solve(1)["moves"], 0);
}

#[test]
fn a_lesson_s_star_takes_every_task_and_its_slips_are_taken_back() {
    let mut player = Player::new();
    player.open_step("method-3");
    let round = player.tap("12");
    assert_eq!(round["moves"], 0);
    for grade in [json!(null), json!(null), json!("done")] {
        assert_eq!(player.win(10)["mode"]["grade"], grade);
        player.act("next");
    }
    assert_eq!(player.game.history().round_count(), 0);
}

#[test]
fn every_lesson_but_the_first_takes_a_slip_back() {
    let mut player = Player::new();
    let slips = [("method-1", "13"), ("method-2", "13"), ("method-4", "13"), ("recursion-1", "12")];
    let moves = slips.map(|(id, slip)| {
        player.open_step(id);
        player.tap(slip)["moves"].take()
    });
    assert_eq!(moves, [1, 0, 0, 0]);
}

#[test]
fn a_lesson_says_what_cost_its_star_and_can_be_started_over() {
    let mut player = Player::new();
    for starts_over in [false, true] {
        player.open_step("method-1");
        player.act("hint");
        assert_eq!(player.win(10)["mode"]["flaw"], "help");
        player.act("next");
        if starts_over {
            player.act(json!({ "type": "startOver", "target": { "type": "journey", "step": "method-1" } }));
            assert_eq!(player.win(10)["mode"]["lesson"]["task"], 1);
            player.act("next");
        }
        assert_eq!(player.win(10)["mode"]["flaw"], json!((!starts_over).then_some("earlierTask")));
    }
}

#[test]
fn milestones_follow_the_large_disks_home() {
    let mut player = Player::new();
    player.open_step("road-1");
    let seen = [8, 8, 1, 7].map(|moves| player.advance(moves, 10)["mode"]["milestones"].take());
    assert_eq!(
        ["next", "isFresh", "percent"].map(|name| column(&json!(seen), name)),
        [json!([5, 4, 4, 3]), json!([false, true, false, true]), json!([50, 0, 12, 0])]
    );
}

#[test]
fn a_perfect_tower_anywhere_counts_as_alone_but_a_coached_one_does_not() {
    let mut player = Player::new();
    player.open_step("road-4");
    assert_eq!(player.win(10)["firstPerfect"], false);
    player.open("111111");
    assert_eq!(player.win(10)["firstPerfect"], true);
    let road = player.ask(json!({ "type": "journey" }))["chapters"][9]["steps"].take();
    assert_eq!(
        column(&road, "grade").as_array().unwrap()[2..6],
        [json!(null), json!("starred"), json!(null), json!("done")]
    );
}

#[test]
fn only_the_first_task_shows_a_move_unasked() {
    let mut player = Player::new();
    assert_eq!(player.open_step("method-1")["mode"]["demo"], json!({ "disk": 1, "from": 1, "to": 2 }));
    player.win(10);
    assert!(player.act("next")["round"]["mode"]["demo"].is_null());
}

#[test]
fn the_recursion_lesson_takes_two_to_six_disks_and_steps_by_call() {
    let mut player = Player::new();
    player.open_step("recursion-1");
    let mut resize =
        |by| player.act(json!({ "type": "resizeTower", "by": by }))["round"]["puzzle"]["disks"].take();
    assert_eq!([3, 1, -4, -1, 127].map(&mut resize), [6, 6, 2, 2, 2]);
    let mut depths = Vec::new();
    while player.round()["won"] == false {
        depths.push(player.round()["mode"]["lesson"]["guide"]["calls"].as_array().unwrap().len());
        player.act("stepCall");
    }
    assert_eq!(depths, [1, 2, 3, 2, 3, 1, 2, 3, 2]);

    player.open_step("road-1");
    player.act("stepCall");
    let round = player.act(json!({ "type": "resizeTower", "by": 1 }))["round"].take();
    assert_eq!(json!([round["position"], round["paused"]]), json!(["11111", false]));
}
