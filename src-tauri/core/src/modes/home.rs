//! The home screen: a card from each mode, and the one that is suggested.

use serde::Serialize;

use super::{
    Ledger, Shelf,
    campaign::CampaignCard,
    daily::{DailyCard, DayState},
    free::FreeCard,
    journey::{self, StepView},
    lessons::LESSONS,
    rush::RushTile,
};
use crate::now::Now;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Suggested {
    Free,
    Campaign,
    Daily,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct HomeView {
    free: FreeCard,
    campaign: CampaignCard,
    daily: DailyCard,
    suggested: Suggested,
    lessons: u8,
    lessons_done: Vec<u8>,
    /// The first that is not done.
    next_lesson: Option<u8>,
    offer_lesson: bool,
    /// Of the Journey, until all of it is done.
    next_step: Option<StepView>,
    rush: RushTile,
    /// The history holds something, or a lesson is done.
    has_progress: bool,
}

impl HomeView {
    /// Whether a round has been finished is unknown until the history has been read.
    pub fn new(shelf: &Shelf, ledger: &dyn Ledger, now: Now, has_rounds: Option<bool>) -> Self {
        let (free, daily) = (FreeCard::new(&shelf.free, ledger), DailyCard::new(shelf, ledger, now));
        let lessons = &shelf.lessons;
        Self {
            suggested: suggest(&free, &daily),
            free,
            campaign: CampaignCard::new(&shelf.campaign, ledger),
            daily,
            lessons: LESSONS,
            lessons_done: lessons.done.iter().copied().collect(),
            next_lesson: lessons.first_undone(),
            offer_lesson: has_rounds == Some(false) && !lessons.offer_declined && lessons.done.is_empty(),
            next_step: journey::next(shelf, ledger).map(StepView::new),
            rush: RushTile::new(&shelf.rush, ledger),
            has_progress: !ledger.is_empty() || !lessons.done.is_empty(),
        }
    }
}

/// A streak to keep, which cannot wait; else a game left halfway; else the campaign.
fn suggest(free: &FreeCard, daily: &DailyCard) -> Suggested {
    match daily.day.state {
        _ if daily.at_risk.is_some() => Suggested::Daily,
        DayState::Begun => Suggested::Daily,
        _ if free.resume_moves.is_some() => Suggested::Free,
        _ => Suggested::Campaign,
    }
}
