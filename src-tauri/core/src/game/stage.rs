//! What is on the screen, and the ways from one thing to another.

use std::mem;

use crate::{
    modes::{Ending, Event, Mode, Shown, Turn},
    now::Now,
    random::Id,
};

#[derive(Default)]
pub(super) enum Stage {
    #[default]
    Home,
    Main(Board),
    Paused(Box<dyn Mode>),
    /// It lies over another stage, which it gives back when it ends. It shows no clock, so it has no pause screen.
    Practice(Board, Box<Stage>),
}

pub(super) enum Board {
    Open(Box<dyn Mode>),
    Won(Box<dyn Ending>),
}

impl Stage {
    pub fn shown(&self) -> Option<&dyn Shown> {
        match self {
            Self::Home => None,
            Self::Paused(mode) | Self::Main(Board::Open(mode)) | Self::Practice(Board::Open(mode), _) => {
                Some(mode.as_ref())
            }
            Self::Main(Board::Won(ending)) | Self::Practice(Board::Won(ending), _) => Some(ending.as_ref()),
        }
    }

    /// The board that takes input.
    pub fn board(&mut self) -> Option<&mut Board> {
        match self {
            Self::Main(board) | Self::Practice(board, _) => Some(board),
            Self::Home | Self::Paused(_) => None,
        }
    }

    pub fn mode_in_play(&mut self) -> Option<&mut dyn Mode> {
        match self.board()? {
            Board::Open(mode) => Some(mode.as_mut()),
            Board::Won(_) => None,
        }
    }

    /// Whether a game is on the board, and neither paused nor won. A practice does not count.
    pub fn is_in_play(&self) -> bool {
        matches!(self, Self::Main(Board::Open(_)))
    }

    /// The mode on the board, or behind the pause screen.
    pub fn mode(&mut self) -> Option<&mut Box<dyn Mode>> {
        match self {
            Self::Paused(mode) | Self::Main(Board::Open(mode)) | Self::Practice(Board::Open(mode), _) => {
                Some(mode)
            }
            _ => None,
        }
    }

    /// The mode that has taken its rounds out of what is kept.
    pub fn kept_mode(&self) -> Option<&dyn Mode> {
        match self {
            Self::Paused(mode) | Self::Main(Board::Open(mode)) => Some(mode.as_ref()),
            Self::Practice(_, beneath) => beneath.kept_mode(),
            _ => None,
        }
    }

    /// Also of a result that a practice lies over.
    pub fn lasting_result(&self) -> Option<Id> {
        match self {
            Self::Main(Board::Won(ending)) => ending.lasting_as(),
            Self::Practice(_, beneath) => beneath.lasting_result(),
            _ => None,
        }
    }

    /// Play goes on undisturbed, unless its own round was replaced.
    pub fn follow_merge(&mut self, turn: &mut Turn) {
        if let Self::Practice(_, beneath) = self {
            return beneath.follow_merge(turn);
        }
        let Some(mode) = self.mode() else { return };
        let Some(reopened) = mode.reopen(turn) else { return };
        let before = mem::replace(mode, reopened);
        let (old, new) = (before.round(), mode.round_mut());
        if (old.id(), old.log()) == (new.id(), new.log()) {
            let marks = new.marks();
            new.clone_from(old);
            new.inherit(marks);
        } else if self.is_in_play() {
            self.pause(turn.now, &mut Vec::new());
        }
    }

    pub fn leave(&mut self, turn: &mut Turn) {
        if let Some(mode) = mem::take(self).kept_mode() {
            mode.put_away(turn.now, turn.kept);
        }
    }

    /// Puts a mode on the board in place of what is there.
    pub fn enter(&mut self, mut mode: Box<dyn Mode>, now: Now) {
        mode.round_mut().wake(now.monotonic_ms);
        match self {
            Self::Practice(board, _) => *board = Board::Open(mode),
            _ => *self = Self::Main(Board::Open(mode)),
        }
    }

    pub fn pause(&mut self, now: Now, events: &mut Vec<Event>) {
        if let Some(mode) = self.mode() {
            let mut put_back = Vec::new();
            mode.round_mut().rest(now.monotonic_ms, &mut put_back);
            mode.after_pause();
            events.extend(put_back.into_iter().map(Event::Round));
        }
        *self = match mem::take(self) {
            Self::Main(Board::Open(mode)) => Self::Paused(mode),
            other => other,
        };
    }

    pub fn resume(&mut self, now: Now) {
        match mem::take(self) {
            Self::Paused(mode) => self.enter(mode, now),
            other => *self = other,
        }
    }

    /// Lays a practice over the stage, if there is one to lay.
    pub fn practise(&mut self, practice: Option<Box<dyn Mode>>, now: Now) {
        let Some(practice) = practice else { return };
        self.pause(now, &mut Vec::new());
        self.end_practice();
        *self = Self::Practice(Board::Open(practice), Box::new(mem::take(self)));
    }

    pub fn end_practice(&mut self) {
        if let Self::Practice(_, beneath) = self {
            *self = mem::take(beneath);
        }
    }
}
