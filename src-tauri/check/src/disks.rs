//! Whether the disks that a list names are the ones that its moves carry.

use hanoi_puzzle::{Move, Puzzle};
use serde::Serialize;

use crate::{
    answers::DiskOrder,
    read::{DiskLabel, Listed},
};

/// How a list numbers its disks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum DiskNumbers {
    SmallestIsOne,
    SmallestIsZero,
    LargestIsOne,
    LargestIsZero,
    NotRead,
}

const FROM_SMALLEST: [DiskNumbers; 2] = [DiskNumbers::SmallestIsOne, DiskNumbers::SmallestIsZero];
const FROM_LARGEST: [DiskNumbers; 2] = [DiskNumbers::LargestIsOne, DiskNumbers::LargestIsZero];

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

pub(crate) enum DiskFit {
    Fits,
    /// The numbering is a guess. The move at this index is the first that needs it.
    Guessed {
        index: usize,
    },
    /// This move names one disk and carries another. Both are in the list's own numbering.
    Wrong {
        index: usize,
        named: u32,
        top: u8,
    },
}

struct Labelled {
    index: usize,
    label: DiskLabel,
    carried: u8,
}

/// `played` are the moves of `listed` as far as they are legal. `None` if they have no numbers.
pub(crate) fn compare(
    listed: &[Listed],
    played: &[Move],
    puzzle: &Puzzle,
    answer: Option<DiskOrder>,
) -> Option<(DiskNumbers, DiskFit)> {
    let labelled = |(index, (listed, step)): (usize, (&Listed, &Move))| {
        Some(Labelled { index, label: listed.disk?, carried: step.disk })
    };
    let moves: Vec<Labelled> = listed.iter().zip(played).enumerate().filter_map(labelled).collect();
    moves.first()?;
    let disks = puzzle.disks();
    // Twins have no agreed numbering, and a move's two pegs say which disk goes.
    if disks != puzzle.sizes() {
        return Some((DiskNumbers::NotRead, DiskFit::Fits));
    }
    let misfits = |numbers: DiskNumbers| {
        moves.iter().filter(move |step| step.label.number != u32::from(numbers.label(step.carried, disks)))
    };
    let expected = match answer {
        Some(DiskOrder::Ignored) => return Some((DiskNumbers::NotRead, DiskFit::Fits)),
        Some(DiskOrder::LargestFirst) => FROM_LARGEST,
        Some(DiskOrder::SmallestFirst) | None => FROM_SMALLEST,
    };
    let numbers = expected.into_iter().min_by_key(|&numbers| misfits(numbers).count())?;
    let Some(first) = misfits(numbers).next() else { return Some((numbers, DiskFit::Fits)) };

    let wrong = |step: &Labelled| {
        let top = numbers.label(step.carried, disks);
        Some((numbers, DiskFit::Wrong { index: step.index, named: step.label.number, top }))
    };
    if answer.is_some() {
        return wrong(first);
    }
    let guessed = DiskFit::Guessed { index: first.index };
    let fits_all = |&numbers: &DiskNumbers| played.len() == listed.len() && misfits(numbers).next().is_none();
    if let Some(numbers) = FROM_LARGEST.into_iter().find(fits_all) {
        return Some((numbers, guessed));
    }
    match misfits(numbers).find(|step| step.label.is_called_disk) {
        Some(step) if !are_sizes(&moves) => wrong(step),
        _ => Some((DiskNumbers::NotRead, guessed)),
    }
}

/// Whether the list calls its disks by their sizes, such as 10, 20 and 30.
fn are_sizes(moves: &[Labelled]) -> bool {
    let size = |disk| moves.iter().find(|step| step.carried == disk).map(|step| i64::from(step.label.number));
    let (Some(smallest), Some(second)) = (size(1), size(2)) else { return false };
    let gap = second - smallest;
    gap > 1
        && moves
            .iter()
            .all(|step| i64::from(step.label.number) == smallest + gap * i64::from(step.carried - 1))
}
