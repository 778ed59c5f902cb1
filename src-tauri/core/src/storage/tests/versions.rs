//! The way up from each released version.

use std::collections::BTreeSet;

use super::*;
use crate::modes::campaign::scoring::Level;

const RELEASED: [(&str, u64); 6] =
    [("v1", 1), ("v1-restarted", 1), ("v2", 2), ("v2-journey", 2), ("v2-rush", 2), ("v2-travelled", 2)];

fn versions(folder: &Folder) -> Vec<Value> {
    folder
        .files()
        .values()
        .map(|bytes| serde_json::from_slice::<Value>(bytes).unwrap()["version"].take())
        .collect()
}

/// Rewrites both the live save and the history.
fn win_a_round(player: &mut Player) {
    player.open("11");
    player.win(10);
}

#[test]
fn a_file_is_upgraded_when_it_is_next_written_and_not_before() {
    for (name, version) in RELEASED {
        let folder = saved_game(name);
        let mut launch = Launch::new(&folder);
        launch.save().unwrap();
        assert_eq!(versions(&folder), [version; 4]);
        win_a_round(&mut launch.player);
        launch.save().unwrap();
        assert_eq!(versions(&folder), [3; 4]);
        assert_eq!(Launch::new(&folder).state(), launch.state());
    }
}

/// Every number, text and flag, by its path. The items of a list share one path.
fn leaves(path: &str, value: Value) -> Vec<(String, Value)> {
    match value {
        Value::Object(fields) => {
            fields.into_iter().flat_map(|(name, field)| leaves(&format!("{path}/{name}"), field)).collect()
        }
        Value::Array(items) => items.into_iter().flat_map(|item| leaves(path, item)).collect(),
        leaf => vec![(path.to_owned(), leaf)],
    }
}

/// An unknown field is no damage, so only this shows that one was renamed or dropped.
#[test]
fn every_field_of_a_released_file_is_saved_again_unless_the_upgrade_moves_it() {
    let all_of = |folder: &Folder| -> Vec<_> {
        let data = |name: &String| serde_json::from_str::<Value>(&folder.text(name)).unwrap()["data"].take();
        folder.files().keys().flat_map(|name| leaves("", data(name))).collect()
    };
    let mut lost = BTreeSet::new();
    for (name, _) in RELEASED {
        let folder = saved_game(name);
        let state = Launch::new(&folder).state();
        let saved: Vec<_> = state.iter().flat_map(|part| leaves("", part.read().unwrap())).collect();
        let is_lost = |leaf: &(String, Value)| !leaf.0.starts_with("/chunks") && !saved.contains(leaf);
        lost.extend(all_of(&folder).into_iter().filter(is_lost).map(|(path, _)| path));
    }
    assert_eq!(
        Vec::from_iter(lost),
        ["/profile/lessonOfferDeclined", "/profile/lessonsDone", "/record/score/revision"]
    );
}

#[test]
fn a_kill_at_any_write_of_the_upgrade_loses_nothing() {
    for (name, _) in RELEASED {
        assert_all_or_nothing_from(&saved_game(name), win_a_round);
    }
}

#[test]
fn version_1_cut_at_any_byte_keeps_every_part_that_is_whole() {
    let start = saved_game("v1-restarted");
    let saved = Launch::new(&start).state();
    for stem in ["live", "history-0001"] {
        let whole = start.text(&format!("{stem}-a.json"));
        let document: BTreeMap<&str, &RawValue> = serde_json::from_str(&whole).unwrap();
        let parts: Vec<&RawValue> = serde_json::from_str(document["data"].get()).unwrap();
        let ends: Vec<usize> = (parts.iter().map(|part| part.get()))
            .filter(|part| !part.starts_with("{\"chunks\""))
            .map(|part| whole.find(part).unwrap() + part.len())
            .collect();
        // Between two ends nothing changes, so the long history is cut only around them.
        let is_telling = |length: &usize| stem == "live" || ends.iter().any(|end| end.abs_diff(*length) < 3);
        for length in (0..whole.len()).filter(is_telling) {
            let folder = start.copy();
            for side in ["a", "b"] {
                folder.put(&format!("{stem}-{side}.json"), &whole.as_bytes()[..length]);
            }
            let mut launch = Launch::new(&folder);
            let kept = launch.state().iter().filter(|part| saved.contains(part)).count();
            // A profile of version 1 becomes two parts: the name, and the lessons.
            let has_lost_lessons = stem == "live" && length < ends[1];
            let cut_off = ends.iter().filter(|&&end| end > length).count() + usize::from(has_lost_lessons);
            assert_eq!(
                (kept, launch.notice()),
                (saved.len() - cut_off, json!("salvaged")),
                "{stem} at {length}"
            );
        }
    }
}

