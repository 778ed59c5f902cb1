//! The ways to play. Each has one file or folder, which says what it keeps, what a restart and a
//! win mean, what help is allowed, and what the page is shown.

pub(crate) mod campaign;
pub(crate) mod daily;
pub(crate) mod free;
mod home;
pub(crate) mod journey;
pub(crate) mod lessons;
mod mode;
pub(crate) mod practice;
mod record;
pub(crate) mod rush;
mod slot;
mod view;

pub(crate) use home::HomeView;
pub(crate) use mode::{Left, Mode, Outcome, Shown, Turn};
pub(crate) use record::{Key, Ledger, Origin, Record, RoundRecord};
pub(crate) use slot::{Attempt, Slot};
pub(crate) use view::{GameKind, GameSummary, ModeView, RoundSummary, RoundView};

/// What each mode keeps while it is closed. Opening a mode takes its rounds off the shelf, so a
/// round is never in two places.
#[derive(Debug, Clone, Default)]
pub(crate) struct Shelf {
    pub free: free::Free,
    pub campaign: campaign::Campaign,
    /// The daily opened last. The others are set aside in the history.
    pub daily: Option<daily::Daily>,
    pub lessons: lessons::Lessons,
    pub journey: journey::Journey,
    pub rush: rush::Rush,
}
