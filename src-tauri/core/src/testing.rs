//! Helpers for the tests: a player with a clock.

use hanoi_puzzle::{Position, Solver, testing::puzzle, text::Separator};
use serde_json::{Value, from_value, json};

use crate::{
    Export, Game, Now, ProgressFile,
    format::Contents,
    modes::{Part, daily::calendar},
};

pub const DAY_MS: i64 = 86_400_000;

/// The action that opens a mode, at whatever the home screen offers.
pub fn opening(mode: &str) -> Value {
    json!({ "type": "open", "target": { "type": mode } })
}

/// Whether it would be read as it is, and not as damage or as a later version's.
pub fn is_valid(part: &Part) -> bool {
    Contents::default().add_known(part).is_ok()
}

/// The lines of a file in `tests/released`, each split at its tabs.
pub fn released(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/../../tests/released/{name}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(path).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').map(str::to_owned).collect()).collect()
}

/// One field of each item in a list.
pub fn column(list: &Value, name: &str) -> Value {
    list.as_array().unwrap().iter().map(|item| item[name].clone()).collect()
}

/// What a preview says, without all that is zero or empty. What it adds is at the top.
pub fn told(answer: &Value) -> Value {
    fn pruned(value: &Value) -> Option<Value> {
        let kept = match value {
            Value::Object(fields) => Value::Object(
                fields.iter().filter_map(|(name, field)| Some((name.clone(), pruned(field)?))).collect(),
            ),
            Value::Array(items) => json!(items.len()),
            other => other.clone(),
        };
        (![json!(0), json!({}), Value::Null].contains(&kept)).then_some(kept)
    }
    assert!(answer["Ok"].is_object(), "{answer}");
    let mut summary = answer["Ok"].clone();
    let [added, replaced] =
        ["added", "replaced"].map(|side| from_value::<Vec<(String, usize)>>(summary[side].take()).unwrap());
    summary["replaced"] = Value::from_iter(replaced);
    for (kind, count) in added {
        summary[kind] = count.into();
    }
    pruned(&summary).unwrap_or(json!({}))
}

/// Plays through the JSON that the page uses.
pub struct Player {
    pub game: Game,
    pub monotonic_ms: u64,
    pub utc_ms: i64,
    pub seed: u64,
    pub events: Vec<Value>,
}

impl Player {
    pub fn new() -> Self {
        Self::with_seed(1)
    }

    /// An hour into daily 100.
    pub fn with_seed(seed: u64) -> Self {
        let utc_ms = calendar::opens_at(100) + 3_600_000;
        Self { game: Game::default(), monotonic_ms: 0, utc_ms, seed, events: Vec::new() }
    }

    pub fn now(&self) -> Now {
        Now::new(self.monotonic_ms, self.utc_ms, self.seed)
    }

    pub fn wait(&mut self, ms: u64) {
        self.monotonic_ms += ms;
        self.utc_ms += ms as i64;
    }

    /// Gives the view. A bare word is an action without fields.
    pub fn act(&mut self, action: impl Into<Value>) -> Value {
        let action = match action.into() {
            Value::String(kind) => json!({ "type": kind }),
            action => action,
        };
        self.seed = self.seed.wrapping_mul(31).wrapping_add(7);
        let mut update = json!(self.game.apply(from_value(action).unwrap(), self.now()));
        self.events = from_value(update["events"].take()).unwrap();
        update["view"].take()
    }

    pub fn ask(&self, query: Value) -> Value {
        json!(self.game.query(from_value(query).unwrap(), self.now()))["value"].take()
    }

    /// What Records and the calendar show. `days` are those with a result, the latest first.
    pub fn records(&self) -> Value {
        let campaign = self.ask(json!({ "type": "campaign" }));
        let overview = self.ask(json!({ "type": "overview" }));
        let others =
            (0..).map(|page| self.ask(json!({ "type": "otherPuzzles", "page": page }))["items"].take());
        let puzzles =
            [overview["towers"].clone()].into_iter().chain(others.take_while(|page| *page != json!([])));
        let bests = puzzles.flat_map(|puzzles| column(&puzzles, "best").as_array().unwrap().clone());
        let (mut days, mut streak) = (Vec::new(), Value::Null);
        for from in (calendar::opens_at(1)..).step_by(42 * DAY_MS as usize) {
            let mut month =
                self.ask(json!({ "type": "calendar", "from": from, "until": from + 42 * DAY_MS }));
            days.append(month["days"].as_array_mut().unwrap());
            streak = month["streak"].take();
            if month["hasLater"] == false {
                break;
            }
        }
        days.retain(|day| day["state"]["type"] == "cleared" || day["state"]["type"] == "solutionSeen");
        days.reverse();
        json!({
            "top": campaign["top"],
            "levelStars": campaign["levelStars"],
            "bests": Vec::from_iter(bests.filter(Value::is_object)),
            "clears": days.iter().filter(|day| day["state"]["type"] == "cleared").count(),
            "days": days,
            "streak": streak,
        })
    }

    /// The custom puzzles' rounds, from all their pages.
    pub fn unfinished(&self) -> Vec<Value> {
        let page = |page| {
            from_value::<Vec<Value>>(self.ask(json!({ "type": "unfinished", "page": page }))["items"].take())
                .unwrap()
        };
        (0..).map(page).take_while(|items| !items.is_empty()).flatten().collect()
    }

