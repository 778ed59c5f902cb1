//! Everything that crosses to the page. Rust sends codes and numbers; the page words them.

mod action;
mod event;
mod query;
#[cfg(test)]
mod typescript;
mod view;

pub use action::{Action, Now};
pub(crate) use event::{Event, Mover, Notice};
pub(crate) use query::*;
pub use query::{Answer, Export, Import, Query};
pub use view::Update;
pub(crate) use view::*;
