//! From what is stored to what runs. Each gives `None` for what play could not have left.

use std::sync::Arc;

use super::{latest as stored, rush, steps};
use crate::{
    modes::{
        Origin, Record, RoundRecord, Slot,
        campaign::{Run, ScoreRecord, check_name},
        daily::{Clear, Daily, Day, DayRecord, Spent},
        free::FreeChoice,
        journey::{Journey, Place, Try},
        lessons::Lessons,
    },
    progress::{Motion, Settings, Theme},
    round::{Marks, Round},
    scoring::{Award, LevelPlay},
};

#[derive(Debug, Default)]
pub(super) struct Profile {
    pub name: String,
    pub lessons: Lessons,
}

pub(super) fn settings(settings: &stored::Settings) -> Option<Settings> {
    let stored::Settings {
        theme, motion, disk_numbers, clock, sound, haptics, shortcuts, solve_speed, ..
    } = *settings;
    let language = settings.language.as_ref().and_then(|tag| tag.parse().ok());
    let theme = match theme {
        stored::Theme::System => Theme::System,
        stored::Theme::Dark => Theme::Dark,
        stored::Theme::Light => Theme::Light,
    };
    let motion = match motion {
        stored::Motion::System => Motion::System,
        stored::Motion::Reduced => Motion::Reduced,
        stored::Motion::Full => Motion::Full,
    };
    Some(Settings { theme, motion, disk_numbers, clock, sound, haptics, shortcuts, solve_speed, language })
        .filter(Settings::is_valid)
}

pub(super) fn profile(profile: &stored::Profile) -> Option<Profile> {
    let lessons =
        Lessons { done: profile.lessons_done.clone(), offer_declined: profile.lesson_offer_declined };
    (check_name(&profile.name).is_ok() && lessons.is_valid())
        .then(|| Profile { name: profile.name.clone(), lessons })
}

pub(super) fn free_choice(stored::FreeChoice { disks, custom }: stored::FreeChoice) -> Option<FreeChoice> {
    Some(FreeChoice { disks, custom }).filter(FreeChoice::is_valid)
}

fn marks(stored::Marks { hint, solve }: stored::Marks) -> Marks {
    Marks { hint, solve }
}

pub(super) fn round(round: &stored::Round) -> Option<Round> {
    Round::restore(round.id, round.puzzle, steps::parse(&round.steps)?, round.time_ms, marks(round.marks))
}

pub(super) fn campaign_round(stored: &stored::Round) -> Option<Round> {
    round(stored).filter(|round| !round.marks().solve)
}

fn award(&stored::Level { moves, time_ms, hinted, stars, star_score, bonus }: &stored::Level) -> Award {
    Award { play: LevelPlay { moves, time_ms, hinted }, stars, star_score, bonus }
}

/// At the start of its next level: that level's round is a part of its own.
pub(super) fn run(run: &stored::Run) -> Option<Run> {
    Some(Run::new(run.id, run.levels.iter().map(award).collect(), run.id)).filter(Run::is_valid)
}

pub(super) fn daily(daily: &stored::Daily) -> Option<Daily> {
    let stored::Daily { number, revision, begun_while_current, spent, still_counts, .. } = *daily;
    let spent = Spent { time_ms: spent.time_ms, hints: spent.hints };
    let slot =
        Slot { current: if_present(&daily.current, round)?, dropped: if_present(&daily.dropped, round)? };
    Some(Daily { day: Day { number, revision, begun_while_current, spent, still_counts }, slot })
        .filter(Daily::is_valid)
}

/// Without its unfinished steps: each is a part of its own.
pub(super) fn journey(stored::Journey { done, starred }: &stored::Journey) -> Option<Journey> {
    Some(Journey { done: done.clone(), starred: starred.clone(), ..Journey::default() })
        .filter(Journey::is_valid)
}

pub(super) fn place(open: &stored::OpenStep) -> Option<Place> {
    let attempt = |kept: &stored::Try| Some(Try { round: round(&kept.round)?, corrected: kept.corrected });
    let slot =
        Slot { current: if_present(&open.current, attempt)?, dropped: if_present(&open.dropped, attempt)? };
    Some(Place { task: open.task, flawed: open.flawed, slot }).filter(|place| place.is_valid(open.step))
}

pub(super) fn record(record: &stored::Record) -> Option<Record> {
    let record = match record {
        stored::Record::Round(finished) => Record::Round(Arc::new(finished_round(finished)?)),
        stored::Record::Score(finished) => Record::Score(Arc::new(score(finished))),
        stored::Record::Day(result) => Record::Day(day(*result)),
        stored::Record::SetAside(unfinished) => Record::SetAside(Arc::new(daily(unfinished)?)),
        stored::Record::Rush(finished) => Record::Rush(Arc::new(rush::record(finished))),
    };
    Some(record).filter(Record::is_valid)
}

fn finished_round(round: &stored::FinishedRound) -> Option<RoundRecord> {
    let stored::FinishedRound { id, puzzle, finished_at, order, moves, minimum, time_ms, hints, .. } = *round;
    let origin = match round.origin {
        stored::Origin::Free => Origin::Free,
        stored::Origin::Level(number) => Origin::Level(number),
        stored::Origin::Daily(number) => Origin::Daily(number),
        stored::Origin::Step(step) => Origin::Step(step),
    };
    let (marks, steps) = (marks(round.marks), if_present(&round.steps, |text| steps::parse(text))?);
    Some(RoundRecord { id, origin, puzzle, finished_at, order, moves, minimum, time_ms, hints, marks, steps })
}

fn score(score: &stored::Score) -> ScoreRecord {
    let stored::Score { id, finished_at, order, named_at, .. } = *score;
    let (awards, name) = (score.levels.iter().map(award).collect(), score.name.clone());
    ScoreRecord { id, finished_at, order, awards, name, named_at }
}

fn day(stored::Day { number, at, clear }: stored::Day) -> DayRecord {
    let clear = clear.map(|stored::Clear { moves, time_ms, hints, on_time }| Clear {
        moves,
        time_ms,
        hints,
        on_time,
    });
    DayRecord { number, at, clear }
}

/// An optional field may be absent, and must be valid if it is not.
fn if_present<S, T>(stored: &Option<S>, restore: impl Fn(&S) -> Option<T>) -> Option<Option<T>> {
    match stored {
        Some(stored) => restore(stored).map(Some),
        None => Some(None),
    }
}
