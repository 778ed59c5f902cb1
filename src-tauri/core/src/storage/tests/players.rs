//! Several players in one folder.

mod interleaved;
mod trouble;

use super::*;
use crate::testing::{DAY_MS, column, told};

const FAILURES: [Failure; 5] =
    [Failure::Untouched, Failure::Emptied, Failure::CutShort, Failure::Zeroed, Failure::Unsynced];

type Change = fn(&mut Launch);

impl Launch {
    /// Gives why it was refused, if it was.
    pub(super) fn change(&mut self, change: Value) -> Value {
        self.player.act("refresh");
        let change = serde_json::from_value(change).unwrap();
        let mut update = json!(self.with_device(|device, game, now| device.change_player(game, change, now)));
        update.pointer_mut("/events/0/fault").map(Value::take).unwrap_or_default()
    }

    fn add(&mut self, name: &str) -> Value {
        self.change(json!({ "type": "add", "name": name, "imports": false }))
    }

    fn rename(&mut self, name: &str) -> Value {
        self.change(json!({ "type": "edit", "name": name }))
    }

    fn players(&self) -> Value {
        self.player.ask(json!({ "type": "players" }))["list"].take()
    }

    fn names(&self) -> Value {
        column(&self.players(), "name")
    }

    fn id_of(&self, name: &str) -> String {
        let players = self.players();
        let player = players.as_array().unwrap().iter().find(|player| player["name"] == name);
        player.unwrap_or_else(|| panic!("no {name} in {players}"))["id"].as_str().unwrap().to_owned()
    }

    fn switch(&mut self, name: &str) {
        self.change(json!({ "type": "switch", "id": self.id_of(name) }));
    }

    fn remove(&mut self) -> Value {
        self.change(json!({ "type": "remove", "id": self.device.folder() }))
    }

    pub(super) fn name(&mut self) -> Value {
        self.player.act("refresh")["player"]["name"].take()
    }

    /// The current player's, without what belongs to the device or to its list.
    fn progress(&self) -> Vec<Part> {
        let is_shared = |part: &Part| ["settings", "member"].iter().any(|name| part.0[2..].starts_with(name));
        self.state().into_iter().filter(|part| !is_shared(part)).collect()
    }

    fn top(&self, field: &str) -> Value {
        column(&self.player.records()["top"], field)
    }
}

/// Each player's progress by name, as a launch would find it.
fn everyone_in(folder: &Folder) -> BTreeMap<String, Vec<Part>> {
    let mut launch = Launch::new(&folder.copy());
    let names: Vec<String> = serde_json::from_value(launch.names()).unwrap();
    let count = names.len();
    let found = BTreeMap::from_iter(names.into_iter().map(|name| {
        launch.switch(&name);
        (name, launch.progress())
    }));
    assert_eq!(found.len(), count, "two have one name");
    found
}

/// Ann, who was there first, Bo, and Cy, who is playing.
fn family() -> Folder {
    let (folder, _) = played_folder();
    let mut launch = Launch::new(&folder);
    launch.rename("Ann");
    for (name, levels) in [("Bo", 2), ("Cy", 3)] {
        launch.add(name);
        launch.player.win_levels(levels, 10);
    }
    launch.player.home();
    launch.save().unwrap();
    folder.copy()
}

#[test]
fn a_released_save_opens_as_one_player_and_is_whole_beside_a_second() {
    for name in ["v1", "v1-restarted", "v2", "v2-journey", "v2-rush", "v2-travelled", "v3-travelled"] {
        let folder = saved_game(name);
        let mut launch = Launch::new(&folder);
        assert_eq!(launch.player.act("refresh")["player"], Value::Null, "{name}");
        assert_eq!(column(&launch.players(), "id"), json!([""]));
        let (first, settings) = (launch.progress(), launch.player.act("refresh")["settings"].take());

        launch.add("Mai");
        assert_eq!((launch.rounds(), launch.player.home()["campaign"]["level"].take()), (0, json!(1)));
        launch.player.win_levels(1, 10);
        launch.save().unwrap();
        let mut relaunch = Launch::new(&folder.copy());
        assert_eq!((relaunch.name(), relaunch.rounds()), (json!("Mai"), 1));
        assert_eq!(relaunch.player.act("refresh")["settings"], settings);
        relaunch.change(json!({ "type": "switch", "id": "" }));
        assert_eq!((relaunch.notice(), relaunch.progress()), (Value::Null, first), "{name}");
    }
}

