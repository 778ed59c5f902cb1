//! Imports that are too large for one write.

use super::*;

fn importing(launch: &mut Launch) -> Value {
    launch.player.act("refresh")["importing"].take()
}

/// Goes on to the next save, and gives the files that it wrote.
fn next_save(launch: &mut Launch, folder: &Folder) -> Vec<String> {
    while folder.0.borrow().written.is_empty() {
        launch.player.monotonic_ms = launch.with_device(Device::tick).unwrap_or(launch.player.monotonic_ms);
    }
    std::mem::take(&mut folder.0.borrow_mut().written)
}

#[test]
fn play_is_saved_between_the_chunks_of_an_import_and_progress_is_shown() {
    let (folder, _) = played_folder();
    let mut launch = Launch::new(&folder);
    launch.player.import(file_of_rounds(1, 2_000));
    let mut percentages = Vec::new();
    while let Some(percent) = importing(&mut launch)["percent"].as_u64() {
        percentages.push(percent);
        launch.player.open("11");
        let id = launch.player.win(10)["id"].take();
        let written = next_save(&mut launch, &folder);
        assert!(written[0].starts_with("live-") && written.len() <= 8, "{written:?}");
        assert!(folder.text(&written[0]).len() < 3_000);
        let mut killed = Launch::new(&folder.copy());
        assert_eq!(killed.player.ask(json!({ "type": "history", "page": 0 }))["items"][0]["id"], id);
        assert_eq!(killed.notice() == "interrupted", killed.rounds() < launch.rounds());
    }
    assert!(
        percentages.len() >= 10 && percentages.is_sorted() && percentages.last() > Some(&80),
        "{percentages:?}"
    );
    assert_eq!(Launch::new(&folder.copy()).state(), launch.state());
}

#[test]
fn an_import_that_was_cut_off_is_told_once_and_importing_again_completes_it() {
    let file = file_of_rounds(1, 500);
    for failure in [Failure::Untouched, Failure::CutShort] {
        for allowed in 1..9 {
            let (folder, _) = played_folder();
            let mut launch = Launch::new(&folder);
            launch.player.import(&file);
            folder.0.replace_with(|disk| Disk { allowed: Some(allowed), failure, ..disk.clone() });
            assert!(launch.save().is_err());
            let killed = folder.copy();
            let mut relaunch = Launch::new(&killed);
            assert_eq!(relaunch.notice(), "interrupted", "{failure:?} after {allowed}");
            relaunch.player.import(&file);
            relaunch.save().unwrap();
            let mut again = Launch::new(&killed);
            assert_eq!((again.notice(), again.state()), (Value::Null, launch.state()));
        }
    }
}

#[test]
fn an_import_is_not_called_done_until_it_is_saved() {
    let troubles: [fn(&mut Disk); 3] = [
        |disk| disk.allowed = Some(0),
        |disk| disk.is_taken = true,
        |disk| drop(disk.files.insert("live-a.json".to_owned(), br#"{"version":99}"#.into())),
    ];
    for trouble in troubles {
        let folder = Folder::default();
        trouble(&mut folder.0.borrow_mut());
        let mut launch = Launch::new(&folder);
        launch.player.import(file_of_rounds(1, 3));
        assert!(importing(&mut launch).is_object());
        drop(launch.save());
        assert_eq!(importing(&mut launch), json!({ "type": "notSaved" }));
        folder.0.replace(Disk::default());
        launch.save().unwrap();
        assert_eq!((importing(&mut launch), Launch::new(&folder).rounds()), (Value::Null, 3));
    }
}

#[test]
fn where_writes_land_later_an_import_is_done_only_once_they_have() {
    let (folder, _) = played_folder();
    let mut launch = Launch::new(&folder);
    launch.player.import(file_of_rounds(1, 3));
    for (landing, state, notice) in [
        (Landing::UnderWay, json!("saving"), Value::Null),
        (Landing::Refused, json!("notSaved"), json!("notSaving")),
        (Landing::Done, Value::Null, Value::Null),
    ] {
        folder.0.borrow_mut().landing = landing;
        while let Some(due_ms) = launch.with_device(Device::tick) {
            launch.player.monotonic_ms = due_ms;
        }
        assert_eq!(launch.player.game.has_unsaved_progress(), !state.is_null(), "{landing:?}");
        assert_eq!((importing(&mut launch)["type"].take(), launch.notice()), (state, notice), "{landing:?}");
    }
}
