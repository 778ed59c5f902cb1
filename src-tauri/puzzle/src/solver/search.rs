//! The one search that serves any toy. The formula and the table are tested against it.
//!
//! The disks of one size can lie in only a few ways, its layouts. A position is numbered with one digit
//! for each size, so its distance has a place in an array. The toy is asked for its rules once, at the start.

use std::collections::VecDeque;

use crate::{Disk, DiskKind, MAX_DISKS, MAX_PEGS, Move, Position, Puzzle, Toy, toy::pairs_of_pegs};

const PEGS: usize = MAX_PEGS as usize;
const SIZES: usize = MAX_DISKS as usize;

/// A peg's top disk: twice the number of smaller sizes, and one more for the opposite of the toy's first kind.
type Top = u8;
const EMPTY: Top = 2 * MAX_DISKS;
const TOPS: usize = EMPTY as usize + 1;

/// One way for the disks of one size to lie. Its arrays count pegs from 0.
#[derive(Debug)]
struct Layout {
    /// See [`keys`].
    key: u8,
    /// A byte for each peg: all ones where it has a disk, and that disk's `Top` as one of the smallest size.
    covered: u64,
    tops: u64,
    /// The number of the layout after a move between two pegs.
    after: [[u8; PEGS]; PEGS],
}

/// The distance to the goal from every position of a puzzle.
#[derive(Debug)]
pub struct Search {
    layouts: Vec<Layout>,
    first_kind: DiskKind,
    /// For each size, smallest first, what its digit counts for in a position's number.
    weights: Vec<u32>,
    /// Distance + 1, or 0 for a number that has no way to the goal.
    reached: Vec<u16>,
}

/// A position's number, and its digits at hand, since dividing them out of it would be slow.
#[derive(Clone, Copy, Default)]
struct Numbered {
    number: u32,
    /// Four bits for each size, the smallest lowest.
    digits: u64,
}

impl Numbered {
    /// Of the size that has so many smaller ones.
    fn digit(self, smaller: usize) -> u8 {
        (self.digits >> (4 * smaller)) as u8 & 0xF
    }

    fn with_digit(self, smaller: usize, digit: u8, weight: u32) -> Self {
        let old = self.digit(smaller);
        Self {
            number: self.number - u32::from(old) * weight + u32::from(digit) * weight,
            digits: self.digits ^ u64::from(old ^ digit) << (4 * smaller),
        }
    }
}

/// For each size, smallest first, a byte that tells its layouts apart: where its one or two disks lie, and of which kind.
fn keys(position: Position, first_kind: DiskKind) -> [u8; SIZES] {
    let mut keys = [0; SIZES];
    for peg in 1..=position.pegs() {
        for disk in position.stack(peg) {
            let key = &mut keys[usize::from(disk.size() - 1)];
            *key = *key << 4 | peg << 1 | u8::from(disk.kind() != first_kind);
        }
    }
    keys
}

fn layouts(toy: &'static dyn Toy, pegs: u8) -> Vec<Layout> {
    let (mut found, mut layouts) = (vec![toy.tower(pegs, 1, 1)], Vec::new());
    while let Some(&disks) = found.get(layouts.len()) {
        let mut layout =
            Layout { key: keys(disks, toy.kinds()[0])[0], covered: 0, tops: 0, after: [[0; PEGS]; PEGS] };
        for (from, to) in pairs_of_pegs(pegs) {
            let Some(top) = disks.top(from) else { continue };
            let next = toy.after(disks, Move { disk: 1, from, to });
            let number = found.iter().position(|&other| other == next).unwrap_or(found.len());
            if number == found.len() {
                found.push(next);
            }
            let (from, to) = (usize::from(from - 1), usize::from(to - 1));
            layout.covered |= 0xFF << (8 * from);
            layout.tops |= u64::from(top.kind() != toy.kinds()[0]) << (8 * from);
            layout.after[from][to] = number as u8;
        }
        layouts.push(layout);
    }
    layouts
}