#[test]
fn a_switch_stops_the_clock_and_saves_the_round_before_it_returns() {
    let folder = family();
    let mut launch = Launch::new(&folder);
    launch.player.open("11111");
    launch.player.advance(3, 100);
    launch.player.tap("1");
    launch.switch("Bo");
    launch.player.wait(60_000);
    assert_eq!(launch.player.open("11111")["moves"], 0);
    for mut launch in [Launch::new(&folder.copy()), launch] {
        assert_eq!(launch.name(), "Bo");
        launch.switch("Cy");
        let round = launch.player.open("11111");
        assert_eq!(json!([round["moves"], round["timeMs"], round["held"]]), json!([3, 300, null]));
    }
}

#[test]
fn each_player_keeps_a_streak_of_their_own() {
    let (folder, start_ms) = (family(), Player::new().utc_ms);
    for (day, names) in [(1, &["Bo", "Cy"][..]), (2, &["Cy"]), (3, &["Bo", "Cy"])] {
        let mut launch = Launch::new(&folder);
        launch.player.utc_ms = start_ms + day * DAY_MS;
        for name in names {
            launch.switch(name);
            launch.player.act(opening("daily"));
            launch.player.win(10);
        }
        launch.save().unwrap();
    }
    let mut launch = Launch::new(&folder);
    launch.player.utc_ms = start_ms + 3 * DAY_MS;
    let streaks = ["Ann", "Bo", "Cy"].map(|name| {
        launch.switch(name);
        launch.player.records()["streak"]["current"].take()
    });
    assert_eq!(streaks, [0, 1, 3]);
}

#[test]
fn settings_are_the_device_s_through_switches_relaunches_and_removals() {
    let folder = family();
    let mut launch = Launch::new(&folder);
    launch.player.act(json!({ "type": "set", "setting": { "name": "language", "value": "vi" } }));
    let steps: [Change; 3] =
        [|launch| drop(launch.remove()), |launch| launch.switch("Ann"), |launch| drop(launch.add("Di"))];
    for step in steps {
        step(&mut launch);
        for launch in [&mut Launch::new(&folder.copy()), &mut launch] {
            assert_eq!(launch.player.act("refresh")["settings"]["language"], "vi");
        }
    }
}

#[test]
fn the_top_5_is_everyone_s_and_a_score_or_a_race_takes_its_player_s_name() {
    let folder = Folder::default();
    let mut launch = Launch::new(&folder);
    launch.rename("Ann");
    launch.player.win_campaign(500);
    launch.add("Bo");
    let finale = launch.player.win_campaign(100)["mode"]["finale"].take();
    assert_eq!(column(&finale["top"], "name"), json!(["Bo", "Ann"]));
    assert_eq!(column(&column(&finale["top"], "owner"), "name"), json!([null, "Ann"]));

    // A score can have a name of its own, which is not its player's.
    launch.player.act(json!({ "type": "nameScore", "id": finale["id"], "name": "Champion" }));
    launch.player.act(json!({ "type": "nameScore", "id": finale["top"][1]["id"], "name": "Loser" }));
    launch.player.act(json!({ "type": "rememberName", "name": "Other" }));
    launch.player.win_campaign(900);
    assert_eq!(launch.top("name"), json!(["Champion", "Ann", "Bo"]));
    launch.rename("Bob");
    launch.player.open("111");
    launch.player.win(10);
    let code = launch.player.challenge();
    assert_eq!(Player::new().open(&code)["mode"]["rival"]["name"], "Bob");

    launch.switch("Ann");
    assert_eq!(Launch::new(&folder.copy()).top("name"), json!(["Champion", "Ann", "Bob"]));
    launch.player.act("erase");
    assert_eq!((launch.top("name"), launch.name()), (json!(["Champion", "Bob"]), json!("Ann")));
    launch.switch("Bob");
    launch.remove();
    assert_eq!(launch.top("name"), json!([]));
}

