//! Three-peg positions as the points of a Sierpiński triangle.

use crate::{Position, solver::third_peg};

/// The steps from the left tower's corner towards the middle and the right tower's corners.
/// Two positions are one move apart exactly when their points are neighbours on this grid.
pub(super) fn point(position: Position) -> [u16; 2] {
    let mut corner_of = [0, 1, 2, 3];
    let mut towards = [0; 4];
    let pegs = position.pegs_by_size();
    for disk in (1..=position.disks()).rev() {
        let peg = pegs[usize::from(disk)];
        towards[corner_of[usize::from(peg)]] += 1 << (disk - 1);
        // Each third of the triangle is the whole, mirrored about its own corner.
        let other = peg % 3 + 1;
        corner_of.swap(other.into(), third_peg(peg, other).into());
    }
    [towards[2], towards[3]]
}
