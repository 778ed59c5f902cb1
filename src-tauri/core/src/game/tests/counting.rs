//! "Don't count this", for a free round that somebody else played.

use serde_json::{Value, json};

use crate::testing::{DAY_MS, Player, column, opening, told};

/// Wins three disks in seven times `ms`, and gives the round's id.
fn round_of(player: &mut Player, ms: u64) -> Value {
    player.open("111");
    player.win(ms)["id"].take()
}

fn count(player: &mut Player, id: &Value, counts: bool) -> Value {
    player.act(json!({ "type": "countRound", "id": id, "counts": counts }))["round"].take()
}

/// The best time, the shelf's, the average of 5, and how many rounds are charted.
fn standing(player: &Player) -> Value {
    let overview = player.ask(json!({ "type": "overview", "code": "111" }));
    let charted = player.ask(json!({ "type": "progress", "code": "111" })).as_array().unwrap().len();
    let [best, perfect] = ["best", "perfect"].map(|name| &overview["chosen"][name]["timeMs"]);
    json!([best, perfect, overview["averages"][0]["latestMs"], charted])
}

fn choices(player: &Player) -> Value {
    column(&player.ask(json!({ "type": "history", "page": 0 }))["items"], "counts")
}

#[test]
fn a_round_leaves_the_bests_averages_and_shelf_but_not_the_history_and_can_come_back() {
    let mut player = Player::new();
    [900, 800, 700, 600, 500].into_iter().for_each(|ms| drop(round_of(&mut player, ms)));
    let own = standing(&player);
    assert_eq!(own, json!([3_500, 3_500, 4_900, 5]));
    let id = round_of(&mut player, 10);
    let with_guest = standing(&player);
    assert_eq!(with_guest, json!([70, 70, 4_200, 6]));

    for _twice in 0..2 {
        let result = count(&mut player, &id, false);
        let shown =
            json!([result["counts"], result["mode"]["newBest"], result["mode"]["averages"][0]["latestMs"]]);
        assert_eq!((shown, standing(&player)), (json!([false, false, 4_900]), own.clone()));
    }
    assert_eq!(choices(&player), json!([false, true, true, true, true, true]));
    assert_eq!(player.act("again")["round"]["mode"]["best"]["timeMs"], 3_500);
    count(&mut player, &id, true);
    assert_eq!(standing(&player), with_guest);
}

#[test]
fn a_tower_s_only_perfect_round_leaves_its_place_for_the_player_s_own_first() {
    let mut player = Player::new();
    let id = round_of(&mut player, 10);
    assert_eq!(count(&mut player, &id, false)["firstPerfect"], false);
    assert_eq!(standing(&player), json!([null, null, null, 0]));
    round_of(&mut player, 500);
    let result = player.round();
    assert_eq!(
        json!([result["firstPerfect"], result["mode"]["newBest"], result["mode"]["suggestsMore"]]),
        json!([true, true, true])
    );
}

#[test]
fn only_a_free_round_without_help_has_the_choice() {
    let mut player = Player::new();
    for (open, first) in [("campaign", "refresh"), ("daily", "refresh"), ("free", "hint")] {
        player.act(opening(open));
        player.act(first);
        let id = player.win(10)["id"].take();
        let before = player.progress_file();
        assert_eq!(
            (count(&mut player, &id, false)["counts"].take(), player.progress_file()),
            (Value::Null, before)
        );
    }
}

#[test]
fn the_later_choice_stands_in_either_order_of_import_even_with_a_clock_set_back() {
    let (mut here, mut there) = (Player::new(), Player::with_seed(2));
    let id = round_of(&mut here, 10);
    let untouched = here.progress_file();
    there.import(&untouched);
    count(&mut here, &id, false);
    let uncounted = here.progress_file();
    assert_eq!(told(&there.import(&uncounted)), json!({ "recounted": 1 }));
    assert_eq!(told(&there.import(&untouched)), json!({ "leftOut": { "outdone": 1 } }));
    assert_eq!((choices(&there), standing(&there)[0].take()), (json!([false]), Value::Null));

    there.utc_ms -= DAY_MS;
    count(&mut there, &id, true);
    let counted_again = there.progress_file();
    for files in [[&uncounted, &counted_again], [&counted_again, &uncounted]] {
        let mut third = Player::with_seed(3);
        files.into_iter().for_each(|file| drop(third.import(file)));
        assert_eq!(choices(&third), json!([true]));
    }
}

#[test]
fn a_round_finished_on_two_devices_keeps_the_better_finish_and_the_choice_of_either() {
    let (mut here, mut there) = (Player::new(), Player::with_seed(2));
    here.open("111");
    here.advance(2, 10);
    there.import(here.progress_file());
    let id = here.win(500)["id"].take();
    count(&mut here, &id, false);
    there.open("111");
    there.win(10);
    let (ours, theirs) = (here.progress_file(), there.progress_file());
    for (player, file) in [(&mut here, theirs), (&mut there, ours)] {
        player.import(file);
        let round = player.ask(json!({ "type": "history", "page": 0 }))["items"][0].take();
        assert_eq!(json!([round["counts"], round["timeMs"]]), json!([false, 70]));
    }
}
