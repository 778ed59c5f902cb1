//! The folder is changed from outside while the game runs.

use super::*;

fn folder_of(first: usize, rounds: usize) -> Folder {
    let folder = Folder::default();
    let mut launch = Launch::new(&folder);
    launch.player.import(file_of_rounds(first, rounds));
    launch.save().unwrap();
    folder.copy()
}

fn replace(folder: &Folder, with: &Folder) {
    folder.0.borrow_mut().files = with.files();
}

fn win(launch: &mut Launch) {
    launch.player.open("11");
    launch.player.win(10);
    launch.save().unwrap();
}

/// A relaunch finds just what this run has, and no trouble.
fn assert_saved(launch: &Launch, folder: &Folder) {
    let mut relaunch = Launch::new(&folder.copy());
    assert_eq!((relaunch.notice(), relaunch.state()), (Value::Null, launch.state()));
}

#[test]
fn whatever_is_deleted_is_written_again() {
    for (gone, notice) in
        [("", json!("rewritten")), ("history-0004", json!("rewritten")), ("live", Value::Null)]
    {
        let folder = folder_of(1, 651);
        let mut launch = Launch::new(&folder);
        for rounds in [652, 653] {
            folder.0.borrow_mut().files.retain(|name, _| !name.starts_with(gone));
            win(&mut launch);
            assert_eq!((launch.rounds(), &launch.notice()), (rounds, &notice), "{gone}");
            assert_saved(&launch, &folder);
            launch.player.act("dismissNotice");
        }
    }
}

#[test]
fn a_backup_put_in_its_place_is_joined_and_told() {
    let (folder, backup) = (folder_of(1, 651), folder_of(1_000, 900));
    let mut elsewhere = Launch::new(&backup);
    play_a_little(&mut elsewhere.player);
    elsewhere.save().unwrap();
    let mut launch = Launch::new(&folder);
    replace(&folder, &backup);
    win(&mut launch);
    assert_eq!((launch.rounds(), launch.notice()), (651 + 900 + 2 + 1, json!("joined")));
    assert_eq!(launch.player.home()["campaign"]["level"], 2);
    assert_eq!(launch.player.open("1111")["position"], "1112");
    assert_eq!(launch.player.act("undoRestart")["round"]["position"], "1112");
    assert_eq!(launch.player.open_daily(98)["marks"]["hint"], true);
    launch.save().unwrap();
    assert_saved(&launch, &folder);
}

#[test]
fn any_one_file_from_elsewhere_is_read_before_it_is_written_over() {
    let other = Folder::default();
    let mut elsewhere = Launch::new(&other);
    elsewhere.player.seed = 5;
    elsewhere.player.win_levels(2, 10);
    elsewhere.save().unwrap();
    for (name, bytes) in other.files() {
        for is_playing in [false, true] {
            let folder = folder_of(1, 10);
            let mut launch = Launch::new(&folder);
            (0..5).for_each(|_| win(&mut launch));
            folder.put(&name, bytes.clone());
            launch.player.open("11");
            launch.player.win(10);
            launch.player.open("111");
            launch.player.advance(usize::from(is_playing), 10);
            launch.save().unwrap();
            let expected = if name.starts_with("live") { (16, json!(3)) } else { (18, json!(1)) };
            assert_eq!(
                (launch.rounds(), launch.player.home()["campaign"]["level"].take()),
                expected,
                "{name}"
            );
            launch.save().unwrap();
            assert_saved(&launch, &folder);
        }
    }
}

#[test]
fn history_that_a_sync_tool_brought_between_launches_is_kept() {
    let theirs = folder_of(100, 5).text("history-0001-a.json");
    for name in [
        "history-0001-a.json",
        "history-0001-a.sync-conflict-20261226-101500-ABCDEFG.json",
        "history-0001-a (conflicted copy).json",
    ] {
        let folder = folder_of(1, 10);
        folder.put(name, theirs.clone());
        let mut launch = Launch::new(&folder);
        win(&mut launch);
        assert_eq!(launch.rounds(), 16, "{name}");
        folder.0.borrow_mut().files.remove(name);
        assert_saved(&launch, &folder);
    }
}

