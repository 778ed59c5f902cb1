use serde_json::{Value, json};

use crate::{
    Export,
    modes::Part,
    testing::{Player, column, is_valid, told},
};

fn open(player: &mut Player, disks: u8) -> Value {
    player.open_target(json!({ "type": "discover", "disks": disks }))
}

fn table(player: &Player) -> Value {
    player.ask(json!({ "type": "discovery" }))
}

fn with_right_rows(rows: &[u8]) -> Player {
    let mut player = Player::new();
    for &disks in rows {
        open(&mut player, disks);
        player.win(10);
    }
    player
}

fn predict(player: &mut Player, typed: &str) -> Value {
    player.act(json!({ "type": "predict", "typed": typed }));
    json!(player.events)
}

#[test]
fn a_tower_gives_no_minimum_no_help_and_no_challenge() {
    let mut player = Player::new();
    open(&mut player, 3);
    player.act("hint");
    player.solve(1);
    let round = player.round();
    assert_eq!([&round["showsMinimum"], &round["canHint"], &round["canSolve"]], [false; 3]);
    assert_eq!((&round["moves"], &round["hint"]), (&json!(0), &json!(null)));
    player.win(10);
    assert_eq!(player.round()["challenge"], json!(null));
    assert!(player.export(Export::RoundsCsv).contains(",discover,,,AAA,"));
}

#[test]
fn only_towers_of_one_to_six_disks_open() {
    let opens = |disks| {
        let mut player = Player::new();
        open(&mut player, disks);
        !player.round().is_null()
    };
    assert_eq!([0, 1, 6, 7, 255].map(opens), [false, true, true, false, false]);
}

#[test]
fn a_row_keeps_the_fewest_moves_and_its_tower_comes_again_until_it_is_right() {
    let mut player = Player::new();
    open(&mut player, 1);
    player.tap("1223");
    assert_eq!(
        table(&player)["rows"][0],
        json!({ "disks": 1, "best": 2, "isRight": false, "isBegun": false })
    );
    player.act("next");
    player.tap("13");
    assert_eq!(player.round()["mode"]["nextTower"], 2);
    player.act("again");
    player.tap("1223");
    assert_eq!(
        table(&player)["rows"][0],
        json!({ "disks": 1, "best": 1, "isRight": true, "isBegun": false })
    );
}

#[test]
fn four_right_rows_bring_the_question_about_the_next_tower() {
    let asked = |rows| table(&with_right_rows(rows))["asksFor"].take();
    assert_eq!(
        [asked(&[1, 2, 3]), asked(&[1, 2, 3, 4]), asked(&[3, 4, 5, 6])],
        [json!(null), json!(5), json!(7)]
    );
    assert_eq!(with_right_rows(&[1, 2, 3, 4]).round()["mode"]["nextTower"], json!(null));
}

#[test]
fn the_reason_comes_only_after_a_prediction_that_is_a_number() {
    let mut early = with_right_rows(&[1, 2, 3]);
    predict(&mut early, "15");
    assert_eq!(table(&early)["explanation"], json!(null));

    let mut player = with_right_rows(&[1, 2, 3, 4]);
    for typed in ["", "lots", "-31", "31.5", "99999999999"] {
        assert_eq!(predict(&mut player, typed), json!([{ "type": "predictionRefused" }]), "{typed}");
        assert_eq!(table(&player)["explanation"], json!(null));
    }
    predict(&mut player, " ３０ ");
    predict(&mut player, "31");
    let explanation = json!({ "disks": 5, "predicted": 30, "minimum": 31, "smallerMinimum": 15 });
    assert_eq!((&table(&player)["explanation"], &table(&player)["asksFor"]), (&explanation, &json!(null)));
}

#[test]
fn an_import_joins_the_rows_the_unfinished_towers_and_the_prediction() {
    let mut school = with_right_rows(&[1, 2, 3, 4]);
    predict(&mut school, "31");
    open(&mut school, 6);
    school.advance(3, 10);
    let mut home = with_right_rows(&[5]);
    home.act("goHome");
    assert_eq!(told(&home.import(school.progress_file()))["prediction"], 1);
    let joined = table(&home);
    assert_eq!(column(&joined["rows"], "best"), json!([1, 3, 7, 15, 31, null]));
    assert_eq!((&joined["next"], &joined["explanation"]["predicted"]), (&json!(6), &json!(31)));
    open(&mut home, 6);
    assert_eq!(home.round()["moves"], 3);
}

#[test]
fn a_table_that_play_could_not_have_left_is_damage() {
    let stored = |best: u32, disks: u8| {
        let rows = [json!({ "best": best, "slot": {} }), json!({ "slot": {} })];
        let rows = [0, 1, 1, 1, 1, 1].map(|index| &rows[index]);
        is_valid(&Part::new(
            json!({ "discovery": { "rows": rows, "prediction": { "disks": disks, "moves": 9 } } }),
        ))
    };
    assert_eq!([stored(1, 5), stored(0, 5), stored(1, 0), stored(1, 200)], [true, false, false, false]);
}
