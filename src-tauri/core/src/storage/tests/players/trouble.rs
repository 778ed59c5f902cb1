//! Kills, failed writes, damage and sync tools, on a shared device.

use super::*;

#[test]
fn a_kill_at_any_write_of_a_change_leaves_everyone_else_as_they_were() {
    let (start, lone) = (family(), played_folder().0);
    let changes: [(&Folder, &str, Change); 6] = [
        (&lone, "Di", |launch| drop(launch.add("Di"))),
        (&start, "Di", |launch| drop(launch.add("Di"))),
        (&start, "", |launch| launch.switch("Ann")),
        (&start, "Cy", |launch| drop(launch.remove())),
        (&start, "Ann", |launch| {
            launch.switch("Ann");
            launch.remove();
        }),
        (&start, "Di", |launch| {
            launch.player.preview(file_of_rounds(1, 5));
            launch.change(json!({ "type": "add", "name": "Di", "imports": true }));
        }),
    ];
    for (case, (start, changed, change)) in changes.into_iter().enumerate() {
        let whole = start.copy();
        let mut launch = Launch::new(&whole);
        change(&mut launch);
        launch.save().unwrap();
        let (before, after) = (everyone_in(start), everyone_in(&whole));
        assert!(changed.is_empty() || before.get(changed) != after.get(changed));
        for failure in FAILURES {
            for allowed in 0.. {
                let folder = start.copy();
                folder.0.replace_with(|disk| Disk { allowed: Some(allowed), failure, ..disk.clone() });
                let mut launch = Launch::new(&folder);
                change(&mut launch);
                drop(launch.save());
                let found = everyone_in(&folder);
                assert!(found == before || found == after, "case {case}: {failure:?} after {allowed}");
                if folder.0.borrow().allowed != Some(0) {
                    assert_eq!(found, after);
                    break;
                }
            }
        }
    }
}

#[test]
fn a_removal_that_a_kill_cut_short_is_finished_at_the_next_launch() {
    let folder = family();
    let bo = Launch::new(&folder).id_of("Bo");
    folder.put(&format!("{bo}removed.json"), "");
    folder.0.borrow_mut().files.remove(&format!("{bo}live-a.json"));
    let mut launch = Launch::new(&folder);
    assert_eq!(launch.names(), json!(["Ann", "Cy"]));
    launch.save().unwrap();
    assert!(folder.files().keys().all(|path| !path.starts_with(&bo)));
}

#[test]
fn play_that_could_not_be_saved_before_a_switch_is_saved_once_it_can_be() {
    for is_browser in [false, true] {
        let folder = family();
        let mut launch = Launch::new(&folder);
        let fail = |fails: bool| {
            let mut disk = folder.0.borrow_mut();
            disk.allowed = (fails && !is_browser).then_some(0);
            disk.landing = if fails && is_browser { Landing::Refused } else { Landing::Done };
        };
        fail(true);
        launch.player.win_levels(1, 10);
        launch.add("Di");
        launch.with_device(Device::tick);
        assert!(launch.with_device(|device, game, _| device.has_unsaved_progress(game)));
        assert_eq!(
            (launch.remove()["type"].take(), launch.names()),
            (json!("notSaving"), json!(["Ann", "Bo", "Cy", "Di"]))
        );

        fail(false);
        while let Some(due_ms) = launch.with_device(Device::tick) {
            launch.player.monotonic_ms = due_ms;
        }
        assert!(!launch.with_device(|device, game, _| device.has_unsaved_progress(game)));
        let mut relaunch = Launch::new(&folder.copy());
        assert_eq!(relaunch.name(), "Di");
        relaunch.switch("Cy");
        assert_eq!(relaunch.rounds(), 4);
    }
}

#[test]
fn one_player_s_damaged_files_stop_nobody_else_and_that_player_is_still_listed() {
    let newer = r#"{ "version": 99, "seq": 9, "data": [] }"#;
    let start = family();
    for name in ["Ann", "Bo", "Cy"] {
        for (content, notice) in [("\0\0", "salvaged"), ("unreadable", "unreadable"), (newer, "newerVersion")]
        {
            let (folder, mut expected) = (start.copy(), everyone_in(&start));
            let id = Launch::new(&start).id_of(name);
            ["a", "b"].into_iter().for_each(|side| folder.put(&format!("{id}live-{side}.json"), content));
            let mut found = everyone_in(&folder);
            assert!(expected.remove(name).is_some() && found.remove("").is_some());
            assert_eq!(found, expected);

            let mut launch = Launch::new(&folder);
            assert_eq!(launch.notice(), Value::Null);
            launch.switch("");
            assert_eq!((launch.notice(), launch.rounds() > 0), (json!(notice), true));
            launch.switch(expected.keys().next().unwrap());
            launch.player.win_levels(1, 10);
            launch.save().unwrap();
            assert_eq!(
                (launch.notice(), Launch::new(&folder.copy()).rounds()),
                (Value::Null, launch.rounds())
            );
        }
    }
}

