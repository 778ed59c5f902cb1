//! What the player has chosen for this device.

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};

use super::Language;

const FASTEST_SOLVE: u8 = 4;

/// The colour scheme.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

/// How much the page animates.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Motion {
    #[default]
    System,
    Reduced,
    Full,
}

/// One setting with its new value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "name", content = "value", rename_all = "camelCase")]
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
    /// `None` follows the device.
    Language(Option<Language>),
}

/// A theme, motion or language that this version lacks follows the device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    #[serde(deserialize_with = "or_default")]
    pub theme: Theme,
    #[serde(deserialize_with = "or_default")]
    pub motion: Motion,
    pub disk_numbers: bool,
    pub clock: bool,
    pub sound: bool,
    pub haptics: bool,
    pub shortcuts: bool,
    pub solve_speed: u8,
    #[serde(deserialize_with = "or_default")]
    pub language: Option<Language>,
}

fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(name: D) -> Result<T, D::Error> {
    Ok(serde_json::from_value(Deserialize::deserialize(name)?).unwrap_or_default())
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
            language: None,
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
            Setting::Language(language) => self.language = language,
        }
    }

    pub fn is_valid(&self) -> bool {
        self.solve_speed <= FASTEST_SOLVE
    }
}
