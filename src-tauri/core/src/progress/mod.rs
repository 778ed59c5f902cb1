//! All that a player has, and joining two of them.

mod history;
mod merge;
mod settings;

pub(crate) use history::{History, REPLAYS_KEPT};
pub(crate) use merge::{Additions, ImportSummary, Offer};
pub(crate) use settings::Settings;
pub use settings::{Motion, Setting, Theme};

use crate::modes::Shelf;

#[derive(Debug, Default)]
pub(crate) struct Progress {
    pub settings: Settings,
    pub shelf: Shelf,
    pub history: History,
}
