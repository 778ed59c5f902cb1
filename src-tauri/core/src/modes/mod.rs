//! The ways to play. Each has one file or folder, with its actions, its view, and how it is saved and
//! merged. A new mode is named in `lists.rs`, `target.rs`, `record.rs` and `home.rs`.

pub(crate) mod campaign;
pub(crate) mod daily;
mod discover;
pub(crate) mod free;
pub(crate) mod journey;
pub(crate) mod name;
mod practice;
pub(crate) mod race;
mod rush;

mod event;
mod history;
mod home;
mod import_summary;
mod joining;
mod lists;
mod mode;
mod offer;
mod part;
mod profile;
mod record;
mod round_record;
mod slot;
mod target;
mod view;

pub(crate) use event::Event;
pub use event::PlayerFault;
pub(crate) use history::History;
pub(crate) use home::HomeView;
pub(crate) use import_summary::ImportSummary;
pub(crate) use joining::{Decider, Joining};
pub(crate) use lists::{Kept, ModeAction, ModeQuestion, ModeReply, ModeView, recall};
pub(crate) use mode::{Ending, Keeper, Left, Mode, Shown, Turn};
pub(crate) use offer::Offer;
pub(crate) use part::{Part, Purpose, UnknownPart, Unread, drop_repeats};
pub(crate) use profile::{MOST_PLAYERS, Member, PlayerView, Profile};
pub(crate) use record::{Counted, Key, Record};
pub(crate) use round_record::{Circumstances, Counting, Missed, Origin, RoundRecord};
pub(crate) use slot::{Attempt, Slot};
pub(crate) use target::Screen;
pub use target::{LinkFault, Target};
pub(crate) use view::{GameSummary, RoundSummary, RoundView};
