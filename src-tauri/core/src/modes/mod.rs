//! What each mode keeps around the one round engine.

pub(crate) mod calendar;
mod campaign;
mod daily;
mod free;
mod slot;

pub(crate) use campaign::{Run, SavedRun};
pub(crate) use daily::{Daily, SavedDaily};
pub(crate) use free::{FREE_DISKS, Free, FreeChoice};
pub(crate) use slot::Slot;
