//! The timed steps of a round.

use std::{fmt, str::FromStr};

use serde_with::{DeserializeFromStr, SerializeDisplay};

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

/// Written as each step and the milliseconds since the one before: `13:0 h:900 s12:450 u:300`.
#[derive(Debug, Clone, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Log(pub Vec<LogEntry>);

impl Log {
    pub fn last_ms(&self) -> u64 {
        self.0.last().map_or(0, |step| step.at_ms)
    }
}

#[derive(Debug, thiserror::Error)]
#[error("these are not the steps of a round")]
pub struct BadLog;

impl FromStr for Log {
    type Err = BadLog;

    fn from_str(text: &str) -> Result<Self, BadLog> {
        let mut log = Log::default();
        for word in text.split_ascii_whitespace() {
            let (kind, gap) = word.split_once(':').ok_or(BadLog)?;
            let peg = |digit: u8| digit.wrapping_sub(b'0');
            let kind = match *kind.as_bytes() {
                [b'u'] => EntryKind::Undo,
                [b'r'] => EntryKind::Redo,
                [b'h'] => EntryKind::Hint,
                [b's', from, to] => EntryKind::Solve { from: peg(from), to: peg(to) },
                [from, to] => EntryKind::Move { from: peg(from), to: peg(to) },
                _ => return Err(BadLog),
            };
            let at_ms = log.last_ms().saturating_add(gap.parse().map_err(|_| BadLog)?);
            if at_ms > LONGEST_MS || log.0.len() == MOST_STEPS {
                return Err(BadLog);
            }
            log.0.push(LogEntry { kind, at_ms });
        }
        log.0.shrink_to_fit();
        Ok(log)
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut separator, mut previous_ms) = ("", 0);
        for step in &self.0 {
            f.write_str(separator)?;
            match step.kind {
                EntryKind::Move { from, to } => write!(f, "{from}{to}"),
                EntryKind::Solve { from, to } => write!(f, "s{from}{to}"),
                EntryKind::Undo => f.write_str("u"),
                EntryKind::Redo => f.write_str("r"),
                EntryKind::Hint => f.write_str("h"),
            }?;
            write!(f, ":{}", step.at_ms - previous_ms)?;
            (separator, previous_ms) = (" ", step.at_ms);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_step_reads_back_with_its_time() {
        let text = "13:5 h:900 s12:450 u:300 r:0";
        let log = text.parse::<Log>().unwrap();
        assert_eq!(log.0.iter().map(|step| step.at_ms).collect::<Vec<_>>(), [5, 905, 1_355, 1_655, 1_655]);
        assert_eq!(log.to_string(), text);
    }

    #[test]
    fn the_most_steps_are_read_and_no_more() {
        assert_eq!(
            [100_000, 100_001].map(|steps| "h:0 ".repeat(steps).parse::<Log>().is_ok()),
            [true, false]
        );
    }
}
