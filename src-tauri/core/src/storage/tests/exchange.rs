use hanoi_puzzle::text::Separator;

use super::*;
use crate::{Export, FileFault, ProgressFile, format::export::compose, random::Random, testing::told};

fn traveller() -> Player {
    let mut player = Player::with_seed(77);
    let id = player.win_campaign(100)["mode"]["finale"]["id"].take();
    player.act(json!({ "type": "nameScore", "id": id, "name": "Zoë 龍 🗼" }));
    play_a_little(&mut player);
    player
}

#[test]
fn an_import_adds_what_it_said_once_however_the_file_was_handled() {
    let traveller = traveller();
    let file = traveller.progress_file();
    let pretty = serde_json::to_string_pretty(&serde_json::from_str::<Value>(&file).unwrap()).unwrap();
    let marked = format!("\u{FEFF}{}", pretty.replace('\n', "\r\n"));
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for bytes in [
        file.clone().into(),
        marked.clone().into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        let mut player = Player::new();
        let added =
            json!({ "rounds": 8, "campaigns": 1, "dailies": 1, "unfinished": 4, "name": "Zoë 龍 🗼" });
        assert_eq!(told(&player.import(&bytes)), added);
        assert_eq!(player.records(), traveller.records());
        assert_eq!(player.act("refresh")["settings"]["theme"], "system");
        let once = state(&player.game, 0);
        assert_eq!((told(&player.import(&bytes)), state(&player.game, 0)), (json!({}), once));
        assert_eq!(player.act(opening("free"))["round"]["position"], "1112");
        assert_eq!(player.open_daily(99)["marks"]["hint"], true);
    }
}

