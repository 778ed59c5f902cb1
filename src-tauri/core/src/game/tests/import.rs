//! What stands when two devices' progress meets.

use hanoi_puzzle::Position;
use serde_json::json;

use crate::testing::{Player, opening, told};

pub(super) fn devices() -> (Player, Player) {
    (Player::with_seed(1), Player::with_seed(2))
}

/// Each imports the file that the other had before.
pub(super) fn exchange(a: &mut Player, b: &mut Player) {
    let (of_a, of_b) = (a.progress_file(), b.progress_file());
    a.import(of_b);
    b.import(of_a);
}

fn name(player: &mut Player, name: &str) {
    let id = player.records()["top"][0]["id"].take();
    player.act(json!({ "type": "nameScore", "id": id, "name": name }));
}

#[test]
fn a_campaign_follows_the_device_that_played_on_and_an_old_file_takes_nothing_back() {
    let (mut a, mut b) = devices();
    a.win_levels(1, 10);
    let old = a.progress_file();
    b.import(&old);
    a.win_levels(3, 10);
    let new = a.progress_file();
    assert_eq!(told(&b.import(&new)), json!({ "rounds": 3, "replaced": { "unfinished": 1 } }));
    assert_eq!(told(&b.import(&new)), json!({}));
    assert_eq!(told(&b.import(&old)), json!({ "leftOut": { "behind": 1 } }));
    assert_eq!(b.home()["campaign"], a.home()["campaign"]);
}

#[test]
fn of_two_different_games_the_further_is_suggested_and_the_player_chooses() {
    for open in [opening("campaign"), opening("free"), opening("daily")] {
        for (choice, moves) in [(None, 3), (Some("theirs"), 3), (Some("ours"), 1)] {
            let (mut old_phone, mut new_phone) = devices();
            for (phone, moves) in [(&mut old_phone, 3), (&mut new_phone, 1)] {
                phone.act(open.clone());
                phone.advance(moves, 10);
            }
            let preview = new_phone.preview(old_phone.progress_file());
            let question = &preview["Ok"]["choices"][0];
            assert_eq!(told(&preview), json!({ "choices": 1 }));
            assert_eq!((&question["ours"]["moves"], &question["theirs"]["moves"]), (&json!(1), &json!(3)));
            assert_eq!(question["suggested"], question["theirs"]["id"]);
            new_phone.act(match choice {
                Some(side) => json!({ "type": "import", "chosen": [question[side]["id"]] }),
                None => json!({ "type": "import", "chosen": [] }),
            });
            assert_eq!(new_phone.act(open.clone())["round"]["moves"], moves, "{open} {choice:?}");
            // What gave way here can be brought back.
            assert_eq!(new_phone.act("bringBack")["round"]["moves"], 1);
        }
    }
}

#[test]
fn a_trial_move_does_not_block_a_campaign_and_a_further_one_here_stays() {
    let (mut old_phone, mut new_phone) = devices();
    old_phone.win_levels(4, 10);
    new_phone.act(opening("campaign"));
    new_phone.tap("13");
    exchange(&mut old_phone, &mut new_phone);
    assert_eq!(
        [&mut old_phone, &mut new_phone].map(|phone| phone.home()["campaign"]["level"].take()),
        [5, 5]
    );
}

#[test]
fn even_an_old_backup_undoes_start_over() {
    let mut player = Player::new();
    player.win_levels(1, 10);
    let backup = player.progress_file();
    player.win_levels(2, 10);
    player.start_over();
    player.tap("13");
    assert_eq!(told(&player.import(backup)), json!({ "choices": 1 }));
    assert_eq!(player.home()["campaign"]["level"], 4);
}

#[test]
fn of_two_copies_of_a_round_the_further_stands_with_the_marks_of_both() {
    for open in [opening("campaign"), opening("free"), opening("daily")] {
        let (mut a, mut b) = devices();
        a.act(open.clone());
        a.advance(1, 10);
        b.import(a.progress_file());
        a.advance(3, 10);
        b.act(open.clone());
        b.act("hint");
        exchange(&mut a, &mut b);
        for device in [&mut a, &mut b] {
            let round = device.act(open.clone())["round"].take();
            assert_eq!((&round["moves"], &round["marks"]["hint"]), (&json!(4), &json!(true)), "{open}");
        }
    }
}

#[test]
fn a_copy_of_a_game_that_is_finished_goes() {
    for open in [opening("free"), opening("daily")] {
        let (mut a, mut b) = devices();
        a.act(open.clone());
        a.advance(2, 10);
        let unfinished = a.progress_file();
        b.import(&unfinished);
        a.win(10);
        assert_eq!(told(&b.import(a.progress_file()))["finished"], 1);
        assert_eq!(told(&b.import(&unfinished)), json!({ "leftOut": { "behind": 1 } }));
        assert_eq!(b.act(open.clone())["round"]["moves"], 0);
    }

    let (mut a, mut b) = devices();
    a.win_levels(5, 10);
    b.import(a.progress_file());
    a.win_levels(1, 10);
    assert_eq!(told(&b.import(a.progress_file())), json!({ "rounds": 1, "campaigns": 1, "finished": 1 }));
    assert_eq!(b.home()["campaign"]["inProgress"], false);
}

