//! What stands when two devices have played one daily.

use serde_json::json;

use super::import::{devices, exchange};
use crate::{
    modes::daily::calendar::opens_at,
    testing::{Player, column, opening, told},
};

#[test]
fn a_daily_begun_in_time_on_one_device_counts_on_the_other_with_its_hints() {
    let (mut phone, mut tablet) = devices();
    phone.act(opening("daily"));
    phone.act("hint");
    phone.wait(3_000);
    phone.act("restart");
    tablet.utc_ms = opens_at(101);
    assert_eq!(told(&tablet.import(phone.progress_file())), json!({ "unfinished": 1 }));
    assert_eq!(told(&tablet.import(phone.progress_file())), json!({}));
    tablet.open_daily(100);
    let clear = tablet.win(0)["mode"]["day"]["state"]["clear"].take();
    assert_eq!(
        [&clear["onTime"], &clear["hints"], &clear["timeMs"]],
        [&json!(true), &json!(1), &json!(3_000)]
    );
}

#[test]
fn a_clear_on_time_stands_over_a_late_one_and_any_clear_over_the_solution() {
    // The later results are the better ones, so the time alone would choose wrongly.
    let result = |kind: usize| {
        let mut player = Player::with_seed(kind as u64);
        if kind >= 2 {
            player.open_daily(100);
            player.advance(1, 10);
        }
        player.utc_ms = opens_at(101) + 60_000 * kind as i64;
        player.open_daily(100);
        if kind == 0 {
            player.act("revealSolution");
        } else {
            player.win(10 * kind as u64);
        }
        player
    };
    let day = |player: &Player| player.records()["days"][0].take();
    for (one, other, standing) in [(0, 1, 1), (0, 2, 2), (1, 2, 2), (2, 3, 2)] {
        let (mut a, mut b) = (result(one), result(other));
        let loser = if standing == one { &mut b } else { &mut a };
        assert_eq!(told(&loser.preview(result(standing).progress_file()))["replaced"]["dailies"], 1);
        exchange(&mut a, &mut b);
        assert_eq!([day(&a), day(&b)], [day(&result(standing)), day(&result(standing))], "{one} and {other}");
    }
}

#[test]
fn a_daily_under_way_can_still_be_cleared_after_a_lesser_result_is_imported() {
    for (elsewhere, here, streak) in
        [("refresh", "refresh", 1), ("revealSolution", "refresh", 1), ("revealSolution", "revealSolution", 0)]
    {
        let (mut phone, mut tablet) = devices();
        phone.act(opening("daily"));
        phone.advance(2, 10);
        (phone.utc_ms, tablet.utc_ms) = (opens_at(101) + 60_000, opens_at(101));
        tablet.open_daily(100);
        tablet.act(elsewhere);
        tablet.win(10);
        phone.import(tablet.progress_file());
        assert_eq!(phone.home()["daily"]["stillOpen"], 100);
        phone.open_daily(100);
        phone.act(here);
        assert_eq!(phone.win(10)["mode"]["streak"]["current"], streak, "{elsewhere}, {here}");
    }
}

#[test]
fn a_round_finished_on_both_devices_is_in_the_history_as_the_calendar_has_it() {
    // The first finish is the longer one. It stands unless it was no clear.
    for (first, stands) in [("refresh", 0), ("revealSolution", 1)] {
        let (mut a, mut b) = devices();
        a.open_daily(100);
        a.advance(1, 10);
        b.import(a.progress_file());
        a.act(first);
        a.slip();
        let longer = a.win(10)["moves"].take();
        b.utc_ms = a.utc_ms + 1_000;
        b.open_daily(100);
        let moves = &[longer, b.win(10)["moves"].take()][stands];
        exchange(&mut a, &mut b);
        for device in [a, b] {
            let rounds = device.ask(json!({ "type": "history", "page": 0 }))["items"].take();
            assert_eq!(device.records()["days"][0]["state"]["clear"]["moves"], *moves);
            assert_eq!(
                [column(&rounds, "moves"), column(&rounds, "practice")],
                [json!([moves]), json!([false])]
            );
        }
    }
}

#[test]
fn hints_and_time_stay_when_a_further_round_takes_the_place_of_theirs() {
    for is_copy in [true, false] {
        let (mut a, mut b) = devices();
        a.open_daily(100);
        a.advance(1, 0);
        if is_copy {
            b.import(a.progress_file());
        }
        for _ in 0..3 {
            a.act("hint");
            a.advance(1, 5_000);
        }
        b.open_daily(100);
        b.advance(9, 0);
        a.import(b.progress_file());
        assert!(a.open_daily(100)["moves"].as_u64() >= Some(9));
        let day = a.win(0)["mode"]["day"].take();
        let clear = &day["state"]["clear"];
        assert_eq!(json!([clear["hints"], clear["timeMs"], day["perfect"]]), json!([3, 15_000, false]));
    }
}

#[test]
fn a_file_whose_round_was_not_chosen_changes_nothing_the_second_time() {
    let (mut a, mut b) = devices();
    for (device, moves) in [(&mut a, 3), (&mut b, 1)] {
        device.open_daily(99);
        device.advance(moves, 10);
        device.open_daily(98);
    }
    let [once, twice] = [(); 2].map(|()| {
        a.import(b.progress_file());
        a.progress_file()
    });
    assert_eq!(once, twice);
}
