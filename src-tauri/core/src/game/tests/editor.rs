use serde_json::{Value, json};

use crate::testing::Player;

/// Gives each touch the draft that the one before it left, as the page does.
fn touched(code: &str, touches: &[Value]) -> Value {
    let player = Player::new();
    touches.iter().fold(player.ask(json!({ "type": "draft", "code": code }))["Ok"].take(), |draft, touch| {
        let query = json!({ "type": "draft", "code": draft["puzzle"]["code"], "hand": draft["hand"], "touch": touch });
        player.ask(query)["Ok"].take()
    })
}

fn tap(side: &str, peg: u8) -> Value {
    json!({ "type": "tap", "side": side, "peg": peg })
}

fn press(peg: u8, disk: Option<u8>) -> Value {
    json!({ "type": "press", "side": "start", "peg": peg, "disk": disk })
}

fn release(peg: u8, dragged: bool) -> Value {
    json!({ "type": "release", "side": "start", "peg": peg, "dragged": dragged })
}

#[test]
fn any_disk_goes_to_any_peg_by_drag_click_or_key() {
    let cases = [
        (vec![press(1, Some(3)), release(2, true)], "211"),
        (vec![press(1, Some(2)), release(1, false), press(3, None), release(3, false)], "131"),
        (vec![tap("start", 1), tap("start", 2), tap("start", 1), tap("start", 2)], "122"),
        (vec![tap("goal", 3), tap("goal", 1)], "111-331"),
    ];
    for (touches, code) in cases {
        let draft = touched("111", &touches);
        assert_eq!((&draft["puzzle"]["code"], &draft["hand"]), (&json!(code), &Value::Null));
        assert_eq!(draft["event"], json!({ "type": "placed", "peg": touches.last().unwrap()["peg"] }));
    }
}

#[test]
fn a_click_keeps_the_disk_in_the_hand_until_it_is_put_back() {
    assert_eq!(touched("111", &[press(1, None)])["event"], json!({ "type": "pickedUp", "disk": 1 }));
    assert_eq!(touched("111", &[press(1, Some(2)), release(1, false)])["hand"]["disk"], 2);
    let draft = touched("111", &[press(1, Some(2)), json!({ "type": "putBack" }), release(3, true)]);
    assert_eq!((&draft["puzzle"]["code"], &draft["hand"]), (&json!("111"), &Value::Null));
}

#[test]
fn nothing_is_picked_up_where_there_is_no_disk() {
    for (code, touch) in [
        ("111", tap("start", 2)),
        ("111", press(1, Some(4))),
        ("111", press(0, Some(0))),
        ("111-any", tap("goal", 3)),
    ] {
        let draft = touched(code, &[touch]);
        assert_eq!(
            (&draft["puzzle"]["code"], &draft["hand"], &draft["event"]),
            (&json!(code), &Value::Null, &Value::Null)
        );
    }
}

#[test]
fn a_draft_tells_its_limits() {
    let limits = |code| ["canRemove", "canAdd", "pegChoices"].map(|limit| touched(code, &[])[limit].take());
    assert_eq!(limits("1"), [json!(false), json!(true), json!([3, 4, 5])]);
    assert_eq!(limits("5pegs:11111111")[..2], [true, false]);
}

#[test]
fn a_draft_with_no_solution_has_no_minimum_until_a_stack_is_turned_over() {
    let stuck = touched("magnets:122", &[tap("start", 2), tap("start", 3)]);
    assert_eq!(json!([stuck["puzzle"]["code"], stuck["minimum"]]), json!(["magnets:123", null]));
    assert_eq!(touched("magnets:123", &[tap("start", 2), tap("start", 2)])["minimum"], 8);
}

#[test]
fn a_rule_that_allows_fewer_disks_says_how_many_it_took_off() {
    let dropped = |code: &str, edit: Value| {
        Player::new().ask(json!({ "type": "draft", "code": code, "edit": edit }))["Ok"]["sizesDropped"].take()
    };
    let cyclic = json!({ "type": "rules", "rules": "cyclic" });
    assert_eq!([10, 8].map(|disks| dropped(&"1".repeat(disks), cyclic.clone())), [2, 0]);
    assert_eq!(dropped("111111111", json!({ "type": "pegs", "pegs": 5 })), 1);
    assert_eq!(dropped("111111111", json!({ "type": "disks", "by": -1 })), 0);
}

#[test]
fn disks_come_back_to_their_places_until_the_puzzle_is_changed_in_another_way() {
    let edited = |code: &str, edits: &[Value]| {
        let player = Player::new();
        let first = player.ask(json!({ "type": "draft", "code": code }))["Ok"].take();
        let last = edits.iter().fold(first, |draft, edit| {
            let query = json!({ "type": "draft", "code": draft["puzzle"]["code"], "basis": draft["basis"], "edit": edit });
            player.ask(query)["Ok"].take()
        });
        last["puzzle"]["code"].clone()
    };
    let pegs = |pegs| json!({ "type": "pegs", "pegs": pegs });
    let disks = |by| json!({ "type": "disks", "by": by });
    let rules = |rules| json!({ "type": "rules", "rules": rules });
    let code = "4pegs:12341-43214";
    assert_eq!(edited(code, &[pegs(3), pegs(4)]), code);
    assert_eq!(edited(code, &[rules("twins"), rules("magnets"), rules("classic")]), code);
    assert_eq!(edited(code, &[disks(-1), disks(-1), pegs(3), disks(1), disks(1), pegs(4)]), code);
    assert_eq!(edited("1231231231", &[rules("cyclic"), pegs(5), rules("classic"), pegs(3)]), "1231231231");
    assert_eq!(edited(code, &[pegs(3), json!({ "type": "startTower" }), pegs(4)]), "4pegs:11111-33213");
}

#[test]
fn a_drag_from_another_peg_takes_the_disk_there() {
    let drag = |peg| json!({ "type": "drag", "side": "start", "peg": peg, "disk": null });
    for (from, code) in [(2, "113-111"), (3, "132-111")] {
        let touches = [tap("start", 1), press(from, None), drag(from), release(3, true)];
        assert_eq!(touched("112-111", &touches)["puzzle"]["code"], code);
    }
}

#[test]
fn a_resting_pointer_puts_back_only_what_it_lifted() {
    let give_way = json!({ "type": "giveWay" });
    assert_eq!(touched("111", &[press(1, None), give_way.clone()])["hand"], Value::Null);
    assert_eq!(touched("111", &[tap("start", 1), press(2, None), give_way])["hand"]["disk"], 1);
}
