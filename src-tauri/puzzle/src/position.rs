//! A position is its stacks.

use std::fmt;

use serde::{Deserialize, Serialize, Serializer};

pub const MAX_DISKS: u8 = 10;
pub const MIN_PEGS: u8 = 3;
pub const MAX_PEGS: u8 = 5;

/// A size, and one flag whose meaning is its toy's, such as which side is up. Serialised as its size.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(into = "u8")]
pub struct Disk(u8);

impl Disk {
    const FLAG: u8 = 0x80;

    pub fn size(self) -> u8 {
        self.0 & !Self::FLAG
    }

    pub fn has_flag(self) -> bool {
        self.0 & Self::FLAG != 0
    }

    pub fn toggled(self) -> Self {
        Self(self.0 ^ Self::FLAG)
    }
}

impl From<Disk> for u8 {
    fn from(disk: Disk) -> Self {
        disk.size()
    }
}

/// Prints as one peg digit for each disk, largest disk first. Serialised as its stacks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[cfg_attr(feature = "testing", derive(ts_rs::TS), ts(rename = "Stacks", type = "number[][]"))]
#[serde(try_from = "Vec<Vec<u8>>")]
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

    /// One disk of each size, with the larger ones below. Counts and pegs are clamped to the board.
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
        let (mut disks, mut free_below) = ([Disk(0); MAX_DISKS as usize], ends);
        for size in 1..=count {
            let place = &mut free_below[peg_by_size[usize::from(size)]];
            *place -= 1;
            disks[usize::from(*place)] = Disk(size);
        }
        Self { disks, ends, pegs }
    }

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

    /// From the bottom up. Empty for a peg that the board lacks.
    pub fn stack(&self, peg: u8) -> &[Disk] {
        if !self.has_peg(peg) {
            return &[];
        }
        let peg = usize::from(peg);
        &self.disks[self.ends[peg - 1].into()..self.ends[peg].into()]
    }

    /// The size of the peg's top disk.
    pub fn top(&self, peg: u8) -> Option<u8> {
        self.stack(peg).last().map(|disk| disk.size())
    }

    /// Indexed by size.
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

    /// The same disks as one tower.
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

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.pegs_by_size()[1..=self.disks().into()].iter().rev().try_for_each(|peg| write!(f, "{peg}"))
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq((1..=self.pegs).map(|peg| self.stack(peg)))
    }
}

impl TryFrom<Vec<Vec<u8>>> for Position {
    type Error = &'static str;

    fn try_from(stacks: Vec<Vec<u8>>) -> Result<Self, Self::Error> {
        let peg_of = |size| stacks.iter().position(|stack| stack.contains(&size)).unwrap_or(0) as u8;
        let disks = stacks.iter().flatten().count();
        let position = Self::from_fn(stacks.len() as u8, disks as u8, |size| peg_of(size).saturating_add(1));
        let sizes = |peg| position.stack(peg).iter().map(|disk| disk.size()).collect::<Vec<_>>();
        (1..=position.pegs).map(sizes).eq(stacks).then_some(position).ok_or("these stacks are no position")
    }
}
