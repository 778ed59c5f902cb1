//! `hanoi-check`: the game's checker for graders and scripts, with no window.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use hanoi_check::{GradeGroup, Gradebook};
use hanoi_puzzle::{Puzzle, text::Separator};
use lexopt::{Arg, ValueExt};

const USAGE: &str = "\
Checks lists of Tower of Hanoi moves

Usage: hanoi-check [--puzzle CODE] [--csv | --json] [FILE]...

  FILE           a list of moves; with none, or with -, standard input
  --puzzle CODE  the puzzle that was set, such as 1111 for four disks or 111-222 for
                 three to the middle peg; otherwise the one that a list names, or 111
  --csv          print a table
  --json         print an array with an object for each list
  -V, --version  print the version
  -h, --help     print this

Exit status: 0 all solved, 1 a list is not solved, 2 a list is unreadable, 3 the command failed.
";
const STANDARD_INPUT: &str = "-";
const FAILED: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Csv,
    Json,
}

enum Request {
    Check { puzzle: Option<Puzzle>, format: Option<Format>, files: Vec<OsString> },
    Version,
    Help,
}

fn read_arguments(mut parser: lexopt::Parser) -> Result<Request, lexopt::Error> {
    let (mut puzzle, mut format, mut files) = (None, None, Vec::new());
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Short('V') | Arg::Long("version") => return Ok(Request::Version),
            Arg::Short('h') | Arg::Long("help") => return Ok(Request::Help),
            Arg::Long("puzzle") => {
                let code = parser.value()?.string()?;
                puzzle = Some(code.parse().map_err(|error| format!("that is not a puzzle code: {error}"))?);
            }
            Arg::Long(name @ ("csv" | "json")) => {
                let chosen = if name == "csv" { Format::Csv } else { Format::Json };
                if *format.get_or_insert(chosen) != chosen {
                    return Err("choose one of --csv and --json".into());
                }
            }
            Arg::Value(file) => files.push(file),
            other => return Err(other.unexpected()),
        }
    }
    if files.len() > Gradebook::MOST_FILES {
        return Err(format!("{} files are over the limit of {}", files.len(), Gradebook::MOST_FILES).into());
    }
    if files.is_empty() && io::stdin().is_terminal() {
        return Err("name a file, or pipe a list in".into());
    }
    if files.is_empty() {
        files.push(STANDARD_INPUT.into());
    }
    Ok(Request::Check { puzzle, format, files })
}

/// What to print, and the exit status.
fn answer(request: Request) -> io::Result<(String, u8)> {
    let (puzzle, format, files) = match request {
        Request::Check { puzzle, format, files } => (puzzle, format, files),
        Request::Version => return Ok((format!("hanoi-check {}\n", env!("CARGO_PKG_VERSION")), 0)),
        Request::Help => return Ok((USAGE.to_owned(), 0)),
    };
    let mut gradebook = Gradebook::new(puzzle);
    for file in files {
        if file == STANDARD_INPUT {
            gradebook.add("stdin", Ok(io::stdin()));
        } else {
            gradebook.add(&file.to_string_lossy(), File::open(&file));
        }
    }
    let text = match format {
        None => gradebook.to_string(),
        Some(Format::Csv) => gradebook.csv(Separator::Comma),
        Some(Format::Json) => serde_json::to_string_pretty(&gradebook)? + "\n",
    };
    let status = match gradebook.worst() {
        GradeGroup::Solved => 0,
        GradeGroup::NotSolved => 1,
        GradeGroup::Unreadable => 2,
    };
    Ok((text, status))
}

fn run() -> Result<u8, String> {
    let request =
        read_arguments(lexopt::Parser::from_env()).map_err(|error| format!("{error}. Try --help."))?;
    let (text, status) = answer(request).map_err(|error| error.to_string())?;
    match io::stdout().write_all(text.as_bytes()) {
        // A reader such as `head` may leave early.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.to_string()),
        _ => Ok(status),
    }
}

fn main() -> ExitCode {
    ExitCode::from(run().unwrap_or_else(|message| {
        eprintln!("hanoi-check: {message}");
        FAILED
    }))
}
