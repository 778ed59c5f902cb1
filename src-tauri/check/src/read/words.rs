//! The few words and marks whose meaning is known. A list needs none of them to be read: they settle
//! what its shape cannot, such as the order in a list of one line, or which peg is the middle one.

/// Where a name puts a peg.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    /// A is 1.
    Letter(u8),
    First,
    Middle,
    Last,
}

/// What a word or a mark says of the number or name after it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Cue {
    Disk,
    From,
    To,
    Arrow,
    BackArrow,
    /// Only that the line is a move.
    Move,
    /// That the line is about the whole tower.
    Tower,
}

pub(super) fn place(word: &str) -> Option<Place> {
    Some(match word {
        "a" | "b" | "c" | "d" | "e" => Place::Letter(word.as_bytes()[0] - b'a' + 1),
        "left" | "l" | "source" | "src" => Place::First,
        "middle" | "mid" | "m" | "centre" | "center" | "auxiliary" | "aux" | "spare" | "helper" | "temp" => {
            Place::Middle
        }
        "right" | "r" | "destination" | "dest" | "target" => Place::Last,
        _ => return None,
    })
}

/// What a program prints for a value that it does not have.
pub(super) fn is_nothing(word: &str) -> bool {
    matches!(word, "none" | "null" | "nil" | "undefined" | "nan")
}

/// In `disk no. 1`.
pub(super) fn says_number(word: &str) -> bool {
    matches!(word, "no" | "number")
}

/// In `the top of A` and `and it is on C`.
pub(super) fn is_filler(word: &str) -> bool {
    says_number(word) || matches!(word, "the" | "top" | "of" | "and" | "it" | "is" | "on")
}

pub(super) fn cue(word: &str) -> Option<Cue> {
    Some(match word {
        "disk" | "disc" | "ring" | "plate" => Cue::Disk,
        "disks" | "discs" | "rings" | "plates" | "tower" => Cue::Tower,
        "from" => Cue::From,
        "to" | "onto" | "into" => Cue::To,
        "move" | "moves" | "moved" | "moving" | "step" | "take" | "put" | "place" | "carry" | "shift"
        | "transfer" => Cue::Move,
        _ => return None,
    })
}

/// What a label says of the peg after it, or under it.
pub(super) fn role(word: &str) -> Option<Cue> {
    match word {
        "source" | "src" => Some(Cue::From),
        "target" | "destination" | "dest" => Some(Cue::To),
        _ => cue(word),
    }
}

pub(super) fn arrow(mark: char) -> Option<Cue> {
    match mark {
        '>' | '→' | '⇒' | '⟶' | '➜' | '➔' | '➡' => Some(Cue::Arrow),
        '<' | '←' | '⇐' | '⟵' | '⬅' => Some(Cue::BackArrow),
        _ => None,
    }
}
