//! All that the page needs to draw.

use serde::Serialize;

use super::{Event, Game, Notice, Stage};
use crate::{
    modes::{HomeView, RoundView, daily},
    now::Now,
    progress::{Progress, Settings},
};

/// The outcome of an action: the new view, and what happened on the way. Read it as JSON.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Update {
    pub(super) view: View,
    pub(super) events: Vec<Event>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct View {
    settings: Settings,
    notice: Option<Notice>,
    /// Exactly one of `home` and `round` is there.
    home: Option<HomeView>,
    round: Option<RoundView>,
    /// When the view will have changed by itself: a countdown, or the speed bonus.
    refresh_in_ms: Option<u64>,
}

impl Game {
    pub(super) fn view(&self, now: Now) -> View {
        let (Progress { settings, shelf, history }, stage) = (&self.progress, &self.session.stage);
        let (settings, notice) = (*settings, self.notices().next().cloned());
        match stage.shown() {
            Some(shown) => {
                let round = RoundView {
                    paused: matches!(stage, Stage::Paused(_)),
                    practice: matches!(stage, Stage::Practice(..)),
                    ..shown.view(now, history)
                };
                View {
                    settings,
                    notice,
                    home: None,
                    round: Some(round),
                    refresh_in_ms: shown.refresh_in_ms(now),
                }
            }
            None => {
                let is_newcomer = !self.session.status.awaits_history && history.round_count() == 0;
                let home = Some(HomeView::new(shelf, history, now, is_newcomer));
                View {
                    settings,
                    notice,
                    home,
                    round: None,
                    refresh_in_ms: Some(daily::next_minute_in_ms(now)),
                }
            }
        }
    }
}
