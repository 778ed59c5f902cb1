//! Whether the disks that a list names are the ones that its moves carry.

use hanoi_puzzle::Move;
use serde::Serialize;

use super::read::{DiskLabel, Listed};

/// How a list numbers its disks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum DiskNumbers {
    SmallestIsOne,
    SmallestIsZero,
    LargestIsOne,
    LargestIsZero,
    /// The lines hold a number that is neither a count nor, by any numbering, the disk.
    NotRead,
}

impl DiskNumbers {
    fn label(self, disk: u8, disks: u8) -> u8 {
        match self {
            Self::SmallestIsOne | Self::NotRead => disk,
            Self::SmallestIsZero => disk - 1,
            Self::LargestIsOne => disks - disk + 1,
            Self::LargestIsZero => disks - disk,
        }
    }
}

/// The first move that names one disk and carries another.
pub(super) struct Mismatch {
    pub index: usize,
    pub named: u32,
    /// In the list's own numbering.
    pub top: u8,
}

/// A move that gives its disk a number.
struct Numbered {
    index: usize,
    label: DiskLabel,
    /// Unknown past an illegal move.
    carried: Option<u8>,
}

impl Numbered {
    /// Where the board is unknown, the smallest disk is the best guess: it makes every other move.
    fn expected(&self, numbers: DiskNumbers, disks: u8) -> u8 {
        numbers.label(self.carried.unwrap_or(1), disks)
    }

    fn fits(&self, numbers: DiskNumbers, disks: u8) -> bool {
        self.label.number == u32::from(self.expected(numbers, disks))
    }

    fn names_a_disk(&self, numbers: DiskNumbers, disks: u8) -> bool {
        (1..=disks).any(|disk| self.label.number == u32::from(numbers.label(disk, disks)))
    }
}

/// `played` are the moves of `listed` as far as they are legal.
pub(super) fn compare(
    listed: &[Listed],
    played: &[Move],
    disks: u8,
) -> (Option<DiskNumbers>, Option<Mismatch>) {
    let numbered = |(index, listed): (usize, &Listed)| {
        Some(Numbered { index, label: listed.disk?, carried: played.get(index).map(|step| step.disk) })
    };
    let mut moves: Vec<Numbered> = listed.iter().enumerate().filter_map(numbered).collect();
    // In a list of several patterns, only the whole shows that a number counts the moves.
    let unsure = moves.iter().filter(|step| !step.label.is_sure);
    let mut offsets = unsure.map(|step| step.index.wrapping_sub(step.label.number as usize));
    if offsets.next().is_some_and(|first| offsets.all(|offset| offset == first)) {
        moves.retain(|step| step.label.is_sure);
    }
    if moves.is_empty() {
        return (None, None);
    }
    let is_sure = moves.iter().any(|step| step.label.is_sure);
    let numbers = match numbering(&moves, moves.len() == listed.len(), disks, is_sure) {
        Some(numbers) => numbers,
        None if is_sure && !are_sizes(listed, played) => DiskNumbers::SmallestIsOne,
        None => return (Some(DiskNumbers::NotRead), None),
    };
    let wrong = moves.iter().find(|step| step.carried.is_some() && !step.fits(numbers, disks));
    let mismatch = wrong.map(|step| Mismatch {
        index: step.index,
        named: step.label.number,
        top: step.expected(numbers, disks),
    });
    (Some(numbers), mismatch)
}

/// The numbering that the whole list bears out, if one does.
fn numbering(moves: &[Numbered], are_all_numbered: bool, disks: u8, is_sure: bool) -> Option<DiskNumbers> {
    use DiskNumbers::{LargestIsOne, LargestIsZero, SmallestIsOne, SmallestIsZero};
    let fits = |numbers| moves.iter().filter(|step| step.fits(numbers, disks)).count();
    let known = |numbers| moves.iter().filter(|step| step.names_a_disk(numbers, disks)).count();
    let played = moves.iter().take_while(|step| step.carried.is_some()).count();
    let unplayed = moves.len() - played;
    let opening = |numbers| moves[..played].iter().take_while(|step| step.fits(numbers, disks)).count();
    // Where the pegs go wrong too, later numbers fit by chance, so the opening counts for more.
    let lead = |numbers| if unplayed > 0 { 2 * opening(numbers) } else { 0 };
    // Of equals, the last is taken.
    let best = [LargestIsZero, LargestIsOne, SmallestIsZero, SmallestIsOne]
        .into_iter()
        .max_by_key(|&numbers| (known(numbers), fits(numbers) + lead(numbers)))?;

    let opening = opening(best);
    let fits_all_played = played > 0 && opening == played;
    // One wrong number on every line fits half of them by some numbering.
    if are_all_numbered
        && moves.len() > 1
        && moves.iter().all(|step| step.label.number == moves[0].label.number)
    {
        return (fits_all_played && unplayed <= 2).then_some(best);
    }
    let fits_most = 3 * fits(best) > 2 * played + unplayed;
    // After a missing move, the pegs carry other disks than were meant.
    let is_derailed = is_sure && opening > 0 && known(best) == moves.len();
    (fits_all_played || fits_most || is_derailed).then_some(best)
}

/// Whether the list calls its disks by their sizes, such as 10, 20 and 30.
fn are_sizes(listed: &[Listed], played: &[Move]) -> bool {
    let labels =
        || listed.iter().zip(played).filter_map(|(listed, step)| Some((step.disk, listed.disk?.number)));
    let size = |disk| labels().find(|label| label.0 == disk).map(|label| u64::from(label.1));
    let Some((smallest, step)) = size(1).zip(size(2)).map(|(one, two)| (one, two.saturating_sub(one))) else {
        return false;
    };
    step > 1
        && size(3).is_some()
        && labels().all(|(disk, label)| u64::from(label) == smallest + step * u64::from(disk - 1))
}
