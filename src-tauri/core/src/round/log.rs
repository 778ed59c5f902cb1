//! The timed steps of a round, and their saved form: `13:0 h:900 s12:450 u:300`.

use std::{
    fmt::{self, Write},
    str::FromStr,
};

use serde_with::{DeserializeFromStr, SerializeDisplay};

use super::{LONGEST_MS, MOST_STEPS};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum StepKind {
    Move { from: u8, to: u8 },
    Solve { from: u8, to: u8 },
    Undo,
    Redo,
    Hint,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Step {
    pub kind: StepKind,
    /// On the round's clock.
    pub at_ms: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub(crate) struct Log(pub Vec<Step>);

impl Log {
    pub fn last_ms(&self) -> u64 {
        self.0.last().map_or(0, |step| step.at_ms)
    }

    fn parse(text: &str) -> Option<Self> {
        let mut log = Self::default();
        for word in text.split_ascii_whitespace() {
            let (kind, gap) = word.split_once(':')?;
            let peg = |digit: u8| digit.wrapping_sub(b'0');
            let kind = match *kind.as_bytes() {
                [b'u'] => StepKind::Undo,
                [b'r'] => StepKind::Redo,
                [b'h'] => StepKind::Hint,
                [b's', from, to] => StepKind::Solve { from: peg(from), to: peg(to) },
                [from, to] => StepKind::Move { from: peg(from), to: peg(to) },
                _ => return None,
            };
            let at_ms = log.last_ms().checked_add(gap.parse().ok()?)?;
            if at_ms > LONGEST_MS || log.0.len() == MOST_STEPS {
                return None;
            }
            log.0.push(Step { kind, at_ms });
        }
        Some(log)
    }
}

impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut previous = None;
        for step in &self.0 {
            if previous.is_some() {
                f.write_char(' ')?;
            }
            match step.kind {
                StepKind::Move { from, to } => write!(f, "{from}{to}"),
                StepKind::Solve { from, to } => write!(f, "s{from}{to}"),
                StepKind::Undo => f.write_char('u'),
                StepKind::Redo => f.write_char('r'),
                StepKind::Hint => f.write_char('h'),
            }?;
            write!(f, ":{}", step.at_ms - previous.replace(step.at_ms).unwrap_or(0))?;
        }
        Ok(())
    }
}

impl FromStr for Log {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::parse(text).ok_or("not a log of steps")
    }
}
