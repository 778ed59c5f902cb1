use hanoi_puzzle::testing::{puzzle, seeded};
use proptest::prelude::*;

use super::*;

fn round(code: &str) -> Round {
    Round::new(Id::FIRST, Solver::new(puzzle(code)))
}

/// Digits tap; `u`, `r`, `h` and `s` are undo, redo, hint and Solve. Gives the last input's events.
fn play(round: &mut Round, inputs: &str) -> Vec<RoundEvent> {
    let mut events = Vec::new();
    for key in inputs.bytes().filter(|&key| key != b' ') {
        events.clear();
        let input = match key {
            b'u' => Input::Undo,
            b'r' => Input::Redo,
            b'h' => Input::Hint,
            b's' => Input::Solve,
            peg => Input::Tap { peg: peg - b'0' },
        };
        round.play(input, Waste::Allowed, 0, &mut events);
    }
    events
}

fn state(code: &str, inputs: &str) -> (String, Option<u8>, u32) {
    let mut round = round(code);
    play(&mut round, inputs);
    (round.position().to_string(), round.held().map(hanoi_puzzle::Disk::size), round.track().moves())
}

#[test]
fn the_hand_undo_and_redo() {
    for (inputs, position, held, moves) in [
        ("1", "111", Some(1), 0),
        ("11", "111", None, 0),
        ("13 13", "113", Some(2), 1),
        ("13 1 u", "113", None, 1),
        ("13 12 uu", "111", None, 0),
        ("13 12 uu rr", "123", None, 2),
        ("13 12 uu 13 r", "123", None, 2),
        ("13 12 uu 12 r", "112", None, 1),
        ("13 3 h", "113", None, 1),
        ("13 1 h", "113", Some(2), 1),
        ("13 3 s", "123", None, 2),
        ("sssssss u 3", "333", None, 7),
    ] {
        assert_eq!(state("111", inputs), (position.to_owned(), held, moves), "{inputs}");
    }
    assert_eq!(state("cyclic:111", "12 u"), ("111".to_owned(), None, 0));
}

#[test]
fn refusals_and_the_wrong_peg_are_told() {
    assert_eq!(
        play(&mut round("111"), "2"),
        [RoundEvent::Refused { peg: 2, reason: Illegal::EmptyPeg { peg: 2 } }]
    );
    assert_eq!(
        play(&mut round("111"), "13 13"),
        [RoundEvent::Refused { peg: 3, reason: Illegal::TooBig { disk: 2, onto: 1 } }]
    );
    let mut middle = round("11");
    assert_eq!(play(&mut middle, "13 12 32").last(), Some(&RoundEvent::WrongPeg { peg: 2 }));
    assert!(!middle.is_won());
}

#[test]
fn a_press_that_picks_up_drops_only_after_a_drag() {
    let held_after = |inputs: &[Input]| {
        let mut round = round("111");
        inputs.iter().for_each(|&input| round.play(input, Waste::Allowed, 0, &mut Vec::new()));
        (round.held().map(hanoi_puzzle::Disk::size), round.position().to_string())
    };
    let (tap, drag) =
        (|peg| Input::Release { peg, dragged: false }, |peg| Input::Release { peg, dragged: true });
    assert_eq!(held_after(&[Input::Press { peg: 1 }, tap(1)]), (Some(1), "111".into()));
    assert_eq!(held_after(&[Input::Press { peg: 1 }, drag(2)]), (None, "112".into()));
    assert_eq!(
        held_after(&[Input::Press { peg: 1 }, tap(1), Input::Press { peg: 2 }, drag(3)]),
        (None, "113".into())
    );
    assert_eq!(
        held_after(&[Input::Press { peg: 1 }, tap(1), Input::Press { peg: 1 }, tap(1)]),
        (None, "111".into())
    );
}

#[test]
fn a_drag_takes_the_top_disk_of_its_own_peg_or_else_carries_the_held_one() {
    // Disk 2 is in the hand, refused by disk 1 on the right peg.
    for (from, to, position) in [(3, 2, "112"), (1, 2, "123"), (2, 2, "123")] {
        let mut round = round("111");
        play(&mut round, "13 13");
        for input in
            [Input::Press { peg: from }, Input::Drag { peg: from }, Input::Release { peg: to, dragged: true }]
        {
            round.play(input, Waste::Allowed, 0, &mut Vec::new());
        }
        assert_eq!(
            (round.position().to_string(), round.held().map(hanoi_puzzle::Disk::size)),
            (position.to_owned(), None),
            "from {from}"
        );
    }
}

