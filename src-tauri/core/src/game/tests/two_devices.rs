//! Two devices play, export and import in any order, old files included.

use std::collections::BTreeMap;

use hanoi_puzzle::testing::seeded;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{
    Game,
    format::record_part,
    modes::{
        Part, Record,
        daily::{self, DayId},
    },
    testing::{DAY_MS, Player, is_valid, opening, released, told},
};

#[derive(Debug, Clone)]
enum Deed {
    Free(&'static str, Play),
    Campaign(Play),
    Levels(u8),
    /// The daily or the twist, so many days back.
    Day(&'static str, u32, Play),
    /// Against one of the frozen race codes.
    Race(usize, Play),
    /// Solves so many puzzles, with the clock or without, and then does this.
    Rush(bool, usize, &'static str),
    Name(&'static str),
    NextDay,
    Export,
    /// One of the files so far, counted from the latest.
    Import(usize),
    /// Imports what the other device has now.
    Fetch,
}

#[derive(Debug, Clone, Copy)]
struct Play {
    first: &'static str,
    moves: usize,
    ms: u64,
}

/// `rush_weight` says how much of the play is Rush.
fn deeds(rush_weight: u32) -> impl Strategy<Value = Vec<(bool, Deed)>> {
    let play = || {
        let first =
            ["refresh", "refresh", "slip", "hint", "hint", "undo", "restart", "bringBack", "revealSolution"];
        let moves = prop_oneof![0..4_usize, Just(usize::MAX)];
        (prop::sample::select(first.to_vec()), moves, 1..3_000_u64).prop_map(|(first, moves, ms)| Play {
            first,
            moves,
            ms,
        })
    };
    let deed = prop_oneof![
        3 => (prop::sample::select(vec!["111", "1111", "4pegs:111"]), play()).prop_map(|(code, play)| Deed::Free(code, play)),
        2 => play().prop_map(Deed::Campaign),
        1 => (1..4_u8).prop_map(Deed::Levels),
        7 => (prop::sample::select(vec!["daily", "twist"]), 0..2_u32, play()).prop_map(|(kind, back, play)| Deed::Day(kind, back, play)),
        1 => (0..2_usize, play()).prop_map(|(line, play)| Deed::Race(line, play)),
        1 => prop::sample::select(vec!["Ann", "Bo", ""]).prop_map(Deed::Name),
        rush_weight => (prop::bool::weighted(0.2), 0..4_usize, prop::sample::select(vec!["pause", "pause", "restart", "bringBack", "end"]))
            .prop_map(|(timed, puzzles, then)| Deed::Rush(timed, puzzles, then)),
        1 => Just(Deed::NextDay),
        2 => Just(Deed::Export),
        2 + rush_weight / 2 => Just(Deed::Fetch),
        3 => prop_oneof![Just(0), 0..9_usize].prop_map(Deed::Import),
    ];
    prop::collection::vec((any::<bool>(), deed), 20..60)
}

/// Each is a number that an import may only raise.
fn earned(player: &mut Player) -> BTreeMap<String, i64> {
    let (records, home) = (player.records(), player.home());
    let number = |value: &Value| value.as_i64().unwrap();
    let list = |name: &str| records[name].as_array().unwrap().iter().enumerate();
    let scores = player.game.history().records().filter(|record| matches!(record, Record::Score(_))).count();
    let mut earned = BTreeMap::from([
        ("streak".to_owned(), number(&records["streak"]["current"])),
        ("best streak".to_owned(), number(&records["streak"]["best"])),
        ("clears".to_owned(), number(&records["clears"])),
        ("rounds".to_owned(), player.game.history().round_count() as i64),
        // A campaign that ends on the other device leaves its level for a score.
        ("level".to_owned(), 6 * scores as i64 + number(&home["campaign"]["level"])),
    ]);
    earned.extend(list("levelStars").map(|(level, stars)| (format!("stars {level}"), number(stars))));
    earned.extend(list("top").map(|(place, score)| (format!("place {place}"), number(&score["score"]))));
    earned.extend(list("bests").map(|(_, best)| {
        (
            format!("best {}", best["puzzle"]["code"]),
            -(1 << 40) * number(&best["moves"]) - number(&best["timeMs"]),
        )
    }));
    earned.extend(day_results(player).into_iter().map(|(origin, clear)| {
        (origin.to_string(), i64::from(clear.is_object()) + i64::from(clear["onTime"] == true))
    }));
    earned.extend(rush_scores(player));
    earned.extend(spent_on_open_days(player));
    earned
}

/// The calendar's dailies and twists that have a result: each one's origin, and its clear if it has one.
fn day_results(player: &Player) -> Vec<(Value, Value)> {
    let (from, until) = (daily::calendar::opens_at(99), i64::MAX);
    let month = player.ask(json!({ "type": "calendar", "from": from, "until": until }));
    let states = month["days"].as_array().unwrap().iter().flat_map(|day| {
        [("daily", &day["state"]), ("twist", &day["twist"]["state"])]
            .map(|(kind, state)| (json!({ kind: day["number"] }), state))
    });
    let decided = states.filter(|(_, state)| state["type"] == "cleared" || state["type"] == "solutionSeen");
    decided.map(|(origin, state)| (origin, state["clear"].clone())).collect()
}

/// Each run's, whether it is recorded or waits.
fn rush_scores(player: &Player) -> BTreeMap<String, i64> {
    let (mut scores, file) =
        (BTreeMap::new(), serde_json::from_str::<Value>(&player.progress_file()).unwrap());
    for run in
        file["data"].as_array().unwrap().iter().flat_map(|part| [&part["rush"], &part["record"]["rush"]])
    {
        if let Some(solved) = run["solved"].as_array().filter(|solved| !solved.is_empty()) {
            let score = scores.entry(format!("rush {}", run["id"])).or_insert(0);
            *score = (solved.len() as i64).max(*score);
        }
    }
    scores
}

/// A day that has its result answers for nothing more, which counts as the most.
fn spent_on_open_days(player: &Player) -> BTreeMap<String, i64> {
    let (history, kept) = (player.game.history(), player.game.all_kept(player.now()));
    let set_aside = history.records().filter_map(|record| match record {
        Record::SetAside(daily) => Some(daily.as_ref()),
        _ => None,
    });
    let open = set_aside
        .chain(&kept.daily)
        .map(|daily| (daily.day.id, [daily.total().hints.into(), daily.total().time_ms as i64]));
    let decided = (1..200)
        .flat_map(|number| [DayId::daily(number), DayId::twist(number)])
        .filter(|&id| daily::result(history, id).is_some())
        .map(|id| (id, [i64::MAX; 2]));
    let named = |(id, [hints, time_ms]): (DayId, [i64; 2])| {
        [(format!("hints {id:?}"), hints), (format!("time {id:?}"), time_ms)]
    };
    open.chain(decided).flat_map(named).collect()
}

/// Each clear in the calendar is one round in the history, and that round is no practice.
fn assert_calendar_agrees_with_history(player: &Player) {
    let pages = (0..).map(|page| {
        player.ask(json!({ "type": "history", "page": page }))["items"].as_array().unwrap().clone()
    });
    let rounds = pages.take_while(|items| !items.is_empty()).flatten();
    let is_of_a_day = |round: &Value| round["origin"]["daily"].is_u64() || round["origin"]["twist"].is_u64();
    let counted = rounds.filter(|round| is_of_a_day(round) && round["practice"] == false);
    let clears = day_results(player).into_iter().filter(|(_, clear)| clear.is_object());
    let mut lists = [
        Vec::from_iter(counted.map(|round| format!("{} {}", round["origin"], round["moves"]))),
        Vec::from_iter(clears.map(|(origin, clear)| format!("{origin} {}", clear["moves"]))),
    ];
    lists.iter_mut().for_each(|list| list.sort());
    assert_eq!(lists[0], lists[1]);
}

fn finished(player: &Player) -> Vec<Part> {
    let records = player.game.history().records();
    records.filter(|record| record.is_result()).map(record_part).collect()
}

fn import(player: &mut Player, file: &str) {
    let before = earned(player);
    let (was, preview) = (player.progress_file(), told(&player.import(file)));
    let after = earned(player);
    for (name, had) in &before {
        assert!(after.get(name) >= Some(had), "{name} went from {had} to {:?}", after.get(name));
    }
    let only_leaves_out =
        |told: &Value| told.as_object().unwrap().keys().all(|key| key == "leftOut" || key == "choices");
    let now = player.progress_file();
    assert!(preview["leftOut"]["impossible"].is_null(), "{preview}");
    assert!(preview.get("choices").is_some() || only_leaves_out(&preview) == (now == was), "{preview}");
    assert!(player.game.history().records().all(|record| is_valid(&record_part(record))));
    assert_calendar_agrees_with_history(player);

    let again = told(&player.import(file));
    assert!(only_leaves_out(&again), "{again}");
    assert_eq!(player.progress_file(), now, "the second import changed the export");
}

fn play(player: &mut Player, open: Value, Play { first, moves, ms }: Play) {
    player.act(open);
    if first == "slip" {
        player.slip()
    } else {
        player.act(first)
    };
    player.advance(moves, ms);
    player.home();
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn nothing_earned_or_spent_ever_goes_down(deeds in prop_oneof![3 => deeds(3), 1 => deeds(60)]) {
        let (mut devices, mut files) = ([Player::with_seed(1), Player::with_seed(2)], Vec::<String>::new());
        for (is_second, deed) in deeds {
            let utc_ms = devices[0].utc_ms.max(devices[1].utc_ms) + 1;
            devices.iter_mut().for_each(|device| device.utc_ms = utc_ms);
            let [first, second] = &mut devices;
            let (player, other) = if is_second { (second, first) } else { (first, second) };
            match deed {
                Deed::Free(code, how) => play(player, json!({ "type": "openCode", "code": code }), how),
                Deed::Campaign(how) => play(player, json!(opening("campaign")), how),
                Deed::Levels(levels) => drop(player.win_levels(levels, utc_ms as u64 % 999)),
                Deed::Day(kind, back, how) => {
                    let number = daily::calendar::current(utc_ms) - back;
                    play(player, json!({ "type": "open", "target": { "type": kind, "number": number } }), how);
                }
                Deed::Race(line, how) => play(player, json!({ "type": "openCode", "code": released("races.txt")[line][0] }), how),
                Deed::Rush(timed, puzzles, then) => {
                    player.open_rush(timed);
                    player.rush(puzzles, utc_ms as u64 % 99);
                    player.act(then);
                    player.home();
                }
                Deed::Name(name) => {
                    if let Some(id) = player.records()["top"][0]["id"].as_str() {
                        player.act(json!({ "type": "nameScore", "id": id, "name": name }));
                    }
                }
                Deed::NextDay => player.utc_ms += DAY_MS,
                Deed::Export => files.push(player.progress_file()),
                Deed::Fetch => import(player, &other.progress_file()),
                Deed::Import(back) => files.iter().rev().cycle().nth(back).into_iter().for_each(|file| import(player, file)),
            }
        }

        let [mut a, mut b] = devices;
        let mut third = Player::with_seed(3);
        (b.utc_ms, third.utc_ms) = (a.utc_ms, a.utc_ms);
        let (of_a, of_b) = (a.progress_file(), b.progress_file());
        import(&mut a, &of_b);
        import(&mut b, &of_a);
        prop_assert_eq!(finished(&a), finished(&b));
        for [first, second] in [[&of_a, &of_b], [&of_b, &of_a]] {
            third.game = Game::default();
            import(&mut third, first);
            import(&mut third, second);
            prop_assert_eq!(finished(&third), finished(&a));
        }
    }
}
