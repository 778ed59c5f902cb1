//! Two files written in turn, so that a failed write never touches the last good state.

use std::io;

use super::Files;
use crate::{
    format::{
        Part,
        document::{self, Reading},
    },
    game::Notice,
};

pub(super) const DAMAGED_PREFIX: &str = "damaged-";

#[derive(Debug)]
pub(super) struct Copies {
    names: [String; 2],
    pub seq: u64,
    /// The copy to write next: never the one with the newest good state.
    next: usize,
    /// To be kept aside before it is written over.
    damaged: [bool; 2],
}

pub(super) struct Loaded {
    pub copies: Copies,
    pub parts: Vec<Part>,
    pub notice: Option<Notice>,
    /// Both copies are good and hold the same.
    pub is_level: bool,
}

impl Copies {
    pub fn new(stem: &str) -> Self {
        Self {
            names: ["a", "b"].map(|side| format!("{stem}-{side}.json")),
            seq: 0,
            next: 0,
            damaged: [false; 2],
        }
    }

    /// An error means that nothing here may be overwritten.
    pub fn load(files: &impl Files, stem: &str, is_whole: fn(&[Part]) -> bool) -> Result<Loaded, Notice> {
        let mut copies = Self::new(stem);
        let (mut good, mut broken, mut unreadable) = (Vec::new(), Vec::new(), None);
        for (side, name) in copies.names.iter().enumerate() {
            match files.read(name).map(|bytes| bytes.map(|bytes| document::read(&bytes, is_whole))) {
                Ok(None) => continue,
                Ok(Some(Reading::Newer)) => return Err(Notice::NewerVersion),
                Ok(Some(Reading::Good { seq, parts })) => {
                    good.push((seq, side, parts));
                    continue;
                }
                Ok(Some(Reading::Damaged { seq, parts })) => broken.push((seq, side, parts)),
                Err(error) => unreadable = Some(error),
            }
            copies.damaged[side] = true;
        }
        let is_level = matches!(&good[..], [(_, _, a), (_, _, b)] if a == b);
        let is_damaged = copies.damaged.contains(&true);
        let (mut sources, notice) = match unreadable {
            // The fault may pass, and the file may be all that the player has.
            Some(error) if good.is_empty() => return Err(Notice::unreadable(&error)),
            _ if good.is_empty() => (broken, Notice::Salvaged),
            _ => (good, Notice::Recovered),
        };
        sources.sort_by_key(|&(seq, ..)| std::cmp::Reverse(seq));
        if notice == Notice::Recovered {
            sources.truncate(1);
        }
        if let Some(&(seq, side, _)) = sources.first() {
            (copies.seq, copies.next) = (seq, 1 - side);
        }
        let notice = is_damaged.then_some(notice);
        Ok(Loaded {
            copies,
            parts: sources.into_iter().flat_map(|(.., parts)| parts).collect(),
            notice,
            is_level,
        })
    }

    pub fn write(&mut self, files: &mut impl Files, parts: &[Part]) -> io::Result<()> {
        let name = &self.names[self.next];
        if self.damaged[self.next] {
            let taken = files.list()?;
            let aside = (1..)
                .map(|number| format!("{DAMAGED_PREFIX}{number}-{name}"))
                .find(|aside| !taken.contains(aside));
            files.keep_aside(name, &aside.unwrap_or_default())?;
            self.damaged[self.next] = false;
        }
        files.write(name, document::compose(self.seq + 1, parts)?)?;
        self.seq += 1;
        self.next = 1 - self.next;
        Ok(())
    }

    pub fn write_both(&mut self, files: &mut impl Files, parts: &[Part]) -> io::Result<()> {
        self.write(files, parts)?;
        self.write(files, parts)
    }
}
