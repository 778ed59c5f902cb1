use super::*;

#[test]
fn a_relaunch_brings_everything_back_and_rewrites_nothing() {
    let (folder, saved) = played_folder();
    let mut launch = Launch::new(&folder);
    assert_eq!((launch.state(), launch.notice()), (saved, Value::Null));
    launch.save().unwrap();
    assert_eq!(folder.0.borrow().written, [""; 0]);
    launch.player.act("openFree");
    assert_eq!(launch.player.act("redo")["round"]["position"], "1132");
}

fn assert_all_or_nothing(change: impl Fn(&mut Player)) {
    assert_all_or_nothing_from(&played_folder().0, change);
}

#[test]
fn a_move_survives_a_failure_at_any_step() {
    assert_all_or_nothing(|player| {
        player.act("openFree");
        player.tap("13");
    });
}

#[test]
fn a_win_is_recorded_exactly_once_whichever_write_fails() {
    for open in ["openFree", "openCampaign"] {
        assert_all_or_nothing(|player| {
            player.act(open);
            player.win(10);
        });
    }
    assert_all_or_nothing(|player| {
        player.open_daily(98);
        player.win(10);
    });
}

#[test]
fn a_new_chunk_survives_a_failure_at_any_step() {
    assert_all_or_nothing(|player| {
        for _ in 0..205 {
            player.open("1");
            player.win(10);
        }
    });
}

#[test]
fn erasing_is_all_or_nothing_and_keeps_settings() {
    assert_all_or_nothing(|player| {
        player.act("erase");
        player.open("1");
        player.win(10);
        assert_eq!(player.game.history().records().count(), 1);
        assert_eq!(player.act("refresh")["settings"]["theme"], "light");
    });
}

#[test]
fn a_move_writes_one_small_file_however_long_the_history() {
    let folder = Folder::default();
    let mut launch = Launch::new(&folder);
    for number in 1..=100 {
        launch.player.open_daily(number);
        launch.player.act("hint");
        for _ in 0..6 {
            launch.player.open("1");
            launch.player.win(10);
        }
        launch.save().unwrap();
    }
    let relaunched = folder.copy();
    let (mut storage, game) = Storage::open(relaunched.clone());
    assert_eq!(game.lock().unwrap().history().round_count(), 0);
    storage.load_history(&game);
    assert_eq!(state(&game.lock().unwrap(), 0), launch.state());

    let mut launch = Launch::new(&relaunched);
    launch.player.open("111");
    launch.player.tap("13");
    launch.save().unwrap();
    let written = relaunched.0.borrow().written.clone();
    assert!(
        matches!(&written[..], [name] if name.starts_with("live-") && relaunched.text(name).len() < 1_000),
        "{written:?}"
    );
}

#[test]
fn a_second_process_writes_only_if_the_first_left_everything_as_it_was() {
    for first_plays_on in [false, true] {
        let (folder, _) = played_folder();
        let mut first = Launch::new(&folder);
        folder.0.borrow_mut().is_taken = true;
        let mut second = Launch::new(&folder);
        second.player.open("11");
        second.save().unwrap();
        assert_eq!((second.notice(), folder.0.borrow().written.len()), (json!("otherWindow"), 0));

        if first_plays_on {
            first.player.open("11111");
            first.save().unwrap();
        }
        folder.0.borrow_mut().is_taken = false;
        second.save().unwrap();
        assert_eq!(second.notice() == "otherWindow", first_plays_on);
        assert_eq!(
            Launch::new(&folder.copy()).state(),
            if first_plays_on { first.state() } else { second.state() }
        );
    }
}
