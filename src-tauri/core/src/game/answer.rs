//! Answers queries.

use super::{
    Game,
    query::{Answer, Draft, Figures, Page, Query, Question, Reply},
    records::{self, DAYS_A_PAGE},
};
use crate::{
    calendar, checker,
    coach::{legend, mistake::Mistake, review::Review},
    modes::{
        GameKind, GameSummary, Ledger, Origin, RoundRecord, RoundSummary,
        daily::{self, DayView, Month},
        free::{FREE_DISKS, PUZZLES_KEPT},
        journey::JourneyMap,
        rush::RushLobby,
    },
    now::Now,
    progress::REPLAYS_KEPT,
    puzzle::{Editor, EditorEvent, Goal, MAX_DISKS, MAX_PEGS, MIN_PEGS, Puzzle, PuzzleView},
    random::{Id, Random},
    round::Track,
    scoring::{self, Level},
    solver::Solver,
};

impl Game {
    /// Answers a question without changing anything.
    pub fn query(&self, Query(question): Query, now: Now) -> Answer {
        let (history, today) = (&self.progress.history, calendar::current(now.utc_ms));
        Answer(match question {
            Question::Figures => Reply::Figures(figures(today)),
            Question::Records => Reply::Records(records::all(history, &self.progress.shelf, today)),
            Question::Overview { code } => {
                Reply::Overview(Box::new(records::overview(history, code.as_deref())))
            }
            Question::OtherPuzzles { page } => Reply::OtherPuzzles(records::other_puzzles(history, page)),
            Question::History { page } => Reply::History(records::history_page(history, page)),
            Question::Progress { code } => Reply::Progress(records::progress(history, &code)),
            Question::Calendar { from, until } => Reply::Calendar(Month::new(
                from..until,
                today,
                &self.full_shelf(now),
                history,
                history.rounds(),
            )),
            Question::Archive { page } => {
                let shelf = self.full_shelf(now);
                let ahead = daily::played_ahead(&shelf, history, today);
                let count = today as usize + ahead.len();
                let view = |day| DayView::of(day, &shelf, history);
                Reply::Archive(Page::of((1..=today).chain(ahead).rev(), count, DAYS_A_PAGE, page, view))
            }
            Question::Review { id } => Reply::Review(self.replay(&id).map(|(round, track)| {
                let (moves, times): (Vec<_>, Vec<u64>) = track.path.into_iter().unzip();
                Review::new(&Solver::new(round.puzzle), &moves, &times)
            })),
            Question::Mistake { code, positions } => Reply::Mistake(Mistake::among(&code, &positions)),
            Question::Journey => Reply::Journey(JourneyMap::new(&self.full_shelf(now), history)),
            Question::Rush => Reply::Rush(RushLobby::new(&self.full_shelf(now).rush, history)),
            Question::MoveList { id } => Reply::MoveList(self.replay(&id).map(|(round, track)| {
                checker::print(&round.puzzle, track.path.iter().map(|&(step, _)| step))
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
                    shelf
                        .free
                        .unfinished()
                        .map(|round| GameSummary::new(round, GameKind::Rounds(Origin::Free)))
                        .collect(),
                )
            }
            #[cfg(feature = "check-query")]
            Question::Check { code, text } => Answer::check(&code, &text).0,
        })
    }

    fn replay(&self, id: &str) -> Option<(&RoundRecord, Track)> {
        let round = self.progress.history.round(id.parse::<Id>().ok()?)?;
        Some((round, Track::replay(&round.puzzle, round.steps.as_ref()?)?))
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
