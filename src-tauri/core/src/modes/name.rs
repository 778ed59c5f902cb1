//! The name of a player, or the one that they put to a score or a challenge.

use unicode_segmentation::UnicodeSegmentation;

use super::Event;

const LONGEST_NAME: usize = 20;
/// One character as people count them can be any number of code points; the longest emoji take 35 bytes.
const LONGEST_NAME_BYTES: usize = LONGEST_NAME * 40;

/// As many whole characters of a name as there is room for.
pub(super) fn fitted(name: &str, most_bytes: usize) -> &str {
    let ends = name.grapheme_indices(true).map(|(start, character)| start + character.len());
    &name[..ends.take(LONGEST_NAME).take_while(|&end| end <= most_bytes).last().unwrap_or(0)]
}

pub(super) fn is_valid(name: &str) -> bool {
    fitted(name, LONGEST_NAME_BYTES) == name && !name.chars().any(char::is_control)
}

fn tidied(typed: &str) -> String {
    typed.replace(char::is_control, " ").trim().to_owned()
}

/// A typed name, or else how many characters it may have.
pub(crate) fn whole(typed: &str) -> Result<String, usize> {
    Some(tidied(typed)).filter(|name| is_valid(name)).ok_or(LONGEST_NAME)
}

/// What is kept of a typed name. The player is told if that is not all of it.
pub(super) fn accept(typed: &str, events: &mut Vec<Event>) -> String {
    whole(typed).unwrap_or_else(|most| {
        events.push(Event::NameCut { most });
        fitted(&tidied(typed), LONGEST_NAME_BYTES).trim_end().to_owned()
    })
}
