//! The order of an export's steps on each system.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use tauri_plugin_fs::FilePath;

use crate::{disk, system::System};

/// What an export needs from the system.
pub trait Surroundings {
    /// `None` if the player cancelled.
    fn ask_where(&self, name: &str) -> Option<FilePath>;
    /// Where a phone's file waits while the player chooses.
    fn waiting_folder(&self) -> io::Result<PathBuf>;
    /// Android's way to fill a file that the player chose.
    fn copy_to_document(&self, file: &Path, document: &FilePath, mode: &str) -> io::Result<()>;
}

/// `false` if the player cancelled.
pub fn run(
    system: System,
    name: &str,
    compose: impl FnOnce() -> io::Result<Vec<u8>>,
    surroundings: &impl Surroundings,
) -> io::Result<bool> {
    if !matches!(system, System::Android | System::Ios) {
        let Some(place) = surroundings.ask_where(name) else { return Ok(false) };
        return disk::write(&place.into_path().map_err(io::Error::other)?, &compose()?).map(|()| true);
    }
    // A phone's dialog makes the player's file as it closes, so the contents must be ready by then.
    let waiting = surroundings.waiting_folder()?.join(name);
    let outcome =
        disk::write(&waiting, &compose()?).and_then(|()| hand_over(system, name, &waiting, surroundings));
    drop(fs::remove_file(waiting));
    outcome
}

fn hand_over(
    system: System,
    name: &str,
    waiting: &Path,
    surroundings: &impl Surroundings,
) -> io::Result<bool> {
    // The dialog of iOS copies the waiting file itself, which it finds by its name.
    let Some(document) = surroundings.ask_where(name) else { return Ok(false) };
    if system == System::Android {
        // Plain "w" may leave the end of a longer file, and Google Drive refuses "wt".
        let copy = |mode| surroundings.copy_to_document(waiting, &document, mode);
        copy("wt").or_else(|first| copy("rwt").map_err(|_| first))?;
    }
    Ok(true)
}

#[cfg(test)]
mod tests;
