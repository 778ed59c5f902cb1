//! Three pegs with the classic rules, in O(disks) and without allocation.

use crate::{Move, Position};

/// A shortest way, as its length and its first move.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub length: u32,
    pub first: Option<Move>,
}

pub fn third_peg(a: u8, b: u8) -> u8 {
    6 - a - b
}

/// The disks that must move for disks 1 to `disks` to gather on `peg`, largest first.
/// Each needs all smaller ones out of its way, so the last is the one that can move now.
pub(super) fn misplaced(position: Position, disks: u8, peg: u8) -> impl Iterator<Item = Move> {
    let (pegs, mut target) = (position.pegs_by_size(), peg);
    (1..=disks).rev().filter_map(move |disk| {
        let (from, to) = (pegs[usize::from(disk)], target);
        (from != to).then(|| {
            target = third_peg(from, to);
            Move { disk, from, to }
        })
    })
}

pub(super) fn gather(position: Position, disks: u8, peg: u8) -> Way {
    // A misplaced disk costs its own move, and a whole tower of smaller disks to follow it.
    misplaced(position, disks, peg).fold(Way { length: 0, first: None }, |way, step| Way {
        length: way.length + (1 << (step.disk - 1)),
        first: Some(step),
    })
}

/// The best move towards having disks 1 to `disks` on `peg`, unless they are there.
pub fn first_to_gather(position: Position, disks: u8, peg: u8) -> Option<Move> {
    gather(position, disks, peg).first
}

/// The fewest moves that bring every disk to `peg`.
pub fn moves_to_gather(position: Position, peg: u8) -> u32 {
    gather(position, position.disks(), peg).length
}

/// The largest disk that differs goes straight, or stops once on the spare peg.
pub(super) struct Ways {
    /// From where that disk is to where it belongs.
    pub crossing: Move,
    pub straight: Way,
    pub long: Way,
}

/// `None` at the goal.
pub(super) fn ways(start: Position, goal: Position) -> Option<Ways> {
    let (starts_on, ends_on) = (start.pegs_by_size(), goal.pegs_by_size());
    let trips =
        (1..=start.disks()).map(|disk| (disk, starts_on[usize::from(disk)], ends_on[usize::from(disk)]));
    let (disk, from, to) = trips.rev().find(|(_, from, to)| from != to)?;
    let spare = third_peg(from, to);
    let via = |first_stop: u8, crossing: u32, last_gathered: u8| {
        let clearing = gather(start, disk - 1, third_peg(from, first_stop));
        Way {
            length: clearing.length + crossing + gather(goal, disk - 1, last_gathered).length,
            first: clearing.first.or(Some(Move { disk, from, to: first_stop })),
        }
    };
    let (straight, long) = (via(to, 1, spare), via(spare, (1 << (disk - 1)) + 1, from));
    Some(Ways { crossing: Move { disk, from, to }, straight, long })
}

pub(super) fn between(start: Position, goal: Position) -> Way {
    match ways(start, goal) {
        None => Way { length: 0, first: None },
        Some(Ways { straight, long, .. }) if long.length < straight.length => long,
        Some(Ways { straight, .. }) => straight,
    }
}
