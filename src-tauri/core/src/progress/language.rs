//! The languages that the game is written in. Their words are the page's.

use std::{fmt, str::FromStr};

use fluent_langneg::{NegotiationStrategy, convert_vec_str_to_langids_lossy, negotiate::filter_matches};
use serde_with::{DeserializeFromStr, SerializeDisplay};

/// One for each folder of `languages/`.
const TAGS: [&str; 12] =
    ["en", "ar", "de", "es", "fr", "ja", "ko", "pt-BR", "ru", "vi", "zh-Hans", "zh-Hant"];
/// Devices name these by their region alone. The library's table of every region's script would add to the web's download.
const REGIONS: [(&str, &str); 3] = [("zh-TW", "zh-Hant"), ("zh-HK", "zh-Hant"), ("zh-MO", "zh-Hant")];

/// A language of the game. It is written as its BCP 47 tag, such as `pt-BR`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Language(&'static str);

impl Language {
    /// The first of a device's languages that the game has in any variant, or else English.
    pub fn closest(wanted: &[String]) -> Self {
        let choices: Vec<_> = TAGS.map(|tag| (tag, tag)).into_iter().chain(REGIONS).collect();
        let offered = convert_vec_str_to_langids_lossy(choices.iter().map(|(tag, _)| tag));
        // Android adds its regional settings as `-u-fw-sun`, which the library does not read.
        let wanted =
            convert_vec_str_to_langids_lossy(wanted.iter().filter_map(|tag| tag.split("-u-").next()));
        let found = filter_matches(&wanted, &offered, NegotiationStrategy::Lookup);
        let choice = choices.iter().zip(&offered).find(|(_, offer)| found.contains(offer));
        Self(choice.map_or("en", |((_, ours), _)| ours))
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
            (&["zh"], "zh-Hans"),
            (&["zh-SG"], "zh-Hans"),
            (&["zh-Hans-HK"], "zh-Hans"),
            (&["zh-TW"], "zh-Hant"),
            (&["zh-hk", "en"], "zh-Hant"),
            (&["zh-MO"], "zh-Hant"),
            (&["zh-Hant-CN"], "zh-Hant"),
            (&["ca-ES", "es-ES"], "es"),
            (&["de-DE-u-fw-sun", "fr"], "de"),
            (&["ES-419"], "es"),
            (&["sv-SE", "fr-CA", "en"], "fr"),
            (&["en-IN", "ar"], "en"),
            (&["kok-IN", "C", ""], "en"),
            (&[], "en"),
        ] {
            let wanted: Vec<_> = wanted.iter().map(ToString::to_string).collect();
            assert_eq!(Language::closest(&wanted).to_string(), expected, "{wanted:?}");
        }
    }
}
