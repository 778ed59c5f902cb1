//! From what runs to what is stored.

use super::{Part, latest as stored, rush, steps};
use crate::{
    modes::{
        Origin, Record, RoundRecord, Shelf,
        campaign::{Run, ScoreRecord},
        daily::{Clear, Daily, Day, DayRecord, Spent},
        free::FreeChoice,
        journey::{Place, Step, Try},
    },
    progress::{Motion, Settings, Theme},
    round::{Marks, Round},
    scoring::{Award, LevelPlay},
};

/// Everything but the history. What is dearest comes first, where a file cut short still has it.
pub(crate) fn live_parts(chosen: Settings, shelf: &Shelf) -> Vec<Part> {
    let Shelf { free, campaign, daily: open_daily, lessons, journey, rush } = shelf;
    let FreeChoice { disks, custom } = free.choice;
    let profile = stored::Profile {
        name: campaign.name.clone(),
        lessons_done: lessons.done.clone(),
        lesson_offer_declined: lessons.offer_declined,
    };
    let mut parts = vec![
        Part::Settings(settings(chosen)),
        Part::Profile(profile),
        Part::FreeChoice(stored::FreeChoice { disks, custom }),
    ];
    if journey.done.len() + journey.starred.len() > 0 {
        parts.push(Part::Journey(stored::Journey {
            done: journey.done.clone(),
            starred: journey.starred.clone(),
        }));
    }
    if let Some(current) = &campaign.slot.current {
        parts.extend([Part::Campaign(run(current)), Part::CampaignRound(round(&current.round))]);
    }
    parts.extend(open_daily.as_ref().map(daily).map(Part::OpenDaily));
    parts.extend(free.latest.current.as_ref().map(round).map(Part::FreeRound));
    parts.extend(journey.places.iter().map(|(&step, place)| Part::OpenStep(open_step(step, place))));
    parts.extend(rush::live_parts(rush));
    if let Some(dropped) = &campaign.slot.dropped {
        parts
            .extend([Part::DroppedCampaign(run(dropped)), Part::DroppedCampaignRound(round(&dropped.round))]);
    }
    for kept in free.latest.dropped.iter().chain(free.earlier.iter().flat_map(|slot| slot.iter())) {
        let part =
            if free.left_last == Some(kept.id()) { Part::DroppedFreeRound } else { Part::KeptFreeRound };
        parts.push(part(round(kept)));
    }
    parts
}

pub(crate) fn record(record: &Record) -> Part {
    Part::Record(match record {
        Record::Round(finished) => stored::Record::Round(finished_round(finished)),
        Record::Score(finished) => stored::Record::Score(score(finished)),
        Record::Day(result) => stored::Record::Day(day(*result)),
        Record::SetAside(unfinished) => stored::Record::SetAside(daily(unfinished)),
        Record::Rush(finished) => stored::Record::Rush(rush::stored_record(finished)),
    })
}

fn settings(settings: Settings) -> stored::Settings {
    let Settings { theme, motion, disk_numbers, clock, sound, haptics, shortcuts, solve_speed, language } =
        settings;
    let language = language.map(|language| language.to_string());
    let theme = match theme {
        Theme::System => stored::Theme::System,
        Theme::Dark => stored::Theme::Dark,
        Theme::Light => stored::Theme::Light,
    };
    let motion = match motion {
        Motion::System => stored::Motion::System,
        Motion::Reduced => stored::Motion::Reduced,
        Motion::Full => stored::Motion::Full,
    };
    stored::Settings { theme, motion, disk_numbers, clock, sound, haptics, shortcuts, solve_speed, language }
}

fn marks(Marks { hint, solve }: Marks) -> stored::Marks {
    stored::Marks { hint, solve }
}

pub(super) fn round(round: &Round) -> stored::Round {
    stored::Round {
        id: round.id(),
        puzzle: *round.puzzle(),
        time_ms: round.final_ms(),
        marks: marks(round.marks()),
        steps: steps::print(round.log()),
    }
}

fn level(&Award { play, stars, star_score, bonus }: &Award) -> stored::Level {
    let LevelPlay { moves, time_ms, hinted } = play;
    stored::Level { moves, time_ms, hinted, stars, star_score, bonus }
}

fn run(run: &Run) -> stored::Run {
    stored::Run { id: run.id, levels: run.awards.iter().map(level).collect() }
}

fn daily(Daily { day, slot }: &Daily) -> stored::Daily {
    let Day { number, revision, begun_while_current, spent: Spent { time_ms, hints }, still_counts } = *day;
    stored::Daily {
        number,
        revision,
        begun_while_current,
        spent: stored::Spent { time_ms, hints },
        still_counts,
        current: slot.current.as_ref().map(round),
        dropped: slot.dropped.as_ref().map(round),
    }
}

fn open_step(step: Step, &Place { task, flawed, ref slot }: &Place) -> stored::OpenStep {
    let attempt = |kept: &Try| stored::Try { round: round(&kept.round), corrected: kept.corrected };
    let (current, dropped) = (slot.current.as_ref().map(attempt), slot.dropped.as_ref().map(attempt));
    stored::OpenStep { step, task, flawed, current, dropped }
}

fn finished_round(round: &RoundRecord) -> stored::FinishedRound {
    let RoundRecord { id, puzzle, finished_at, order, moves, minimum, time_ms, hints, .. } = *round;
    let origin = match round.origin {
        Origin::Free => stored::Origin::Free,
        Origin::Level(number) => stored::Origin::Level(number),
        Origin::Daily(number) => stored::Origin::Daily(number),
        Origin::Step(step) => stored::Origin::Step(step),
    };
    let (marks, steps) = (marks(round.marks), round.steps.as_ref().map(steps::print));
    stored::FinishedRound {
        id,
        origin,
        puzzle,
        finished_at,
        order,
        moves,
        minimum,
        time_ms,
        hints,
        marks,
        steps,
    }
}

fn score(score: &ScoreRecord) -> stored::Score {
    let ScoreRecord { id, finished_at, order, named_at, .. } = *score;
    let (levels, name) = (score.awards.iter().map(level).collect(), score.name.clone());
    stored::Score { id, finished_at, order, levels, name, named_at }
}

fn day(DayRecord { number, at, clear }: DayRecord) -> stored::Day {
    let clear = clear.map(|Clear { moves, time_ms, hints, on_time }| stored::Clear {
        moves,
        time_ms,
        hints,
        on_time,
    });
    stored::Day { number, at, clear }
}
