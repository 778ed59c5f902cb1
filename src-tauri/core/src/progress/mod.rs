//! All that a player has, and joining two of them.

mod dailies;
mod history;
mod language;
mod merge;
mod offer;
mod preview;
mod settings;
mod steps;
mod unfinished;

pub(crate) use history::{History, REPLAYS_KEPT};
pub use language::Language;
pub(crate) use merge::Merge;
pub(crate) use offer::Offer;
pub(crate) use preview::ImportSummary;
pub(crate) use settings::Settings;
pub use settings::{Motion, Setting, Theme};
pub(crate) use unfinished::Judge;

use crate::modes::Shelf;

#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub settings: Settings,
    pub shelf: Shelf,
    pub history: History,
}
