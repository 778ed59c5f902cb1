//! Builds the view.

use super::{
    Game, Mode, Practice, Stage,
    finish::{Outcome, Won},
};
use crate::{
    api::*,
    history::DayRecord,
    modes::{FREE_DISKS, Run, SavedDaily, calendar},
    random::Id,
    round::{MOST_STEPS, Round},
    scoring::{self, LEVELS, MOST_STARS_WITH_HINT},
    solver::Solver,
};

const MINUTE_MS: u64 = 60_000;

fn next_daily_in_ms(now: Now) -> u64 {
    (calendar::opens_at(calendar::current(now.utc_ms) + 1) - now.utc_ms).max(0).unsigned_abs()
}

impl Game {
    pub(super) fn view(&self, now: Now) -> View {
        let round = self.round_view(now);
        // A countdown shows whole minutes.
        let next_minute_ms = (next_daily_in_ms(now) + MINUTE_MS - 1) % MINUTE_MS + 1;
        let refresh_in_ms = match &round {
            None | Some(RoundView { mode: ModeView::Daily { .. }, .. }) => Some(next_minute_ms),
            Some(RoundView { mode: ModeView::Campaign { level, .. }, running: true, time_ms, .. }) => {
                level.level.next_drop_ms(*time_ms)
            }
            Some(_) => None,
        };
        View {
            settings: self.settings,
            notice: self.notices.first().cloned(),
            home: round.is_none().then(|| self.home_view(now)),
            round,
            refresh_in_ms,
        }
    }

    fn home_view(&self, now: Now) -> HomeView {
        let profile = &self.profile;
        HomeView {
            free: self.free_card(),
            campaign: self.campaign_card(),
            daily: self.daily_card(now),
            lessons_done: profile.lessons_done.iter().copied().collect(),
            offer_lesson: !self.awaits_history
                && !profile.lesson_offer_declined
                && profile.lessons_done.is_empty()
                && self.history.round_count() == 0,
        }
    }

    fn free_card(&self) -> FreeCard {
        let (puzzle, disks) = (self.free.chosen(), self.free.choice.disks);
        let resumed =
            self.free.slot.round().filter(|round| *round.puzzle() == puzzle && round.has_progress());
        FreeCard {
            disks,
            can_add: disks < *FREE_DISKS.end(),
            can_remove: disks > *FREE_DISKS.start(),
            puzzle: PuzzleView::new(&puzzle),
            position: resumed.map_or(puzzle.start(), Round::position).to_string(),
            resume_moves: resumed.map(|round| round.track().moves()),
            best: self.history.best(&puzzle).map(RoundSummary::new),
        }
    }

    fn campaign_card(&self) -> CampaignCard {
        let run = self.campaign.current.as_ref();
        let plays = run.map_or(&[][..], |run| &run.plays);
        let stars = scoring::scores(plays).map(|level| level.stars).chain(std::iter::repeat(0));
        CampaignCard {
            level: plays.len() as u8 + 1,
            total: scoring::total(plays),
            stars: stars.take(LEVELS.into()).collect(),
            in_progress: run.is_some_and(Run::has_progress),
            can_start_over: !plays.is_empty(),
            top_score: self.history.scores().map(|score| scoring::total(&score.levels)).max(),
        }
    }

    fn daily_card(&self, now: Now) -> DailyCard {
        let today = calendar::current(now.utc_ms);
        let previous = today - 1;
        let begun_on_time = match &self.daily {
            Some(daily) if daily.number == previous => daily.is_begun() && daily.is_on_time(today),
            _ => self
                .history
                .set_aside(previous)
                .and_then(SavedDaily::restore)
                .is_some_and(|daily| daily.is_on_time(today)),
        };
        DailyCard {
            day: self.day_view(today),
            streak: self.history.streak(today),
            next_at: calendar::opens_at(today + 1),
            next_in_ms: next_daily_in_ms(now),
            still_open: (begun_on_time && self.history.day(previous).is_none()).then_some(previous),
        }
    }

    pub(super) fn day_view(&self, number: u32) -> DayView {
        let is_begun = match &self.daily {
            Some(daily) if daily.number == number => daily.is_begun(),
            _ => self.history.set_aside(number).is_some_and(SavedDaily::is_begun),
        };
        let puzzle = calendar::puzzle(number);
        DayView {
            number,
            opens_at: calendar::opens_at(number),
            start: puzzle.start().to_string(),
            minimum: Solver::new(puzzle).minimum(),
            state: match self.history.day(number) {
                Some(&DayRecord { clear: Some(clear), .. }) => DayState::Cleared { clear },
                Some(_) => DayState::SolutionSeen,
                None if is_begun => DayState::Begun,
                None => DayState::New,
            },
        }
    }

