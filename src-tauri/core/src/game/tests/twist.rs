use serde_json::{Value, json};

use crate::{
    Export,
    modes::daily::calendar::opens_at,
    testing::{DAY_MS, Player, opening, told},
};

/// Day 100 is a Friday, so these are a Saturday of twins and a Monday of magnets.
const TWINS: u32 = 94;
const MAGNETS: u32 = 96;

fn calendar_day(player: &Player, number: u32) -> Value {
    let (from, until) = (opens_at(number), opens_at(number + 1));
    player.ask(json!({ "type": "calendar", "from": from, "until": until }))["days"][0].take()
}

#[test]
fn it_is_offered_once_the_daily_is_finished_in_any_way() {
    let mut player = Player::new();
    assert_eq!(player.home()["daily"]["twist"], Value::Null);
    player.act(opening("daily"));
    let offer = json!({ "kind": "fourthPeg", "state": { "type": "new" }, "perfect": false });
    assert_eq!(player.win(10)["mode"]["twist"], offer);
    assert_eq!(player.home()["daily"]["twist"], offer);
    assert_eq!(calendar_day(&player, 100)["twist"], offer);

    assert_eq!(calendar_day(&player, MAGNETS)["twist"], Value::Null);
    player.open_daily(MAGNETS);
    player.act("revealSolution");
    assert_eq!(calendar_day(&player, MAGNETS)["twist"]["kind"], "magnets");
}

#[test]
fn its_link_opens_it_at_any_time_and_it_never_touches_the_streak() {
    let mut player = Player::new();
    assert_eq!(player.open("https://example.org/#Twist")["mode"]["type"], "twist");
    let won = player.win(10)["mode"].take();
    assert_eq!(json!([won["streak"], won["twist"], won["report"]["daysRunning"]]), json!([null, null, 0]));
    let card = player.home()["daily"].take();
    assert_eq!(json!([card["streak"]["best"], card["day"]["state"]["type"]]), json!([0, "new"]));
    assert_eq!(card["twist"]["perfect"], true);

    player.act(opening("daily"));
    player.win(10);
    player.utc_ms += DAY_MS;
    player.act(opening("twist"));
    player.act("revealSolution");
    assert_eq!(player.home()["daily"]["atRisk"], json!({ "days": 1, "daily": 101 }));
}

#[test]
fn it_keeps_its_own_round_beside_the_daily_and_adds_up_across_restarts() {
    let mut player = Player::new();
    player.open_twist(100);
    player.act("hint");
    let twist = player.advance(2, 1_000);
    player.open_daily(100);
    let daily = player.advance(3, 10);
    assert_eq!(player.open_twist(100)["position"], twist["position"]);
    player.act("restart");
    let clear = player.win(100)["mode"]["day"]["state"]["clear"].take();
    let minimum = twist["minimum"].as_u64().unwrap();
    assert_eq!(json!([clear["hints"], clear["timeMs"]]), json!([1, 2_000 + 100 * minimum]));
    assert_eq!(player.open_daily(100)["position"], daily["position"]);
}

#[test]
fn the_daily_s_result_offers_to_resume_a_twist_that_was_begun() {
    let mut player = Player::new();
    player.open_twist(100);
    player.advance(1, 10);
    player.open_daily(100);
    assert_eq!(player.win(10)["mode"]["twist"]["state"]["type"], "begun");
}

#[test]
fn solve_asks_first_and_tomorrow_s_stays_shut() {
    let mut player = Player::new();
    assert_eq!(player.open_twist(101), Value::Null);
    assert_eq!(player.ask(json!({ "type": "twist", "number": 101 })), Value::Null);
    player.open_twist(TWINS);
    player.solve(1);
    assert_eq!(player.events, [json!({ "type": "solveNeedsConsent" })]);
    player.act("revealSolution");
    assert_eq!(player.solve(99)["mode"]["day"]["state"]["type"], "solutionSeen");
    assert_eq!(calendar_day(&player, TWINS)["state"]["type"], "new");
}

#[test]
fn a_toy_is_introduced_until_the_clock_starts_unless_it_has_been_met() {
    let mut player = Player::new();
    let introduces = |player: &mut Player, number| player.open_twist(number)["mode"]["introducesToy"].take();
    assert_eq!(
        json!([100, TWINS, MAGNETS].map(|day| introduces(&mut player, day))),
        json!([false, true, true])
    );
    assert_eq!(player.advance(1, 10)["mode"]["introducesToy"], false);
    player.open_step("twins-1");
    player.win(10);
    assert_eq!(json!([TWINS, MAGNETS - 7].map(|day| introduces(&mut player, day))), json!([false, true]));
}

#[test]
fn it_travels_and_has_its_own_row_in_the_csv() {
    let (mut phone, mut desk) = (Player::with_seed(1), Player::with_seed(2));
    phone.open_twist(TWINS);
    phone.win(10);
    phone.open_twist(MAGNETS);
    let waiting = phone.advance(2, 10);
    assert_eq!(
        told(&desk.import(phone.progress_file())),
        json!({ "rounds": 1, "twists": 1, "unfinished": 1 })
    );
    let report = |player: &Player| player.ask(json!({ "type": "twist", "number": TWINS }));
    assert_eq!(report(&desk), report(&phone));
    assert_eq!(report(&desk)["squares"].as_array().unwrap().len(), 3);
    assert_eq!(desk.open_twist(MAGNETS)["position"], waiting["position"]);
    assert!(desk.export(Export::RoundsCsv).contains(",twist,,94,twins:"));
}
