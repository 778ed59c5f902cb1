//! The save driver, under a host that does just what `tick` asks.

use super::*;

struct Driven {
    launch: Launch,
    folder: Folder,
    due_ms: Option<u64>,
    /// When the folder was written, or a write failed.
    saves_ms: Vec<u64>,
}

impl Driven {
    /// Settled on the home screen, at 0 on the clock that `saves_ms` uses.
    fn new() -> Self {
        let (folder, _) = played_folder();
        let mut driven = Self { launch: Launch::new(&folder), folder, due_ms: None, saves_ms: Vec::new() };
        driven.tick();
        driven.wait(Self::SETTLING_MS);
        driven
    }

    const SETTLING_MS: u64 = 1_000;

    fn tick(&mut self) {
        self.due_ms = self.launch.with_device(Device::tick);
        if !std::mem::take(&mut self.folder.0.borrow_mut().written).is_empty() {
            self.saves_ms.push(self.launch.player.monotonic_ms - Self::SETTLING_MS);
        }
    }

    fn act(&mut self, action: impl Into<Value>) {
        self.launch.player.act(action);
        self.tick();
    }

    fn wait(&mut self, ms: u64) {
        let until_ms = self.launch.player.monotonic_ms + ms;
        while let Some(due_ms) = self.due_ms.filter(|&due_ms| due_ms <= until_ms) {
            self.launch.player.wait(due_ms - self.launch.player.monotonic_ms);
            self.tick();
        }
        self.launch.player.wait(until_ms - self.launch.player.monotonic_ms);
    }
}

#[test]
fn a_change_is_saved_after_its_answer_and_then_nothing_is_due() {
    let mut driven = Driven::new();
    driven.act("refresh");
    assert_eq!(driven.due_ms, None);
    driven.act(json!({ "type": "changeDisks", "by": 1 }));
    driven.wait(60_000);
    assert_eq!((&driven.saves_ms[..], driven.due_ms), (&[8][..], None));
}

#[test]
fn fast_play_is_saved_ten_times_a_second_and_a_running_clock_every_two() {
    let mut driven = Driven::new();
    driven.act(opening("free"));
    for action in ["redo", "undo"].repeat(15) {
        driven.act(action);
        driven.wait(10);
    }
    driven.wait(4_500);
    assert_eq!(driven.saves_ms, [8, 108, 208, 308, 2_308, 4_308]);
    driven.act("pause");
    driven.wait(60_000);
    assert_eq!((&driven.saves_ms[6..], driven.due_ms), (&[4_808][..], None));
    assert_eq!(Launch::new(&driven.folder.copy()).state(), driven.launch.state());
}

#[test]
fn a_failed_save_is_tried_every_two_seconds_and_told_again_only_if_it_comes_back() {
    let mut driven = Driven::new();
    for by in [1, -1] {
        driven.folder.0.borrow_mut().allowed = Some(0);
        driven.act(json!({ "type": "changeDisks", "by": by }));
        driven.wait(10);
        assert_eq!(driven.launch.player.act("refresh")["notice"]["fault"], json!({ "type": "diskFull" }));
        driven.launch.player.act("dismissNotice");
        driven.wait(2_000);
        assert_eq!(driven.launch.notice(), Value::Null);
        driven.folder.0.borrow_mut().allowed = None;
        driven.wait(7_990);
        assert_eq!(driven.due_ms, None);
    }
    assert_eq!(driven.saves_ms[..3], [8, 2_008, 4_008]);
}

#[test]
fn a_damaged_copy_is_mended_with_no_action() {
    let (folder, _) = played_folder();
    folder.put("history-0001-a.json", "");
    let mut launch = Launch::new(&folder);
    launch.player.monotonic_ms = launch.with_device(Device::tick).unwrap();
    assert_eq!(launch.with_device(Device::tick), None);
    assert_eq!(Launch::new(&folder).notice(), Value::Null);
}

#[test]
fn a_kill_in_a_run_of_rush_gives_back_under_a_quarter_second_and_takes_none() {
    let mut driven = Driven::new();
    driven.launch.player.open_rush(true);
    driven.launch.player.rush(2, 100);
    driven.launch.player.slip();
    driven.launch.player.advance(1, 100);
    driven.tick();
    for wait_ms in [120, 1_999, 777, 60_001] {
        driven.wait(wait_ms);
        let mut killed = driven.launch.player.round();
        let mut resumed = Launch::new(&driven.folder.copy()).player.open_rush(true);
        let [before_ms, after_ms] = [&mut killed, &mut resumed].map(|round| {
            round["timeMs"].take();
            round["mode"]["leftMs"].take().as_u64().unwrap()
        });
        assert!((before_ms..=before_ms + 200).contains(&after_ms), "{before_ms} became {after_ms}");
        assert_eq!(resumed, killed);
    }
}

#[test]
fn a_run_whose_time_ran_out_unseen_has_ended_at_the_next_launch_and_is_recorded_once() {
    let mut driven = Driven::new();
    driven.launch.player.open_rush(true);
    driven.launch.player.rush(2, 100);
    driven.tick();
    driven.wait(200_000);
    let run = Launch::new(&driven.folder.copy()).player.open_rush(true)["mode"]["result"]["run"].take();
    assert_eq!(json!([run["solved"], run["timeMs"]]), json!([2, 180_000]));

    driven.act("refresh");
    driven.wait(100);
    let timed = Launch::new(&driven.folder.copy()).player.ask(json!({ "type": "rush" }))["forms"][0].take();
    assert_eq!(
        json!([timed["bests"][0]["id"], timed["bests"][1], timed["waiting"]]),
        json!([run["id"], null, null])
    );
}

#[test]
fn play_that_cannot_be_saved_is_known_to_be_at_risk_until_it_is_saved() {
    let mut driven = Driven::new();
    driven.folder.0.borrow_mut().landing = Landing::Refused;
    driven.act(opening("free"));
    driven.wait(10);
    assert!(!driven.launch.player.game.has_unsaved_progress(), "a board was only looked at");

    driven.launch.player.win(10);
    driven.act("dismissNotice");
    driven.wait(10);
    let view = driven.launch.player.act("refresh");
    assert_eq!(json!([view["notice"], view["notSaving"]["type"]]), json!([null, "notSaving"]));
    assert!(driven.launch.player.game.has_unsaved_progress());

    driven.folder.0.borrow_mut().landing = Landing::Done;
    driven.tick();
    assert_eq!(driven.launch.player.act("refresh")["notSaving"], Value::Null);
    assert!(!driven.launch.player.game.has_unsaved_progress());
}