#[test]
fn a_wrong_file_names_its_cause_and_changes_nothing() {
    let file = traveller().progress_file();
    let in_latin1 =
        file.replace("\\u00eb", "\u{1}").bytes().map(|byte| if byte == 1 { 0xEB } else { byte }).collect();
    let with_data = |entries: &str| file.replacen("[\n", &format!("[\n{entries}"), 1).into();
    let cases: [(Vec<u8>, Value); 11] = [
        (" \n".into(), json!({ "type": "empty" })),
        (b"\x89PNG\r\n".into(), json!({ "type": "notProgress" })),
        (r#"{"name":"x"}"#.into(), json!({ "type": "notProgress" })),
        (file[..900].into(), json!({ "type": "cutShort" })),
        (file.replace("\"version\":3", "\"version\":99").into(), json!({ "type": "newerVersion" })),
        (file.replacen("\n", "\n?", 1).into(), json!({ "type": "syntax", "line": 2, "column": 1 })),
        (
            file.replacen("\"13:0\"", "\"23:0\"", 1).into(),
            json!({ "type": "badEntry", "entry": 3, "line": 4 }),
        ),
        (in_latin1, json!({ "type": "encoding" })),
        (vec![0; (256 << 20) + 1], json!({ "type": "tooLarge", "mostMib": 256 })),
        (with_data(&"{\"a\":0},".repeat(2_000)), json!({ "type": "notProgress" })),
        (
            with_data(&format!("{{\"a\":[{}0]}},", "0,".repeat(10_000))),
            json!({ "type": "badEntry", "entry": 1, "line": 2 }),
        ),
    ];
    for (bytes, fault) in cases {
        let mut player = Player::new();
        player.preview(file.as_bytes());
        assert_eq!(player.import(bytes)["Err"], fault);
        assert_eq!(state(&player.game, 0), state(&Game::default(), 0));
    }
}

#[test]
fn an_export_holds_everything_or_is_refused() {
    let traveller = traveller();
    let kept = traveller.game.snapshot(Saved::default(), traveller.now()).kept;
    let records: Vec<_> = traveller.game.history().records().cloned().collect();
    let whole = traveller.progress_file();
    let as_windows_saves_it = format!("\u{FEFF}{}", whole.replace('\n', "\r\n")).len();
    let within = |limit| compose(&kept, records.clone(), limit).unwrap().join(drop);
    assert_eq!(within(as_windows_saves_it).unwrap(), whole.as_bytes());
    let fault = FileFault::from(&within(as_windows_saves_it - 1).unwrap_err());
    assert_eq!(fault, FileFault::OverImportLimit { most_mib: 0 });
}

#[test]
fn an_export_and_an_import_take_the_same_number_of_unfinished_things() {
    let file_of = |numbers: std::ops::Range<usize>| {
        let parts = Vec::from_iter(numbers.map(|number| format!(r#"{{"later":"{number:064}"}}"#)));
        format!(r#"{{"format":"tower-of-hanoi-progress","version":3,"data":[{}]}}"#, parts.join(","))
    };
    let mut player = Player::new();
    assert_eq!(
        player.import(file_of(0..20_001))["Err"],
        json!({ "type": "tooManyUnfinished", "most": 20_000 })
    );
    // An export adds a few parts of its own.
    player.import(file_of(0..19_990));
    assert_eq!(told(&Player::new().import(player.progress_file())), json!({ "unknown": 19_990 }));

    player.import(file_of(19_990..20_001));
    let refusal = player.game.export(Export::Progress, player.now()).compose(Separator::Comma);
    assert_eq!(FileFault::from(&refusal.err().unwrap()), FileFault::TooManyUnfinished { most: 20_000 });
}

#[test]
fn a_copy_with_its_steps_completes_a_round_that_had_lost_them() {
    let mut player = Player::new();
    player.open("1");
    let id = player.win(40)["id"].take();
    let whole = player.progress_file();
    let mut elsewhere = Player::new();
    let reviewable = [whole.replace(r#","steps":"13:40""#, ""), whole].map(|file| {
        elsewhere.import(file);
        elsewhere.ask(json!({ "type": "review", "id": id })).is_object()
    });
    assert_eq!(reviewable, [false, true]);
}

#[test]
fn mutated_imports_bring_only_possible_states() {
    let mut source = Player::with_seed(77);
    play_a_little(&mut source);
    let (file, mut random, mut accepted) = (source.progress_file(), Random::default(), 0);
    for _ in 0..1_500 {
        let mut player = Player::new();
        if player.import(mutate(file.as_bytes(), &mut random))["Ok"].is_object() {
            accepted += 1;
            assert_playable(&mut player);
        }
    }
    assert!(accepted > 10);
}

#[test]
fn spreadsheets_have_a_row_for_each_round_and_each_step() {
    let mut player = Player::new();
    player.open("12-31");
    player.act("hint");
    player.wait(40);
    player.tap("23");
    player.act("undo");
    player.act("redo");
    let id = format!("round_{}", player.solve(9)["id"].as_str().unwrap());
    assert_eq!(
        player.export(Export::RoundsCsv).replace(&id, "ID"),
        "round,finished_utc,mode,level,daily,puzzle,disks,pegs,moves,minimum,milliseconds,hints,hint_mark,solve_mark,\
         planning_milliseconds,refused_drops\r\n\
         ID,2026-04-10T16:00:00Z,free,,,AB-CA,2,3,4,2,40,1,1,1,40,0\r\n"
    );
    let steps = player.export(Export::StepsCsv).replace(&id, "ID");
    assert_eq!(
        steps.lines().take(6).collect::<Vec<_>>(),
        [
            "round,step,kind,disk,from_peg,to_peg,milliseconds,moves_left",
            "ID,1,hint,2,1,3,0,2",
            "ID,2,move,1,2,3,40,3",
            "ID,3,undo,1,3,2,40,2",
            "ID,4,redo,1,2,3,40,3",
            "ID,5,solve,1,3,2,40,2",
        ]
    );
    for kind in [Export::RoundsCsv, Export::StepsCsv] {
        assert_eq!(player.export_with(kind, Separator::Semicolon), player.export(kind).replace(',', ";"));
    }
}

/// The checker's tests read the same file.
#[test]
fn the_steps_file_is_as_it_was_released() {
    let mut player = Player::new();
    let first = player.open("111")["id"].take();
    player.tap("12");
    player.act("undo");
    player.act("hint");
    player.win(1);
    let second = player.open("11")["id"].take();
    player.win(1);
    let steps = player.export(Export::StepsCsv);
    let steps = steps.replace(first.as_str().unwrap(), "a").replace(second.as_str().unwrap(), "b");
    assert_eq!(steps, include_str!("../../../../../tests/released/steps.csv"));
}

#[test]
fn writing_and_reading_a_file_tell_how_far_they_have_got() {
    let traveller = traveller();
    let mut percentages = Vec::new();
    let mut note = |percent| percentages.push(percent);
    let pieces = traveller.game.export(Export::StepsCsv, traveller.now()).compose(Separator::Comma);
    pieces.unwrap().join(&mut note).unwrap();
    ProgressFile::read(traveller.progress_file().as_bytes(), &mut note);
    let (exporting, importing) = percentages.split_at(9);
    assert_eq!(exporting, [12, 23, 34, 45, 56, 67, 78, 89, 100]);
    assert!(importing.len() > 10 && importing.is_sorted(), "{importing:?}");
}
