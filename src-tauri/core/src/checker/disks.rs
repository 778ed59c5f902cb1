//! Whether the disks that a list names are the ones that its moves carry.

use serde::Serialize;

use super::read::Listed;
use crate::puzzle::Move;

/// How a list numbers its disks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum DiskNumbers {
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

/// `played` are the moves of `listed` as far as they are legal.
pub(super) fn compare(
    listed: &[Listed],
    played: &[Move],
    disks: u8,
) -> (Option<DiskNumbers>, Option<Mismatch>) {
    use DiskNumbers::{LargestIsOne, LargestIsZero, NotRead, SmallestIsOne, SmallestIsZero};
    let labels = || listed.iter().enumerate().filter_map(|(index, listed)| Some((index, listed.disk?)));
    let count = labels().count();
    if count == 0 {
        return (None, None);
    }
    // Past an illegal move the board is unknown, but the smallest disk still makes every other move.
    let carried = |index: usize| played.get(index).map_or(1, |step| step.disk);
    let fits = |numbers: DiskNumbers| {
        labels()
            .filter(|&(index, label)| label.number == u32::from(numbers.label(carried(index), disks)))
            .count()
    };
    let checked = labels().filter(|&(index, _)| index < played.len()).count();
    // One wrong number on every line fits half of them by some numbering.
    let is_constant =
        count > 1 && labels().zip(labels().skip(1)).all(|(one, next)| one.1.number == next.1.number);
    let is_convincing = |numbers| !is_constant && 6 * fits(numbers) > 4 * checked + 2 * (count - checked);
    // Of equals, the last is taken.
    let best = [LargestIsZero, LargestIsOne, SmallestIsZero, SmallestIsOne]
        .into_iter()
        .max_by_key(|&numbers| fits(numbers));
    let numbers = match best.filter(|&best| is_convincing(best)) {
        Some(numbers) => numbers,
        None if labels().any(|(_, label)| label.is_sure) && !are_sizes(listed, played) => SmallestIsOne,
        None => return (Some(NotRead), None),
    };
    let mismatch = labels().take(checked).find_map(|(index, label)| {
        let top = numbers.label(carried(index), disks);
        (label.number != u32::from(top)).then_some(Mismatch { index, named: label.number, top })
    });
    (Some(numbers), mismatch)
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
