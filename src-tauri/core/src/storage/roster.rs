//! Who has a folder. No file lists the players, so there is no list to damage: each save says who it is of.

use std::io;

use super::{
    Files, holds_progress, is_beside_live,
    live::{Live, LoadedLive},
    watched::{Shared, Watched},
};
use crate::{game::Listed, random::Id};

/// The first player's files are at the top, where a device with one player has always had them.
pub(super) const FIRST: &str = "";
const OTHERS: &str = "players/";
/// Marks a folder as removed in one write. It is deleted last, so half a player is never listed.
const REMOVED: &str = "removed.json";

/// A player's id is their folder, which has nothing of their name in it.
pub(super) fn new_folder(id: Id) -> String {
    format!("{OTHERS}{id}/")
}

/// In a folder that cannot be opened every name seems to be a file, so the listing must have it too.
fn is_marked_removed(folder: &Watched<impl Files>) -> bool {
    folder.has(REMOVED) && folder.list().is_ok_and(|names| names.iter().any(|name| name == REMOVED))
}

struct Entry<F> {
    folder: Watched<F>,
    live: Live,
    player: Listed,
}

impl<F: Files> Entry<F> {
    /// `None` for a folder with no save, or with only a first write that was cut short. A damaged player is listed.
    fn read(mut folder: Watched<F>) -> Option<Self> {
        let has_more = folder.list().map_or(true, |names| names.iter().any(|name| is_beside_live(name)));
        let LoadedLive { live, contents, damage, refusal, .. } = Live::load(&mut folder, has_more);
        let player = Listed { id: folder.path.clone(), profile: contents.profile() };
        let is_a_player = has_more || live.was_saved() || damage.or(refusal).is_some();
        is_a_player.then_some(Self { folder, live, player })
    }
}

pub(super) struct Roster<F> {
    files: Shared<F>,
    entries: Vec<Entry<F>>,
    /// Folders that are marked as removed.
    removed: Vec<String>,
}

impl<F: Files> Roster<F> {
    pub fn new(files: Shared<F>) -> Self {
        Self { files, entries: Vec::new(), removed: Vec::new() }
    }

    pub fn players(&self) -> impl Iterator<Item = &Listed> {
        self.entries.iter().map(|entry| &entry.player)
    }

    /// Reads the saves that are new or have changed, apart from those that `is_open` in a game.
    pub fn refresh(&mut self, is_open: impl Fn(&str) -> bool) {
        self.entries.retain(|entry| !is_open(&entry.player.id));
        let Ok(others) = self.folder(OTHERS).list() else { return };
        let ids = [FIRST.to_owned()].into_iter().chain(others.iter().map(|name| format!("{OTHERS}{name}/")));
        let mut known = std::mem::take(&mut self.entries);
        self.removed.clear();
        for id in ids {
            let folder = self.folder(&id);
            let place = known.iter().position(|entry| entry.player.id == id);
            let entry = place.map(|place| known.swap_remove(place));
            if is_marked_removed(&folder) {
                self.removed.push(id);
            } else if !is_open(&id) {
                let unchanged = entry.filter(|entry| entry.live.is_as_read(&entry.folder));
                self.entries.extend(unchanged.or_else(|| Entry::read(folder)));
            }
        }
    }

    /// Whether anyone has a folder under the first player's.
    pub fn has_others(&self) -> bool {
        self.folder(OTHERS).list().is_ok_and(|others| !others.is_empty())
    }

    /// Tells whether the player is removed. Their files go at the next sweep.
    pub fn mark_removed(&self, id: &str) -> bool {
        let mut folder = self.folder(id);
        // A write that fails can still leave the file, and only its name counts.
        drop(folder.write(REMOVED, "{}".to_owned()));
        is_marked_removed(&folder)
    }

    /// Deletes the files of removed players. What cannot be deleted stays marked, for the next sweep.
    pub fn sweep(&mut self, is_open: impl Fn(&str) -> bool) {
        for id in std::mem::take(&mut self.removed) {
            // A player who is open here was removed on another device, and is being played on.
            drop(if is_open(&id) { self.folder(&id).remove(REMOVED) } else { self.delete(&id) });
        }
    }

    fn delete(&self, id: &str) -> io::Result<()> {
        let mut folder = self.folder(id);
        for name in folder.list()?.iter().filter(|name| holds_progress(name)) {
            folder.remove(name)?;
        }
        folder.remove(REMOVED)?;
        if id != FIRST && folder.list()?.is_empty() {
            self.folder(FIRST).remove(id.trim_end_matches('/'))?;
        }
        Ok(())
    }

    fn folder(&self, id: &str) -> Watched<F> {
        Watched::new(self.files.clone(), id)
    }
}
