//! The files that are saved and exported, and the way up from each released version.
//!
//! A file is a list of parts. Each mode says what its own parts hold.

mod contents;
pub(crate) mod document;
pub(crate) mod export;
mod fault;
pub(crate) mod import;
mod pieces;
pub(crate) mod spreadsheet;
mod upgrade;
mod v1;
mod v2;

pub(crate) use contents::{Chunks, Contents, chunks_part, live_parts, record_part};
pub use fault::FileFault;
pub use pieces::Pieces;

/// Only a change of meaning needs a new one: see docs/saved-data.md.
const VERSION: u64 = 3;
