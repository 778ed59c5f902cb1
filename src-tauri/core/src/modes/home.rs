//! The home screen: a card from each mode, and the one that is suggested.

use serde::Serialize;

use super::{
    History, Kept, Record,
    campaign::CampaignCard,
    daily::{DailyCard, DayState},
    free::FreeCard,
    journey::StepView,
    race::WaitingRace,
};
use crate::now::Now;

const WINS_WORTH_KEEPING: usize = 3;
/// One win is enough if it needs as many moves as six disks do.
const LONG_WIN_MOVES: u32 = 63;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Suggested {
    Welcome,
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
    /// Until the player has won anything.
    offers_welcome: bool,
    /// Of the Journey, until all of it is done.
    next_step: Option<StepView>,
    is_rush_waiting: bool,
    /// Enough has been won that a player would mind losing it.
    has_much_to_lose: bool,
}

impl HomeView {
    /// `has_history` is false until a long history has been read.
    pub fn new(kept: &Kept, history: &History, now: Now, has_history: bool) -> Self {
        let (free, daily) = (FreeCard::new(&kept.free, history), DailyCard::new(kept, history, now));
        let campaign = CampaignCard::new(&kept.campaign, history);
        let offers_welcome =
            has_history && kept.journey.awaits_welcome() && !history.records().any(Record::is_result);
        Self {
            suggested: suggest(&free, &daily, &campaign, offers_welcome),
            free,
            race: kept.races.latest().filter(|_| kept.free.choice.race),
            campaign,
            daily,
            offers_welcome,
            next_step: kept.journey.next(history).map(StepView::new),
            is_rush_waiting: kept.rush.has_waiting_run(),
            has_much_to_lose: has_much_to_lose(kept, history),
        }
    }
}

/// A streak to keep, which cannot wait; else a game left halfway; else today's twist; else whatever is new to the
/// player.
fn suggest(free: &FreeCard, daily: &DailyCard, campaign: &CampaignCard, offers_welcome: bool) -> Suggested {
    match (&daily.day.day.state, daily.twist.as_ref().map(|twist| &twist.state)) {
        _ if daily.at_risk.is_some() => Suggested::Daily,
        (DayState::Begun, _) => Suggested::Daily,
        (_, Some(DayState::Begun)) => Suggested::Twist,
        _ if free.resume_moves.is_some() => Suggested::Free,
        (_, Some(DayState::New)) => Suggested::Twist,
        _ if campaign.in_progress => Suggested::Campaign,
        _ if offers_welcome => Suggested::Welcome,
        (DayState::New, _) if campaign.top_score.is_some() => Suggested::Daily,
        _ => Suggested::Campaign,
    }
}

fn has_much_to_lose(kept: &Kept, history: &History) -> bool {
    let wins: Vec<u32> = history.records().filter_map(Record::moves_won).take(WINS_WORTH_KEEPING).collect();
    wins.len() + kept.journey.lessons_done() >= WINS_WORTH_KEEPING
        || wins.iter().any(|&moves| moves >= LONG_WIN_MOVES)
}