    fn round_view(&self, now: Now) -> Option<RoundView> {
        let (id, round, mode) = match (&self.practice, &self.stage) {
            (Some(practice), _) => (practice.round.id(), &practice.round, practice_mode(practice)),
            (None, Stage::Won(won)) => (won.id, &won.round, self.won_mode(won, now)?),
            (None, _) => (self.round()?.id(), self.round()?, self.playing_mode(now)?),
        };
        let (puzzle, position, track) = (round.puzzle(), round.position(), round.track());
        let targets = |from| match position.top(from) {
            Some(_) => (1..=puzzle.pegs())
                .filter(|&to| to == from || puzzle.check(position, from, to).is_ok())
                .collect(),
            None => Vec::new(),
        };
        // A daily's time adds up across restarts until it has its result.
        let time_ms = match (&mode, &self.daily) {
            (
                ModeView::Daily {
                    counts: true, day: DayView { state: DayState::Cleared { clear }, .. }, ..
                },
                _,
            ) => clear.time_ms,
            (ModeView::Daily { .. }, Some(daily)) if !round.is_won() => daily.total(now.monotonic_ms).time_ms,
            _ => round.elapsed(now.monotonic_ms),
        };
        let is_open = !round.is_won() && !round.is_full();
        Some(RoundView {
            id,
            mode,
            puzzle: PuzzleView::new(puzzle),
            position: position.to_string(),
            held: round.held(),
            targets: (1..=puzzle.pegs()).map(targets).collect(),
            moves: track.moves(),
            minimum: round
                .solver()
                .distance(self.practice.as_ref().map_or(puzzle.start(), |practice| practice.from)),
            time_ms,
            running: round.is_running(),
            paused: self.is_paused(),
            can_undo: is_open && (track.moves() > 0 || round.held().is_some()),
            can_redo: is_open && !track.undone.is_empty(),
            can_solve: self.can_solve(),
            marks: round.marks(),
            hint: track.hint_lit.then(|| hint_view(round)).flatten(),
            dropped: self.dropped().map(|(round, level)| DroppedView {
                puzzle: PuzzleView::new(round.puzzle()),
                level,
                moves: round.track().moves(),
            }),
            step_limit: (round.is_full() && !round.is_won()).then_some(MOST_STEPS),
            won: round.is_won(),
        })
    }

    fn playing_mode(&self, now: Now) -> Option<ModeView> {
        Some(match self.mode()? {
            Mode::Free => {
                let best = self.history.best(self.round()?.puzzle()).map(RoundSummary::new);
                ModeView::Free { best, new_best: false, next_disks: None }
            }
            Mode::Campaign => {
                let run = self.campaign.current.as_ref()?;
                campaign_mode(run.level().score(run.play(now.monotonic_ms)), &run.plays, None)
            }
            Mode::Daily => self.daily_mode(self.daily.as_ref()?.number, self.is_daily_at_stake(), now),
        })
    }

    fn won_mode(&self, won: &Won, now: Now) -> Option<ModeView> {
        Some(match &won.outcome {
            Outcome::Free { earlier_best } => ModeView::Free {
                best: earlier_best.as_ref().map(RoundSummary::new),
                new_best: self.history.best(won.round.puzzle()).is_some_and(|best| best.id == won.id),
                next_disks: won.next_disks(),
            },
            Outcome::Level { plays, score } => {
                let finale = |id: Id| Finale {
                    id,
                    levels: scoring::scores(plays).collect(),
                    most_points: scoring::most_points(),
                    top: self.top_scores(),
                };
                campaign_mode(scoring::scores(plays).last()?, plays, score.map(finale))
            }
            &Outcome::Daily { number, counted } => self.daily_mode(number, counted, now),
        })
    }

    fn daily_mode(&self, number: u32, counts: bool, now: Now) -> ModeView {
        let today = calendar::current(now.utc_ms);
        // Counting a streak walks the history, which a move must never do.
        let streak = matches!(self.stage, Stage::Won(_)).then(|| self.history.streak(today));
        ModeView::Daily {
            day: self.day_view(number),
            counts,
            today,
            next_in_ms: next_daily_in_ms(now),
            streak,
        }
    }

    pub(super) fn top_scores(&self) -> Vec<ScoreView> {
        let view = |score: &crate::history::ScoreRecord| ScoreView {
            id: score.id,
            name: score.name.clone(),
            score: scoring::total(&score.levels),
            stars: scoring::scores(&score.levels).map(|level| level.stars).sum(),
            finished_at: score.finished_at,
        };
        self.history.top_scores().into_iter().map(view).collect()
    }
}

fn campaign_mode(level: scoring::LevelScore, won: &[scoring::LevelPlay], finale: Option<Finale>) -> ModeView {
    ModeView::Campaign {
        levels: LEVELS,
        level,
        total: scoring::total(won),
        hint_cap: MOST_STARS_WITH_HINT,
        finale,
    }
}

fn practice_mode(Practice { round, from, task }: &Practice) -> ModeView {
    let distance = |position| round.solver().distance(position);
    match task {
        Some(task) => ModeView::Lesson { lesson: task.view(round) },
        None => ModeView::Practice {
            found: round
                .track()
                .path
                .first()
                .map(|(first, _)| distance(first.applied_to(*from)) < distance(*from)),
        },
    }
}

fn hint_view(round: &Round) -> Option<HintView> {
    let (solver, position) = (round.solver(), round.position());
    Some(HintView {
        best: round.best_move()?,
        chain: solver.chain(position),
        moves_left: solver.distance(position),
    })
}
