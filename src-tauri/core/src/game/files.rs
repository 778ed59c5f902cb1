//! Files that the player carries: all progress, spreadsheets, and lists of moves.

use std::io;

use serde::Deserialize;

use super::{Answer, Game, query::Reply};
use crate::{
    coach::move_list::{LARGEST_LIST_BYTES, ListFault},
    format::{
        export::{self, LARGEST_IMPORT_BYTES},
        spreadsheet,
    },
    now::Now,
    progress::Additions,
    text,
};

/// A file that the game can write for the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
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

/// A file of the player's that the game can read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Import {
    ProgressFile,
    MoveListFile,
}

impl Import {
    /// A larger file is refused, so a host need read only one byte more than this.
    pub fn largest_bytes(self) -> usize {
        match self {
            Self::ProgressFile => LARGEST_IMPORT_BYTES,
            Self::MoveListFile => LARGEST_LIST_BYTES,
        }
    }
}

impl Game {
    /// The contents of a file for the player.
    ///
    /// # Errors
    /// When the progress would be too large to import again.
    pub fn export(&self, kind: Export, now: Now) -> io::Result<Vec<u8>> {
        let history = &self.progress.history;
        match kind {
            Export::Progress => {
                export::compose(&export::parts(&self.full_shelf(now), history), LARGEST_IMPORT_BYTES)
            }
            Export::RoundsCsv => spreadsheet::rounds(history),
            Export::StepsCsv => spreadsheet::steps(history),
        }
    }

    /// Reads a player's file. Progress is only described, until `Action::ConfirmImport` merges it.
    pub fn read_file(&mut self, kind: Import, bytes: &[u8]) -> Answer {
        Answer(match kind {
            Import::MoveListFile if bytes.len() > LARGEST_LIST_BYTES => {
                Reply::MoveListFile(Err(ListFault::TooLarge { most_mib: LARGEST_LIST_BYTES >> 20 }))
            }
            Import::MoveListFile => Reply::MoveListFile(Ok(text::decode(bytes).text.into_owned())),
            Import::ProgressFile => {
                self.session.offer = None;
                Reply::ProgressFile(export::parse(bytes).map(|offer| {
                    // What an import adds does not depend on the time on any clock.
                    let shelf = self.full_shelf(Now::new(0, 0, 0));
                    Additions::new(self.session.offer.insert(offer), &shelf, &self.progress.history).summary()
                }))
            }
        })
    }
}