/// Whether one top disk may move onto another.
fn landings(toy: &'static dyn Toy, sizes: u8) -> [[bool; TOPS]; TOPS] {
    let disk = |top: usize| {
        let disk = Disk::new(top as u8 / 2 + 1, toy.kinds()[0]);
        if top % 2 == 1 { disk.opposite() } else { disk }
    };
    let (mut may_land, tops) = ([[false; TOPS]; TOPS], 0..2 * usize::from(sizes));
    for top in tops.clone() {
        may_land[top][usize::from(EMPTY)] = true;
        for onto in tops.clone() {
            may_land[top][onto] = toy.check_landing(toy.after_move(disk(top)), disk(onto)).is_ok();
        }
    }
    may_land
}

impl Search {
    pub fn new(puzzle: &Puzzle) -> Self {
        let layouts = layouts(puzzle.toy(), puzzle.pegs());
        let (base, sizes) = (layouts.len() as u32, u32::from(puzzle.sizes()));
        let mut search = Self {
            layouts,
            first_kind: puzzle.toy().kinds()[0],
            weights: (0..sizes).map(|smaller| base.pow(smaller)).collect(),
            reached: vec![0; base.pow(sizes) as usize],
        };
        let goals = puzzle.winning_positions().into_iter().filter_map(|goal| search.numbered(goal)).collect();
        search.go_backwards(puzzle, goals);
        search
    }

    /// For a position of the puzzle's disks. `None` where there is no way to the goal.
    pub fn distance(&self, position: Position) -> Option<u32> {
        self.reached[self.numbered(position)?.number as usize].checked_sub(1).map(u32::from)
    }

    fn numbered(&self, position: Position) -> Option<Numbered> {
        let mut sizes = keys(position, self.first_kind).into_iter().zip(&self.weights).enumerate();
        sizes.try_fold(Numbered::default(), |numbered, (smaller, (key, &weight))| {
            let digit = self.layouts.iter().position(|layout| layout.key == key)?;
            Some(numbered.with_digit(smaller, digit as u8, weight))
        })
    }

    fn go_backwards(&mut self, puzzle: &Puzzle, mut queue: VecDeque<Numbered>) {
        let (toy, pegs) = (puzzle.toy(), puzzle.pegs());
        let may_land = landings(toy, puzzle.sizes());
        // Going backwards, a disk leaves the peg that it was moved to. That matters for one-way rules.
        let links: Vec<(usize, usize)> = pairs_of_pegs(pegs)
            .filter(|&(from, to)| toy.check_direction(to, from, pegs).is_ok())
            .map(|(from, to)| (usize::from(from - 1), usize::from(to - 1)))
            .collect();

        queue.iter().for_each(|goal| self.reached[goal.number as usize] = 1);
        while let Some(later) = queue.pop_front() {
            let (tops, depth) = (self.tops(later), self.reached[later.number as usize] + 1);
            for &(from, to) in &links {
                let top = usize::from(tops[from]);
                if !may_land[top][usize::from(tops[to])] {
                    continue;
                }
                let smaller = top / 2;
                let digit = self.layouts[usize::from(later.digit(smaller))].after[from][to];
                let earlier = later.with_digit(smaller, digit, self.weights[smaller]);
                let reached = &mut self.reached[earlier.number as usize];
                if *reached == 0 {
                    *reached = depth;
                    queue.push_back(earlier);
                }
            }
        }
    }

    /// Each size covers the larger ones, on all pegs at once.
    fn tops(&self, position: Numbered) -> [Top; 8] {
        let on_each_peg = |top: Top| u64::from_le_bytes([top; 8]);
        let tops = (0..self.weights.len()).rev().fold(on_each_peg(EMPTY), |under, smaller| {
            let Layout { covered, tops, .. } = self.layouts[usize::from(position.digit(smaller))];
            under & !covered | (tops + on_each_peg(2 * smaller as Top)) & covered
        });
        tops.to_le_bytes()
    }
}
