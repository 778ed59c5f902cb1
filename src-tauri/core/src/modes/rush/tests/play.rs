use super::*;
use crate::testing::column;

/// Just as the first puzzle is solved, on the right peg.
fn handing_over() -> (Player, Value) {
    let mut player = rushing(true);
    let solved = player.win(100);
    (player, solved)
}

/// Taps after each wait, and tells for each whether the board heard it.
fn heard(player: &mut Player, taps: &[(u64, &str)]) -> Vec<bool> {
    let mut tap = |&(wait_ms, peg): &(u64, &str)| {
        player.wait(wait_ms);
        player.tap(peg);
        !player.events.is_empty()
    };
    taps.iter().map(&mut tap).collect()
}

#[test]
fn a_solved_puzzle_scores_at_once_and_the_next_comes_within_300_ms() {
    let (mut player, solved) = handing_over();
    assert_eq!(player.events.last().unwrap()["type"], "solved");
    assert_eq!(json!([solved["mode"]["solved"], solved["won"], solved["minimum"]]), json!([1, false, 2]));
    assert_eq!(player.act("refresh")["refreshInMs"], 180);
    player.wait(180);
    let next = player.round();
    assert_eq!(json!([next["minimum"], next["moves"], next["running"]]), json!([3, 0, true]));
    assert_eq!(heard(&mut player, &[(221, "1")]), [true]);
}

#[test]
fn no_tap_that_was_meant_for_one_puzzle_lands_on_the_next() {
    let (mut late_page, _) = handing_over();
    assert_eq!(heard(&mut late_page, &[(2_000, "1"), (220, "1"), (1, "1")]), [false, false, true]);

    // The first tap comes so long after the next puzzle is shown, and the others so far apart.
    for (first_ms, gap_ms, ignored) in [(120, 100, 7), (80, 260, 3), (219, 399, 2), (220, 400, 1)] {
        let (mut player, _) = handing_over();
        player.wait(180);
        player.round();
        let mut taps = vec![(gap_ms, "3"); ignored + 1];
        taps[0].0 = first_ms;
        let heard = heard(&mut player, &taps);
        assert_eq!(heard.iter().position(|&is_heard| is_heard), Some(ignored), "{gap_ms} ms apart");
    }

    let (mut finger, _) = handing_over();
    finger.act(json!({ "type": "press", "peg": 1 }));
    finger.wait(500);
    finger.round();
    finger.wait(500);
    let round = finger.act(json!({ "type": "release", "peg": 2, "dragged": true }))["round"].take();
    assert_eq!(json!([round["held"], round["moves"], round["mode"]["slips"]]), json!([null, 0, 0]));
}

#[test]
fn a_pause_between_two_puzzles_resumes_on_the_next() {
    let (mut player, _) = handing_over();
    player.act("pause");
    assert_eq!(player.act("resume")["round"]["minimum"], 3);
}

#[test]
fn there_is_no_help_and_an_illegal_drop_costs_nothing() {
    let mut player = rushing(true);
    player.rush(5, 0);
    let before = player.advance(1, 0);
    for action in [json!("undo"), json!("redo"), json!("hint"), json!({ "type": "solve", "steps": 9 })] {
        assert_eq!(player.act(action)["round"], before);
    }
    let (solver, position) = player.board();
    let too_big = (1..=3).find(|&peg| position.top(peg).is_some_and(|top| top.size() > 1)).unwrap();
    let refused = player.tap(&format!("{too_big}{}", position.peg_of(1)));
    assert_eq!(player.events[0]["type"], "refused", "{}", solver.puzzle());
    assert_eq!(refused["mode"], before["mode"]);
    assert_eq!(player.act("undo")["round"], before);
}

#[test]
fn the_result_lists_each_puzzle_with_a_slip_and_a_run_is_one_record() {
    let mut player = rushing(true);
    let second = player.rush(1, 100)["puzzle"].take();
    player.slip();
    player.slip();
    player.rush(2, 100);
    assert_eq!(player.slip()["mode"]["flawless"], json!([true, false, true]));
    player.advance(2, 100);
    player.wait(180_000);
    let ended = player.round();
    let result = &ended["mode"]["result"];
    let run = json!([
        result["run"]["solved"],
        result["run"]["slips"],
        result["run"]["moves"],
        result["run"]["timeMs"]
    ]);
    assert_eq!(run, json!([3, 3, 2 + 3 + 4 + 2, 165_000]));
    assert_eq!(
        [column(&result["missed"], "number"), column(&result["missed"], "slips")],
        [json!([2, 4]), json!([2, 1])]
    );
    assert_eq!(result["missed"][0]["puzzle"], second);

    player.open_target(json!({ "type": "practice", "code": second["code"], "position": second["start"] }));
    player.win(100);
    assert_eq!(player.act("next")["round"], ended);
    assert_eq!(player.ask(json!({ "type": "history", "page": 0 }))["items"], json!([]));
    assert_eq!(player.records()["bests"], json!([]));
    assert_eq!(player.act("next")["round"]["mode"]["leftMs"], 180_000);
}

#[test]
fn restart_deals_a_new_run_and_the_old_one_can_be_brought_back() {
    let mut player = rushing(true);
    let before = player.rush(3, 100);
    player.act("restart");
    let (_, position) = player.board();
    player.tap(&position.peg_of(1).to_string());
    let fresh = player.act("restart")["round"].take();
    assert_eq!(json!([fresh["mode"]["leftMs"], fresh["mode"]["droppedScore"]]), json!([180_000, 3]));
    player.wait(9_000);
    player.home();
    player.open_rush(true);
    assert_eq!(player.act("bringBack")["round"], before);
}
