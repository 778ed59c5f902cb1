//! A position is its stacks.

use serde::{Deserialize, Serialize, Serializer};

use crate::{Disk, Rules};

pub const MAX_DISKS: u8 = 10;
pub const MIN_PEGS: u8 = 3;
pub const MAX_PEGS: u8 = 5;

/// Prints in the notation of puzzle codes. Serialised as its stacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(rename = "Stacks", as = "Vec<Vec<Disk>>"))]
#[serde(try_from = "Vec<Vec<Disk>>")]
pub struct Position {
    /// The stacks one after another, each from the bottom up.
    disks: [Disk; MAX_DISKS as usize],
    /// Peg `p` has the disks from `ends[p - 1]` up to `ends[p]`.
    ends: [u8; MAX_PEGS as usize + 1],
    pegs: u8,
}

impl Position {
    pub fn tower(pegs: u8, disks: u8, peg: u8) -> Self {
        Self::from_fn(pegs, disks, |_| peg)
    }

    /// One plain disk of each size, with the larger ones below. Counts and pegs are clamped to the board.
    pub fn from_fn(pegs: u8, disks: u8, mut peg_of: impl FnMut(u8) -> u8) -> Self {
        let (pegs, count) = (pegs.clamp(MIN_PEGS, MAX_PEGS), disks.min(MAX_DISKS));
        let mut peg_by_size = [0; MAX_DISKS as usize + 1];
        let mut ends = [0; MAX_PEGS as usize + 1];
        for size in 1..=count {
            let peg = usize::from(peg_of(size).clamp(1, pegs));
            peg_by_size[usize::from(size)] = peg;
            ends[peg] += 1;
        }
        for peg in 1..ends.len() {
            ends[peg] += ends[peg - 1];
        }
        // Each stack is filled from its top down.
        let (mut disks, mut free_below) = ([Disk::plain(0); MAX_DISKS as usize], ends);
        for size in 1..=count {
            let place = &mut free_below[peg_by_size[usize::from(size)]];
            *place -= 1;
            disks[usize::from(*place)] = Disk::plain(size);
        }
        Self { disks, ends, pegs }
    }

    /// Puts each disk on its peg in turn. Any that finds no such peg or no room is left out.
    pub fn stacked(pegs: u8, disks: impl IntoIterator<Item = (Disk, u8)>) -> Self {
        disks.into_iter().fold(Self::tower(pegs, 0, 1), |position, (disk, peg)| position.with(disk, peg))
    }

    /// With one more disk on top of a peg, if there is such a peg and room.
    pub fn with(mut self, disk: Disk, peg: u8) -> Self {
        let count = usize::from(self.disks());
        if count < MAX_DISKS.into() && self.has_peg(peg) {
            let place = usize::from(self.ends[usize::from(peg)]);
            self.disks.copy_within(place..count, place + 1);
            self.disks[place] = disk;
            self.ends[peg.into()..].iter_mut().for_each(|end| *end += 1);
        }
        self
    }

    /// Of plain disks.
    pub fn all(pegs: u8, disks: u8) -> impl Iterator<Item = Self> {
        let base = u32::from(pegs);
        (0..base.pow(disks.into())).map(move |mut digits| {
            Self::from_fn(pegs, disks, |_| {
                let peg = (digits % base) as u8 + 1;
                digits /= base;
                peg
            })
        })
    }

    pub fn pegs(&self) -> u8 {
        self.pegs
    }

    pub fn has_peg(&self, peg: u8) -> bool {
        (1..=self.pegs).contains(&peg)
    }

    pub fn disks(&self) -> u8 {
        self.ends[usize::from(MAX_PEGS)]
    }

    /// The size of the largest disk.
    pub fn sizes(&self) -> u8 {
        self.disks.iter().map(|disk| disk.size()).max().unwrap_or(0)
    }

    /// From the bottom up. Empty for a peg that the board lacks.
    pub fn stack(&self, peg: u8) -> &[Disk] {
        if !self.has_peg(peg) {
            return &[];
        }
        let peg = usize::from(peg);
        &self.disks[self.ends[peg - 1].into()..self.ends[peg].into()]
    }

    pub fn top(&self, peg: u8) -> Option<Disk> {
        self.stack(peg).last().copied()
    }

