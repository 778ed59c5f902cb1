//! The live save: everything but the history, and the records that no chunk holds yet.

use std::io;

use super::{
    Files,
    copies::{Copies, Loaded},
    watched::Watched,
};
use crate::{format::Contents, game::Notice, modes::Part};

const STEM: &str = "live";

#[derive(Debug)]
pub(super) struct Live {
    copies: Copies,
    /// What the newest copy holds, and in how many copies that is.
    parts: Vec<Part>,
    copies_written: u8,
}

pub(super) struct LoadedLive {
    pub live: Live,
    pub contents: Contents,
    /// Of the other copy, where that differs.
    pub older_contents: Contents,
    /// That copy came from elsewhere.
    pub is_mixed: bool,
    pub damage: Option<Notice>,
    /// A file is newer or unreadable, so nothing may be overwritten.
    pub refusal: Option<Notice>,
}

/// One of the pair, or a copy of one under another name.
pub(super) fn is_live(name: &str) -> bool {
    name.starts_with(&format!("{STEM}-")) && name.ends_with(".json")
}

pub(super) fn is_own(name: &str) -> bool {
    Copies::new(STEM).names.iter().any(|own| own == name)
}

impl Live {
    pub fn load(folder: &mut Watched<impl Files>, has_history: bool) -> LoadedLive {
        let mut loaded = match Copies::load(folder, STEM, Contents::is_whole_live) {
            Ok(loaded) => loaded,
            Err(refusal) => {
                return LoadedLive {
                    live: Self { copies: Copies::new(STEM), parts: Vec::new(), copies_written: 0 },
                    contents: Contents::default(),
                    older_contents: Contents::default(),
                    damage: None,
                    refusal: Some(refusal),
                    is_mixed: false,
                };
            }
        };
        if !has_history {
            loaded.ignore_cut_first_write();
        }
        let Loaded { copies, contents, older_contents, notice, is_level, is_mixed, .. } = loaded;
        LoadedLive {
            damage: (has_history && contents.is_empty()).then_some(Notice::Salvaged).or(notice),
            live: Self { copies, parts: contents.live_parts(), copies_written: if is_level { 2 } else { 0 } },
            contents,
            older_contents,
            refusal: None,
            is_mixed,
        }
    }

    pub fn has_changed(&self, folder: &Watched<impl Files>) -> bool {
        self.copies.names.iter().any(|name| folder.has_changed(name))
    }

    pub fn was_saved(&self) -> bool {
        self.copies.seq > 0
    }

    /// It has a file, and neither has changed.
    pub fn is_as_read(&self, folder: &Watched<impl Files>) -> bool {
        self.copies.names.iter().any(|name| folder.has(name)) && !self.has_changed(folder)
    }

    /// Returns once so many copies hold these parts.
    pub fn write(
        &mut self,
        folder: &mut Watched<impl Files>,
        parts: Vec<Part>,
        copies: u8,
    ) -> io::Result<()> {
        if self.parts != parts {
            (self.parts, self.copies_written) = (parts, 0);
        }
        while self.copies_written < copies {
            self.copies.write(folder, &self.parts)?;
            self.copies_written += 1;
        }
        Ok(())
    }
}