#[test]
fn version_1_is_salvaged_whole_without_its_header() {
    let folder = saved_game("v1-restarted");
    let saved = Launch::new(&folder).state();
    for (name, mut bytes) in folder.files() {
        bytes[..20].fill(0);
        folder.put(&name, bytes);
    }
    assert_eq!(Launch::new(&folder).state(), saved);
}

#[test]
fn a_version_1_level_is_awarded_what_version_1_showed() {
    let cases = [
        (1, 7, false, 8_750, 350),
        (1, 7, true, 3_500, 280),
        (1, 11, false, 17_499, 201),
        (1, 12, true, 17_500, 100),
        (5, 127, false, 300_000, 1_506),
        (5, 191, false, 0, 1_100),
        (5, 192, false, 0, 600),
    ];
    for (number, moves, hinted, time_ms, points) in cases {
        let total = |levels: &[Value]| {
            let run = json!({ "campaign": { "id": "1", "levels": levels } });
            let file = json!({ "format": "tower-of-hanoi-progress", "version": 1, "data": [run] });
            let mut player = Player::new();
            player.preview(file.to_string().as_bytes());
            player.confirm_import()["home"]["campaign"]["total"].as_u64().unwrap()
        };
        let earlier = |level| json!({ "moves": Level::new(level).minimum, "timeMs": 0, "hinted": false });
        let mut levels: Vec<Value> = (1..number).map(earlier).collect();
        let before = total(&levels);
        levels.push(json!({ "moves": moves, "timeMs": time_ms, "hinted": hinted }));
        assert_eq!(total(&levels) - before, points);
    }
}

#[test]
fn a_score_stands_as_it_was_awarded_unless_no_scoring_could_have_awarded_it() {
    let mut winner = Player::new();
    winner.win_campaign(0);
    let file = winner.progress_file();
    let top_score = |award: &str| {
        let mut player = Player::new();
        let file = file.replace("\"stars\":3,\"starScore\":300,\"bonus\":100", award);
        player.preview(file.as_bytes());
        player.confirm_import()["home"]["campaign"]["topScore"].as_u64()
    };
    assert_eq!(top_score("\"stars\":3,\"starScore\":250,\"bonus\":40"), Some(6_790));
    assert_eq!(top_score("\"stars\":4,\"starScore\":300,\"bonus\":100"), None);
    assert_eq!(top_score("\"stars\":3,\"starScore\":301,\"bonus\":100"), None);
    assert_eq!(top_score("\"stars\":3,\"starScore\":300,\"bonus\":101"), None);
}

#[test]
fn a_chosen_language_is_saved_and_one_that_the_game_lacks_follows_the_device() {
    let folder = Folder::default();
    let mut launch = Launch::new(&folder);
    launch.player.act(json!({ "type": "set", "setting": { "name": "language", "value": "pt-BR" } }));
    launch.player.act(json!({ "type": "set", "setting": { "name": "theme", "value": "light" } }));
    launch.save().unwrap();
    assert_eq!(Launch::new(&folder.copy()).player.act("refresh")["settings"]["language"], "pt-BR");

    let later = folder.copy();
    for name in later.files().keys() {
        later.put(name, later.text(name).replace("pt-BR", "sw"));
    }
    let mut launch = Launch::new(&later);
    let settings = launch.player.act("refresh")["settings"].take();
    assert_eq!((&settings["language"], &settings["theme"]), (&Value::Null, &json!("light")));
    assert_eq!(launch.notice(), Value::Null);
}
