use hanoi_puzzle::CodeFault;
use serde::Serialize;

/// Why a list has no verdict. Its English never quotes the list, so that it is safe in a spreadsheet.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ListFault {
    #[error("it is over the limit of {most_mib} MiB")]
    TooLarge { most_mib: usize },
    #[error("it is over the limit of {most} moves")]
    TooManyMoves { most: usize },
    #[error("it has more words and marks than a list of {most} moves would")]
    TooWordy { most: usize },
    #[error("the files are over the limit of {most}")]
    TooManyFiles { most: usize },
    /// With the last line that was tried, if any.
    #[error("no moves were found")]
    NoMoves { text: Option<String> },
    #[error("line {line} is not a move")]
    Unreadable { line: usize, text: String },
    #[error("the puzzle that it names is not a puzzle code")]
    Puzzle { fault: CodeFault },
    #[error("the pegs need {pegs} different names, with commas between them")]
    PegNames { pegs: u8 },
    #[error("the sets of peg names are over the limit of {most}")]
    TooManyPegNames { most: usize },
    #[error("it is not text in UTF-8, or in UTF-16 with a byte order mark")]
    NotText,
    #[error("line {line} does not clearly give a source peg and a target peg")]
    UnclearPegs { line: usize, text: String },
    #[error("line {line} could be a move or a remark, and the verdict depends on which")]
    MoveOrRemark { line: usize, text: String },
    #[error("the names on line {line} and the rest do not make up {pegs} pegs")]
    UnclearNames { line: usize, text: String, pegs: u8 },
    #[error("the position on line {line} is not one move from the one before")]
    NotOneMove { line: usize, text: String },
    #[error("a second round begins on line {line}")]
    ManyRounds { line: usize },
    #[error("it moves a tower of more than {most} disks")]
    TooManyDisks { most: u8 },
    #[error("it could not be opened: {cause}")]
    NotOpened { cause: String },
}

impl ListFault {
    /// The line to look at and its start, if there is one.
    pub fn quoted(&self) -> Option<(usize, &str)> {
        match self {
            Self::Unreadable { line, text }
            | Self::UnclearPegs { line, text }
            | Self::MoveOrRemark { line, text }
            | Self::UnclearNames { line, text, .. }
            | Self::NotOneMove { line, text } => Some((*line, text)),
            _ => None,
        }
    }

    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::ManyRounds { line } => Some(line),
            _ => self.quoted().map(|(line, _)| line),
        }
    }
}
