use serde_json::{Value, json};

use crate::testing::Player;

fn next_step(player: &mut Player) -> Value {
    player.home()["nextStep"]["id"].take()
}

/// Gives the step that its result leads to.
fn finish(player: &mut Player, id: &str) -> Value {
    player.open_step(id);
    player.win(10)["mode"]["next"]["id"].take()
}

#[test]
fn next_leads_through_the_lessons_and_the_main_puzzles_and_clean_play_stars_them_all() {
    let mut player = Player::new();
    let (mut round, mut grades, mut chapters) = (player.open_step("method-1"), Vec::new(), Vec::new());
    while round.is_object() {
        let mode = player.win(10)["mode"].take();
        grades.extend(mode["grade"].as_str().map(str::to_owned));
        assert_eq!(mode["keyPositions"].is_array(), mode["lesson"].is_null());
        chapters.push(mode["step"]["chapter"].clone());
        round = player.act("next")["round"].take();
    }
    assert_eq!(grades, ["starred"; 4 + 58]);
    assert!(!chapters.contains(&json!("road")));
    assert!(chapters.chunk_by(|a, b| a == b).skip(1).all(|run| run.len() <= 3));
    assert_eq!(next_step(&mut player), json!(null));
}

#[test]
fn the_first_lesson_is_offered_until_one_is_done_and_the_next_is_the_first_that_is_not() {
    let mut player = Player::new();
    assert_eq!(player.home()["offersWelcome"], true);
    let mut next_after = |id, tasks| {
        player.open_step(id);
        for _ in 0..tasks {
            player.win(10);
            player.act("next");
        }
        assert_eq!(player.home()["offersWelcome"], false);
        next_step(&mut player)
    };
    assert_eq!([next_after("method-2", 4), next_after("method-1", 2)], ["method-1", "method-3"]);
}

#[test]
fn a_result_passes_over_what_is_done_and_practice_leads_to_more_practice() {
    let mut player = Player::new();
    assert_eq!(finish(&mut player, "twins-2"), "twins-3");
    assert_eq!(finish(&mut player, "twins-1"), "twins-3");
    assert_eq!(finish(&mut player, "magnets-12"), "method-1");
    assert_eq!(finish(&mut player, "scattered-3"), "scattered-5");
    assert_eq!(finish(&mut player, "scattered-10"), json!(null));
}

#[test]
fn next_follows_the_road_only_once_it_is_begun_and_until_it_is_left() {
    let mut player = Player::new();
    player.open_step("road-1");
    assert_eq!(next_step(&mut player), "method-1");
    player.open_step("road-1");
    player.advance(1, 10);
    assert_eq!(next_step(&mut player), "road-1");
    assert_eq!(finish(&mut player, "road-1"), "road-2");
    assert_eq!(next_step(&mut player), "road-2");
    finish(&mut player, "twins-1");
    assert_eq!(next_step(&mut player), "method-1");
    assert_eq!(finish(&mut player, "road-12"), "scattered-1");
}

#[test]
fn a_perfect_tower_passes_over_the_lessons_and_its_part_of_the_road() {
    let mut player = Player::new();
    player.open("111111");
    player.win(10);
    assert_eq!(next_step(&mut player), "scattered-1");
    finish(&mut player, "road-1");
    assert_eq!(next_step(&mut player), "road-7");
}

#[test]
fn every_step_has_a_link() {
    let mut player = Player::new();
    for (link, id) in [
        ("#longWay-4", "longWay-4"),
        ("https://example.org/hanoi/#LONGWAY–4.", "longWay-4"),
        ("#magnets-12", "magnets-12"),
        ("#twins-1?utm_source=chat", "twins-1"),
        ("#method-2", "method-2"),
        ("#recursion-1", "recursion-1"),
    ] {
        assert_eq!(player.open(link)["mode"]["step"]["id"], id);
    }
    player.open("#twins-13");
    assert_eq!(player.events[0]["type"], "codeRefused");
}

#[test]
fn a_newcomer_is_led_from_two_disks_to_level_1() {
    let mut player = Player::new();
    assert_eq!(player.home()["suggested"], "welcome");
    player.open_target(json!({ "type": "welcome" }));
    player.tap("1312");
    assert_eq!(player.back()["home"]["suggested"], "welcome");
    assert_eq!(player.open_target(json!({ "type": "welcome" }))["position"], "23");
    player.win(10);
    player.act("restart");
    player.act("hint");
    player.win(10);
    let round = player.act("next")["round"].take();
    assert_eq!((&round["mode"]["type"], &round["position"]), (&json!("campaign"), &json!("111")));
    let home = player.home();
    assert_eq!((&home["offersWelcome"], &home["suggested"]), (&json!(false), &json!("campaign")));
    assert_eq!(player.open_step("method-1")["position"], "111");
    assert_eq!(player.win(10)["mode"]["grade"], "starred");
}

#[test]
fn the_welcome_gives_way_to_a_game_that_is_begun_and_goes_with_the_first_win() {
    let mut player = Player::new();
    player.open_target(json!({ "type": "campaign" }));
    player.tap("13");
    let home = player.home();
    assert_eq!((&home["offersWelcome"], &home["suggested"]), (&json!(true), &json!("campaign")));
    player.open("111");
    player.win(10);
    assert_eq!(player.home()["offersWelcome"], false);
}
