//! Magnets: every move turns a disk over, and like sides cannot touch. So each stack is one way up.

use super::{Illegal, Toy, check_sizes};
use crate::{
    CodeFault, Disk, DiskKind, Goal, Position,
    notation::{Symbol, read_peg, read_places},
};

const MOST_SIZES: u8 = 6;

pub(super) struct Magnets;

fn all_of_kind(position: Position, kind: DiskKind) -> Position {
    position.map(|disk, _| Disk::new(disk.size(), kind))
}

impl Toy for Magnets {
    fn kinds(&self) -> &'static [DiskKind] {
        &[DiskKind::PlusUp]
    }

    fn most_sizes(&self, _pegs: u8) -> u8 {
        MOST_SIZES
    }

    fn can_be_stuck(&self) -> bool {
        true
    }

    fn check_landing(&self, disk: Disk, onto: Disk) -> Result<(), Illegal> {
        check_sizes(disk, onto)?;
        let are_plus = onto.kind() == DiskKind::PlusUp;
        if disk.kind() == onto.kind() { Ok(()) } else { Err(Illegal::LikeSides { are_plus }) }
    }

    fn after_move(&self, disk: Disk) -> Disk {
        disk.opposite()
    }

    /// Turns the disk's whole stack over.
    fn turned(&self, position: Position, disk: Disk) -> Position {
        let turned_peg = position.peg_with(disk);
        position.map(|disk, peg| if Some(peg) == turned_peg { disk.opposite() } else { disk })
    }

    fn goal_at(&self, position: Position) -> Goal {
        Goal::Places(all_of_kind(position, DiskKind::PlusUp))
    }

    fn goal_picture(&self, goal: Position) -> Position {
        all_of_kind(goal, DiskKind::EitherUp)
    }

    /// The usual digits, and after an `f` the pegs whose stacks have minus up.
    fn read_position(&self, symbols: &[Symbol], pegs: u8) -> Result<Position, CodeFault> {
        let mut parts = symbols.splitn(2, |symbol| symbol.folded == 'f');
        let places = read_places(parts.next().unwrap_or_default(), pegs, MOST_SIZES)?;
        let mut flipped = Vec::new();
        match parts.next() {
            Some([]) => return Err(CodeFault::NoStackNamed),
            listed => {
                for symbol in listed.unwrap_or_default() {
                    let peg = read_peg(symbol, pegs)?;
                    places.top(peg).ok_or(CodeFault::NoStackThere { peg })?;
                    flipped.push(peg);
                }
            }
        }
        let kind = |peg| if flipped.contains(&peg) { DiskKind::MinusUp } else { DiskKind::PlusUp };
        Ok(places.map(|disk, peg| Disk::new(disk.size(), kind(peg))))
    }

    fn read_goal(&self, symbols: &[Symbol], pegs: u8) -> Result<Position, CodeFault> {
        if symbols.iter().any(|symbol| symbol.folded == 'f') {
            return Err(CodeFault::SidesInGoal);
        }
        self.read_position(symbols, pegs)
    }
}
