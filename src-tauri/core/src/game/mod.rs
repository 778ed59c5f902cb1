//! The game as a whole: which mode is open, and where each action goes.

mod answer;
mod finish;
mod open;
mod play;
#[cfg(test)]
mod tests;
mod view;

use std::{collections::BTreeSet, sync::Arc};

use finish::Won;

use crate::{
    api::{Action, Event, Notice, Now, Update},
    coach::lessons::Task,
    history::{History, Record, ScoreRecord},
    modes::{Daily, Free, Run, Slot},
    profile::{Profile, Settings, Theme, check_name},
    puzzle::Position,
    random::{Id, Random},
    round::{Input, Round},
    save::Part,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Mode {
    Free,
    Campaign,
    Daily,
}

#[derive(Debug, Default)]
enum Stage {
    #[default]
    Home,
    Playing(Mode),
    Paused(Mode),
    Won(Box<Won>),
}

/// A round that lies over the stage and leaves no trace.
#[derive(Debug)]
struct Practice {
    round: Round,
    from: Position,
    task: Option<Task>,
}

/// One player's whole game. [`Game::default`] is a new install.
#[derive(Debug, Default)]
pub struct Game {
    pub(crate) settings: Settings,
    pub(crate) profile: Profile,
    pub(crate) free: Free,
    pub(crate) campaign: Slot<Run>,
    /// The daily opened last. The others are set aside in the history.
    pub(crate) daily: Option<Daily>,
    pub(crate) history: History,
    pub(crate) notices: BTreeSet<Notice>,
    /// Progress was erased, and storage has not yet heard.
    pub(crate) erased: bool,
    /// Storage may not or cannot write just now.
    pub(crate) is_unsaved: bool,
    /// A long history has not been loaded yet.
    pub(crate) awaits_history: bool,
    /// A progress file that was read and awaits the player's yes.
    pub(crate) offered: Vec<Part>,
    pub(crate) random: Random,
    stage: Stage,
    practice: Option<Practice>,
}

impl Game {
    /// The one way to change the game.
    pub fn apply(&mut self, action: Action, now: Now) -> Update {
        self.random.stir(now.seed);
        let mut events = Vec::new();
        self.act(action, now, &mut events);
        Update { view: self.view(now), events }
    }

    /// While it is, the time on it is worth saving every few seconds.
    pub fn is_clock_running(&self) -> bool {
        self.practice.is_none() && self.round().is_some_and(Round::is_running)
    }

    /// What the player is being told about their saved data, in words for a log.
    pub fn troubles(&self) -> Vec<String> {
        self.notices.iter().map(|notice| format!("{notice:?}")).collect()
    }

    /// For a host to colour its window before the page appears.
    pub fn theme(&self) -> Theme {
        self.settings.theme
    }

    fn act(&mut self, action: Action, now: Now, events: &mut Vec<Event>) {
        match action {
            Action::Refresh => {}
            Action::GoHome => self.leave(now),
            Action::ChangeDisks { by } => self.free.change_disks(by),
            Action::OpenFree => self.open_free(self.free.chosen(), now),
            Action::OpenCode { code } => match code.parse() {
                Ok(puzzle) => self.open_free(puzzle, now),
                Err(crate::CodeError(fault)) => events.push(Event::CodeRefused { fault }),
            },
            Action::OpenCampaign => self.open_campaign(now),
            Action::StartOver => self.start_over(now, events),
            Action::OpenDaily { number } => self.open_daily(number, now),
            Action::OpenLesson { lesson } => self.open_task(Task::new(lesson, 1), now),
            Action::DeclineLesson => self.profile.lesson_offer_declined = true,
            Action::Practise { code, position } => self.practise(&code, &position, now),
            Action::EndPractice => self.practice = None,

            Action::Tap { peg } => self.play(Input::Tap(peg), now, events),
            Action::Press { peg } => self.play(Input::Press(peg), now, events),
            Action::Release { peg, dragged } => self.play(Input::Release { peg, dragged }, now, events),
            Action::PutBack => self.play(Input::PutBack, now, events),
            Action::Undo => self.play(Input::Undo, now, events),
            Action::Redo => self.play(Input::Redo, now, events),
            Action::Hint => self.play(Input::Hint, now, events),
            Action::Solve { steps } => self.solve(steps, now, events),
            Action::RevealSolution => self.reveal_solution(now),
            Action::Pause => self.pause(now, events),
            Action::Resume => self.resume(now),
            Action::Escape if self.is_paused() => self.resume(now),
            Action::Escape if self.round().and_then(Round::held).is_some() => {
                self.play(Input::PutBack, now, events)
            }
            Action::Escape => self.pause(now, events),
            Action::Restart => self.restart(now, events),
            Action::BringBack => self.bring_back(now, events),
            Action::Next => self.next(now),

            Action::NameScore { id, name } => self.name_score(&id, name.trim(), events),
            Action::Set { setting } => self.settings.set(setting),
            Action::ConfirmImport => {
                self.leave(now);
                self.import();
            }
            Action::Erase if self.is_unsaved => events.push(Event::EraseRefused),
            Action::Erase => {
                let (settings, notices) = (self.settings, std::mem::take(&mut self.notices));
                *self = Self { settings, notices, erased: true, ..Self::default() };
            }
            Action::DismissNotice => drop(self.notices.pop_first()),
        }
    }

    fn name_score(&mut self, id: &str, name: &str, events: &mut Vec<Event>) {
        if let Err(fault) = check_name(name) {
            return events.push(Event::NameRefused { fault });
        }
        let id = id.parse::<Id>().ok();
        let Some(score) = self.history.scores().find(|score| Some(score.id) == id && score.name != name)
        else {
            return;
        };
        let named = ScoreRecord {
            name: name.to_owned(),
            revision: score.revision.saturating_add(1),
            ..score.clone()
        };
        self.history.add(Record::Score(Arc::new(named)));
        name.clone_into(&mut self.profile.name);
    }

    /// The mode whose unfinished round is on the board or behind the pause screen.
    fn mode(&self) -> Option<Mode> {
        match self.stage {
            Stage::Playing(mode) | Stage::Paused(mode) if self.practice.is_none() => Some(mode),
            _ => None,
        }
    }

    /// The round that takes input: a practice, or else the open mode's.
    fn round(&self) -> Option<&Round> {
        match self.mode() {
            Some(Mode::Free) => self.free.slot.round(),
            Some(Mode::Campaign) => self.campaign.round(),
            Some(Mode::Daily) => self.daily.as_ref()?.slot.round(),
            None => self.practice.as_ref().map(|practice| &practice.round),
        }
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        match self.mode() {
            Some(Mode::Free) => self.free.slot.round_mut(),
            Some(Mode::Campaign) => self.campaign.round_mut(),
            Some(Mode::Daily) => self.daily.as_mut()?.slot.round_mut(),
            None => self.practice.as_mut().map(|practice| &mut practice.round),
        }
    }

    /// The open daily has no result yet.
    fn is_daily_at_stake(&self) -> bool {
        self.daily.as_ref().is_some_and(|daily| self.history.day(daily.number).is_none())
    }
}
