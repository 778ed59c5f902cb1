//! All that passes between the game and its storage: a snapshot to write, and a status to show.

use std::{
    collections::{BTreeSet, HashSet},
    io,
};

use serde::Serialize;

use super::Game;
use crate::{
    format::FileFault,
    modes::{Kept, Record},
    now::Now,
    progress::{Progress, Settings},
};

/// Trouble with saved data, most serious first. A `cause` is in the system's own words.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Notice {
    NewerVersion,
    OtherWindow,
    Unreadable {
        cause: String,
        fault: FileFault,
    },
    NotSaving {
        cause: String,
        fault: FileFault,
    },
    /// A file had no good copy, and what still validated was kept.
    Salvaged,
    /// A part of the history has no file at all.
    HistoryMissing,
    /// The app ended before it had written a large import, or a history that had gone.
    Interrupted,
    /// The folder held progress that this run had not seen, and now has.
    Joined,
    /// Files of the history went while the app ran, and are being written again.
    Rewritten,
    /// One copy was damaged, and the other loaded.
    Recovered,
}

impl Notice {
    pub fn unreadable(error: &io::Error) -> Self {
        Self::Unreadable { cause: error.to_string(), fault: error.into() }
    }

    pub fn not_saving(error: &io::Error) -> Self {
        Self::NotSaving { cause: error.to_string(), fault: error.into() }
    }

    fn stops_saving(&self) -> bool {
        matches!(
            self,
            Self::NewerVersion | Self::OtherWindow | Self::Unreadable { .. } | Self::NotSaving { .. }
        )
    }
}

#[derive(Debug, Default)]
pub struct Status {
    pub notices: BTreeSet<Notice>,
    /// Storage may not or cannot write just now.
    pub cannot_save: bool,
    /// A long history has not been loaded yet.
    pub awaits_history: bool,
    /// `None` for a game that has no storage.
    pub written: Option<Written>,
}

#[derive(Debug, Clone, Copy)]
pub struct Written {
    /// The count of actions when the last save that reached the disk was taken.
    pub actions: u64,
    /// Of the records that arrived in bulk after them.
    pub percent: u8,
}

/// How far along the history a snapshot was taken.
#[derive(Debug, Clone, Copy, Default)]
pub struct Saved {
    /// Each erasure begins a new history.
    pub erasures: u64,
    pub changes: usize,
    pub arrivals: usize,
}

/// As much of a snapshot as tells whether one is worth taking.
#[derive(Debug, Clone, Copy)]
pub struct Activity {
    pub actions: u64,
    pub is_clock_running: bool,
    pub has_deadline: bool,
}

#[derive(Debug)]
pub struct Snapshot {
    pub settings: Settings,
    pub kept: Kept,
    /// The records that changed after what was already saved.
    pub changed: Vec<Record>,
    /// The same, for those that came in bulk.
    pub arrived: Vec<Record>,
    pub reaches: Saved,
    pub activity: Activity,
}

impl Game {
    /// What the player is being told about their saved data, in words for a log.
    pub fn troubles(&self) -> Vec<String> {
        self.notices().map(|notice| format!("{notice:?}")).collect()
    }

    /// Whether closing now would lose play that cannot be saved, or an import that is not saved yet.
    pub(crate) fn has_unsaved_progress(&self) -> bool {
        let status = &self.session.status;
        let is_play_unsaved = status.written.is_some_and(|written| written.actions < self.session.played_at);
        (status.cannot_save && is_play_unsaved) || self.importing().is_some()
    }

    pub(crate) fn can_save(&self) -> bool {
        !self.session.status.cannot_save
    }

    pub(crate) fn with(progress: Progress) -> Self {
        Self { progress, ..Self::default() }
    }

    /// Takes in the history that was stored at launch, unless it has been erased since.
    pub(crate) fn load<'a>(&mut self, records: impl Iterator<Item = &'a Record>) {
        if self.session.erasures == 0 {
            for record in records {
                self.progress.history.load(record.clone());
            }
        }
    }

    pub(crate) fn activity(&self) -> Activity {
        let has_deadline = self.session.stage.kept_mode().is_some_and(|mode| mode.has_deadline());
        Activity { actions: self.session.actions, is_clock_running: self.is_clock_running(), has_deadline }
    }

    pub(crate) fn snapshot(&self, saved: Saved, now: Now) -> Snapshot {
        let (history, erasures) = (&self.progress.history, self.session.erasures);
        let saved = if saved.erasures == erasures { saved } else { Saved::default() };
        Snapshot {
            settings: self.progress.settings,
            kept: Kept { profile: self.listed().profile, ..self.all_kept(now) },
            changed: history.changed_after(saved.changes),
            arrived: history.arrived_after(saved.arrivals),
            reaches: Saved { erasures, changes: history.change_count(), arrivals: history.arrival_count() },
            activity: self.activity(),
        }
    }

    /// All the records that the next snapshot will not bring as changed.
    pub(crate) fn settled_records(&self, saved: Saved) -> Vec<Record> {
        let history = &self.progress.history;
        let changed: HashSet<_> = history.changed_after(saved.changes).iter().map(Record::key).collect();
        history.records().filter(|record| !changed.contains(&record.key())).cloned().collect()
    }

    /// A trouble that ends and comes again is told again.
    pub(crate) fn show(&mut self, status: Status) {
        self.session.dismissed.retain(|notice| status.notices.contains(notice));
        self.session.status = status;
    }

    /// For something that has happened again.
    pub(crate) fn tell_again(&mut self, notice: &Notice) {
        self.session.dismissed.remove(notice);
    }

    pub(super) fn notices(&self) -> impl Iterator<Item = &Notice> {
        self.session.status.notices.difference(&self.session.dismissed)
    }

    /// Why nothing is being saved, even if the player has dismissed that.
    pub(super) fn not_saving(&self) -> Option<&Notice> {
        self.session.status.notices.iter().find(|notice| notice.stops_saving())
    }

    pub(super) fn dismiss_notice(&mut self) {
        let shown = self.notices().next().cloned();
        self.session.dismissed.extend(shown);
    }

    #[cfg(test)]
    pub(crate) fn history(&self) -> &crate::modes::History {
        &self.progress.history
    }
}
