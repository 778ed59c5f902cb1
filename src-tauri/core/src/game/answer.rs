//! Answers queries.

use std::{cmp::Reverse, collections::HashMap, sync::Arc};

use super::{
    Game,
    query::{Answer, Draft, Figures, Page, Query, Question, Records, Reply},
};
use crate::{
    calendar,
    coach::{check::check, legend, move_list, review::Review},
    modes::{
        GameSummary, Ledger, Origin, RoundRecord, RoundSummary, campaign,
        daily::{self, DayView},
        free::{FREE_DISKS, PUZZLES_KEPT},
    },
    now::Now,
    progress::REPLAYS_KEPT,
    puzzle::{Editor, EditorEvent, Goal, MAX_DISKS, MAX_PEGS, MIN_PEGS, Puzzle, PuzzleView},
    random::{Id, Random},
    round::Track,
    scoring::{self, Level},
    solver::Solver,
};

const ROUNDS_A_PAGE: usize = 20;
const DAYS_A_PAGE: usize = 28;
const CHARTED_ROUNDS: usize = 100;
const CHARTED_PUZZLES: usize = 40;

fn page<S, T>(
    all: impl Iterator<Item = S>,
    count: usize,
    size: usize,
    page: usize,
    view: impl Fn(S) -> T,
) -> Page<T> {
    Page {
        items: all.skip(page.saturating_mul(size)).take(size).map(view).collect(),
        pages: count.div_ceil(size),
    }
}

impl Game {
    /// Answers a question without changing anything.
    pub fn query(&self, Query(question): Query, now: Now) -> Answer {
        let (history, today) = (&self.progress.history, calendar::current(now.utc_ms));
        Answer(match question {
            Question::Figures => Reply::Figures(figures(today)),
            Question::Records => Reply::Records(self.records(today)),
            Question::History { page: number } => {
                let (rounds, count) = (history.rounds().rev().map(Arc::as_ref), history.round_count());
                Reply::History(page(rounds, count, ROUNDS_A_PAGE, number, RoundSummary::new))
            }
            Question::Progress { code } => {
                let puzzle = code.parse().ok();
                let rounds =
                    history.rounds().rev().filter(|round| Some(round.puzzle) == puzzle && !round.marks.solve);
                let mut latest: Vec<_> =
                    rounds.take(CHARTED_ROUNDS).map(|round| RoundSummary::new(round)).collect();
                latest.reverse();
                Reply::Progress(latest)
            }
            Question::Archive { page: number } => {
                let shelf = self.full_shelf(now);
                let ahead = daily::played_ahead(&shelf, history, today);
                let count = today as usize + ahead.len();
                let view = |day| DayView::of(day, &shelf, history);
                Reply::Archive(page((1..=today).chain(ahead).rev(), count, DAYS_A_PAGE, number, view))
            }
            Question::Review { id } => Reply::Review(self.replay(&id).map(|(round, track)| {
                let (moves, times): (Vec<_>, Vec<u64>) = track.path.into_iter().unzip();
                Review::new(&Solver::new(round.puzzle), &moves, &times)
            })),
            Question::MoveList { id } => Reply::MoveList(self.replay(&id).map(|(round, track)| {
                move_list::print(&round.puzzle, track.path.iter().map(|&(step, _)| step))
            })),
            Question::Legend { number } => Reply::Legend(legend::legend(number.as_deref(), now.utc_ms)),
            Question::Draft { code, edit, hand, touch } => {
                Reply::Draft(Puzzle::parse_draft(&code).map(|puzzle| {
                    let mut random = Random::default();
                    random.stir(now.seed);
                    let mut editor =
                        Editor::new(edit.map_or(puzzle, |edit| puzzle.edited(edit, &mut random)), hand);
                    let event = touch.and_then(|touch| editor.touch(touch, &mut random));
                    self.draft(editor, event, puzzle.disks(), now)
                }))
            }
            Question::Unfinished => {
                let shelf = self.full_shelf(now);
                Reply::Unfinished(
                    shelf.free.unfinished().map(|round| GameSummary::new(round, Origin::Free)).collect(),
                )
            }
            Question::Check { code, text } => Reply::Check(check(&code, &text)),
        })
    }

