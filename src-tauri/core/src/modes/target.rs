//! Everything that can be opened.

use hanoi_puzzle::{CodeFault, Position, Puzzle, link};
use serde::{Deserialize, Serialize};

use super::{
    History, Kept, Mode, Turn, campaign,
    daily::{self, DayId},
    discover, free, journey, practice,
    race::{self, Challenge, RaceFault},
    rush,
};
use crate::now::Now;

/// A screen with no game on it. It lies over the home screen, a pause or a result.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Screen {
    Calendar,
    Check,
    Custom,
    Discover,
    Help,
    Journey,
    Legend,
    Players,
    Records,
    Review,
    Rush,
    Settings,
    Teachers,
}

/// What an action opens, a link names, Back leaves, and a browser's history holds. A game that is
/// unfinished resumes.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Target {
    Screen {
        name: Screen,
    },
    /// Without a code, the puzzle that the home screen offers.
    Free {
        code: Option<Puzzle>,
    },
    Campaign,
    /// Without a number, the current one.
    Daily {
        number: Option<u32>,
    },
    Twist {
        number: Option<u32>,
    },
    /// Of one round, or of a run of Rush.
    Race {
        code: Challenge,
    },
    Journey {
        step: journey::Step,
    },
    /// The first lesson's first task, which leads on to the campaign.
    Welcome,
    Rush {
        timed: bool,
    },
    Discover {
        disks: u8,
    },
    /// Lies over whatever is open. Nothing is saved or recorded.
    Practice {
        code: Puzzle,
        position: Position,
    },
}

/// Why a link or a code opens nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum LinkFault {
    #[error("that is not a puzzle code: {0}")]
    Puzzle(#[from] CodeFault),
    #[error(transparent)]
    Race(#[from] RaceFault),
}

impl Target {
    /// Reads a link to the web app, its fragment, a puzzle code or a race code.
    pub fn from_link(text: &str) -> Result<Self, LinkFault> {
        if let Some(code) = Challenge::found_in(text) {
            return Ok(Self::Race { code: code? });
        }
        let name = link::name_in(text);
        match (name.as_deref(), name.as_deref().and_then(journey::Step::linked_as)) {
            (Some("daily"), _) => Ok(Self::Daily { number: None }),
            (Some("twist"), _) => Ok(Self::Twist { number: None }),
            (Some("teachers"), _) => Ok(Self::Screen { name: Screen::Teachers }),
            (Some("discover"), _) => Ok(Self::Screen { name: Screen::Discover }),
            (Some("check"), _) => Ok(Self::Screen { name: Screen::Check }),
            (Some("legend"), _) => Ok(Self::Screen { name: Screen::Legend }),
            (_, Some(step)) => Ok(Self::Journey { step }),
            _ => Ok(Self::Free { code: Some(text.parse()?) }),
        }
    }

    /// The screen that a game belongs to, however it was opened.
    pub(crate) fn parent(&self) -> Option<Screen> {
        match self {
            Self::Journey { .. } => Some(Screen::Journey),
            Self::Discover { .. } => Some(Screen::Discover),
            _ => None,
        }
    }

    /// `kept` must hold the open mode's rounds too.
    pub(crate) fn can_open(&self, kept: &Kept, history: &History, now: Now) -> bool {
        match *self {
            Self::Daily { number: Some(number) } | Self::Twist { number: Some(number) } => {
                daily::may_open(number, kept, history, now)
            }
            Self::Free { code: Some(code) } => code.has_solution(),
            Self::Practice { code, position } => code.has_solution_from(position) && !code.is_goal(position),
            Self::Discover { disks } => discover::DISKS.contains(&disks),
            _ => true,
        }
    }

    /// `None` for a screen.
    pub(crate) fn open(self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        let today = daily::today(turn.now);
        Some(match self {
            Self::Screen { .. } => return None,
            Self::Free { code } => free::open(code.unwrap_or(turn.kept.free.chosen()), turn),
            Self::Campaign => campaign::open(turn),
            Self::Daily { number } => daily::open(DayId::daily(number.unwrap_or(today)), turn),
            Self::Twist { number } => daily::open(DayId::twist(number.unwrap_or(today)), turn),
            Self::Race { code: Challenge::Round(challenge) } => race::open(challenge, turn),
            Self::Race { code: Challenge::Rush(challenge) } => rush::open_race(challenge, turn),
            Self::Journey { step } => journey::open(step, turn),
            Self::Welcome => journey::welcome(turn),
            Self::Discover { disks } => discover::open(disks, turn),
            Self::Rush { timed } => rush::open(rush::Form::new(timed), turn),
            Self::Practice { code, position } => practice::open(code, position, turn.random),
        })
    }

    /// From its first level or task, where it has several.
    pub(crate) fn start_over(self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        match self {
            Self::Campaign => Some(campaign::start_over(turn)),
            Self::Journey { step } => Some(journey::start_over(step, turn)),
            _ => self.open(turn),
        }
    }
}
