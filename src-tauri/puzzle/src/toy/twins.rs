//! Twins: a light and a dark disk of each size. A disk may sit on its twin.

use super::Toy;
use crate::{
    CodeFault, Disk, DiskKind, Goal, Position,
    notation::{Symbol, read_peg},
};

const MOST_SIZES: u8 = 4;

pub(super) struct Twins;

impl Toy for Twins {
    fn kinds(&self) -> &'static [DiskKind] {
        &[DiskKind::Light, DiskKind::Dark]
    }

    fn most_sizes(&self, _pegs: u8) -> u8 {
        MOST_SIZES
    }

    /// Swaps the order of a pair that shares a peg.
    fn turned(&self, position: Position, disk: Disk) -> Position {
        let is_together = position.peg_with(disk) == position.peg_with(disk.opposite());
        if is_together { position.with_opposite(disk.size()) } else { position }
    }

    fn goal_at(&self, position: Position) -> Goal {
        Goal::InOrder(position)
    }

    /// Two digits for each size, the light disk's first. An `x` after them puts the light disk on top.
    fn read_position(&self, mut symbols: &[Symbol], pegs: u8) -> Result<Position, CodeFault> {
        let mut pairs = Vec::new();
        while let [light, rest @ ..] = symbols {
            let light = (DiskKind::Light, read_twin_peg(light, pegs)?);
            let (dark, rest) = rest.split_first().ok_or(CodeFault::HalfAPair)?;
            let mut pair = [light, (DiskKind::Dark, read_twin_peg(dark, pegs)?)];
            symbols = match rest {
                [mark, rest @ ..] if mark.folded == 'x' && pair[0].1 == pair[1].1 => {
                    pair.reverse();
                    rest
                }
                _ => rest,
            };
            pairs.push(pair);
        }
        if pairs.len() > MOST_SIZES.into() {
            return Err(CodeFault::TooManyDisks { disks: 2 * pairs.len(), most: 2 * MOST_SIZES });
        }
        let sized = pairs.iter().zip((1..=pairs.len() as u8).rev());
        let disks = sized.flat_map(|(pair, size)| pair.map(|(kind, peg)| (Disk::new(size, kind), peg)));
        Ok(Position::stacked(pegs, disks))
    }
}

fn read_twin_peg(symbol: &Symbol, pegs: u8) -> Result<u8, CodeFault> {
    if symbol.folded == 'x' {
        Err(CodeFault::MisplacedSwap { at: symbol.at })
    } else {
        read_peg(symbol, pegs)
    }
}
