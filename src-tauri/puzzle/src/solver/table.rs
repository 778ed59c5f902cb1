//! For plain disks: the distance of every position, by one search backwards from the goal over bit sets.
//!
//! Pegs that the goal does not tell apart are sorted before indexing, which makes the search for a
//! four-peg tower six times smaller.

use crate::{Goal, MAX_DISKS, Position, Puzzle, Rules};

/// All pegs in one word: `MAX_DISKS` bits each, one for each disk on it, the smallest lowest.
type Bits = u64;

const PEG_BITS: usize = MAX_DISKS as usize;
const SETS: usize = 1 << PEG_BITS;

#[inline(always)]
fn stack(stacks: Bits, place: usize) -> usize {
    (stacks >> (place * PEG_BITS)) as usize % SETS
}

#[derive(Debug)]
pub(super) struct Table {
    /// The pegs by their place in `Bits`. The first `spares` of them are interchangeable.
    order: Vec<u8>,
    spares: usize,
    /// A set of disks as a number in base `pegs`, with digit 1 for each disk in it.
    digits: Box<[u32; SETS]>,
    /// Distance + 1, so that the zeroed allocation means "not reached".
    reached: Vec<u16>,
}

/// Two pegs by their places, and the bits that may pass between them when going backwards.
struct Link {
    shifts: [usize; 2],
    may_leave: [Bits; 2],
}

impl Table {
    pub fn build(puzzle: &Puzzle) -> Self {
        let is_spare = |&peg: &u8| match puzzle.goal() {
            _ if puzzle.rules() != Rules::Classic => false,
            Goal::Places(goal) | Goal::InOrder(goal) => goal.top(peg).is_none(),
            Goal::AnyPeg => puzzle.is_goal_peg(peg),
        };
        let (mut order, fixed): (Vec<u8>, Vec<u8>) = (1..=puzzle.pegs()).partition(is_spare);
        let spares = order.len();
        order.extend(fixed);
        let mut digits = Box::new([0; SETS]);
        for set in 1..SETS {
            digits[set] = digits[set >> 1] * u32::from(puzzle.pegs()) + (set & 1) as u32;
        }
        let reached = vec![0; usize::from(puzzle.pegs()).pow(puzzle.disks().into())];
        let mut table = Self { order, spares, digits, reached };
        // With a constant count of spares, their sorting is a few instructions without a branch.
        match spares {
            0 | 1 => table.search::<0>(puzzle),
            2 => table.search::<2>(puzzle),
            3 => table.search::<3>(puzzle),
            _ => table.search::<4>(puzzle),
        }
        table
    }

    pub fn distance(&self, position: Position) -> Option<u32> {
        let reached = self.reached.get(index(&self.digits, self.spares, self.stacks(position)));
        reached?.checked_sub(1).map(u32::from)
    }

    fn stacks(&self, position: Position) -> Bits {
        let set = |peg| position.stack(peg).iter().map(|disk| 1 << (disk.size() - 1)).sum::<Bits>();
        self.order.iter().enumerate().map(|(place, &peg)| set(peg) << (place * PEG_BITS)).sum()
    }

    fn links(&self, puzzle: &Puzzle) -> Vec<Link> {
        // Going backwards, a disk leaves the peg that it was moved to. That matters for one-way rules.
        let may_leave = |peg: usize, other: usize| {
            let direction = puzzle.toy().check_direction(self.order[other], self.order[peg], puzzle.pegs());
            if direction.is_ok() { Bits::MAX } else { 0 }
        };
        let pairs = (0..self.order.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
        let links = pairs.map(|(a, b)| Link {
            shifts: [a * PEG_BITS, b * PEG_BITS],
            may_leave: [may_leave(a, b), may_leave(b, a)],
        });
        links.filter(|link| link.may_leave != [0, 0]).collect()
    }

    /// The inner loop never branches on the data: which moves are legal or new cannot be predicted.
    fn search<const SPARES: usize>(&mut self, puzzle: &Puzzle) {
        let links = self.links(puzzle);
        let mut frontier: Vec<Bits> =
            puzzle.winning_positions().into_iter().map(|goal| self.stacks(goal)).collect();
        let (digits, reached) = (&*self.digits, &mut self.reached[..]);
        for &goal in &frontier {
            reached[index(digits, SPARES, goal)] = 1;
        }
        let (mut next, mut depth) = (Vec::new(), 1);
        while !frontier.is_empty() {
            depth += 1;
            let mut found = 0;
            for &stacks in &frontier {
                if next.len() < found + links.len() {
                    next.resize(found + SETS, 0);
                }
                for &Link { shifts: [a, b], may_leave } in &links {
                    let (on_a, on_b) = ((stacks >> a) % SETS as Bits, (stacks >> b) % SETS as Bits);
                    // Between two pegs only the smallest of their disks can move. With none, nothing changes.
                    let smallest = (on_a | on_b) & (on_a | on_b).wrapping_neg();
                    let disk = smallest & (on_a & may_leave[0] | on_b & may_leave[1]);
                    let before = stacks ^ (disk << a) ^ (disk << b);
                    let seen = &mut reached[index(digits, SPARES, before)];
                    let is_new = u16::from(*seen == 0);
                    *seen |= depth * is_new;
                    next[found] = before;
                    found += usize::from(is_new);
                }
            }
            next.truncate(found);
            std::mem::swap(&mut frontier, &mut next);
        }
    }
}

/// Numbers positions so that those which differ only by a swap of spare pegs share a number.
#[inline(always)]
fn index(digits: &[u32; SETS], spares: usize, stacks: Bits) -> usize {
    let order = |x: usize, y: usize| (x.max(y), x.min(y));
    let (mut a, mut b, mut c, mut d) =
        (stack(stacks, 0), stack(stacks, 1), stack(stacks, 2), stack(stacks, 3));
    if spares >= 2 {
        (a, b) = order(a, b);
    }
    if spares >= 3 {
        (b, c) = order(b, c);
        (a, b) = order(a, b);
    }
    if spares >= 4 {
        (c, d) = order(c, d);
        (b, c) = order(b, c);
        (_, b) = order(a, b);
    }
    (digits[b] + 2 * digits[c] + 3 * digits[d] + 4 * digits[stack(stacks, 4)]) as usize
}