#[test]
fn a_folder_that_cannot_be_opened_is_listed_and_is_whole_once_it_can_be() {
    let folder = family();
    let (before, bo) = (everyone_in(&folder), Launch::new(&folder).id_of("Bo"));
    folder.0.borrow_mut().denied = Some(bo);
    let mut launch = Launch::new(&folder);
    launch.save().unwrap();
    assert_eq!((launch.names(), launch.notice()), (json!(["Ann", "", "Cy"]), Value::Null));
    folder.0.borrow_mut().denied = None;
    launch.save().unwrap();
    assert_eq!((launch.names(), everyone_in(&folder)), (json!(["Ann", "Bo", "Cy"]), before));
}

#[test]
fn a_player_who_was_opened_while_their_save_could_not_be_read_keeps_their_name_and_colour() {
    for name in ["Ann", "Bo"] {
        let folder = family();
        let (mut launch, files) = (Launch::new(&folder), folder.files());
        let (players, id) = (launch.players(), launch.id_of(name));
        ["a", "b"].into_iter().for_each(|side| folder.put(&format!("{id}live-{side}.json"), "unreadable"));
        launch.change(json!({ "type": "switch", "id": id }));
        assert_eq!((launch.name(), launch.notice()), (json!(""), json!("unreadable")));
        folder.0.borrow_mut().files = files;
        launch.save().unwrap();
        assert_eq!((launch.players(), Launch::new(&folder.copy()).players()), (players.clone(), players));
    }
}

#[test]
fn play_from_before_the_folder_could_be_read_goes_to_whoever_played_last() {
    let folder = family();
    let (mut before, players) = (everyone_in(&folder), Launch::new(&folder).players());
    folder.0.borrow_mut().denied = Some(String::new());
    let mut launch = Launch::new(&folder);
    launch.player.open("11");
    launch.player.win(10);
    launch.player.open("11111");
    launch.player.advance(2, 10);
    drop(launch.save());
    folder.0.borrow_mut().denied = None;
    launch.save().unwrap();
    launch.player.home();
    launch.save().unwrap();
    assert_eq!((launch.name(), launch.rounds(), launch.players()), (json!("Cy"), 4, players));
    before.insert("Cy".to_owned(), launch.progress());
    assert_eq!(everyone_in(&folder), before);
}

#[test]
fn a_player_keeps_their_name_and_place_when_both_copies_are_cut_short() {
    let folder = family();
    let (players, bo) = (Launch::new(&folder).players(), Launch::new(&folder).id_of("Bo"));
    for path in ["a", "b"].map(|side| format!("{bo}live-{side}.json")) {
        let text = folder.text(&path);
        folder.put(&path, &text[..text.find("campaignRound").unwrap()]);
    }
    assert_eq!(Launch::new(&folder).players(), players);
}

#[test]
fn a_conflict_copy_joins_only_its_own_player() {
    let start = family();
    for name in ["Ann", "Bo", "Cy"] {
        let (folder, elsewhere) = (start.copy(), start.copy());
        let mut other_device = Launch::new(&elsewhere);
        other_device.switch(name);
        other_device.player.open("11111");
        other_device.player.advance(4, 10);
        other_device.player.home();
        other_device.rename("Renamed");
        other_device.save().unwrap();
        let id = other_device.id_of("Renamed");
        folder
            .put(&format!("{id}live-a (conflicted copy).json"), elsewhere.text(&format!("{id}live-a.json")));

        let mut launch = Launch::new(&folder);
        launch.save().unwrap();
        for each in ["Ann", "Bo", "Cy"].into_iter().filter(|&each| each != name) {
            launch.switch(each);
            assert_eq!((launch.notice(), &launch.progress()), (Value::Null, &everyone_in(&start)[each]));
        }
        launch.change(json!({ "type": "switch", "id": id }));
        assert_eq!((launch.notice(), launch.name()), (json!("joined"), json!("Renamed")));
        assert_eq!(launch.player.open("11111")["moves"], 4);
    }
}

#[test]
fn players_that_a_sync_tool_brings_or_takes_show_without_a_relaunch() {
    let (folder, family) = (played_folder().0, family());
    let mut launch = Launch::new(&folder);
    family
        .files()
        .into_iter()
        .filter(|(path, _)| path.contains('/'))
        .for_each(|(path, bytes)| folder.put(&path, bytes));
    launch.save().unwrap();
    assert_eq!(launch.names(), json!(["", "Bo", "Cy"]));
    folder.0.borrow_mut().files.retain(|path, _| !path.contains('/'));
    launch.save().unwrap();
    assert_eq!((launch.names(), launch.name()), (json!([""]), Value::Null));
}
