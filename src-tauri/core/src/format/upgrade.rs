//! The one way in: loading, salvage and import all read a part of any version through [`upgraded`].

use serde_json::{from_str, json};

use super::{v1, v2};
use crate::modes::Part;

/// What a part of this version is in the latest. `None` if its own version could not have read it.
pub(super) fn upgraded(version: u64, json: &str) -> Option<Vec<Part>> {
    match version {
        1 => from_v2(from_v1(from_str(json).ok()?)),
        2 => from_v2(from_str(json).ok()?),
        _ => Some(vec![Part(json.to_owned())]),
    }
}

/// The lessons of versions 1 and 2, by their numbers, as steps of the Journey.
const LESSON_STEPS: [&str; 5] = ["method-1", "method-2", "method-3", "method-4", "recursion-1"];

fn from_v2(part: v2::Part) -> Option<Vec<Part>> {
    Some(match part {
        v2::Part::Profile(v2::Profile { name, lessons_done, lesson_offer_declined }) => {
            let step = |lesson: u8| LESSON_STEPS.get(usize::from(lesson).checked_sub(1)?);
            let done: Vec<_> = lessons_done.into_iter().map(step).collect::<Option<_>>()?;
            let journey = json!({ "done": done, "starred": [], "offerDeclined": lesson_offer_declined });
            vec![Part::new(json!({ "profile": { "name": name } })), Part::new(json!({ "journey": journey }))]
        }
        v2::Part::Journey(mut journey) => {
            // A lesson's star was here, and the lesson itself in the profile.
            journey
                .done
                .extend(journey.starred.iter().filter(|id| LESSON_STEPS.contains(&id.as_str())).cloned());
            vec![Part::new(v2::Part::Journey(journey))]
        }
        v2::Part::Record(v2::Record::Round(round)) if was_coached_in_v2(&round.origin) => {
            let mut round = json!(round);
            round["coached"] = true.into();
            vec![Part::new(json!({ "record": { "round": round } }))]
        }
        unchanged => vec![Part::new(unchanged)],
    })
}

/// The road had each tower Guided, Watched and Alone. The other chapters coached their first two puzzles.
fn was_coached_in_v2(origin: &v2::Origin) -> bool {
    let v2::Origin::Step(id) = origin else { return false };
    match id.split_once('-').map(|(chapter, number)| (chapter, number.parse::<u8>())) {
        Some(("road", Ok(number))) => number % 3 != 0,
        Some((_, Ok(number))) => number <= 2,
        _ => false,
    }
}

fn from_v1(part: v1::Part) -> v2::Part {
    let run = |run: v1::Run| v2::Run { id: run.id, levels: awarded_in_v1(&run.levels) };
    match part {
        v1::Part::Settings(settings) => v2::Part::Settings(settings_from_v1(settings)),
        v1::Part::Profile(profile) => v2::Part::Profile(profile),
        v1::Part::FreeChoice(choice) => v2::Part::FreeChoice(choice),
        v1::Part::FreeRound(round) => v2::Part::FreeRound(round),
        v1::Part::DroppedFreeRound(round) => v2::Part::DroppedFreeRound(round),
        v1::Part::Campaign(campaign) => v2::Part::Campaign(run(campaign)),
        v1::Part::CampaignRound(round) => v2::Part::CampaignRound(round),
        v1::Part::DroppedCampaign(campaign) => v2::Part::DroppedCampaign(run(campaign)),
        v1::Part::DroppedCampaignRound(round) => v2::Part::DroppedCampaignRound(round),
        v1::Part::OpenDaily(daily) => v2::Part::OpenDaily(daily_from_v1(daily)),
        v1::Part::Chunks(v1::Chunks { count, erasing }) => {
            v2::Part::Chunks(v2::Chunks { count, erasing, behind: false })
        }
        v1::Part::Record(record) => v2::Part::Record(match record {
            v1::Record::Round(round) => v2::Record::Round(round_from_v1(round)),
            v1::Record::Score(v1::Score { id, finished_at, order, levels, name, revision }) => {
                let levels = awarded_in_v1(&levels);
                // Version 1 counted a name's changes. This keeps their order, and puts any since after them.
                let named_at = if revision == 0 { 0 } else { finished_at.saturating_add(revision.into()) };
                v2::Record::Score(v2::Score { id, finished_at, order, levels, name, named_at })
            }
            v1::Record::Day(day) => v2::Record::Day(day),
            v1::Record::SetAside(daily) => v2::Record::SetAside(daily_from_v1(daily)),
        }),
    }
}

fn settings_from_v1(settings: v1::Settings) -> v2::Settings {
    let v1::Settings { theme, motion, disk_numbers, clock, sound, haptics, shortcuts, solve_speed } =
        settings;
    v2::Settings {
        theme,
        motion,
        disk_numbers,
        clock,
        sound,
        haptics,
        shortcuts,
        solve_speed,
        language: None,
    }
}

fn round_from_v1(round: v1::FinishedRound) -> v2::FinishedRound {
    let v1::FinishedRound { id, puzzle, finished_at, order, moves, minimum, time_ms, hints, marks, .. } =
        round;
    let origin = match round.origin {
        v1::Origin::Free => v2::Origin::Free,
        v1::Origin::Level(number) => v2::Origin::Level(number),
        v1::Origin::Daily(number) => v2::Origin::Daily(number),
    };
    let steps = round.steps;
    v2::FinishedRound { id, origin, puzzle, finished_at, order, moves, minimum, time_ms, hints, marks, steps }
}

fn daily_from_v1(daily: v1::Daily) -> v2::Daily {
    let v1::Daily { number, revision, begun_while_current, spent, current, dropped } = daily;
    v2::Daily { number, revision, begun_while_current, spent, still_counts: false, current, dropped }
}

/// Version 1 stored only the play. This is the scoring that it showed, whatever today's is.
fn awarded_in_v1(levels: &[v1::Level]) -> Vec<v2::Level> {
    let award = |(number, &v1::Level { moves, time_ms, hinted }): (u32, _)| {
        // A seventh level is refused once it is upgraded, and must not overflow before.
        let number = number.min(6);
        let minimum: u32 = (4 << number) - 1;
        let stars = match moves {
            _ if moves <= minimum && !hinted => 3,
            _ if moves <= (3 * minimum).div_ceil(2) => 2,
            _ => 1,
        };
        let bonus_gone_ms = 2_500 * u64::from(minimum);
        let bonus = (100 * bonus_gone_ms.saturating_sub(time_ms)).div_ceil(bonus_gone_ms) as u32;
        v2::Level { moves, time_ms, hinted, stars, star_score: u32::from(stars) * 100 * number, bonus }
    };
    (1..).zip(levels).map(award).collect()
}
