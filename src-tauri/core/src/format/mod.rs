//! What is stored, apart from what runs: the types of each version, and the files made of them.
//!
//! Every file is a list of parts that are valid or not on their own, so damage stays local.

mod contents;
pub(crate) mod document;
pub(crate) mod export;
mod fault;
mod restore;
mod rush;
pub(crate) mod spreadsheet;
mod steps;
pub(crate) mod store;
mod upgrade;
mod v1;
mod v2;

pub(crate) use contents::Contents;
pub use fault::FileFault;
pub(crate) use latest::{Chunks, Part};
use v2 as latest;
