//! What is open, and the ways from there.

use std::mem;

use super::{Game, Stage, stage::Board};
use crate::{
    modes::{Event, Left, Mode, Screen, Target, Turn, recall},
    now::Now,
    random::Id,
};

/// Each list ends with its topmost screen.
#[derive(Debug, Default)]
pub(super) struct Screens {
    /// Over the home screen, a pause or a result. A practice lies over them in turn.
    pub open: Vec<Screen>,
    /// Those that Back from the board returns to.
    pub behind_board: Vec<Screen>,
}

impl Game {
    /// The screen on show, unless that is the home screen or a board.
    pub(super) fn screen(&self) -> Option<Screen> {
        self.session
            .screens
            .open
            .last()
            .copied()
            .filter(|_| !matches!(self.session.stage, Stage::Practice(..)))
    }

    /// Where Back from the board leads, unless that is the home screen or a result.
    pub(super) fn behind_board(&self) -> Option<Screen> {
        let Screens { open, behind_board } = &self.session.screens;
        match self.session.stage {
            Stage::Home => None,
            Stage::Practice(..) => open.last().copied(),
            _ => behind_board.last().copied(),
        }
    }

    pub(super) fn board(&self) -> Option<Target> {
        self.session.stage.shown().map(|shown| shown.target())
    }

    /// `begin` gives the mode of a target that is a game.
    pub(super) fn open(
        &mut self,
        target: Target,
        begin: fn(Target, &mut Turn) -> Option<Box<dyn Mode>>,
        now: Now,
    ) {
        if !target.can_open(&self.all_kept(now), &self.progress.history, now) {
            return;
        }
        let screens = &mut self.session.screens;
        match target {
            Target::Screen { name } => {
                // A screen that is asked for twice before it is up opens once.
                if screens.open.last() != Some(&name) {
                    screens.open.push(name);
                }
                self.session.stage.pause(now, &mut Vec::new());
            }
            Target::Practice { .. } => {
                let (stage, mut turn) = self.turn(now);
                stage.practise(begin(target, &mut turn), now);
            }
            _ => {
                let opened_from = mem::take(&mut screens.open);
                screens.behind_board = target.parent().map_or(opened_from, |parent| vec![parent]);
                let (stage, mut turn) = self.turn(now);
                stage.leave(&mut turn);
                if let Some(mode) = begin(target, &mut turn) {
                    stage.enter(mode, now);
                }
            }
        }
    }

    pub(super) fn start_over(&mut self, target: Target, now: Now, events: &mut Vec<Event>) {
        self.open(target, Target::start_over, now);
        if self.session.stage.mode().is_some_and(|mode| mode.can_bring_back(Left::ByRestart)) {
            events.push(Event::Restarted);
        }
    }

    /// The page can be a press behind, so a second Back from one screen must not close the next.
    pub(super) fn back(&mut self, from: Target, now: Now) {
        match from {
            Target::Screen { name } if self.screen() == Some(name) => _ = self.session.screens.open.pop(),
            _ if self.screen().is_some() || self.board().as_ref() != Some(&from) => {}
            Target::Practice { .. } => self.session.stage.end_practice(),
            _ => {
                let behind = mem::take(&mut self.session.screens.behind_board);
                self.go_home(now);
                self.session.screens.open = behind;
            }
        }
    }

    pub(super) fn recall(&mut self, id: Id, now: Now) {
        let Some(ending) = recall(id, &self.progress.history) else { return };
        self.go_home(now);
        self.session.stage = Stage::Main(Board::Won(ending));
    }

    pub(super) fn go_home(&mut self, now: Now) {
        self.session.screens = Screens::default();
        let (stage, mut turn) = self.turn(now);
        stage.leave(&mut turn);
    }
}
