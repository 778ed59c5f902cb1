//! The name that a player puts to a score or a challenge.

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

/// What is kept of a typed name. The player is told if that is not all of it.
pub(super) fn accept(typed: &str, events: &mut Vec<Event>) -> String {
    let spaced = typed.replace(char::is_control, " ");
    let kept = fitted(spaced.trim(), LONGEST_NAME_BYTES);
    if kept != spaced.trim() {
        events.push(Event::NameCut { most: LONGEST_NAME });
    }
    kept.trim_end().to_owned()
}
