//! Grades for a spreadsheet, a script or a terminal. These are in English in every language, as the
//! columns of the other exports are.

use std::{fmt, io};

use hanoi_puzzle::{
    Puzzle,
    text::{Separator, fold},
};
use serde::Serialize;

use crate::{
    GradeGroup, Gradebook, Order,
    disks::DiskNumbers,
    gradebook::GradedList,
    read::Layout,
    verdict::{Assumed, Grade, Question, Verdict},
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
            Ok(verdict) => Self {
                name,
                verdict: match verdict.grade {
                    Grade::Perfect | Grade::Solved => "solved",
                    Grade::Unconfirmed => "unconfirmed",
                    Grade::OtherPuzzle => "other_puzzle",
                    Grade::Unfinished => "unfinished",
                    Grade::Wrong => "wrong",
                },
                moves: Some(verdict.moves),
                minimum: Some(verdict.minimum),
                fault_line: quoted(verdict).map(|(line, _)| line),
                fault: fault(verdict),
                puzzle: Some(verdict.puzzle.clone()),
                solves_instead: verdict.instead.as_ref().map(|instead| instead.puzzle.code.clone()),
                assumed: Some(assumptions(&verdict.assumed)).filter(|assumed| !assumed.is_empty()),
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

/// The line to look at and its start, if there is one.
fn quoted(verdict: &Verdict) -> Option<(usize, &str)> {
    let mistake = verdict.mistake.as_ref().map(|mistake| (mistake.line, mistake.text.as_str()));
    mistake.or_else(|| verdict.question.as_ref()?.quoted())
}

fn fault(verdict: &Verdict) -> Option<String> {
    if let Some(question) = &verdict.question {
        return Some(format!("it solves the puzzle only if {}", guess(question)));
    }
    if let Some(instead) = &verdict.instead {
        let kind = if instead.perfect { "a perfect solution" } else { "a solution" };
        return Some(match (instead.from, &instead.puzzle.goal_pegs[..]) {
            (Some(from), [to]) => {
                format!(
                    "it is {kind} for {} from peg {from} to peg {to}",
                    counted(instead.puzzle.disks.into(), "disk")
                )
            }
            _ => format!("it is {kind} of another puzzle"),
        });
    }
    let short = || format!("it stops {} short of the goal", counted(verdict.moves_left as usize, "move"));
    let mistake = verdict.mistake.as_ref().map(|mistake| mistake.reason.to_string());
    mistake.or_else(|| (verdict.moves_left > 0).then(short))
}

fn guess(question: &Question) -> String {
    match question {
        Question::Pegs { names } => format!("the pegs from the left are {}", names.join(",")),
        Question::Order => "each line names the target first".to_owned(),
        Question::LargestFirst => "the largest disk has the lowest number".to_owned(),
        Question::Number { line, .. } => format!("the number on line {line} is not the disk's"),
        Question::Remark { line, .. } => format!("line {line} is not a move"),
        Question::Move { line, .. } => format!("line {line} is a move"),
    }
}

/// What to do next at the command line.
fn advice(verdict: &Verdict) -> Option<String> {
    if let Some(instead) = &verdict.instead {
        return Some(format!("To check it as that: --puzzle {}", instead.puzzle.code));
    }
    let remedy = match verdict.question.as_ref()? {
        Question::Pegs { .. } => "--pegs, with the names as they were set, from left to right",
        Question::Order => "--order target-first, or --order source-first",
        Question::LargestFirst => "--disk-numbers largest-first, or --disk-numbers smallest-first",
        Question::Number { .. } => "--disk-numbers ignored, or --disk-numbers smallest-first",
        Question::Remark { .. } | Question::Move { .. } => {
            "remove the line, or write it like the other moves"
        }
    };
    Some(format!("To settle it: {remedy}"))
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn assumptions(assumed: &Assumed) -> String {
    let names: Vec<&str> = assumed.peg_names.iter().map(|name| name.as_deref().unwrap_or("?")).collect();
    let pegs = format!("the pegs from the left are {}", names.join(" "));
    let skipped = format!("lines skipped: {}", assumed.skipped_count);
    let said = [
        match assumed.form {
            Layout::Moves => None,
            Layout::MovesAndPositions => Some("the positions between the moves are not checked"),
            Layout::Positions => Some("the moves are the differences between positions"),
            Layout::Table => Some("the columns are as the header names them"),
        },
        (!names.is_empty()).then_some(&pegs),
        assumed.order.map(|order| match order {
            Order::SourceFirst => "the source comes first",
            Order::TargetFirst => "the target comes first",
        }),
        assumed.disk_numbers.map(|numbers| match numbers {
            DiskNumbers::SmallestIsOne => "the smallest disk is 1",
            DiskNumbers::SmallestIsZero => "the smallest disk is 0",
            DiskNumbers::LargestIsOne => "the largest disk is 1",
            DiskNumbers::LargestIsZero => "the largest disk is 0",
            DiskNumbers::NotRead => "the other number on each line is not read as a disk",
        }),
        (assumed.skipped_count > 0).then_some(&skipped),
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

fn headline(verdict: &Verdict) -> String {
    let (count, fault) = (counted(verdict.moves, "move"), fault(verdict).unwrap_or_default());
    match verdict.grade {
        Grade::Perfect => format!("solved in {count}, the minimum"),
        Grade::Solved => format!("solved in {count}; the minimum is {}", verdict.minimum),
        Grade::Unconfirmed => format!("unconfirmed: {fault}"),
        Grade::OtherPuzzle => format!("not this puzzle: {fault}"),
        Grade::Unfinished => format!("not solved: {fault}"),
        Grade::Wrong => format!("wrong at line {}: {fault}", quoted(verdict).map_or(0, |(line, _)| line)),
    }
}

impl fmt::Display for Gradebook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for GradedList { name, result } in &self.lists {
            let (headline, quoted) = match result {
                Ok(verdict) => (headline(verdict), quoted(verdict)),
                Err(fault) => (format!("no verdict: {fault}"), fault.quoted()),
            };
            writeln!(f, "{}: {}", printable(name), printable(&headline))?;
            if let Some((line, text)) = quoted {
                writeln!(f, "  {line} | {}", printable(text))?;
            }
            let Ok(verdict) = result else { continue };
            if let Some(advice) = advice(verdict) {
                writeln!(f, "  {}", printable(&advice))?;
            }
            let assumed = printable(&assumptions(&verdict.assumed));
            writeln!(
                f,
                "  Puzzle {}{}{assumed}.",
                verdict.puzzle,
                if assumed.is_empty() { "" } else { "; " }
            )?;
        }
        if self.lists.len() > 1 {
            let [solved, unconfirmed] =
                [GradeGroup::Solved, GradeGroup::Unconfirmed].map(|group| self.count(group));
            writeln!(f, "{solved} of {} solved, {unconfirmed} unconfirmed", self.lists.len())?;
        }
        Ok(())
    }
}