#[test]
fn what_was_finished_on_both_devices_counts_once_at_its_best() {
    let (mut a, mut b) = devices();
    a.win_levels(5, 10);
    a.open("111");
    a.advance(1, 10);
    b.import(a.progress_file());
    for (device, level_ms, free_ms) in [(&mut a, 10, 900), (&mut b, 900, 10)] {
        device.win_levels(1, level_ms);
        device.act(opening("free"));
        device.win(free_ms);
    }
    name(&mut b, "Ann");
    let (top_score, best) = (a.records()["top"][0]["score"].take(), b.records()["bests"].take());
    let told_a = told(&a.preview(b.progress_file()));
    assert_eq!(told_a["replaced"], json!({ "rounds": 1, "campaigns": 1 }));
    assert_eq!(told_a["leftOut"], json!({ "outdone": 1 }));
    exchange(&mut a, &mut b);
    let records = a.records();
    assert_eq!((&records, a.game.history().round_count()), (&b.records(), 7));
    assert_eq!((records["top"].as_array().unwrap().len(), &records["bests"]), (1, &best));
    assert_eq!((&records["top"][0]["score"], &records["top"][0]["name"]), (&top_score, &json!("Ann")));
}

#[test]
fn the_name_set_last_stands_and_is_remembered() {
    let (mut a, mut b) = devices();
    a.win_campaign(10);
    name(&mut a, "A");
    assert_eq!(told(&b.import(a.progress_file()))["name"], "A");
    for typed in ["Al", "Ale", "Alex", "Alexa"] {
        name(&mut a, typed);
    }
    b.utc_ms = a.utc_ms + 1_000;
    name(&mut b, "Bo");
    exchange(&mut a, &mut b);
    for device in [&mut a, &mut b] {
        let top = device.win_campaign(900)["mode"]["finale"]["top"].take();
        assert_eq!([&top[0]["name"], &top[1]["name"]], ["Bo", "Bo"]);
    }
}

#[test]
fn every_puzzle_s_round_travels_and_none_pushes_out_one_of_this_device() {
    let (mut a, mut b) = devices();
    for (device, largest, count) in [(&mut a, 1, 15), (&mut b, 2, 12)] {
        for start in Position::all(3, 3).take(count) {
            device.open(&format!("{largest}{start}"));
            device.advance(1, 10);
        }
    }
    let expected = [b.unfinished(), a.unfinished()].concat();
    assert_eq!(told(&b.import(a.progress_file())), json!({ "unfinished": 15 }));
    assert_eq!(b.unfinished(), expected);
}

#[test]
fn a_cancelled_import_is_forgotten() {
    let (mut a, mut b) = devices();
    a.win_levels(1, 10);
    b.preview(a.progress_file());
    b.act("cancelImport");
    assert_eq!(b.confirm_import()["home"]["campaign"]["level"], 1);
}

#[test]
fn a_copy_that_went_another_way_loses_neither_points_nor_moves() {
    let (mut a, mut b) = devices();
    a.win_levels(1, 10);
    a.open("1111111");
    a.advance(1, 10);
    b.import(a.progress_file());
    a.win_levels(2, 10);
    a.act(opening("free"));
    a.advance(20, 10);
    b.win_levels(2, 2_500);
    b.act("next");
    b.advance(1, 10);
    b.act(opening("free"));
    for action in [json!({ "type": "tap", "peg": 3 }), json!({ "type": "tap", "peg": 2 }), json!("undo")]
        .iter()
        .cycle()
        .take(90)
    {
        b.act(action.clone());
    }
    let total = a.home()["campaign"]["total"].take();
    exchange(&mut a, &mut b);
    for device in [&mut a, &mut b] {
        assert_eq!(
            (&device.home()["campaign"]["total"], &device.act(opening("free"))["round"]["moves"]),
            (&total, &json!(21))
        );
    }
    assert_eq!(b.act("bringBack")["round"]["moves"], 1);
    b.act(opening("campaign"));
    assert_eq!(b.act("bringBack")["round"]["moves"], 1);
    assert_eq!(b.act("bringBack")["round"]["mode"]["total"], total);
}

#[test]
fn a_level_in_play_stays_when_its_campaign_was_given_up_elsewhere() {
    let (mut a, mut b) = devices();
    a.win_levels(2, 10);
    b.import(a.progress_file());
    b.act(opening("campaign"));
    b.advance(25, 10);
    a.win_levels(1, 10);
    a.start_over();
    b.import(a.progress_file());
    assert_eq!(b.act(opening("campaign"))["round"]["moves"], 25);
    b.win(10);
    assert_eq!(b.game.history().round_count(), 4);
}