    pub fn export(&self, kind: Export) -> String {
        self.export_with(kind, Separator::Comma)
    }

    pub fn export_with(&self, kind: Export, separator: Separator) -> String {
        let pieces = self.game.export(kind, self.now()).compose(separator).unwrap();
        String::from_utf8(pieces.join(drop).unwrap()).unwrap()
    }

    pub fn progress_file(&self) -> String {
        self.export(Export::Progress)
    }

    pub fn preview(&mut self, file: impl AsRef<[u8]>) -> Value {
        json!(self.game.preview(ProgressFile::read(file.as_ref(), drop)))["value"].take()
    }

    /// Gives what the import said it would do.
    pub fn import(&mut self, file: impl AsRef<[u8]>) -> Value {
        let answer = self.preview(file);
        self.confirm_import();
        answer
    }

    pub fn round(&mut self) -> Value {
        self.act("refresh")["round"].take()
    }

    pub fn home(&mut self) -> Value {
        self.act("goHome")["home"].take()
    }

    pub fn open(&mut self, code: &str) -> Value {
        self.act(json!({ "type": "openCode", "code": code }))["round"].take()
    }

    pub fn open_target(&mut self, target: Value) -> Value {
        self.act(json!({ "type": "open", "target": target }))["round"].take()
    }

    pub fn open_daily(&mut self, number: u32) -> Value {
        self.open_target(json!({ "type": "daily", "number": number }))
    }

    pub fn open_twist(&mut self, number: u32) -> Value {
        self.open_target(json!({ "type": "twist", "number": number }))
    }

    /// The race code for the round or run that has just ended.
    pub fn challenge(&mut self) -> String {
        let id = self.round()["challenge"].take();
        self.ask(json!({ "type": "challenge", "id": id }))["code"].as_str().unwrap().to_owned()
    }

    pub fn open_step(&mut self, id: &str) -> Value {
        self.open_target(json!({ "type": "journey", "step": id }))
    }

    pub fn open_rush(&mut self, timed: bool) -> Value {
        self.open_target(json!({ "type": "rush", "timed": timed }))
    }

    pub fn start_over(&mut self) -> Value {
        self.act(json!({ "type": "startOver", "target": { "type": "campaign" } }))
    }

    /// From whatever is on show. Gives the view.
    pub fn back(&mut self) -> Value {
        let view = self.act("refresh");
        let screen = view["screen"].as_str().map(|name| json!({ "type": "screen", "name": name }));
        self.act(json!({ "type": "back", "from": screen.unwrap_or(view["board"].clone()) }))
    }

    pub fn confirm_import(&mut self) -> Value {
        self.act(json!({ "type": "import", "chosen": [] }))
    }

    /// Solves so many puzzles of the open run, taking `ms` over each move and half a second to read the next.
    pub fn rush(&mut self, puzzles: usize, ms: u64) -> Value {
        for _ in 0..puzzles {
            self.win(ms);
            self.wait(250);
            self.round();
            self.wait(250);
        }
        self.round()
    }

    /// Makes a legal move that is on no shortest path.
    pub fn slip(&mut self) -> Value {
        let (solver, position) = self.board();
        let mut moves = solver.puzzle().moves(position);
        let (wasteful, _) = moves.find(|&(step, _)| !solver.is_best(position, step)).unwrap();
        self.tap(&wasteful.to_string())
    }

    pub fn board(&mut self) -> (Solver, Position) {
        let round = self.round();
        let solver = Solver::new(puzzle(round["puzzle"]["code"].as_str().unwrap()));
        let position = solver.puzzle().read_position(round["position"].as_str().unwrap()).unwrap();
        (solver, position)
    }

    pub fn solve(&mut self, steps: u8) -> Value {
        self.act(json!({ "type": "solve", "steps": steps }))["round"].take()
    }

    /// One tap for each digit: `"13 12"` is two moves.
    pub fn tap(&mut self, pegs: &str) -> Value {
        let taps = pegs.chars().filter_map(|peg| peg.to_digit(10));
        taps.map(|peg| self.act(json!({ "type": "tap", "peg": peg }))).last().unwrap()["round"].take()
    }

    /// Plays a shortest path by hand, taking `ms` over each move.
    pub fn win(&mut self, ms: u64) -> Value {
        self.advance(usize::MAX, ms)
    }

    /// The same, for so many moves at most.
    pub fn advance(&mut self, moves: usize, ms: u64) -> Value {
        let (mut round, (solver, mut position)) = (self.round(), self.board());
        for _ in 0..moves {
            let Some((best, next)) = solver.best_move(position) else { break };
            self.tap(&best.from.to_string());
            self.wait(ms);
            (round, position) = (self.tap(&best.to.to_string()), next);
        }
        round
    }

    pub fn win_campaign(&mut self, ms: u64) -> Value {
        self.win_levels(6, ms)
    }

    pub fn win_levels(&mut self, levels: u8, ms: u64) -> Value {
        (0..levels)
            .map(|_| {
                self.act(opening("campaign"));
                self.win(ms)
            })
            .last()
            .unwrap()
    }
}
