//! The one search that serves any toy. The formula and the table are tested against it.

use std::collections::{HashMap, VecDeque};

use crate::{Position, Toy};

/// The distance to the goal from every position that play can reach.
#[derive(Debug)]
pub struct Search {
    /// A position that has no way to the goal is left out.
    distances: HashMap<Position, u32>,
}

impl Search {
    pub fn new(toy: &impl Toy, start: Position, is_goal: impl Fn(Position) -> bool) -> Self {
        // A move may be one-way, so the moves into each position are found first.
        let mut ways_in = HashMap::from([(start, Vec::new())]);
        let mut unexplored = vec![start];
        while let Some(position) = unexplored.pop() {
            for (_, next) in toy.moves(position) {
                let first_seen = || {
                    unexplored.push(next);
                    Vec::new()
                };
                ways_in.entry(next).or_insert_with(first_seen).push(position);
            }
        }

        let mut queue: VecDeque<_> =
            ways_in.keys().filter(|&&end| is_goal(end)).map(|&end| (end, 0)).collect();
        let mut distances = HashMap::new();
        while let Some((position, distance)) = queue.pop_front() {
            if let Some(earlier) = ways_in.remove(&position) {
                distances.insert(position, distance);
                queue.extend(earlier.into_iter().map(|earlier| (earlier, distance + 1)));
            }
        }
        Self { distances }
    }

    /// `None` where there is no way to the goal, or none from the start.
    pub fn distance(&self, position: Position) -> Option<u32> {
        self.distances.get(&position).copied()
    }
}
