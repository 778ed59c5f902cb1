//! The timed steps of a round.

use std::fmt::Write;

use serde::{Deserialize, Serialize, Serializer};

use super::{LONGEST_MS, MOST_STEPS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EntryKind {
    Move { from: u8, to: u8 },
    Solve { from: u8, to: u8 },
    Undo,
    Redo,
    Hint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct LogEntry {
    pub kind: EntryKind,
    /// On the round's clock.
    pub at_ms: u64,
}

/// Each step and the milliseconds since the one before: `13:0 h:900 s12:450 u:300`. It stays as that text in
/// memory too, where it takes less than half the room of a list.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct Log {
    text: String,
    len: usize,
    last_ms: u64,
}

impl Log {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn last_ms(&self) -> u64 {
        self.last_ms
    }

    pub fn entries(&self) -> impl Iterator<Item = LogEntry> {
        words(&self.text).flatten().scan(0, |at_ms, (kind, gap_ms)| {
            *at_ms += gap_ms;
            Some(LogEntry { kind, at_ms: *at_ms })
        })
    }

    pub fn starts_with(&self, earlier: &Self) -> bool {
        self.entries().take(earlier.len).eq(earlier.entries())
    }

    /// When each move that still counts was made.
    pub fn move_times(&self) -> Vec<u64> {
        self.standing_moves().into_iter().map(|(_, at_ms)| at_ms).collect()
    }

    /// For each move that still counts, the number of steps before it, and its time.
    pub fn standing_moves(&self) -> Vec<(usize, u64)> {
        let mut moves = Vec::new();
        for (before, LogEntry { kind, at_ms }) in self.entries().enumerate() {
            match kind {
                EntryKind::Move { .. } | EntryKind::Solve { .. } | EntryKind::Redo => {
                    moves.push((before, at_ms))
                }
                EntryKind::Undo => _ = moves.pop(),
                EntryKind::Hint => {}
            }
        }
        moves
    }

    pub fn push(&mut self, LogEntry { kind, at_ms }: LogEntry) {
        let (separator, gap_ms) = (if self.is_empty() { "" } else { " " }, at_ms - self.last_ms);
        // Writing to a string does not fail.
        let _ = match kind {
            EntryKind::Move { from, to } => write!(self.text, "{separator}{from}{to}:{gap_ms}"),
            EntryKind::Solve { from, to } => write!(self.text, "{separator}s{from}{to}:{gap_ms}"),
            EntryKind::Undo => write!(self.text, "{separator}u:{gap_ms}"),
            EntryKind::Redo => write!(self.text, "{separator}r:{gap_ms}"),
            EntryKind::Hint => write!(self.text, "{separator}h:{gap_ms}"),
        };
        (self.len, self.last_ms) = (self.len + 1, at_ms);
    }
}

/// Each step with its gap, or `None` for a word that is no step.
fn words(text: &str) -> impl Iterator<Item = Option<(EntryKind, u64)>> {
    let peg = |digit: u8| digit.wrapping_sub(b'0');
    text.split_ascii_whitespace().map(move |word| {
        let (kind, gap_at) = match *word.as_bytes() {
            [b'u', b':', ..] => (EntryKind::Undo, 2),
            [b'r', b':', ..] => (EntryKind::Redo, 2),
            [b'h', b':', ..] => (EntryKind::Hint, 2),
            [from, to, b':', ..] => (EntryKind::Move { from: peg(from), to: peg(to) }, 3),
            [b's', from, to, b':', ..] => (EntryKind::Solve { from: peg(from), to: peg(to) }, 4),
            _ => return None,
        };
        Some((kind, word.get(gap_at..)?.parse().ok()?))
    })
}

impl PartialEq for Log {
    fn eq(&self, other: &Self) -> bool {
        self.entries().eq(other.entries())
    }
}

impl Serialize for Log {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("these are not the steps of a round")]
pub struct BadLog;

impl TryFrom<String> for Log {
    type Error = BadLog;

    fn try_from(text: String) -> Result<Self, BadLog> {
        let (mut len, mut last_ms) = (0, 0_u64);
        for word in words(&text) {
            let (_, gap_ms) = word.ok_or(BadLog)?;
            (len, last_ms) = (len + 1, last_ms.saturating_add(gap_ms));
            if last_ms > LONGEST_MS || len > MOST_STEPS {
                return Err(BadLog);
            }
        }
        Ok(Self { text, len, last_ms })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_step_reads_back_with_its_time() {
        let text = "13:5 h:900 s12:450 u:300 r:0";
        let log = Log::try_from(text.to_owned()).unwrap();
        assert_eq!(Vec::from_iter(log.entries().map(|step| step.at_ms)), [5, 905, 1_355, 1_655, 1_655]);
        assert_eq!(log.move_times(), [5, 1_655]);
        let mut written = Log::default();
        log.entries().for_each(|step| written.push(step));
        assert_eq!(written.text, text);
    }

    #[test]
    fn the_most_steps_are_read_and_no_more() {
        assert_eq!(
            [100_000, 100_001].map(|steps| Log::try_from("h:0 ".repeat(steps)).is_ok()),
            [true, false]
        );
    }
}
