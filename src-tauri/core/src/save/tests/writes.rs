use super::*;

#[test]
fn a_relaunch_brings_everything_back_and_rewrites_nothing() {
    let (folder, saved) = played_folder();
    let mut launch = Launch::new(&folder);
    assert_eq!((launch.state(), launch.notice()), (saved, Value::Null));
    launch.save().unwrap();
    assert_eq!(folder.0.borrow().written, [""; 0]);
    launch.player.act("openFree");
    assert_eq!(launch.player.act("redo")["round"]["position"], "1132");
}

#[test]
fn the_released_format_opens_whole() {
    let folder = Folder::default();
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/saves/v1")).unwrap() {
        let entry = entry.unwrap();
        folder.put(entry.file_name().to_str().unwrap(), std::fs::read(entry.path()).unwrap());
    }
    let mut launch = Launch::new(&folder);
    assert_eq!(launch.notice(), Value::Null);
    let (records, home) = (launch.player.records(), launch.player.home());
    assert_eq!(records["top"][0]["name"], "<b>Zoë</b> 龍");
    assert_eq!((&records["clears"], &records["bests"][0]["moves"]), (&json!(1), &json!(7)));
    assert_eq!((&home["campaign"]["level"], &home["lessonsDone"]), (&json!(2), &json!([1])));
    assert_eq!(launch.player.act("refresh")["settings"]["theme"], "light");
    assert_eq!(launch.player.act("openFree")["round"]["position"], "1112");
    assert_eq!(launch.player.act("redo")["round"]["marks"]["hint"], true);
    assert_eq!(launch.player.open_daily(1)["marks"]["hint"], true);
    assert_playable(&mut launch.player);
}

/// Fails each write of a save in turn, in every way, and relaunches from what is left.
fn assert_all_or_nothing(change: impl Fn(&mut Player)) {
    let (start, before) = played_folder();
    for failure in
        [Failure::Untouched, Failure::Emptied, Failure::CutShort, Failure::Zeroed, Failure::Unsynced]
    {
        for allowed in 0.. {
            let folder = start.copy();
            let mut launch = Launch::new(&folder);
            change(&mut launch.player);
            let after = launch.state();
            folder.0.replace_with(|disk| Disk { allowed: Some(allowed), failure, ..disk.clone() });
            if launch.save().is_ok() {
                assert!(allowed > 0);
                break;
            }
            let has_begun = allowed > 0 || matches!(failure, Failure::Unsynced);
            let killed = folder.copy();
            for _relaunch in 0..2 {
                let mut relaunch = Launch::new(&killed);
                assert_eq!(
                    &relaunch.state(),
                    if has_begun { &after } else { &before },
                    "{failure:?} after {allowed}"
                );
                assert!([Value::Null, json!("recovered")].contains(&relaunch.notice()));
                relaunch.save().unwrap();
            }

            // Without a kill, play goes on, and saving resumes when it can.
            assert!(launch.save().is_err());
            assert_eq!(launch.notice(), "notSaving");
            folder.0.borrow_mut().allowed = None;
            launch.save().unwrap();
            assert_eq!((launch.notice(), Launch::new(&folder.copy()).state()), (Value::Null, after));
        }
    }
}

#[test]
fn a_move_survives_a_failure_at_any_step() {
    assert_all_or_nothing(|player| {
        player.act("openFree");
        player.tap("13");
    });
}

#[test]
fn a_win_is_recorded_exactly_once_whichever_write_fails() {
    for open in ["openFree", "openCampaign"] {
        assert_all_or_nothing(|player| {
            player.act(open);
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
        assert_eq!(player.game.history.records().count(), 1);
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
    let (mut storage, game) = Storage::open(relaunched.clone());
    assert_eq!(game.lock().unwrap().history.round_count(), 0);
    storage.load_history(&game);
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
fn a_second_process_writes_only_if_the_first_left_everything_as_it_was() {
    for first_plays_on in [false, true] {
        let (folder, _) = played_folder();
        let mut first = Launch::new(&folder);
        folder.0.borrow_mut().is_taken = true;
        let mut second = Launch::new(&folder);
        second.player.open("11");
        second.save().unwrap();
        assert_eq!((second.notice(), folder.0.borrow().written.len()), (json!("otherWindow"), 0));

        if first_plays_on {
            first.player.open("11111");
            first.save().unwrap();
        }
        folder.0.borrow_mut().is_taken = false;
        second.save().unwrap();
        assert_eq!(second.notice() == "otherWindow", first_plays_on);
        assert_eq!(
            Launch::new(&folder.copy()).state(),
            if first_plays_on { first.state() } else { second.state() }
        );
    }
}
