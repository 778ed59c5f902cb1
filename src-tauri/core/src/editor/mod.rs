//! The puzzle editor, whose hand takes any disk to any peg.

mod edit;
#[cfg(test)]
mod tests;

use hanoi_puzzle::{Disk, Position, Puzzle};
use serde::{Deserialize, Serialize};

pub use edit::{Basis, Edit};

use crate::random::Random;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Side {
    Start,
    Goal,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct EditorHand {
    pub disk: Disk,
    /// The press that is still down picked it up, so a release without a drag keeps it.
    just_picked: bool,
}

/// Input on one of the editor's two boards. Each means what the action of its name means in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Touch {
    Tap {
        side: Side,
        peg: u8,
    },
    /// Without a disk, the peg's top one.
    Press {
        side: Side,
        peg: u8,
        disk: Option<Disk>,
    },
    Drag {
        side: Side,
        peg: u8,
        disk: Option<Disk>,
    },
    Release {
        side: Side,
        peg: u8,
        dragged: bool,
    },
    GiveWay,
    PutBack,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum EditorEvent {
    PickedUp { disk: Disk },
    Placed { peg: u8 },
}

#[derive(Debug)]
pub struct Editor {
    pub puzzle: Puzzle,
    pub hand: Option<EditorHand>,
}

impl Editor {
    /// A hand that holds no disk of this puzzle is empty.
    pub fn new(puzzle: Puzzle, hand: Option<EditorHand>) -> Self {
        Self { puzzle, hand: hand.filter(|hand| puzzle.start().peg_with(hand.disk).is_some()) }
    }

    pub fn touch(&mut self, touch: Touch, random: &mut Random) -> Option<EditorEvent> {
        match (touch, self.hand) {
            (Touch::Tap { side, peg }, None) => self.pick_up(self.position(side)?.top(peg)?, false),
            (Touch::Press { side, peg, disk }, None) => {
                self.pick_up(disk.or(self.position(side)?.top(peg))?, true)
            }
            (Touch::Press { .. }, Some(hand)) => self.keep(hand),
            (Touch::Drag { side, peg, disk }, Some(hand)) => {
                let position =
                    self.position(side).filter(|position| position.peg_with(hand.disk) != Some(peg))?;
                self.pick_up(disk.or(position.top(peg))?, true)
            }
            (Touch::Release { dragged: false, .. }, Some(hand)) if hand.just_picked => self.keep(hand),
            (Touch::Tap { side, peg } | Touch::Release { side, peg, .. }, Some(EditorHand { disk, .. })) => {
                let edit = match side {
                    Side::Start => Edit::PlaceStart { disk, peg },
                    Side::Goal => Edit::PlaceGoal { disk, peg },
                };
                *self = Self::new(edit.applied_to(self.puzzle, random), None);
                self.puzzle.has_peg(peg).then_some(EditorEvent::Placed { peg })
            }
            (Touch::GiveWay, Some(hand)) if !hand.just_picked => None,
            (Touch::Release { .. } | Touch::Drag { .. }, None) | (Touch::GiveWay | Touch::PutBack, _) => {
                self.hand = None;
                None
            }
        }
    }

    fn position(&self, side: Side) -> Option<Position> {
        match side {
            Side::Start => Some(self.puzzle.start()),
            Side::Goal => self.puzzle.goal_picture(),
        }
    }

    fn pick_up(&mut self, disk: Disk, just_picked: bool) -> Option<EditorEvent> {
        *self = Self::new(self.puzzle, Some(EditorHand { disk, just_picked }));
        self.hand.map(|_| EditorEvent::PickedUp { disk })
    }

    fn keep(&mut self, hand: EditorHand) -> Option<EditorEvent> {
        self.hand = Some(EditorHand { just_picked: false, ..hand });
        None
    }
}
