//! The game as a whole: what is on the stage, and where each action goes.

mod action;
mod answer;
mod files;
mod merging;
mod navigation;
mod play;
mod players;
mod query;
mod records;
mod saving;
mod sleep;
mod stage;
#[cfg(test)]
mod tests;
mod view;

use std::{
    collections::BTreeSet,
    sync::{Mutex, MutexGuard, PoisonError},
};

pub use action::Action;
pub use files::{Export, ExportSource, ProgressFile};
use navigation::Screens;
use players::Company;
pub(crate) use players::Listed;
pub use players::PlayerChange;
pub use query::{Question, Reply};
pub(crate) use saving::{Activity, Notice, Saved, Snapshot, Status, Written};
use stage::Stage;
pub use view::Update;

use crate::{
    modes::{Event, Kept, Left, Offer, Target, Turn},
    now::Now,
    progress::{Language, Progress, Theme},
    random::Random,
};

/// What lasts only until the app closes.
#[derive(Default)]
struct Session {
    stage: Stage,
    screens: Screens,
    random: Random,
    company: Company,
    /// A progress file that was read and awaits the player's yes.
    offer: Option<Offer>,
    /// What storage last reported.
    status: Status,
    dismissed: BTreeSet<Notice>,
    /// How many actions may have changed something.
    actions: u64,
    /// The last action at which something happened on the board.
    played_at: u64,
    /// The action that last imported a file.
    imported_at: Option<u64>,
    erasures: u64,
    has_changed_settings: bool,
    /// When the host last asked whether the machine had slept.
    last_awake: Option<Now>,
}

/// One player's whole game. [`Game::default`] is a new install.
#[derive(Default)]
pub struct Game {
    progress: Progress,
    session: Session,
}

pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Game {
    /// The one way to change the game.
    pub fn apply(&mut self, action: Action, now: Now) -> Update {
        self.session.random.stir(now.seed);
        self.session.actions += u64::from(action != Action::Refresh);
        let mut events = Vec::new();
        self.keep_time(now, &mut events);
        self.act(action, now, &mut events);
        // What the action opened may have run out of time before it was put away.
        self.keep_time(now, &mut events);
        if self.session.stage.is_in_play() {
            self.session.screens.open.clear();
        }
        if !events.is_empty() {
            self.session.played_at = self.session.actions;
        }
        Update { view: self.view(now), events }
    }

    /// While it is, the time on it is worth saving every few seconds.
    pub(crate) fn is_clock_running(&self) -> bool {
        self.session.stage.kept_mode().is_some_and(|mode| mode.round().is_running())
    }

    /// Whether a pause would change anything.
    pub fn is_in_play(&self) -> bool {
        self.session.stage.is_in_play()
    }

    /// For a host to colour its window before the page appears.
    pub fn theme(&self) -> Theme {
        self.progress.settings.theme
    }

    /// For a host's own words. `None` follows the device.
    pub fn language(&self) -> Option<Language> {
        self.progress.settings.language
    }

    fn keep_time(&mut self, now: Now, events: &mut Vec<Event>) {
        let (stage, mut turn) = self.turn(now);
        let has_ended = stage.finish(&mut turn, events);
        self.session.actions += u64::from(has_ended);
    }

    fn act(&mut self, action: Action, now: Now, events: &mut Vec<Event>) {
        let (stage, mut turn) = self.turn(now);
        match action {
            Action::Refresh => {}
            Action::Open { target } => self.open(target, Target::open, now),
            Action::StartOver { target } => self.start_over(target, now, events),
            Action::OpenCode { code } => match Target::from_link(&code) {
                Ok(target) => self.open(target, Target::open, now),
                Err(fault) => events.push(Event::CodeRefused { fault }),
            },
            Action::Back { from } => self.back(from, now),
            Action::GoHome => self.go_home(now),
            Action::Recall { id } => self.recall(id, now),

            Action::Input(input) => stage.input(input, &mut turn, events),
            Action::Solve { steps } => stage.solve(steps, &mut turn, events),
            Action::Pause => stage.pause(now, events),
            Action::Resume => stage.resume(now),
            Action::Escape => stage.escape(&mut turn, events),
            Action::Restart => stage.restart(&mut turn, events),
            Action::End => stage.end(now),
            Action::Again => stage.again(&mut turn, events),
            Action::BringBack => stage.bring_back(Left::Last, &mut turn, events),
            Action::UndoRestart => stage.bring_back(Left::ByRestart, &mut turn, events),
            Action::Next => stage.next(&mut turn),

            Action::Set { setting } => {
                self.progress.settings.set(setting);
                self.session.has_changed_settings = true;
            }
            Action::Import { chosen } => self.import(&chosen, now),
            Action::CancelImport => self.session.offer = None,
            Action::Erase => self.erase(events),
            Action::DismissNotice => self.dismiss_notice(),
            Action::Mode(action) => stage.act_in_mode(action, &mut turn, events),
        }
    }

    fn turn(&mut self, now: Now) -> (&mut Stage, Turn<'_>) {
        let (Progress { kept, history, .. }, Session { stage, random, .. }) =
            (&mut self.progress, &mut self.session);
        (stage, Turn { now, random, kept, history })
    }

    /// A copy of what would be kept if the open mode were closed now.
    fn all_kept(&self, now: Now) -> Kept {
        let mut kept = self.progress.kept.clone();
        if let Some(mode) = self.session.stage.kept_mode() {
            mode.put_away(now, &mut kept);
        }
        kept
    }

    fn erase(&mut self, events: &mut Vec<Event>) {
        if !self.can_save() {
            return events.push(Event::EraseRefused);
        }
        let profile = self.progress.kept.profile.clone();
        self.progress = Progress { settings: self.progress.settings, ..Progress::default() };
        // On a shared device the player stays in the list.
        if profile.member.is_some() {
            self.progress.kept.profile = profile;
        }
        self.show_scores_of_others();
        self.session.stage = Stage::Home;
        self.session.offer = None;
        self.session.erasures += 1;
    }
}
