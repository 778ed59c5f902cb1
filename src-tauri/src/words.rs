//! The shell's own few words, which `npm run types` takes from the catalogue.

use hanoi_core::Language;
use serde_json::Value;
use tauri::Manager;

use crate::{app::AppHandle, host::Host};

/// Each language's messages, by their keys.
const WORDS: &str = include_str!("words.json");

#[cfg(target_os = "android")]
pub fn device_language(app: &AppHandle) -> Language {
    Language::closest(&crate::phone::languages(app))
}

#[cfg(not(target_os = "android"))]
pub fn device_language(_: &AppHandle) -> Language {
    Language::closest(&Vec::from_iter(sys_locale::get_locales()))
}

pub struct Words {
    pub language: Language,
    messages: Value,
}

impl Words {
    fn of(language: Language) -> Self {
        let mut all: Value = serde_json::from_str(WORDS).unwrap_or_default();
        Self { language, messages: all[language.to_string()].take() }
    }

    /// For the log.
    pub fn english() -> Self {
        Self::of(Language::closest(&[]))
    }

    /// In the language that was chosen, or else the device's.
    pub fn of_player(app: &AppHandle) -> Self {
        Self::of(
            app.try_state::<Host>().and_then(|host| host.language()).unwrap_or_else(|| device_language(app)),
        )
    }

    pub fn get<'a>(&'a self, key: &'a str) -> &'a str {
        self.messages[key].as_str().unwrap_or(key)
    }
}
