//! Answers queries.

use hanoi_puzzle::{MAX_DISKS, MAX_PEGS, MIN_PEGS, Puzzle, PuzzleView, Solver, move_list, review::Review};

use super::{
    Game,
    query::{Draft, Figures, Question, Reply},
    records,
};
use crate::{
    coach::{legend, mistake::Mistake},
    editor::Editor,
    modes::{
        LinkFault, RoundSummary,
        campaign::scoring::{self, Level},
        daily::{self, calendar},
        free::FREE_DISKS,
        race::Challenge,
    },
    now::Now,
    random::{Id, Random},
    round::Round,
};

impl Game {
    /// Answers a question without changing anything.
    pub fn query(&self, question: Question, now: Now) -> Reply {
        let history = &self.progress.history;
        match question {
            Question::Figures => Reply::Figures(figures(daily::today(now))),
            Question::Players => Reply::Players(self.players(now)),
            Question::Belongings => Reply::Belongings(self.belongings(now)),
            Question::Newcomer => Reply::Newcomer(self.newcomer()),
            Question::Overview { code } => {
                Reply::Overview(Box::new(records::overview(history, &self.all_kept(now), code)))
            }
            Question::OtherPuzzles { page } => Reply::OtherPuzzles(records::other_puzzles(history, page)),
            Question::History { page } => Reply::History(records::history_page(history, page)),
            Question::Progress { code } => Reply::Progress(records::progress(history, code)),
            Question::Review { id } => Reply::Review(
                self.replay(id)
                    .map(|round| Review::new(round.solver(), &round.track().path, &round.log().move_times())),
            ),
            Question::Mistake { code, positions } => Reply::Mistake(Mistake::among(code, &positions)),
            Question::MoveList { id } => Reply::MoveList(
                self.replay(id)
                    .map(|round| move_list::print(round.puzzle(), round.track().path.iter().copied())),
            ),
            Question::Legend { number } => Reply::Legend(legend::legend(number.as_deref(), now.utc_ms)),
            Question::Draft { code, edit, hand, touch, basis } => {
                Reply::Draft(read_draft(&code).map(|(before, race)| {
                    let mut random = Random::default();
                    random.stir(now.seed);
                    let (puzzle, basis) = match edit {
                        Some(edit) => edit.applied_from(basis, before, &mut random),
                        None => (before, basis),
                    };
                    let mut editor = Editor::new(puzzle, hand);
                    let event = touch.and_then(|touch| editor.touch(touch, &mut random));
                    let basis = basis.filter(|_| editor.puzzle == puzzle);
                    Draft { basis, event, ..self.draft(editor, before.sizes(), race, now) }
                }))
            }
            Question::Mode(question) => Reply::Mode(question.answer(&self.all_kept(now), history, now)),
        }
    }

    fn replay(&self, id: Id) -> Option<Round> {
        self.progress.history.round(id)?.replay()
    }

    fn draft(
        &self,
        Editor { puzzle, hand }: Editor,
        sizes_before: u8,
        race: Option<Challenge>,
        now: Now,
    ) -> Draft {
        let kept = self.all_kept(now);
        let resumed = match &race {
            None => kept.free.resumed(puzzle),
            Some(Challenge::Round(challenge)) => kept.races.resumed(challenge),
            Some(Challenge::Rush(_)) => None,
        };
        let (most_sizes, has_variations) =
            (puzzle.toy().most_sizes(puzzle.pegs()), puzzle.toy().has_variations());
        Draft {
            puzzle: PuzzleView::new(&puzzle),
            goal: puzzle.goal_picture(),
            minimum: Solver::new(puzzle).distance(puzzle.start()),
            can_add: puzzle.sizes() < most_sizes,
            can_remove: puzzle.sizes() > 1,
            peg_choices: (MIN_PEGS..=MAX_PEGS).filter(|_| has_variations).collect(),
            allows_any_peg: has_variations,
            hand,
            basis: None,
            event: None,
            best: self.progress.history.best(&puzzle).map(RoundSummary::new),
            resume_moves: resumed.map(|round| round.track().moves()),
            sizes_dropped: sizes_before.saturating_sub(most_sizes),
        }
    }
}

fn read_draft(code: &str) -> Result<(Puzzle, Option<Challenge>), LinkFault> {
    Ok(match Challenge::found_in(code).transpose()? {
        Some(race) => (race.first_puzzle(), Some(race)),
        None => (Puzzle::parse_draft(code)?, None),
    })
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
        daily_disks: calendar::DAILY_DISKS,
        next_daily_at: calendar::opens_at(today + 1),
        legend_moves: u64::MAX.to_string(),
        legend_years: legend::Span::of(u64::MAX).years,
    }
}