    fn replay(&self, id: &str) -> Option<(&RoundRecord, Track)> {
        let round = self.progress.history.round(id.parse::<Id>().ok()?)?;
        Some((round, Track::replay(&round.puzzle, round.steps.as_ref()?)?))
    }

    fn records(&self, today: u32) -> Records {
        let history = &self.progress.history;
        let mut bests: Vec<&RoundRecord> = history.bests().collect();
        bests.sort_by_key(|best| (!best.puzzle.is_tower(), best.puzzle.disks(), best.order));

        let mut finishes = HashMap::<Puzzle, (usize, i64)>::new();
        for round in history.rounds().filter(|round| !round.marks.solve) {
            let (count, latest) = finishes.entry(round.puzzle).or_default();
            (*count, *latest) = (*count + 1, round.order);
        }
        let mut puzzles: Vec<_> = finishes.into_iter().collect();
        puzzles.sort_by_key(|&(_, finishes)| Reverse(finishes));

        // A day that has a result shows it, whatever is on the shelf.
        let view = |day: &daily::DayRecord| DayView::of(day.number, &self.progress.shelf, history);
        Records {
            top: campaign::top_scores(history),
            level_stars: campaign::best_stars(history),
            bests: bests.into_iter().map(RoundSummary::new).collect(),
            streak: daily::streak(history, today),
            clears: daily::results(history).filter(|day| day.clear.is_some()).count(),
            days: daily::results(history).rev().take(DAYS_A_PAGE).map(view).collect(),
            puzzles: puzzles
                .iter()
                .take(CHARTED_PUZZLES)
                .map(|(puzzle, _)| PuzzleView::new(puzzle))
                .collect(),
        }
    }

    fn draft(
        &self,
        Editor { puzzle, hand }: Editor,
        event: Option<EditorEvent>,
        disks_before: u8,
        now: Now,
    ) -> Draft {
        let most_disks = Puzzle::most_disks(puzzle.pegs(), puzzle.movement());
        Draft {
            puzzle: PuzzleView::new(&puzzle),
            goal: match puzzle.goal() {
                Goal::Position(goal) => Some(goal.to_string()),
                Goal::AnyPeg => None,
            },
            minimum: Solver::new(puzzle).minimum(),
            most_disks,
            can_add: puzzle.disks() < most_disks,
            can_remove: puzzle.disks() > 1,
            peg_choices: (MIN_PEGS..=MAX_PEGS).collect(),
            hand,
            event,
            best: self.progress.history.best(&puzzle).map(RoundSummary::new),
            resume_moves: self.full_shelf(now).free.resumed(puzzle).map(|round| round.track().moves()),
            disks_dropped: disks_before.saturating_sub(most_disks),
        }
    }
}

fn figures(today: u32) -> Figures {
    Figures {
        version: env!("CARGO_PKG_VERSION"),
        levels: Level::all().collect(),
        full_bonus: scoring::FULL_BONUS,
        hint_cap: scoring::MOST_STARS_WITH_HINT,
        most_points: scoring::most_points(),
        minimums: (1..=MAX_DISKS).map(|disks| Solver::new(Puzzle::tower(disks)).minimum()).collect(),
        fewest_disks: *FREE_DISKS.start(),
        most_disks: *FREE_DISKS.end(),
        daily_disks: calendar::DAILY_DISKS,
        next_daily_at: calendar::opens_at(today + 1),
        replays_kept: REPLAYS_KEPT,
        puzzles_kept: PUZZLES_KEPT,
        legend_moves: u64::MAX.to_string(),
        legend_years: legend::Span::of(u64::MAX).years,
    }
}
