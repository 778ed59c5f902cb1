//! The home screen: a card from each mode, and the one that is suggested.

use serde::Serialize;

use super::{
    History, Kept, Record,
    campaign::CampaignCard,
    daily::{DailyCard, DayState},
    free::FreeCard,
    journey::StepView,
    race::WaitingRace,
    rush::RushTile,
};
use crate::now::Now;

const WINS_WORTH_KEEPING: usize = 3;
/// One win is enough if it needs as many moves as six disks do.
const LONG_WIN_MOVES: u32 = 63;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Suggested {
    Free,
    Campaign,
    Daily,
    Twist,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HomeView {
    free: FreeCard,
    /// While it is unfinished, and nothing else has been chosen in free play since.
    race: Option<WaitingRace>,
    campaign: CampaignCard,
    daily: DailyCard,
    suggested: Suggested,
    offer_lesson: bool,
    /// Of the Journey, until all of it is done.
    next_step: Option<StepView>,
    /// Opening that step resumes it.
    is_next_step_begun: bool,
    rush: RushTile,
    /// Enough has been won that a player would mind losing it.
    has_much_to_lose: bool,
}

impl HomeView {
    /// Whether a round has been finished is unknown until the history has been read.
    pub fn new(kept: &Kept, history: &History, now: Now, has_rounds: Option<bool>) -> Self {
        let (free, daily) = (FreeCard::new(&kept.free, history), DailyCard::new(kept, history, now));
        let next_step = kept.journey.next(history);
        Self {
            suggested: suggest(&free, &daily),
            free,
            race: kept.races.latest().filter(|_| kept.free.choice.race),
            campaign: CampaignCard::new(&kept.campaign, history),
            daily,
            offer_lesson: has_rounds == Some(false)
                && !kept.journey.offer_declined
                && kept.journey.lessons_done() == 0,
            next_step: next_step.map(StepView::new),
            is_next_step_begun: next_step.is_some_and(|step| kept.journey.is_begun(step)),
            rush: RushTile::new(&kept.rush, history),
            has_much_to_lose: has_much_to_lose(kept, history),
        }
    }
}

/// A streak to keep, which cannot wait; else a game left halfway; else today's twist; else the campaign.
fn suggest(free: &FreeCard, daily: &DailyCard) -> Suggested {
    match (&daily.day.day.state, daily.twist.as_ref().map(|twist| &twist.state)) {
        _ if daily.at_risk.is_some() => Suggested::Daily,
        (DayState::Begun, _) => Suggested::Daily,
        (_, Some(DayState::Begun)) => Suggested::Twist,
        _ if free.resume_moves.is_some() => Suggested::Free,
        (_, Some(DayState::New)) => Suggested::Twist,
        _ => Suggested::Campaign,
    }
}

fn has_much_to_lose(kept: &Kept, history: &History) -> bool {
    let wins: Vec<u32> = history.records().filter_map(Record::moves_won).take(WINS_WORTH_KEEPING).collect();
    wins.len() + kept.journey.lessons_done() >= WINS_WORTH_KEEPING
        || wins.iter().any(|&moves| moves >= LONG_WIN_MOVES)
}
