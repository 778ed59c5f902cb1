//! Files that the player carries: all progress, and spreadsheets. Each is made or read apart from the
//! game, so that play and saving go on meanwhile.

use std::{io, sync::Arc};

use hanoi_puzzle::text::Separator;
use serde::Deserialize;

use super::{Game, Reply};
use crate::{
    format::{
        Pieces, export,
        import::{self, ImportFault, LARGEST_IMPORT_BYTES},
        spreadsheet,
    },
    meter::Meter,
    modes::{Kept, Offer, Record, RoundRecord},
    now::Now,
    progress::vet,
};

/// A file that the game can write for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Export {
    Progress,
    RoundsCsv,
    StepsCsv,
}

impl Export {
    /// The name to suggest for it.
    pub fn file_name(self) -> &'static str {
        match self {
            Self::Progress => "hanoi-progress.json",
            Self::RoundsCsv => "hanoi-rounds.csv",
            Self::StepsCsv => "hanoi-steps.csv",
        }
    }
}

/// What an export is made from. It shares the history's records, so it is quick to take.
pub enum ExportSource {
    Progress(Box<Kept>, Vec<Record>),
    Rounds(Vec<Arc<RoundRecord>>),
    Steps(Vec<Arc<RoundRecord>>),
}

impl ExportSource {
    /// It fails, at once or in a piece, if the progress is too large to import again.
    pub fn compose(self, separator: Separator) -> io::Result<Pieces> {
        match self {
            Self::Progress(kept, records) => export::compose(&kept, records, LARGEST_IMPORT_BYTES),
            Self::Rounds(rounds) => Ok(spreadsheet::rounds(rounds, separator)),
            Self::Steps(rounds) => Ok(spreadsheet::steps(rounds, separator)),
        }
    }
}

/// A progress file that has been read and checked, or why it was refused.
pub struct ProgressFile(Result<Offer, ImportFault>);

impl ProgressFile {
    /// For a host that knows as much from the file's length, and need not read it.
    pub fn too_large() -> Self {
        Self(Err(import::TOO_LARGE))
    }

    /// `on_progress` hears each new percentage.
    pub fn read(bytes: &[u8], mut on_progress: impl FnMut(u8)) -> Self {
        let meter = &mut Meter::new(&mut on_progress);
        Self(import::parse(bytes, meter.stage(0..80)).map(|mut offer| {
            vet(&mut offer, meter.stage(80..100));
            offer
        }))
    }
}

impl Game {
    pub fn export(&self, kind: Export, now: Now) -> ExportSource {
        let history = &self.progress.history;
        match kind {
            Export::Progress => {
                ExportSource::Progress(self.all_kept(now).into(), history.records().cloned().collect())
            }
            Export::RoundsCsv => ExportSource::Rounds(history.rounds().cloned().collect()),
            Export::StepsCsv => ExportSource::Steps(history.rounds().cloned().collect()),
        }
    }

    /// Describes what the file would change. `Action::Import` then merges it.
    pub fn preview(&mut self, ProgressFile(offer): ProgressFile) -> Reply {
        self.session.offer = None;
        Reply::ProgressFile(offer.map(|offer| self.hold(offer)))
    }
}
