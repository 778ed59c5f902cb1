//! What a later version adds to format 3 is no damage, and is not lost here.

use super::*;
use crate::testing::told;

const NEW_PART: &str = r#"{"duel":{"rival":"Zoë","splits":[1.5,{"freeRound":null}]}}"#;
const NEW_RECORD: &str = r#"{"record":{"riddle":{"number":7}}}"#;
const NEW_TOY: &str = r#"{"keptFreeRound":{"id":"1","marks":{"hint":false,"solve":false},"puzzle":"stilts:111","steps":"","timeMs":0}}"#;
const NEW_STEP: &str =
    r#"{"openStep":{"current":null,"dropped":null,"flawed":false,"step":"stilts-1","task":2}}"#;
const NEW_IN_LIVE: [&str; 3] = [NEW_PART, NEW_TOY, NEW_STEP];

/// Puts parts at the start of both copies of a pair.
fn insert(folder: &Folder, stem: &str, parts: &[&str]) {
    for name in ["a", "b"].map(|side| format!("{stem}-{side}.json")) {
        folder
            .put(&name, folder.text(&name).replace("\"data\":[", &format!("\"data\":[{},", parts.join(","))));
    }
}

fn grown_folder() -> Folder {
    let (folder, _) = played_folder();
    insert(&folder, "live", &NEW_IN_LIVE);
    insert(&folder, "history-0001", &[NEW_RECORD]);
    folder
}

fn assert_carries_each_once(folder: &Folder) {
    for side in ["a", "b"] {
        let (live, history) =
            (folder.text(&format!("live-{side}.json")), folder.text(&format!("history-0001-{side}.json")));
        assert_eq!(NEW_IN_LIVE.map(|part| live.matches(part).count()), [1; 3], "{live}");
        assert_eq!(history.matches(NEW_RECORD).count(), 1, "{history}");
    }
}

fn file_of(parts: &[&str]) -> String {
    format!(r#"{{"format":"tower-of-hanoi-progress","version":3,"data":[{}]}}"#, parts.join(","))
}

#[test]
fn unknown_parts_are_carried_through_play_and_an_export_and_go_with_an_erasure() {
    let folder = grown_folder();
    let mut launch = Launch::new(&folder);
    assert_eq!(launch.notice(), Value::Null);
    assert_eq!(launch.player.act(opening("free"))["round"]["position"], "1112");
    launch.player.win(10);
    launch.save().unwrap();
    assert_carries_each_once(&folder);

    let (file, elsewhere) = (launch.player.progress_file(), Folder::default());
    let mut other = Launch::new(&elsewhere);
    assert_eq!(told(&other.player.import(&file))["unknown"], 4);
    assert_eq!(told(&other.player.import(&file)), json!({}));
    other.save().unwrap();
    assert_carries_each_once(&elsewhere);

    other.player.act("erase");
    other.save().unwrap();
    assert!(elsewhere.files().keys().all(|name| !elsewhere.text(name).contains("stilts")));
}

#[test]
fn unknown_parts_are_salvaged_from_a_file_that_is_cut_short() {
    let folder = grown_folder();
    for (name, bytes) in folder.files() {
        folder.put(&name, &bytes[..bytes.len() - 60]);
    }
    let mut launch = Launch::new(&folder);
    assert_eq!(launch.notice(), "salvaged");
    launch.save().unwrap();
    assert_carries_each_once(&folder);
}

#[test]
fn a_part_that_a_later_version_changes_in_a_shared_folder_is_not_kept_twice() {
    let folder = grown_folder();
    let mut launch = Launch::new(&folder);
    for name in ["live-a.json", "live-b.json"] {
        folder.put(name, folder.text(name).replace("Zoë", "Ann"));
    }
    launch.player.open("11");
    launch.save().unwrap();
    let live = folder.text("live-a.json");
    assert_eq!(["Ann", "Zoë", NEW_TOY].map(|text| live.matches(text).count()), [1, 0, 1]);
}

#[test]
fn an_unknown_field_is_no_damage_and_a_missing_setting_has_its_default() {
    let (folder, saved) = played_folder();
    for name in folder.files().keys() {
        let text = folder
            .text(name)
            .replace("\"marks\"", "\"refusedDrops\":2,\"marks\"")
            .replace("\"sound\":true,", "");
        folder.put(name, text);
    }
    let mut launch = Launch::new(&folder);
    assert_eq!((launch.notice(), launch.state()), (Value::Null, saved));
}

#[test]
fn a_known_part_that_is_wrong_is_still_damage() {
    let wrong = [
        r#"{"freeChoice":{"disks":"four"}}"#,
        r#"{"record":{"day":{}}}"#,
        r#"{"a":1,"b":2}"#,
        r#""duel""#,
        "{}",
    ];
    for part in wrong {
        assert_eq!(Player::new().preview(file_of(&[NEW_PART, part]))["Err"]["entry"], 2, "{part}");
    }
    let of_version_2 = file_of(&[NEW_PART]).replace("\"version\":3", "\"version\":2");
    assert_eq!(Player::new().preview(of_version_2)["Err"]["type"], "badEntry");
}

#[test]
fn a_finished_round_and_a_star_do_not_depend_on_today_s_journey() {
    let mut traveller = Player::new();
    traveller.open_step("road-1");
    traveller.win(10);
    for id in ["stilts-1", "longWay-3"] {
        let mut player = Player::new();
        let added = told(&player.import(traveller.progress_file().replace("road-1", id)));
        assert_eq!(added, json!({ "rounds": 1, "steps": 1 }));
        assert_eq!(player.ask(json!({ "type": "history", "page": 0 }))["items"][0]["origin"]["step"], id);
        assert_eq!(
            player.ask(json!({ "type": "overview" }))["towers"][2]["perfect"],
            Value::Null,
            "it was coached"
        );
        assert_eq!(player.progress_file().matches(id).count(), 3);
    }
}
