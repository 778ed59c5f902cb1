//! Two files written in turn, so that a failed write never touches the last good state.

use std::io;

use super::{Files, watched::Watched};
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
    pub names: [String; 2],
    seq: u64,
    /// The copy to write next: never the one with the newest good state.
    next: usize,
    /// To be kept aside before it is written over.
    damaged: [bool; 2],
}

pub(super) struct Loaded {
    pub copies: Copies,
    pub parts: Vec<Part>,
    /// Of the other copy, if that is good and differs. A sync tool may have brought it from elsewhere.
    pub older_parts: Vec<Part>,
    pub notice: Option<Notice>,
    /// The two good copies differ, and were not written one after the other.
    pub is_mixed: bool,
    /// Both copies are good and hold the same.
    pub is_level: bool,
    /// The damage is just what a failure of the pair's first two writes leaves.
    is_unborn: bool,
}

impl Loaded {
    /// For a pair that nothing else says was ever whole: a write that never ended is no damage.
    pub fn excuse_first_write(&mut self) {
        if self.is_unborn {
            if self.notice == Some(Notice::Salvaged) {
                (self.copies.seq, self.copies.next) = (0, 0);
            }
            (self.notice, self.copies.damaged) = (None, [false; 2]);
        }
    }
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
    pub fn load(
        folder: &mut Watched<impl Files>,
        stem: &str,
        is_whole: fn(&[Part]) -> bool,
    ) -> Result<Loaded, Notice> {
        let mut copies = Self::new(stem);
        let (mut good, mut broken, mut unreadable) = (Vec::new(), Vec::new(), None);
        for (side, file) in copies.names.each_ref().map(|name| folder.read(name)).into_iter().enumerate() {
            match file.map(|bytes| bytes.map(|bytes| document::read(&bytes, is_whole))) {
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
        let is_mixed = !is_level && matches!(&good[..], [(a, ..), (b, ..)] if a.abs_diff(*b) != 1);
        let is_unborn = match (&good[..], &broken[..]) {
            ([], [(seq, side, _)]) => *side == 0 && *seq <= 1,
            ([(good_seq, good_side, _)], [(seq, ..)]) => *good_side == 0 && *good_seq == 1 && *seq <= 2,
            _ => false,
        };
        let is_damaged = copies.damaged.contains(&true);
        let (mut sources, notice) = match unreadable {
            // The fault may pass, and the file may be all that the player has.
            Some(error) if good.is_empty() => return Err(Notice::unreadable(&error)),
            _ if good.is_empty() => (broken, Notice::Salvaged),
            _ => (good, Notice::Recovered),
        };
        if let [(first_seq, ..), (second_seq, ..)] = sources[..]
            && first_seq < second_seq
        {
            sources.reverse();
        }
        let older = (notice == Notice::Recovered && sources.len() == 2).then(|| sources.remove(1));
        if let Some(&(seq, side, _)) = sources.first() {
            (copies.seq, copies.next) = (seq, 1 - side);
        }
        Ok(Loaded {
            copies,
            parts: sources.into_iter().flat_map(|(.., parts)| parts).collect(),
            older_parts: older.filter(|_| !is_level).map(|(.., parts)| parts).unwrap_or_default(),
            notice: is_damaged.then_some(notice),
            is_mixed,
            is_level,
            is_unborn,
        })
    }

    pub fn write(&mut self, folder: &mut Watched<impl Files>, parts: &[Part]) -> io::Result<()> {
        let name = &self.names[self.next];
        if self.damaged[self.next] {
            folder.keep_aside(name, DAMAGED_PREFIX)?;
            self.damaged[self.next] = false;
        }
        folder.write(name, document::compose(self.seq + 1, parts)?)?;
        self.seq += 1;
        self.next = 1 - self.next;
        Ok(())
    }

    pub fn write_both(&mut self, folder: &mut Watched<impl Files>, parts: &[Part]) -> io::Result<()> {
        self.write(folder, parts)?;
        self.write(folder, parts)
    }
}