#[test]
fn a_hint_stays_lit_until_the_position_changes_and_marks_for_good() {
    let mut round = round("111");
    play(&mut round, "h h 11");
    assert_eq!((round.track().hint_lit, round.track().hints), (true, 1));
    play(&mut round, "13 u");
    assert_eq!((round.track().hint_lit, round.marks()), (false, Marks { hint: true, solve: false }));
}

#[test]
fn the_clock_runs_from_the_first_pick_up_and_only_while_awake() {
    let (mut round, events) = (round("1"), &mut Vec::new());
    round.wake(0);
    round.play(Input::Tap { peg: 2 }, Waste::Allowed, 500, events);
    round.play(Input::Tap { peg: 1 }, Waste::Allowed, 1_000, events);
    round.rest(1_300, events);
    assert_eq!((round.elapsed(9_000), round.held().map(hanoi_puzzle::Disk::size)), (300, None));
    round.wake(10_000);
    round.play(Input::Solve, Waste::Allowed, 10_050, events);
    assert_eq!(round.elapsed(99_000), 350);
}

fn restored(round: &Round, now: u64) -> Option<Round> {
    let mut at_rest = round.clone();
    at_rest.rest(now, &mut Vec::new());
    serde_json::from_value(serde_json::json!(at_rest)).ok()
}

#[test]
fn a_round_stops_at_the_step_limit() {
    let mut round = round("111");
    play(&mut round, "13");
    let events = play(&mut round, &"ur".repeat(MOST_STEPS / 2));
    assert_eq!(events, [RoundEvent::StepLimit { most: 100_000 }]);
    assert!(restored(&round, 0).unwrap().is_full());
}

fn input() -> impl Strategy<Value = Input> {
    prop_oneof![
        6 => (0..7_u8).prop_map(|peg| Input::Tap { peg }),
        2 => (0..7_u8).prop_map(|peg| Input::Press { peg }),
        2 => (0..7_u8, any::<bool>()).prop_map(|(peg, dragged)| Input::Release { peg, dragged }),
        4 => prop::sample::select(&[Input::PutBack, Input::Undo, Input::Undo, Input::Redo, Input::Hint, Input::Solve]),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_play_stays_legal_and_survives_saving(
        code in prop::sample::select(&["111", "11111", "4pegs:1234", "cyclic:111-any", "adjacent:123-321"]),
        inputs in prop::collection::vec((input(), 0..900_u64), 0..300),
    ) {
        let (mut round, mut now) = (round(code), 0);
        let start = round.position();
        // Real stacks, which unlike a position could be out of order.
        let stack = |peg| (1..=start.disks()).rev().filter(|&disk| start.peg_of(disk) == peg).collect();
        let mut stacks: Vec<Vec<u8>> = (0..=5).map(stack).collect();
        for (input, wait) in inputs {
            now += wait;
            let mut events = Vec::new();
            round.play(input, Waste::Allowed, now, &mut events);
            for event in events {
                if let RoundEvent::Moved { moved, .. } = event {
                    prop_assert_eq!(stacks[usize::from(moved.from)].pop(), Some(moved.disk));
                    stacks[usize::from(moved.to)].push(moved.disk);
                }
            }
            for (peg, stack) in (0..).zip(&stacks) {
                prop_assert!(stack.is_sorted_by(|under, over| under > over));
                prop_assert!(stack.iter().all(|&disk| round.position().peg_of(disk) == peg));
            }
        }
        let counted: i64 = round.log.entries().map(|step| match step.kind {
            EntryKind::Undo => -1,
            EntryKind::Hint => 0,
            _ => 1,
        }).sum();
        prop_assert_eq!(i64::from(round.track().moves()), counted);

        let loaded = restored(&round, now);
        prop_assert_eq!(loaded.is_none(), round.is_won());
        if let Some(loaded) = loaded {
            prop_assert_eq!(loaded.track(), round.track());
            prop_assert_eq!((loaded.final_ms(), loaded.marks()), (round.elapsed(now), round.marks()));
        }
    }
}
