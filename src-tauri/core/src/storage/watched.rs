//! One player's folder, with a memory of each file as it was last read or written. A sync tool, a restore or
//! another window can change one at any time, and what was not read is never written over.

use std::{
    collections::BTreeMap,
    io,
    sync::{Arc, Mutex},
};

use super::Files;
use crate::game::lock;

/// The host's files, which hold every player's folder.
pub(super) type Shared<F> = Arc<Mutex<F>>;

pub(super) struct Watched<F> {
    files: Shared<F>,
    /// Empty, or it ends in a slash.
    pub path: String,
    /// A file that has no stamp here is taken not to exist.
    stamps: BTreeMap<String, u64>,
    /// A file holds something that the game has not taken in, so all must be read again.
    pub is_stale: bool,
}

impl<F: Files> Watched<F> {
    pub fn new(files: Shared<F>, path: &str) -> Self {
        Self { files, path: path.to_owned(), stamps: BTreeMap::new(), is_stale: false }
    }

    pub fn claim(&mut self) -> io::Result<bool> {
        lock(&self.files).claim()
    }

    pub fn have_landed(&self) -> io::Result<bool> {
        lock(&self.files).have_landed()
    }

    pub fn list(&self) -> io::Result<Vec<String>> {
        lock(&self.files).list(&self.path)
    }

    pub fn has(&self, name: &str) -> bool {
        self.stamp(name).is_some()
    }

    pub fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // First, so that a change during the read is noticed later.
        self.remember(name);
        lock(&self.files).read(&self.path_of(name))
    }

    pub fn write(&mut self, name: &str, json: String) -> io::Result<()> {
        self.change(name, |files, path| files.write(path, json))
    }

    /// Under the first free name of `{prefix}{number}-{name}`.
    pub fn keep_aside(&mut self, name: &str, prefix: &str) -> io::Result<()> {
        let taken = self.list()?;
        let aside =
            (1..).map(|number| format!("{prefix}{number}-{name}")).find(|aside| !taken.contains(aside));
        let aside = self.path_of(&aside.unwrap_or_default());
        self.change(name, |files, path| files.keep_aside(path, &aside))
    }

    /// Whatever it holds.
    pub fn remove(&mut self, name: &str) -> io::Result<()> {
        self.stamps.remove(name);
        lock(&self.files).remove(&self.path_of(name))
    }

    pub fn has_changed(&self, name: &str) -> bool {
        self.stamp(name) != self.stamps.get(name).copied()
    }

    /// Whether any file with such a name has come, gone or changed.
    pub fn has_any_changed(&self, is_meant: fn(&str) -> bool) -> io::Result<bool> {
        let listed = self.list()?;
        let unknown = listed.iter().filter(|name| !self.stamps.contains_key(*name));
        Ok(unknown.chain(self.stamps.keys()).any(|name| is_meant(name) && self.has_changed(name)))
    }

    /// Before everything is read again.
    pub fn forget(&mut self) {
        self.stamps.clear();
        self.is_stale = false;
    }

    fn path_of(&self, name: &str) -> String {
        format!("{}{name}", self.path)
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        lock(&self.files).stamp(&self.path_of(name))
    }

    fn remember(&mut self, name: &str) {
        match self.stamp(name) {
            Some(stamp) => self.stamps.insert(name.to_owned(), stamp),
            None => self.stamps.remove(name),
        };
    }

    fn change(&mut self, name: &str, change: impl FnOnce(&mut F, &str) -> io::Result<()>) -> io::Result<()> {
        if self.has_changed(name) {
            self.is_stale = true;
            return Err(io::Error::other(format!("another program is changing {name}")));
        }
        let result = change(&mut lock(&self.files), &self.path_of(name));
        self.remember(name);
        result
    }
}
