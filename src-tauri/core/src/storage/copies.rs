//! Two files written in turn, so that a failed write never touches the last good state.

use std::io;

use super::{Files, watched::Watched};
use crate::{
    format::{
        Contents,
        document::{self, Reading},
    },
    game::Notice,
    modes::Part,
};

pub(super) const DAMAGED_PREFIX: &str = "damaged-";

#[derive(Debug)]
pub(super) struct Copies {
    pub names: [String; 2],
    pub seq: u64,
    /// The copy to write next: never the one with the newest good state.
    next: usize,
    /// To be kept aside before it is written over.
    damaged: [bool; 2],
}

pub(super) struct Loaded {
    pub copies: Copies,
    pub contents: Contents,
    /// Of the other copy, if that is good and differs. A sync tool may have brought it from elsewhere.
    pub older_contents: Contents,
    pub notice: Option<Notice>,
    /// The two good copies differ, and were not written one after the other.
    pub is_mixed: bool,
    /// Both copies are good and hold the same.
    pub is_level: bool,
    /// The only damage is what a kill during the pair's first two writes would leave.
    is_first_write_cut: bool,
}

impl Loaded {
    /// For a pair that may never have been written whole. Then nothing was lost, and nothing is told.
    pub fn ignore_cut_first_write(&mut self) {
        if self.is_first_write_cut {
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
        is_whole: fn(&Contents) -> bool,
    ) -> Result<Loaded, Notice> {
        let mut copies = Self::new(stem);
        let (mut good, mut broken, mut unreadable) = (Vec::new(), Vec::new(), None);
        let files = copies.names.each_ref().map(|name| folder.read(name));
        for (side, reading) in read_both(files, is_whole).into_iter().enumerate() {
            match reading {
                Ok(None) => continue,
                Ok(Some(Reading::Newer)) => return Err(Notice::NewerVersion),
                Ok(Some(Reading::Good { seq, parts, contents })) => {
                    good.push((seq, side, parts, contents));
                    continue;
                }
                Ok(Some(Reading::Damaged { seq, parts })) => broken.push((seq, side, parts)),
                Err(error) => unreadable = Some(error),
            }
            copies.damaged[side] = true;
        }
        // The fault may pass, and the file may be all that the player has.
        if let Some(error) = unreadable.filter(|_| good.is_empty()) {
            return Err(Notice::unreadable(&error));
        }
        let is_level = matches!(&good[..], [(_, _, a, _), (_, _, b, _)] if a == b);
        let is_mixed = !is_level && matches!(&good[..], [(a, ..), (b, ..)] if a.abs_diff(*b) != 1);
        let is_first_write_cut = match (&good[..], &broken[..]) {
            ([], [(seq, side, _)]) => *side == 0 && *seq <= 1,
            ([(good_seq, good_side, ..)], [(seq, ..)]) => *good_side == 0 && *good_seq == 1 && *seq <= 2,
            _ => false,
        };
        let notice = if good.is_empty() { Notice::Salvaged } else { Notice::Recovered };
        let notice = copies.damaged.contains(&true).then_some(notice);

        // The newest first.
        if matches!(good[..], [(a, ..), (b, ..)] if a < b) {
            good.reverse();
        }
        if matches!(broken[..], [(a, ..), (b, ..)] if a < b) {
            broken.reverse();
        }
        let newest_good = good.first().map(|&(seq, side, ..)| (seq, side));
        if let Some((seq, side)) = newest_good.or(broken.first().map(|&(seq, side, _)| (seq, side))) {
            (copies.seq, copies.next) = (seq, 1 - side);
        }
        let salvaged = || Contents::of(&Vec::from_iter(broken.into_iter().flat_map(|(.., parts)| parts)));
        let mut good = good.into_iter().map(|(.., contents)| contents);
        let contents = good.next().unwrap_or_else(salvaged);
        let older_contents = good.next().filter(|_| !is_level).unwrap_or_default();
        Ok(Loaded { copies, contents, older_contents, notice, is_mixed, is_level, is_first_write_cut })
    }

    pub fn write(&mut self, folder: &mut Watched<impl Files>, parts: &[Part]) -> io::Result<()> {
        let name = &self.names[self.next];
        if self.damaged[self.next] {
            folder.keep_aside(name, DAMAGED_PREFIX)?;
            self.damaged[self.next] = false;
        }
        folder.write(name, document::compose(self.seq + 1, parts))?;
        self.seq += 1;
        self.next = 1 - self.next;
        Ok(())
    }

    pub fn write_both(&mut self, folder: &mut Watched<impl Files>, parts: &[Part]) -> io::Result<()> {
        self.write(folder, parts)?;
        self.write(folder, parts)
    }
}

/// At rest the two hold the same, which is then checked only once.
fn read_both(
    [first, second]: [io::Result<Option<Vec<u8>>>; 2],
    is_whole: fn(&Contents) -> bool,
) -> [io::Result<Option<Reading>>; 2] {
    let first = first.map(|file| file.map(|bytes| (document::read(&bytes, is_whole), bytes)));
    let read_second = |other: Vec<u8>| {
        let twin = first.iter().flatten().find_map(|(reading, bytes)| reading.of_twin(bytes, &other));
        twin.unwrap_or_else(|| document::read(&other, is_whole))
    };
    let second = second.map(|file| file.map(read_second));
    [first.map(|file| file.map(|(reading, _)| reading)), second]
}