#[test]
fn the_round_on_the_board_goes_on_unless_it_was_played_further_elsewhere() {
    let folder = Folder::default();
    let mut launch = Launch::new(&folder);
    launch.player.open("11111");
    launch.player.advance(3, 10);
    launch.save().unwrap();
    for (restarts, moves, held) in [(true, 3, json!(3)), (false, 12, Value::Null)] {
        let synced = folder.copy();
        let mut elsewhere = Launch::new(&synced);
        elsewhere.player.act("openFree");
        elsewhere.player.act(if restarts { "restart" } else { "refresh" });
        elsewhere.player.advance(9, 10);
        elsewhere.save().unwrap();
        replace(&folder, &synced);
        launch.player.act("putBack");
        launch.player.tap("1");
        launch.save().unwrap();
        let round = launch.player.round();
        assert_eq!(
            (&round["moves"], &round["held"], &round["running"]),
            (&json!(moves), &held, &json!(restarts))
        );
        assert_eq!((&round["paused"], &round["dropped"]["moves"]), (&json!(!restarts), &json!(9)));
    }
}

#[test]
fn files_that_were_only_touched_undo_no_restart_or_erasure_and_tell_nothing() {
    for action in ["restart", "startOver", "erase"] {
        let (folder, _) = played_folder();
        let mut launch = Launch::new(&folder);
        launch.player.act("openCampaign");
        launch.save().unwrap();
        for (name, bytes) in folder.files() {
            folder.put(&name, [&bytes[..], b"\n"].concat());
        }
        launch.player.act(action);
        let state = launch.state();
        launch.save().unwrap();
        assert_eq!((launch.notice(), launch.state()), (Value::Null, state), "{action}");
        assert_saved(&launch, &folder);
    }
}

#[test]
fn a_newer_or_unreadable_save_that_arrives_is_left_alone_until_it_goes() {
    let newer = r#"{ "version": 99, "seq": 9, "data": [] }"#;
    for (content, notice) in [(newer, "newerVersion"), ("unreadable", "unreadable")] {
        let (folder, _) = played_folder();
        let (mut launch, before) = (Launch::new(&folder), folder.copy());
        ["live-a.json", "live-b.json"].into_iter().for_each(|name| folder.put(name, content));
        let arrived = folder.files();
        win(&mut launch);
        assert_eq!((launch.notice(), folder.files()), (json!(notice), arrived));
        replace(&folder, &before);
        win(&mut launch);
        assert_eq!((launch.notice(), launch.rounds()), (Value::Null, 4));
        assert_saved(&launch, &folder);
    }
}

#[test]
fn a_second_window_waits_for_the_first_and_then_saves_what_both_played() {
    let (folder, _) = played_folder();
    let mut first = Launch::new(&folder);
    folder.0.borrow_mut().is_taken = true;
    let mut second = Launch::new(&folder);
    second.player.seed = 5;
    win(&mut second);
    assert_eq!((second.notice(), folder.0.borrow().written.len()), (json!("otherWindow"), 0));
    first.player.act(json!({ "type": "set", "setting": { "name": "theme", "value": "dark" } }));
    first.player.win_levels(2, 10);
    first.save().unwrap();

    // With no further action in it.
    for is_taken in [true, true, false] {
        folder.0.borrow_mut().is_taken = is_taken;
        second.player.monotonic_ms = second.with_storage(Storage::tick).unwrap_or(0);
    }
    assert_eq!((second.notice(), second.rounds()), (json!("joined"), 5));
    let view = second.player.act("goHome");
    assert_eq!((&view["home"]["campaign"]["level"], &view["settings"]["theme"]), (&json!(4), &json!("dark")));
    second.save().unwrap();
    assert_saved(&second, &folder);
}
