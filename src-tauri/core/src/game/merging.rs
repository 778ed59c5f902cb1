//! Progress from elsewhere: a file that the player imports, or a folder that changed.

use serde::Serialize;

use super::{Game, Saved};
use crate::{
    modes::{Decider, ImportSummary, Offer, UnknownPart},
    now::Now,
    progress::{Merge, Settings},
    random::Id,
};

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(super) enum Importing {
    Saving {
        percent: u8,
    },
    /// It is in the game, and will be gone if the app closes now.
    NotSaved,
}

impl Game {
    /// Holds the offer for the player's yes, if there is anything to say yes to. On a shared device there always
    /// is: it can be for a new player.
    pub(super) fn hold(&mut self, offer: Offer) -> ImportSummary {
        // The summary depends on no clock.
        let summary = self.work_out(&offer, Decider::Player { chosen: &[] }, Now::new(0, 0, 0)).summary;
        self.session.offer = (summary.has_news() || self.player().is_some()).then_some(offer);
        summary
    }

    pub(super) fn import(&mut self, chosen: &[Id], now: Now) {
        let (stage, mut turn) = self.turn(now);
        stage.leave(&mut turn);
        let Some(offer) = self.session.offer.take() else { return };
        self.merge(&offer, Decider::Player { chosen }, now);
        self.session.imported_at = Some(self.session.actions);
    }

    pub(super) fn importing(&self) -> Option<Importing> {
        let status = &self.session.status;
        let written = status.written.filter(|written| Some(written.actions) < self.session.imported_at)?;
        Some(if status.cannot_save {
            Importing::NotSaved
        } else {
            Importing::Saving { percent: written.percent }
        })
    }

    /// Joins what storage found in a folder that had changed, its newest save first, and tells whether
    /// any of it was new. An erasure that is not saved yet erases that too.
    pub(crate) fn absorb(
        &mut self,
        settings: Option<Settings>,
        found: &[Offer],
        saved: Saved,
        now: Now,
    ) -> bool {
        let Some(newest) = found.first().filter(|_| saved.erasures == self.session.erasures) else {
            return false;
        };
        if let Some(settings) = settings.filter(|_| !self.session.has_changed_settings) {
            self.progress.settings = settings;
        }
        // Only a later version can tell two of its parts apart, so what it saved since replaces ours.
        let theirs = &newest.kept.unknown;
        let is_current = |ours: &UnknownPart| {
            theirs.contains(ours) || theirs.iter().all(|other| other.name() != ours.name())
        };
        self.progress.kept.unknown.retain(is_current);

        let mut has_news = false;
        for offer in found {
            let on_board = self.session.stage.kept_mode().map(|mode| mode.round().id());
            has_news |= self.merge(offer, Decider::Nobody { on_board }, now).has_news();
        }
        has_news
    }

    fn work_out(&mut self, offer: &Offer, decider: Decider, now: Now) -> Merge {
        Merge::new(
            offer,
            self.all_kept(now),
            &self.progress.history,
            decider,
            &mut self.session.random,
            now.utc_ms,
        )
    }

    fn merge(&mut self, offer: &Offer, decider: Decider, now: Now) -> ImportSummary {
        let Merge { kept, records, summary } = self.work_out(offer, decider, now);
        self.progress.kept = kept;
        self.progress.history.receive(records);
        let (stage, mut turn) = self.turn(now);
        stage.follow_merge(&mut turn);
        summary
    }
}
