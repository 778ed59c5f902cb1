//! The languages that the game is written in. Their words are the page's.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

/// One for each folder of `languages/`.
const TAGS: [&str; 11] = ["en", "ar", "de", "es", "fr", "ja", "ko", "pt-BR", "ru", "vi", "zh-Hans"];

/// A language of the game. It is written as its BCP 47 tag, such as `pt-BR`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Language(&'static str);

impl Language {
    /// The first of a device's languages that the game has in any variant, or else English.
    pub fn closest(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        fn primary(tag: &str) -> &str {
            tag.split('-').next().unwrap_or(tag)
        }
        let ours = |tag: &str| TAGS.into_iter().find(|ours| primary(ours).eq_ignore_ascii_case(primary(tag)));
        Self(wanted.into_iter().find_map(|tag| ours(tag.as_ref())).unwrap_or("en"))
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.0)
    }
}

impl FromStr for Language {
    type Err = &'static str;

    fn from_str(tag: &str) -> Result<Self, Self::Err> {
        TAGS.into_iter().find(|&ours| ours == tag).map(Self).ok_or("the game has no such language")
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::BTreeSet, fs};

    use super::*;

    #[test]
    fn there_is_a_tag_for_each_folder() {
        let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../languages")).unwrap();
        let names: BTreeSet<_> =
            folders.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        assert_eq!(names, TAGS.map(str::to_owned).into());
    }

    #[test]
    fn a_device_gets_the_first_of_its_languages_that_the_game_has() {
        for (wanted, expected) in [
            (&["de-AT"][..], "de"),
            (&["pt-PT"], "pt-BR"),
            (&["zh-CN"], "zh-Hans"),
            (&["ES-419"], "es"),
            (&["sv-SE", "fr-CA", "en"], "fr"),
            (&["en-IN", "ar"], "en"),
            (&["kok-IN", "C", ""], "en"),
            (&[], "en"),
        ] {
            assert_eq!(Language::closest(wanted).to_string(), expected, "{wanted:?}");
        }
    }
}