#[test]
fn a_file_is_imported_for_the_current_player_or_for_a_new_one() {
    let (folder, file) = (family(), std::fs::read(fixture("v2-export.json")).unwrap());
    let before = everyone_in(&folder);
    let mut launch = Launch::new(&folder);
    launch.player.preview(&file);
    let newcomer = told(&json!({ "Ok": launch.player.ask(json!({ "type": "newcomer" })) }));
    assert_eq!(json!([newcomer["name"], newcomer["rounds"]]), json!(["<b>Zoë</b> 龍", 9]));
    let add = |name| json!({ "type": "add", "name": name, "imports": true });
    assert_eq!(launch.change(add("Bo"))["type"], "nameTaken");
    assert_eq!(launch.change(add("Zoë")), Value::Null);
    assert_eq!((launch.name(), launch.rounds()), (json!("Zoë"), 9));
    launch.save().unwrap();
    let mut after = everyone_in(&folder);
    assert_eq!(after.remove("Zoë"), Some(launch.progress()));
    assert_eq!(after, before);

    launch.switch("Bo");
    assert_eq!(told(&launch.player.import(&file))["otherName"], "<b>Zoë</b> 龍");
    assert_eq!((launch.name(), launch.rounds(), launch.top("score")), (json!("Bo"), 11, json!([6_886])));
    assert_eq!(told(&launch.player.preview(launch.player.progress_file())), json!({}));
    assert!(launch.player.ask(json!({ "type": "newcomer" })).is_object(), "it can still be for a new player");
    let exported = launch.player.progress_file();
    assert!(exported.contains(r#"{"profile":{"name":"Bo"}}"#) && !exported.contains("member"));
}

#[test]
fn a_file_that_one_player_has_read_is_not_imported_for_the_next() {
    let mut launch = Launch::new(&family());
    launch.player.preview(file_of_rounds(1, 5));
    for (name, rounds) in [("Bo", 2), ("Cy", 3)] {
        launch.switch(name);
        launch.player.confirm_import();
        assert_eq!(launch.rounds(), rounds);
    }
}

#[test]
fn any_name_is_only_text_and_a_thirteenth_player_is_refused() {
    let folder = Folder::default();
    let mut launch = Launch::new(&folder);
    let names = ["Ana", "ana", "ANA", "Аnа", "../..", "live-a.json", "CON", "a/b\\c", "\"}],", "👩‍👩‍👧‍👦", "مي"];
    for (typed, fault) in [
        (" \n", json!({ "type": "noName" })),
        (&"x".repeat(21), json!({ "type": "nameTooLong", "most": 20 })),
    ] {
        assert_eq!(launch.add(typed), fault);
    }
    assert_eq!(launch.player.act("refresh")["player"], Value::Null);
    for (added, name) in names.into_iter().enumerate() {
        assert_eq!(launch.add(&format!(" {name}\t")), Value::Null, "{name}");
        assert!(added == 0 || launch.rename("Ana")["type"] == "nameTaken");
    }
    assert_eq!(launch.add("Zed"), json!({ "type": "full", "most": 12 }));
    launch.save().unwrap();

    let players = Launch::new(&folder.copy()).players();
    assert_eq!(column(&players, "name"), json!([&[""][..], &names].concat()));
    assert_eq!(column(&players, "colour"), json!(Vec::from_iter(0..12)));
    let is_plain = |path: &str| match path.split('/').collect::<Vec<_>>()[..] {
        ["players", id, _] => id.len() == 16 && id.bytes().all(|byte| byte.is_ascii_hexdigit()),
        [_] => true,
        _ => false,
    };
    assert_eq!(folder.files().keys().filter(|path| is_plain(path)).count(), 24);
    launch.change(json!({ "type": "switch", "id": "../elsewhere/" }));
    assert_eq!(launch.name(), "مي");
}

#[test]
fn removing_takes_every_file_of_that_player_once_and_the_last_one_plays_alone() {
    let folder = family();
    folder.put("hanoi.log", "kept");
    folder.put("damaged-1-live-a.json", "{");
    let mut launch = Launch::new(&folder);
    let (bo, cy) = (launch.id_of("Bo"), launch.progress());
    for name in ["Ann", "Bo"] {
        launch.switch(name);
        let removal = json!({ "type": "remove", "id": launch.id_of(name) });
        assert_eq!([launch.change(removal.clone()), launch.change(removal)], [Value::Null, Value::Null]);
    }
    assert_eq!((launch.remove(), launch.name()), (Value::Null, Value::Null));
    launch.save().unwrap();
    let strays =
        Vec::from_iter(folder.files().into_keys().filter(|path| !path.starts_with(&launch.id_of("Cy"))));
    assert_eq!(strays, ["hanoi.log"], "Bo was {bo}");
    let mut relaunch = Launch::new(&folder);
    assert_eq!((relaunch.name(), relaunch.names(), relaunch.progress()), (Value::Null, json!(["Cy"]), cy));
}

#[test]
fn a_launch_with_several_players_writes_nothing_and_a_move_writes_only_its_own_player_s_file() {
    let folder = family();
    let mut launch = Launch::new(&folder);
    launch.save().unwrap();
    assert_eq!(folder.0.borrow().written, [""; 0]);
    launch.player.open("111");
    launch.player.tap("13");
    launch.save().unwrap();
    assert!(matches!(&folder.0.borrow().written[..], [path] if path.starts_with(&launch.id_of("Cy"))));
}