    /// Each disk with its peg: peg by peg, and from the bottom up.
    pub fn placed(&self) -> impl Iterator<Item = (Disk, u8)> {
        (1..=self.pegs).flat_map(|peg| self.stack(peg).iter().map(move |&disk| (disk, peg)))
    }

    /// Where a disk is, whichever way up.
    pub fn peg_with(&self, disk: Disk) -> Option<u8> {
        self.placed().find(|(each, _)| each.is_same(disk)).map(|(_, peg)| peg)
    }

    /// With only the disks of some sizes.
    pub fn only(&self, keeps: impl Fn(u8) -> bool) -> Self {
        Self::stacked(self.pegs, self.placed().filter(|(disk, _)| keeps(disk.size())))
    }

    /// With each disk replaced where it lies. `change` is also given its peg.
    pub(crate) fn map(self, change: impl Fn(Disk, u8) -> Disk) -> Self {
        let mut changed = self;
        for (place, (disk, peg)) in changed.disks.iter_mut().zip(self.placed()) {
            *place = change(disk, peg);
        }
        changed
    }

    /// With the twins of one size exchanged, or its magnet turned over. That may break the rules.
    pub fn with_opposite(self, size: u8) -> Self {
        self.map(|disk, _| if disk.size() == size { disk.opposite() } else { disk })
    }

    /// Whether both are of one toy's disks.
    pub(crate) fn has_disks_like(&self, other: Self) -> bool {
        let (kind, other) = (self.disks[0].kind(), other.disks[0].kind());
        kind == other || kind == other.opposite()
    }

    /// Whether each place holds a disk of the same size in both.
    pub fn has_places_of(&self, other: Self) -> bool {
        self.ends == other.ends && self.disks.map(Disk::size) == other.disks.map(Disk::size)
    }

    /// Indexed by size, where there is one disk of each.
    pub(crate) fn pegs_by_size(&self) -> [u8; MAX_DISKS as usize + 1] {
        let mut pegs = [0; MAX_DISKS as usize + 1];
        for peg in 1..=self.pegs {
            for disk in self.stack(peg) {
                pegs[usize::from(disk.size())] = peg;
            }
        }
        pegs
    }

    pub fn peg_of(&self, size: u8) -> u8 {
        self.pegs_by_size()[usize::from(size)]
    }

    /// The peg that holds every disk, if one does.
    pub fn tower_peg(&self) -> Option<u8> {
        (1..=self.pegs).find(|&peg| self.stack(peg).len() == usize::from(self.disks()))
    }

    /// As many plain disks, as one tower.
    pub fn gathered_on(&self, peg: u8) -> Self {
        Self::tower(self.pegs, self.disks(), peg)
    }

    /// Takes the top disk off `from`, which must have one, and puts `landed` on `to`.
    pub(crate) fn moved(mut self, from: u8, to: u8, landed: Disk) -> Self {
        let (from, to) = (usize::from(from), usize::from(to));
        let (lifted, end) = (usize::from(self.ends[from]) - 1, usize::from(self.ends[to]));
        if from < to {
            self.disks.copy_within(lifted + 1..end, lifted);
            self.disks[end - 1] = landed;
            self.ends[from..to].iter_mut().for_each(|end| *end -= 1);
        } else {
            self.disks.copy_within(end..lifted, end + 1);
            self.disks[end] = landed;
            self.ends[to..from].iter_mut().for_each(|end| *end += 1);
        }
        self
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((1..=self.pegs).map(|peg| self.stack(peg)))
    }
}

impl TryFrom<Vec<Vec<Disk>>> for Position {
    type Error = &'static str;

    fn try_from(stacks: Vec<Vec<Disk>>) -> Result<Self, Self::Error> {
        let disks =
            (1..=MAX_PEGS).zip(&stacks).flat_map(|(peg, stack)| stack.iter().map(move |&disk| (disk, peg)));
        let position = Self::stacked(stacks.len() as u8, disks);
        let is_whole = (1..=position.pegs).map(|peg| position.stack(peg)).eq(&stacks);
        let is_legal = Rules::ALL.iter().any(|rules| rules.toy().allows(position));
        (is_whole && is_legal).then_some(position).ok_or("these stacks are no position")
    }
}
