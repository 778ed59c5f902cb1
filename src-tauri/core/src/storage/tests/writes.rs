use hanoi_puzzle::Position;

use super::*;

#[test]
fn a_relaunch_brings_everything_back_and_rewrites_nothing() {
    let (folder, saved) = played_folder();
    let mut launch = Launch::new(&folder);
    assert_eq!((launch.state(), launch.notice()), (saved, Value::Null));
    launch.save().unwrap();
    assert_eq!(folder.0.borrow().written, [""; 0]);
    launch.player.act(opening("free"));
    assert_eq!(launch.player.act("redo")["round"]["position"], "1132");
}

fn assert_all_or_nothing(change: impl Fn(&mut Player)) {
    assert_all_or_nothing_from(&played_folder().0, change);
}

#[test]
fn a_move_survives_a_failure_at_any_step() {
    assert_all_or_nothing(|player| {
        player.act(opening("free"));
        player.tap("13");
    });
}

#[test]
fn a_win_is_recorded_exactly_once_whichever_write_fails() {
    for open in [opening("free"), opening("campaign")] {
        assert_all_or_nothing(|player| {
            player.act(open.clone());
            player.win(10);
        });
    }
    assert_all_or_nothing(|player| {
        player.open_daily(98);
        player.win(10);
    });
}

#[test]
fn a_new_chunk_survives_a_failure_at_any_step() {
    assert_all_or_nothing(|player| {
        for _ in 0..205 {
            player.open("1");
            player.win(10);
        }
    });
}

#[test]
fn erasing_is_all_or_nothing_and_keeps_settings() {
    assert_all_or_nothing(|player| {
        player.act("erase");
        player.open("1");
        player.win(10);
        assert_eq!(player.game.history().records().count(), 1);
        assert_eq!(player.act("refresh")["settings"]["theme"], "light");
    });
}

#[test]
fn a_move_writes_one_small_file_however_long_the_history() {
    let folder = Folder::default();
    let mut launch = Launch::new(&folder);
    for number in 1..=100 {
        launch.player.open_daily(number);
        launch.player.act("hint");
        for _ in 0..6 {
            launch.player.open("1");
            launch.player.win(10);
        }
        launch.save().unwrap();
    }
    let relaunched = folder.copy();
    let (mut device, game) = Device::open(relaunched.clone());
    assert!(!device.has_short_history());
    assert_eq!(game.lock().unwrap().history().round_count(), 0);
    device.load_history(&game);
    assert_eq!(state(&game.lock().unwrap(), 0), launch.state());

    let mut launch = Launch::new(&relaunched);
    launch.player.open("111");
    launch.player.tap("13");
    launch.save().unwrap();
    let written = relaunched.0.borrow().written.clone();
    assert!(
        matches!(&written[..], [name] if name.starts_with("live-") && relaunched.text(name).len() < 1_000),
        "{written:?}"
    );
}

#[test]
fn twenty_puzzles_keep_their_rounds_across_a_relaunch() {
    let folder = Folder::default();
    let mut launch = Launch::new(&folder);
    let codes: Vec<String> = Position::all(3, 3).take(20).map(|start| format!("1{start}")).collect();
    for code in &codes {
        launch.player.open(code);
        launch.player.advance(2, 10);
        launch.player.act("restart");
        launch.player.advance(1, 10);
    }
    launch.player.open(&codes[0]);
    launch.save().unwrap();
    let mut relaunch = Launch::new(&folder);
    assert_eq!(relaunch.state(), launch.state());
    assert_eq!(relaunch.player.act(opening("free"))["round"]["dropped"]["puzzle"]["code"], codes[19]);
    for code in &codes {
        assert_eq!(relaunch.player.open(code)["moves"], 1);
        assert_eq!(relaunch.player.act("undoRestart")["round"]["moves"], 2);
    }
}

#[test]
fn a_small_import_is_all_or_nothing() {
    assert_all_or_nothing(|player| drop(player.import(file_of_rounds(1, 150))));
}

#[test]
fn a_first_launch_on_a_full_disk_leaves_no_damage() {
    for failure in [Failure::Emptied, Failure::CutShort, Failure::Zeroed] {
        for allowed in [0, 1] {
            let folder = Folder::default();
            folder.0.replace(Disk { allowed: Some(allowed), failure, ..Disk::default() });
            assert!(Launch::new(&folder).save().is_err());
            let with_room = folder.copy();
            let mut relaunch = Launch::new(&with_room);
            relaunch.save().unwrap();
            assert_eq!(relaunch.notice(), Value::Null, "{failure:?} after {allowed}");
            assert_eq!(Vec::from_iter(with_room.files().into_keys()), ["live-a.json", "live-b.json"]);
        }
    }
}
