//! What the player has chosen, and what is remembered about them.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::coach::lessons::LESSONS;

pub(crate) const LONGEST_NAME: usize = 20;
/// One character as people count them can be any number of code points; the longest emoji take 35 bytes.
const LONGEST_NAME_BYTES: usize = LONGEST_NAME * 40;
const FASTEST_SOLVE: u8 = 4;

/// The colour scheme.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Theme {
    System,
    Dark,
    Light,
}

/// How much the page animates.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Motion {
    System,
    Reduced,
    Full,
}

/// One setting with its new value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "name", content = "value", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Setting {
    Theme(Theme),
    Motion(Motion),
    DiskNumbers(bool),
    Clock(bool),
    Sound(bool),
    Haptics(bool),
    Shortcuts(bool),
    /// From 0, the slowest, to 4.
    SolveSpeed(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Settings {
    pub theme: Theme,
    motion: Motion,
    disk_numbers: bool,
    clock: bool,
    sound: bool,
    haptics: bool,
    shortcuts: bool,
    solve_speed: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            motion: Motion::System,
            disk_numbers: true,
            clock: true,
            sound: true,
            haptics: true,
            shortcuts: true,
            solve_speed: 1,
        }
    }
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(theme) => self.theme = theme,
            Setting::Motion(motion) => self.motion = motion,
            Setting::DiskNumbers(on) => self.disk_numbers = on,
            Setting::Clock(on) => self.clock = on,
            Setting::Sound(on) => self.sound = on,
            Setting::Haptics(on) => self.haptics = on,
            Setting::Shortcuts(on) => self.shortcuts = on,
            Setting::SolveSpeed(speed) => self.solve_speed = speed.min(FASTEST_SOLVE),
        }
    }

    pub fn is_sound(&self) -> bool {
        self.solve_speed <= FASTEST_SOLVE
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Profile {
    /// The name last put in the Top 5.
    pub name: String,
    pub lessons_done: BTreeSet<u8>,
    pub lesson_offer_declined: bool,
}

impl Profile {
    pub fn is_sound(&self) -> bool {
        check_name(&self.name).is_ok()
            && self.lessons_done.iter().all(|lesson| (1..=LESSONS).contains(lesson))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum NameFault {
    TooLong { most: usize },
    ControlCharacter,
}

pub(crate) fn check_name(name: &str) -> Result<(), NameFault> {
    if name.len() > LONGEST_NAME_BYTES || name.graphemes(true).count() > LONGEST_NAME {
        Err(NameFault::TooLong { most: LONGEST_NAME })
    } else if name.chars().any(char::is_control) {
        Err(NameFault::ControlCharacter)
    } else {
        Ok(())
    }
}
