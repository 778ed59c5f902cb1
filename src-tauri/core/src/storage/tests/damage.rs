use super::*;
use crate::random::Random;

const FILES: [&str; 4] = ["live-a.json", "live-b.json", "history-0001-a.json", "history-0001-b.json"];

fn both(folder: &Folder, stem: &str, change: impl Fn(String) -> Vec<u8>) {
    for side in ["a", "b"] {
        let name = format!("{stem}-{side}.json");
        folder.put(&name, change(folder.text(&name)));
    }
}

#[test]
fn one_copy_cut_at_any_byte_costs_nothing() {
    let (start, saved) = played_folder();
    for name in FILES {
        let whole = start.text(name).into_bytes();
        for length in 0..whole.len() {
            let folder = start.copy();
            folder.put(name, &whole[..length]);
            let mut launch = Launch::new(&folder);
            assert_eq!(
                (&launch.state(), launch.notice()),
                (&saved, json!("recovered")),
                "{name} at {length}"
            );
        }
    }
}

#[test]
fn both_copies_cut_at_any_byte_keep_every_whole_part() {
    let (start, saved) = played_folder();
    for stem in ["live", "history-0001"] {
        let mut kept = Vec::new();
        for length in 0..start.text(&format!("{stem}-a.json")).len() {
            let folder = start.copy();
            both(&folder, stem, |text| text.as_bytes()[..length].to_vec());
            let mut launch = Launch::new(&folder);
            assert_eq!(launch.notice(), "salvaged");
            assert!(launch.state().iter().all(is_valid));
            kept.push(launch.state().iter().filter(|part| saved.contains(part)).count());
        }
        assert!(kept.is_sorted() && kept[0] < saved.len() && kept.last() == Some(&saved.len()));
    }
}

#[test]
fn a_damaged_copy_is_kept_aside_and_mended() {
    let (start, saved) = played_folder();
    for name in FILES {
        let impossible = start.text(name).replace("\"steps\":\"", "\"steps\":\"11:0 ");
        for damage in ["", "\0\0\0\0", "{}", "unreadable", &impossible] {
            let folder = start.copy();
            folder.put(name, damage);
            Launch::new(&folder).save().unwrap();
            assert_eq!(folder.text(&format!("damaged-1-{name}")), damage);
            let mut relaunch = Launch::new(&folder);
            assert_eq!((&relaunch.state(), relaunch.notice()), (&saved, Value::Null));
        }
    }
}

#[test]
fn bad_rounds_cost_neither_the_streak_nor_the_levels_won() {
    let (folder, _) = played_folder();
    for stem in ["live", "history-0001"] {
        both(&folder, stem, |text| text.replace("\"steps\":\"", "\"steps\":\"11:0 ").into());
    }
    let mut launch = Launch::new(&folder);
    let home = launch.player.home();
    assert_eq!((&home["daily"]["streak"]["current"], &home["campaign"]["level"]), (&json!(1), &json!(2)));
    assert_eq!((&home["free"]["resumeMoves"], launch.notice()), (&Value::Null, json!("salvaged")));
}

#[test]
fn losing_the_only_copy_is_never_called_harmless() {
    for stem in ["live", "history-0001"] {
        let (folder, _) = played_folder();
        folder.put(&format!("{stem}-a.json"), [0; 900]);
        folder.0.borrow_mut().files.remove(&format!("{stem}-b.json"));
        assert_eq!(Launch::new(&folder).notice(), "salvaged");
    }
}

#[test]
fn missing_files_are_told_once() {
    for (stem, notice) in [("history", "historyMissing"), ("live", "salvaged")] {
        let (folder, _) = played_folder();
        folder.0.borrow_mut().files.retain(|name, _| !name.starts_with(stem));
        let mut launch = Launch::new(&folder);
        assert_eq!(launch.notice(), notice);
        launch.save().unwrap();
        assert_eq!(Launch::new(&folder).notice(), Value::Null);
    }
}

#[test]
fn a_newer_or_unreadable_save_is_never_written_over() {
    let newer = r#"{ "version": 99, "seq": 9, "data": { "new": true } }"#;
    let cases = FILES.map(|name| (vec![name], newer, "newerVersion"));
    for (names, content, notice) in
        cases.into_iter().chain([(FILES[..2].to_vec(), "unreadable", "unreadable")])
    {
        let (folder, _) = played_folder();
        names.iter().for_each(|name| folder.put(name, content));
        let before = folder.files();
        let mut launch = Launch::new(&folder);
        assert_playable(&mut launch.player);
        launch.player.act("erase");
        assert_eq!(launch.player.events, [json!({ "type": "eraseRefused" })]);
        launch.save().unwrap();
        assert_eq!((launch.notice(), folder.files()), (json!(notice), before));
    }
}

#[test]
fn mutated_saves_load_only_possible_states() {
    let (start, _) = played_folder();
    let mut random = Random::default();
    for round in 0..600 {
        let (folder, stem) = (start.copy(), ["live", "history-0001"][round % 2]);
        let mutated = mutate(start.text(&format!("{stem}-a.json")).as_bytes(), &mut random);
        both(&folder, stem, |_| mutated.clone());
        let mut launch = Launch::new(&folder);
        launch.save().unwrap();
        assert_playable(&mut launch.player);
    }
}

/// Android's backup leaves out each second copy that holds the same as the first.
#[test]
fn a_backup_with_one_copy_of_the_history_is_whole() {
    let (folder, state) = played_folder();
    let after_seq = |name| folder.text(name).split_once(r#","data":"#).unwrap().1.to_owned();
    assert_eq!(after_seq("history-0001-a.json"), after_seq("history-0001-b.json"));
    folder.0.borrow_mut().files.remove("history-0001-b.json");

    let mut launch = Launch::new(&folder);
    assert_eq!((launch.state(), launch.notice()), (state, Value::Null));
    launch.save().unwrap();
    assert_eq!(after_seq("history-0001-a.json"), after_seq("history-0001-b.json"));
}
