//! Grades for a spreadsheet, a script or a terminal. These are in English in every language, as the
//! columns of the other exports are.

use std::{fmt, io};

use hanoi_puzzle::{
    Puzzle,
    text::{Separator, fold},
};
use serde::Serialize;

use super::{
    Gradebook,
    disks::DiskNumbers,
    gradebook::{Grade, GradedList, Judged},
    read::Layout,
};

/// The columns of the CSV, and the fields of the JSON.
#[derive(Default, Serialize)]
struct Row {
    name: String,
    verdict: &'static str,
    moves: Option<usize>,
    minimum: Option<u32>,
    fault_line: Option<usize>,
    fault: Option<String>,
    puzzle: Option<String>,
    solves_instead: Option<String>,
    assumed: Option<String>,
}

const COLUMNS: [&str; 9] =
    ["name", "verdict", "moves", "minimum", "fault_line", "fault", "puzzle", "solves_instead", "assumed"];

impl Row {
    fn new(GradedList { name, result }: &GradedList) -> Self {
        let name = name.clone();
        match result {
            Err(fault) => Self {
                name,
                verdict: "unreadable",
                fault_line: fault.line(),
                fault: Some(fault.to_string()),
                ..Self::default()
            },
            Ok(judged) => Self {
                name,
                verdict: match judged.grade {
                    Grade::Perfect | Grade::Solved => "solved",
                    Grade::OtherPuzzle => "other_puzzle",
                    Grade::Unfinished => "unfinished",
                    Grade::Wrong => "wrong",
                },
                moves: Some(judged.moves),
                minimum: Some(judged.minimum),
                fault_line: judged.mistake.as_ref().map(|mistake| mistake.line),
                fault: fault(judged),
                puzzle: Some(judged.puzzle.clone()),
                solves_instead: judged.instead.as_ref().map(|instead| instead.puzzle.code.clone()),
                assumed: Some(assumptions(judged)).filter(|assumed| !assumed.is_empty()),
            },
        }
    }

    /// With nothing that a spreadsheet would take for a formula, a number or a date.
    fn for_spreadsheet(self) -> Self {
        let lettered = |code: String| code.parse::<Puzzle>().map_or(code, |puzzle| puzzle.lettered());
        let first = self.name.chars().next().map(fold);
        let is_text = first.is_some_and(|first| first.is_alphanumeric() || matches!(first, '.' | '/' | '_'))
            && self.name.chars().filter(|c| c.is_alphabetic()).count() > 1;
        Self {
            name: if is_text { self.name } else { format!("'{}", self.name) },
            puzzle: self.puzzle.map(lettered),
            solves_instead: self.solves_instead.map(lettered),
            ..self
        }
    }
}

fn fault(judged: &Judged) -> Option<String> {
    match (&judged.mistake, &judged.instead) {
        (Some(mistake), _) => Some(mistake.reason.to_string()),
        (None, Some(instead)) => {
            let kind = if instead.perfect { "a perfect solution" } else { "a solution" };
            Some(match (instead.from, &instead.puzzle.goal_pegs[..]) {
                (Some(from), [to]) => {
                    format!("it is {kind} for {} disks from peg {from} to peg {to}", instead.puzzle.disks)
                }
                _ => format!("it is {kind} of another puzzle"),
            })
        }
        (None, None) => (judged.moves_left > 0)
            .then(|| format!("it stops {} short of the goal", moves(judged.moves_left as usize))),
    }
}

fn moves(count: usize) -> String {
    format!("{count} {}", if count == 1 { "move" } else { "moves" })
}

fn assumptions(Judged { assumed, counted_from, skipped_count, .. }: &Judged) -> String {
    let names: Vec<&str> = assumed.peg_names.iter().map(|name| name.as_deref().unwrap_or("?")).collect();
    let said = [
        match assumed.form {
            Layout::Moves => None,
            Layout::MovesAndPositions => Some("the positions between the moves are not checked"),
            Layout::Positions => Some("the moves are the differences between positions"),
            Layout::Table => Some("the columns are as the header names them"),
        }
        .map(str::to_owned),
        (!names.is_empty()).then(|| format!("the pegs from the left are {}", names.join(" "))),
        assumed
            .are_names_guessed
            .then(|| "such names cannot tell the last peg from the middle one".to_owned()),
        counted_from.map(|first| format!("pegs count from {first}")),
        assumed
            .is_target_first
            .map(|is_so| format!("the {} comes first", if is_so { "target" } else { "source" })),
        assumed.disk_numbers.map(|numbers| {
            match numbers {
                DiskNumbers::SmallestIsOne => "the smallest disk is 1",
                DiskNumbers::SmallestIsZero => "the smallest disk is 0",
                DiskNumbers::LargestIsOne => "the largest disk is 1",
                DiskNumbers::LargestIsZero => "the largest disk is 0",
                DiskNumbers::NotRead => "the other number on each line is not read as a disk",
            }
            .to_owned()
        }),
        (*skipped_count > 0).then(|| format!("lines skipped: {skipped_count}")),
    ];
    said.into_iter().flatten().collect::<Vec<_>>().join("; ")
}

impl Gradebook {
    /// A header, and a row for each list.
    pub fn csv(&self, separator: Separator) -> String {
        // Writing plain rows to memory does not fail.
        self.write_csv(separator)
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
            .unwrap_or_default()
    }

    fn write_csv(&self, separator: Separator) -> io::Result<Vec<u8>> {
        // In a spreadsheet that splits at the other separator, a bare name could hide a second cell.
        let mut writer = separator.writer().quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
        writer.write_record(COLUMNS)?;
        self.lists.iter().try_for_each(|list| writer.serialize(Row::new(list).for_spreadsheet()))?;
        writer.into_inner().map_err(csv::IntoInnerError::into_error)
    }
}

/// An array with an object for each list, whose fields are the columns of [`Gradebook::csv`].
impl Serialize for Gradebook {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lists.iter().map(Row::new))
    }
}

/// A name or a line must not steer the terminal that shows it.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

impl fmt::Display for Gradebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for GradedList { name, result } in &self.lists {
            write!(f, "{}: ", printable(name))?;
            let judged = match result {
                Ok(judged) => judged,
                Err(fault) => {
                    writeln!(f, "no verdict: {fault}")?;
                    fault
                        .quoted()
                        .map_or(Ok(()), |(line, text)| writeln!(f, "  {line} | {}", printable(text)))?;
                    continue;
                }
            };
            let (count, fault) = (moves(judged.moves), fault(judged).unwrap_or_default());
            match (judged.grade, &judged.mistake, &judged.instead) {
                (Grade::Perfect, ..) => writeln!(f, "solved in {count}, the minimum")?,
                (Grade::Solved, ..) => writeln!(f, "solved in {count}; the minimum is {}", judged.minimum)?,
                (_, Some(mistake), _) => {
                    writeln!(
                        f,
                        "wrong at line {0}: {fault}\n  {0} | {1}",
                        mistake.line,
                        printable(&mistake.text)
                    )?;
                }
                (_, _, Some(instead)) => {
                    writeln!(
                        f,
                        "not this puzzle: {fault}\n  To check it as that: --puzzle {}",
                        instead.puzzle.code
                    )?;
                }
                _ => writeln!(f, "not solved: {fault}")?,
            }
            let assumed = assumptions(judged);
            writeln!(
                f,
                "  Puzzle {}{}{assumed}.",
                judged.puzzle,
                if assumed.is_empty() { "" } else { "; " }
            )?;
        }
        Ok(())
    }
}
