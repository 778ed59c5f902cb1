//! A whole class's lists, checked against one puzzle.

use std::io::{self, Read};

use hanoi_puzzle::{Puzzle, Solver, text::Separator};
use serde::Serialize;

use crate::{
    Answers, LARGEST_LIST_BYTES, ListFault, decode, examine, file_names, named_puzzle, parse_code,
    verdict::{Grade, Verdict},
};

/// Where no puzzle was set.
const USUAL_DISKS: u8 = 3;

/// What became of a list. Of several lists, the latest of these counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum GradeGroup {
    Solved,
    /// Wrong, unfinished, or a solution of another puzzle.
    NotSolved,
    Unconfirmed,
    /// It has no verdict.
    Unreadable,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GradedList {
    pub name: String,
    pub result: Result<Verdict, ListFault>,
}

impl GradedList {
    fn group(&self) -> GradeGroup {
        match self.result.as_ref().map(|verdict| verdict.grade) {
            Ok(Grade::Perfect | Grade::Solved) => GradeGroup::Solved,
            Ok(Grade::Unconfirmed) => GradeGroup::Unconfirmed,
            Ok(Grade::OtherPuzzle | Grade::Unfinished | Grade::Wrong) => GradeGroup::NotSolved,
            Err(_) => GradeGroup::Unreadable,
        }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Class {
    lists: Vec<GradedList>,
    solved: usize,
    unconfirmed: usize,
    /// The file to export.
    csv: String,
}

/// Lists of moves with their verdicts. It prints as English text, a line or a few for each.
///
/// ```
/// use hanoi_check::{Answers, GradeGroup, Gradebook};
///
/// let mut gradebook = Gradebook::new(Some("11".parse()?), Answers::default(), 1)?;
/// gradebook.add("ada.txt", Ok("A -> B\nA -> C\nB -> C".as_bytes()));
/// assert_eq!(gradebook.worst(), GradeGroup::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Gradebook {
    solver: Solver,
    /// A lone list may name its puzzle, if none was set. A student's file in a class may not.
    may_name_puzzle: bool,
    answers: Answers,
    pub(crate) lists: Vec<GradedList>,
}

impl Gradebook {
    pub const MOST_FILES: usize = 500;

    /// For so many files. With no puzzle, they are held to the tower of three.
    pub fn new(puzzle: Option<Puzzle>, answers: Answers, files: usize) -> Result<Self, ListFault> {
        if files > Self::MOST_FILES {
            return Err(ListFault::TooManyFiles { most: Self::MOST_FILES });
        }
        let may_name_puzzle = puzzle.is_none() && files == 1;
        let puzzle = puzzle.unwrap_or(Puzzle::tower(USUAL_DISKS));
        answers.peg_names(puzzle.pegs())?;
        Ok(Self { solver: Solver::new(puzzle), may_name_puzzle, answers, lists: Vec::new() })
    }

    pub fn for_class(code: &str, answers: Answers, files: usize) -> Result<Self, ListFault> {
        Self::new(Some(parse_code(code)?), answers, files)
    }

    /// Reads and checks one more file. One that fails to open or read is entered as unreadable.
    pub fn add(&mut self, path: &str, file: io::Result<impl Read>) {
        let mut bytes = Vec::new();
        let result = file
            .and_then(|file| file.take(LARGEST_LIST_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| ListFault::NotOpened { cause: error.to_string() })
            .and_then(|_| self.judge(&decode(&bytes)?));
        self.lists.push(GradedList { name: path.to_owned(), result });
    }

    pub fn worst(&self) -> GradeGroup {
        self.lists.iter().map(GradedList::group).max().unwrap_or(GradeGroup::Solved)
    }

    pub(crate) fn count(&self, group: GradeGroup) -> usize {
        self.lists.iter().filter(|list| list.group() == group).count()
    }

    /// The table for the screen and for export, with each path cut down to a name.
    pub fn into_class(mut self, separator: Separator) -> Class {
        let paths: Vec<&str> = self.lists.iter().map(|list| list.name.as_str()).collect();
        let names = file_names::distinct(&paths);
        self.lists.iter_mut().zip(names).for_each(|(list, name)| list.name = name);
        Class {
            solved: self.count(GradeGroup::Solved),
            unconfirmed: self.count(GradeGroup::Unconfirmed),
            // Without a byte order mark, Excel reads names in the system's old encoding.
            csv: format!("\u{FEFF}{}", self.csv(separator)),
            lists: self.lists,
        }
    }

    fn judge(&self, text: &str) -> Result<Verdict, ListFault> {
        let named = if self.may_name_puzzle { named_puzzle(text)?.map(Solver::new) } else { None };
        Ok(examine(named.as_ref().unwrap_or(&self.solver), &self.answers, text)?.0)
    }
}
