//! All that the page needs to draw.

use serde::Serialize;

use super::{Game, Notice, Stage, merging::Importing};
use crate::{
    modes::{Event, HomeView, PlayerView, RoundView, Screen, Target, daily},
    now::Now,
    progress::{Progress, Settings},
    random::Id,
};

/// How often the page is to look how far an import has been saved.
const WHILE_IMPORTING_MS: u64 = 100;

/// The answer to an action: the new view, and what happened on the way. Read it as JSON.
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
    /// Who is playing, unless they are the device's only player.
    player: Option<PlayerView>,
    notice: Option<Notice>,
    /// Why nothing is being saved. A result shows it, even after the notice was dismissed.
    not_saving: Option<Notice>,
    /// From an import until all of it is saved.
    importing: Option<Importing>,
    /// It lies over the home screen or the round.
    screen: Option<Screen>,
    /// What opens the round again.
    board: Option<Target>,
    /// What `recall` shows again: a finale, or the result of a run of Rush.
    lasting_result: Option<Id>,
    /// Where Back from the round leads, unless that is the home screen.
    behind_board: Option<Screen>,
    /// Exactly one of `home` and `round` is there.
    home: Option<HomeView>,
    round: Option<RoundView>,
    /// When the view will have changed by itself: a countdown, the speed bonus, or an import's progress.
    refresh_in_ms: Option<u64>,
}

impl Game {
    pub(super) fn view(&self, now: Now) -> View {
        let (Progress { settings, kept, history }, stage) = (&self.progress, &self.session.stage);
        let has_history = !self.session.status.awaits_history;
        let round = stage.shown().map(|shown| shown.view(now, history)).map(|round| {
            let won = history.round(round.id).filter(|_| round.won);
            RoundView {
                paused: matches!(stage, Stage::Paused(_)),
                first_perfect: has_history && history.is_first_perfect_tower(round.id),
                challenge: won.filter(|won| won.can_be_raced()).map(|won| won.id).or(round.challenge),
                counts: won.and_then(|won| won.choice_of_counting()),
                ..round
            }
        });
        let home = round.is_none().then(|| HomeView::new(kept, history, now, has_history));
        let importing = self.importing();
        let refresh_in_ms = match (importing, stage.shown()) {
            (Some(Importing::Saving { .. }), _) => Some(WHILE_IMPORTING_MS),
            (_, Some(shown)) => shown.refresh_in_ms(now),
            (_, None) => Some(daily::next_minute_in_ms(now)),
        };
        let (notice, not_saving) = (self.notices().next().cloned(), self.not_saving().cloned());
        View {
            settings: *settings,
            player: self.player(),
            notice,
            not_saving,
            importing,
            screen: self.screen(),
            board: self.board(),
            lasting_result: stage.lasting_result(),
            behind_board: self.behind_board(),
            home,
            round,
            refresh_in_ms,
        }
    }
}
