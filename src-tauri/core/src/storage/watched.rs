//! The folder, with a memory of each file as it was last read or written. A sync tool, a restore or
//! another window can change one at any time, and what was not read is never written over.

use std::{collections::BTreeMap, io};

use super::Files;

#[derive(Debug)]
pub(super) struct Watched<F> {
    files: F,
    /// A file that has no stamp here is taken not to exist.
    stamps: BTreeMap<String, u64>,
    /// A file holds something that the game has not taken in, so all must be read again.
    pub is_stale: bool,
}

impl<F: Files> Watched<F> {
    pub fn new(files: F) -> Self {
        Self { files, stamps: BTreeMap::new(), is_stale: false }
    }

    pub fn claim(&mut self) -> io::Result<bool> {
        self.files.claim()
    }

    pub fn have_landed(&self) -> io::Result<bool> {
        self.files.have_landed()
    }

    pub fn list(&self) -> io::Result<Vec<String>> {
        self.files.list()
    }

    pub fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // First, so that a change during the read is noticed later.
        self.remember(name);
        self.files.read(name)
    }

    pub fn write(&mut self, name: &str, json: String) -> io::Result<()> {
        self.change(name, |files| files.write(name, json))
    }

    /// Under the first free name of `{prefix}{number}-{name}`.
    pub fn keep_aside(&mut self, name: &str, prefix: &str) -> io::Result<()> {
        let taken = self.list()?;
        let aside =
            (1..).map(|number| format!("{prefix}{number}-{name}")).find(|aside| !taken.contains(aside));
        self.change(name, |files| files.keep_aside(name, &aside.unwrap_or_default()))
    }

    /// Whatever it holds.
    pub fn remove(&mut self, name: &str) -> io::Result<()> {
        self.stamps.remove(name);
        self.files.remove(name)
    }

    pub fn has_changed(&self, name: &str) -> bool {
        self.files.stamp(name) != self.stamps.get(name).copied()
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

    fn remember(&mut self, name: &str) {
        match self.files.stamp(name) {
            Some(stamp) => self.stamps.insert(name.to_owned(), stamp),
            None => self.stamps.remove(name),
        };
    }

    fn change(&mut self, name: &str, change: impl FnOnce(&mut F) -> io::Result<()>) -> io::Result<()> {
        if self.has_changed(name) {
            self.is_stale = true;
            return Err(io::Error::other(format!("another program is changing {name}")));
        }
        let result = change(&mut self.files);
        self.remember(name);
        result
    }
}
