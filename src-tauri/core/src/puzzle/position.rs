use std::fmt;

pub(crate) const MAX_DISKS: u8 = 10;

/// Where every disk is. Disks on one peg can stack only one way, so every value is legal.
///
/// Prints as one peg digit per disk, largest disk first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// Indexed by disk − 1. Places beyond `disks` hold 0, which is no peg.
    pegs: [u8; MAX_DISKS as usize],
    disks: u8,
}

impl Position {
    pub(crate) fn tower(disks: u8, peg: u8) -> Self {
        Self::from_fn(disks, |_| peg)
    }

    pub(crate) fn from_fn(disks: u8, mut peg_of: impl FnMut(u8) -> u8) -> Self {
        let disks = disks.min(MAX_DISKS);
        let mut pegs = [0; MAX_DISKS as usize];
        for (disk, peg) in (1..=disks).zip(&mut pegs) {
            *peg = peg_of(disk);
        }
        Self { pegs, disks }
    }

    pub(crate) fn all(pegs: u8, disks: u8) -> impl Iterator<Item = Self> {
        let base = u32::from(pegs);
        (0..base.pow(disks.into())).map(move |index| {
            Self::from_fn(disks, |disk| (index / base.pow((disk - 1).into()) % base) as u8 + 1)
        })
    }

    pub(crate) fn disks(self) -> u8 {
        self.disks
    }

    pub(crate) fn peg_of(self, disk: u8) -> u8 {
        self.pegs[usize::from(disk - 1)]
    }

    pub(crate) fn top(self, peg: u8) -> Option<u8> {
        (1..=self.disks).find(|&disk| self.peg_of(disk) == peg)
    }

    pub(crate) fn with(mut self, disk: u8, peg: u8) -> Self {
        self.pegs[usize::from(disk - 1)] = peg;
        self
    }

    /// The peg that holds every disk, if one does.
    pub(crate) fn tower_peg(self) -> Option<u8> {
        let peg = self.peg_of(1);
        (self == Self::tower(self.disks, peg)).then_some(peg)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (1..=self.disks).rev().try_for_each(|disk| write!(f, "{}", self.peg_of(disk)))
    }
}
