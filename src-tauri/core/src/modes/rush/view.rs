use hanoi_puzzle::PuzzleView;
use serde::Serialize;

use super::{
    Form, LAST_SLIP, LENGTH_MS, Run, Rush, RushRecord, SLIP_COST_MS, Sheet,
    play::{EndedRush, OpenRush},
    record::bests,
};
use crate::{
    coach::mistake::Mistake,
    modes::{
        Attempt, History, ModeView, RoundView, Shown, Slot, Target,
        race::{Challenge, WaitingRace, Winner},
        view::DroppedView,
    },
    now::Now,
    random::Id,
    round::Round,
};

const PUZZLES_TALLIED: usize = 12;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RushView {
    form: Form,
    solved: usize,
    /// For the puzzles solved last, oldest first: whether each had no slip.
    flawless: Vec<bool>,
    slips: u32,
    /// Exactly one of these two is there.
    left_ms: Option<u64>,
    slips_left: Option<u32>,
    slip_cost_ms: u64,
    /// The move that was just taken back.
    slip: Option<Mistake>,
    /// The board still shows the puzzle that was just solved.
    between_puzzles: bool,
    /// The score of the run that `bringBack` returns to.
    dropped_score: Option<usize>,
    rival: Option<RushRival>,
    result: Option<RushResult>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct RushRival {
    /// Empty where the code has none.
    name: String,
    solved: usize,
    /// As the scores stand.
    winner: Winner,
}

impl RushView {
    fn new(sheet: &Sheet, slip: Option<Mistake>) -> Self {
        let latest = sheet.solved.iter().skip(sheet.score().saturating_sub(PUZZLES_TALLIED));
        Self {
            form: sheet.form(),
            solved: sheet.score(),
            flawless: latest.map(|dealt| dealt.slips == 0).collect(),
            slips: sheet.slips(),
            left_ms: sheet.deadline_ms().map(|_| 0),
            slips_left: sheet.slips_left(),
            slip_cost_ms: SLIP_COST_MS,
            slip,
            between_puzzles: false,
            dropped_score: None,
            rival: sheet.race.as_ref().map(|race| RushRival {
                name: race.name.clone(),
                solved: race.score,
                winner: Winner::by_higher(sheet.score(), race.score),
            }),
            result: None,
        }
    }

    fn on(self, round: &Round, now: Now) -> RoundView {
        let view = RoundView::new(round, ModeView::Rush(Box::new(self)), now);
        RoundView { can_undo: false, can_hint: false, can_solve: false, won: false, perfect: false, ..view }
    }
}

impl Shown for OpenRush {
    fn target(&self) -> Target {
        self.slot.current.sheet.target()
    }

    fn view(&self, now: Now, _: &History) -> RoundView {
        let (run, dropped) = (&self.slot.current, self.slot.dropped.as_ref());
        let solved = self.handover.as_ref().and_then(|handover| handover.solved.as_ref());
        let mode = RushView {
            left_ms: run.left_ms(now.monotonic_ms),
            between_puzzles: solved.is_some(),
            dropped_score: dropped.map(Attempt::wins),
            ..RushView::new(&run.sheet, self.slip.clone())
        };
        RoundView {
            time_ms: run.round.elapsed(now.monotonic_ms),
            running: run.round.is_running(),
            dropped: dropped.map(|dropped| DroppedView::new(&dropped.round)),
            ..mode.on(solved.unwrap_or(&run.round), now)
        }
    }

    fn refresh_in_ms(&self, now: Now) -> Option<u64> {
        let run = &self.slot.current;
        let next_puzzle =
            self.handover.as_ref().and_then(|handover| handover.shows_next_in_ms(now.monotonic_ms));
        let deadline = run.left_ms(now.monotonic_ms).filter(|_| run.round.is_running());
        next_puzzle.into_iter().chain(deadline).min()
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RushResult {
    run: RushSummary,
    /// From before this run.
    best: Option<usize>,
    new_best: bool,
    /// The clock or a slip has just stopped the player.
    is_halted: bool,
    /// The puzzle that was solved last, or else the first.
    trophy: PuzzleView,
    missed: Vec<MissedPuzzle>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct MissedPuzzle {
    number: usize,
    puzzle: PuzzleView,
    slips: u8,
}

impl Shown for EndedRush {
    fn target(&self) -> Target {
        self.record.sheet.target()
    }

    fn view(&self, now: Now, _: &History) -> RoundView {
        let sheet = &self.record.sheet;
        let trophy = sheet.solved.last().unwrap_or(&sheet.latest).puzzle;
        let missed = sheet.numbered().filter(|(_, dealt)| dealt.slips > 0);
        let result = RushResult {
            run: RushSummary::new(&self.record),
            best: self.earlier_best,
            new_best: sheet.race.is_none() && sheet.score() > self.earlier_best.unwrap_or(0),
            is_halted: self.is_halted,
            trophy: PuzzleView::new(&trophy),
            missed: missed
                .map(|(number, dealt)| MissedPuzzle {
                    number,
                    puzzle: PuzzleView::new(&dealt.puzzle),
                    slips: dealt.slips,
                })
                .collect(),
        };
        let mode = RushView { result: Some(result), ..RushView::new(sheet, self.slip.clone()) };
        let challenge = sheet.challenge(String::new()).map(|_| self.record.id);
        RoundView { won: true, challenge, ..mode.on(&self.round, now) }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct RushSummary {
    id: Id,
    finished_at: i64,
    solved: usize,
    slips: u32,
    moves: u32,
    time_ms: u64,
}

impl RushSummary {
    fn new(&RushRecord { id, finished_at, ref sheet, moves, time_ms, .. }: &RushRecord) -> Self {
        Self { id, finished_at, solved: sheet.score(), slips: sheet.slips(), moves, time_ms }
    }
}

impl Rush {
    pub fn has_waiting_run(&self) -> bool {
        self.slots().into_iter().any(|slot| waiting_in(slot).is_some())
    }
}

/// The rules' numbers, and where each form stands.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RushLobby {
    length_ms: u64,
    slip_cost_ms: u64,
    last_slip: u32,
    forms: Vec<FormStanding>,
    race: Option<WaitingRace>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "RushStanding"))]
struct FormStanding {
    form: Form,
    bests: Vec<RushSummary>,
    waiting: Option<Waiting>,
}

/// The run that opening a form would resume.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "WaitingRush"))]
#[serde(rename_all = "camelCase")]
struct Waiting {
    solved: usize,
    left_ms: Option<u64>,
}

fn waiting_in(slot: &Slot<Run>) -> Option<&Run> {
    slot.current.as_ref().filter(|run| run.has_progress())
}

impl Waiting {
    fn of(form: Form, rush: &Rush) -> Option<Self> {
        let run = waiting_in(rush.slot(form))?;
        Some(Self { solved: run.sheet.score(), left_ms: run.left_ms(0) })
    }
}

impl RushLobby {
    pub fn new(rush: &Rush, history: &History) -> Self {
        let standing = |form| FormStanding {
            form,
            bests: bests(form, history).into_iter().map(RushSummary::new).collect(),
            waiting: Waiting::of(form, rush),
        };
        let forms = Form::ALL.into_iter().map(standing).collect();
        let race = waiting_in(&rush.raced).and_then(|run| run.sheet.race.clone());
        let race = race.map(|race| WaitingRace::new(Challenge::Rush(race)));
        Self { length_ms: LENGTH_MS, slip_cost_ms: SLIP_COST_MS, last_slip: LAST_SLIP, forms, race }
    }
}
