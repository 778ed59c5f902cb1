//! All that a player has, and joining two of them.

mod language;
mod merge;
mod settings;
mod vetting;

pub use language::Language;
pub(crate) use merge::Merge;
pub(crate) use settings::Settings;
pub use settings::{Setting, Theme};
pub(crate) use vetting::vet;

use crate::modes::{History, Kept};

#[derive(Debug, Default)]
pub struct Progress {
    pub settings: Settings,
    pub kept: Kept,
    pub history: History,
}
