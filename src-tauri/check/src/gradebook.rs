//! A whole class's lists, checked against one puzzle.

use std::io::{self, Read};

use hanoi_puzzle::{Puzzle, Solver, text::Separator};
use serde::Serialize;

use super::{
    LARGEST_LIST_BYTES, ListFault, decode, examine, named_puzzle, parse_code,
    verdict::{Assumed, Finding, Instead, Mistake},
};

/// For a list that names no puzzle, where none was set.
const USUAL_DISKS: u8 = 3;

/// What became of a list. A later one is worse.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum GradeGroup {
    Solved,
    /// Wrong, unfinished, or a solution of another puzzle.
    NotSolved,
    /// It has no verdict.
    Unreadable,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "ListGrade"))]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Perfect,
    Solved,
    OtherPuzzle,
    Unfinished,
    Wrong,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Judged {
    pub grade: Grade,
    pub puzzle: String,
    pub pegs: u8,
    /// In the whole list, legal or not.
    pub moves: usize,
    pub minimum: u32,
    /// After the last legal move.
    pub moves_left: u32,
    pub mistake: Option<Mistake>,
    pub instead: Option<Instead>,
    pub counted_from: Option<u8>,
    pub assumed: Assumed,
    pub skipped_count: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GradedList {
    pub name: String,
    pub result: Result<Judged, ListFault>,
}

impl GradedList {
    pub fn group(&self) -> GradeGroup {
        match &self.result {
            Ok(Judged { grade: Grade::Perfect | Grade::Solved, .. }) => GradeGroup::Solved,
            Ok(_) => GradeGroup::NotSolved,
            Err(_) => GradeGroup::Unreadable,
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Class {
    lists: Vec<GradedList>,
    solved: usize,
    /// The file to export.
    csv: String,
}

/// Lists of moves with their verdicts. It prints as English text, a line or a few for each.
///
/// ```
/// use hanoi_check::{GradeGroup, Gradebook};
///
/// let mut gradebook = Gradebook::new(Some("11".parse()?));
/// gradebook.add("ada.txt", Ok("A -> B\nA -> C\nB -> C".as_bytes()));
/// assert_eq!(gradebook.worst(), GradeGroup::Solved);
/// # Ok::<(), hanoi_puzzle::CodeFault>(())
/// ```
#[derive(Debug)]
pub struct Gradebook {
    solver: Option<Solver>,
    pub(super) lists: Vec<GradedList>,
}

impl Gradebook {
    /// The most files that a host takes at once.
    pub const MOST_FILES: usize = 500;

    /// With no puzzle, each list is held to the one that it names, or else to the tower of three.
    pub fn new(puzzle: Option<Puzzle>) -> Self {
        Self { solver: puzzle.map(Solver::new), lists: Vec::new() }
    }

    /// For so many files, to be checked against the puzzle with this code.
    pub fn for_class(code: &str, files: usize) -> Result<Self, ListFault> {
        if files > Self::MOST_FILES {
            return Err(ListFault::TooManyFiles { files, most: Self::MOST_FILES });
        }
        Ok(Self::new(Some(parse_code(code)?)))
    }

    /// Reads and checks one more file. One that fails to open or read is entered as unreadable.
    pub fn add(&mut self, name: &str, file: io::Result<impl Read>) {
        let mut bytes = Vec::new();
        let result = file
            .and_then(|file| file.take(LARGEST_LIST_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| ListFault::NotOpened { cause: error.to_string() })
            .and_then(|_| self.judge(&decode(&bytes)?));
        self.lists.push(GradedList { name: name.to_owned(), result });
    }

    pub fn worst(&self) -> GradeGroup {
        self.lists.iter().map(GradedList::group).max().unwrap_or(GradeGroup::Solved)
    }

    /// The table for the screen and for export.
    pub fn into_class(self, separator: Separator) -> Class {
        // Without a byte order mark, Excel reads names in the system's old encoding.
        let csv = format!("\u{FEFF}{}", self.csv(separator));
        let solved = self.lists.iter().filter(|list| list.group() == GradeGroup::Solved).count();
        Class { lists: self.lists, solved, csv }
    }

    fn judge(&self, text: &str) -> Result<Judged, ListFault> {
        // A student's file cannot choose an easier puzzle than the one that was set.
        let solver = match &self.solver {
            Some(solver) => solver.clone(),
            None => Solver::new(named_puzzle(text)?.unwrap_or(Puzzle::tower(USUAL_DISKS))),
        };
        Ok(Judged::new(examine(&solver, text)?, &solver))
    }
}

impl Judged {
    fn new(finding: Finding, solver: &Solver) -> Self {
        let (puzzle, minimum) = (solver.puzzle(), solver.minimum());
        let grade = match &finding {
            Finding { is_solved: true, listed, .. } if *listed == minimum as usize => Grade::Perfect,
            Finding { is_solved: true, .. } => Grade::Solved,
            Finding { other_puzzle: Some(_), .. } => Grade::OtherPuzzle,
            Finding { mistake: Some(_), .. } => Grade::Wrong,
            _ => Grade::Unfinished,
        };
        Self {
            grade,
            puzzle: puzzle.to_string(),
            pegs: puzzle.pegs(),
            moves: finding.listed,
            minimum,
            moves_left: solver.moves_left(finding.position),
            instead: finding.instead(),
            mistake: finding.mistake.filter(|_| grade == Grade::Wrong),
            counted_from: finding.counted_from,
            assumed: finding.assumed,
            skipped_count: finding.skipped.len(),
        }
    }
}
