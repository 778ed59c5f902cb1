//! Tower of Hanoi as a game: rounds, the coach, the modes, progress and storage.
//!
//! It has no window, clock, random source or file system of its own. A host passes in [`Now`],
//! lends [`Files`], and sends what comes back to a page as JSON.
//!
//! ```
//! use hanoi_core::{Action, Game, Input, Now, Target};
//!
//! let mut game = Game::default();
//! let now = Now::new(0, 1_800_000_000_000, 7);
//! game.apply(Action::Open { target: Target::Campaign }, now);
//! game.apply(Action::Input(Input::Tap { peg: 1 }), now);
//! let update = serde_json::to_value(game.apply(Action::Input(Input::Tap { peg: 3 }), now))?;
//! assert_eq!(update["view"]["round"]["position"], "113");
//! # Ok::<(), serde_json::Error>(())
//! ```

mod coach;
mod defaults;
mod editor;
mod format;
mod game;
mod meter;
mod modes;
mod now;
mod page;
mod progress;
mod random;
mod round;
mod storage;
#[cfg(test)]
mod testing;

pub use format::{FileFault, Pieces, import::LARGEST_IMPORT_BYTES};
pub use game::{Action, Export, ExportSource, Game, PlayerChange, ProgressFile, Question, Reply, Update};
pub use modes::{LinkFault, PlayerFault, Target};
pub use now::Now;
pub use progress::{Language, Setting, Theme};
pub use round::Input;
pub use storage::{Device, Files};

#[cfg(test)]
mod tests {
    use std::path::Path;

    use hanoi_puzzle::{
        testing::{assert_layers, assert_types_are_current},
        text::Separator,
    };

    use super::*;

    #[test]
    fn imports_go_only_downwards() {
        let layers = [
            "now", "defaults", "page", "meter", "random", "editor", "round", "coach", "modes", "progress",
            "format", "game", "storage",
        ];
        assert_layers(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &layers, &["lib", "testing"]);
    }

    #[test]
    fn committed_types_are_current() {
        assert_types_are_current::<(
            Action,
            PlayerChange,
            Update,
            Question,
            Reply,
            Export,
            FileFault,
            Separator,
        )>("types.ts");
    }
}
