//! The stored form of a round's steps: `13:0 h:900 s12:450 u:300`.

use std::fmt;

use crate::round::{LONGEST_MS, Log, MOST_STEPS, Step, StepKind};

pub(super) fn parse(text: &str) -> Option<Log> {
    let mut log = Log::default();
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
    log.0.shrink_to_fit();
    Some(log)
}

pub(super) fn print(log: &Log) -> String {
    Printed(log).to_string()
}

struct Printed<'a>(&'a Log);

impl fmt::Display for Printed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (mut separator, mut previous_ms) = ("", 0);
        for step in &self.0.0 {
            f.write_str(separator)?;
            match step.kind {
                StepKind::Move { from, to } => write!(f, "{from}{to}"),
                StepKind::Solve { from, to } => write!(f, "s{from}{to}"),
                StepKind::Undo => f.write_str("u"),
                StepKind::Redo => f.write_str("r"),
                StepKind::Hint => f.write_str("h"),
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
        let log = parse(text).unwrap();
        assert_eq!(log.0.iter().map(|step| step.at_ms).collect::<Vec<_>>(), [5, 905, 1_355, 1_655, 1_655]);
        assert_eq!(print(&log), text);
    }

    #[test]
    fn the_most_steps_are_read_and_no_more() {
        assert_eq!([100_000, 100_001].map(|steps| parse(&"h:0 ".repeat(steps)).is_some()), [true, false]);
    }
}
