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
        assert_saved(&launch, &folder);
    }
}

#[test]
fn a_campaign_that_a_sync_tool_brought_between_launches_is_joined_once() {
    let other = Folder::default();
    let mut elsewhere = Launch::new(&other);
    elsewhere.player.seed = 5;
    elsewhere.player.win_levels(3, 10);
    elsewhere.save().unwrap();
    for name in ["live-a.json", "live-b.json", "live-b (conflicted copy).json"] {
        let folder = folder_of(1, 10);
        let mut launch = Launch::new(&folder);
        (0..3).for_each(|_| win(&mut launch));
        launch.player.tap("1");
        launch.player.open("11111");
        launch.player.advance(4, 10);
        launch.player.home();
        launch.save().unwrap();
        folder.put(name, other.text("live-a.json"));

        let mut launch = Launch::new(&folder);
        launch.save().unwrap();
        let home = launch.player.home();
        assert_eq!(
            (&home["campaign"]["level"], &home["free"]["resumeMoves"]),
            (&json!(4), &json!(4)),
            "{name}"
        );
        assert_eq!(launch.notice(), "joined");
        assert_eq!(folder.files().contains_key(&format!("joined-1-{name}")), name.contains("conflicted"));
        launch.player.act("erase");
        launch.save().unwrap();
        assert_eq!(Vec::from_iter(folder.files().into_keys()), ["live-a.json", "live-b.json"]);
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
        elsewhere.player.act(opening("free"));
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
    for action in
        [json!("restart"), json!({ "type": "startOver", "target": { "type": "campaign" } }), json!("erase")]
    {
        let (folder, _) = played_folder();
        let mut launch = Launch::new(&folder);
        launch.player.act(opening("campaign"));
        launch.save().unwrap();
        for (name, bytes) in folder.files() {
            folder.put(&name, [&bytes[..], b"\n"].concat());
        }
        launch.player.act(action.clone());
        let state = launch.state();
        launch.save().unwrap();
        assert_eq!((launch.notice(), launch.state()), (Value::Null, state), "{action}");
        assert_saved(&launch, &folder);
    }
}

#[test]
fn a_newer_or_unreadable_save_that_arrives_is_left_alone_until_it_goes() {
    let newer = r#"{ "version": 99, "seq": 9, "data": [] }"#;
    let troubles = [(newer, "newerVersion"), ("unreadable", "unreadable")];
    for ((content, notice), stem) in
        troubles.into_iter().flat_map(|trouble| [(trouble, "live"), (trouble, "history-0001")])
    {
        let (folder, _) = played_folder();
        let (mut launch, before) = (Launch::new(&folder), folder.copy());
        ["a", "b"].into_iter().for_each(|side| folder.put(&format!("{stem}-{side}.json"), content));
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
        second.player.monotonic_ms = second.with_device(Device::tick).unwrap_or(0);
    }
    assert_eq!((second.notice(), second.rounds()), (json!("joined"), 5));
    let view = second.player.act("goHome");
    assert_eq!((&view["home"]["campaign"]["level"], &view["settings"]["theme"]), (&json!(4), &json!("dark")));
    second.save().unwrap();
    assert_saved(&second, &folder);
}

#[test]
fn two_running_games_lose_nothing_to_files_copied_and_deleted_at_random() {
    let mut random = crate::random::Random::default();
    let mut below = |bound: usize| random.next() as usize % bound;
    for case in 0..30 {
        let folders = [Folder::default(), Folder::default()];
        let mut launches = folders.each_ref().map(Launch::new);
        launches[1].player.seed = 5;
        for _ in 0..40 {
            let side = below(2);
            let (launch, folder) = (&mut launches[side], &folders[side]);
            for (name, bytes) in folders[1 - side].files() {
                match below(12) {
                    0 | 1 => folder.put(&name, bytes),
                    2 => folder.put(&name.replace(".json", " (conflict).json"), bytes),
                    3 => drop(folder.0.borrow_mut().files.remove(&name)),
                    _ => {}
                }
            }
            match below(3) {
                0 => launch.player.open(["111", "1111"][below(2)]),
                1 => launch.player.act(opening("campaign")),
                _ => launch.player.open_daily(98 + below(3) as u32),
            };
            launch.player.act(["refresh", "refresh", "restart", "bringBack", "hint"][below(5)]);
            launch.player.advance([1, 3, 40][below(3)], 10);
            launch.player.act("pause");
            let had: Vec<_> = launch.player.game.history().rounds().map(|round| round.id).collect();
            launch.save().unwrap();
            assert!(had.iter().all(|&id| launch.player.game.history().round(id).is_some()), "case {case}");
            assert_saved(launch, folder);
        }
    }
}
