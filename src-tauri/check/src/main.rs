//! `hanoi-check`: the game's checker for graders and scripts, with no window.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, IsTerminal, Write},
    process::ExitCode,
};

use hanoi_check::{Answers, DiskOrder, GradeGroup, Gradebook, Order};
use hanoi_puzzle::text::Separator;
use lexopt::{Arg, ValueExt};

const USAGE: &str = "\
Checks lists of Tower of Hanoi moves

Usage: hanoi-check [OPTION]... [FILE]...

  FILE           a list of moves; with none, or with -, standard input
  --puzzle CODE  the puzzle that was set, such as 1111 for four disks or 111-222 for three
                 to the middle peg; otherwise 111, or the one that a lone list names
  --pegs NAMES   the pegs from left to right, such as S,H,D, for lists with those names;
                 repeat it for other names
  --order source-first | target-first
                 which peg a line names first, where no arrow or English word shows it
  --disk-numbers smallest-first | largest-first | ignored
                 which disk has the lowest number
  --csv          print a table
  --json         print an array with an object for each list
  -V, --version  print the version
  -h, --help     print this

Exit status: 0 all solved, 1 a list is not solved, 2 a list is unconfirmed or unreadable,
3 the command failed.
";
const STANDARD_INPUT: &str = "-";
const FAILED: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Csv,
    Json,
}

enum Request {
    Check { gradebook: Box<Gradebook>, format: Option<Format>, files: Vec<OsString> },
    Version,
    Help,
}

fn read_arguments(mut parser: lexopt::Parser) -> Result<Request, lexopt::Error> {
    let (mut puzzle, mut format, mut files) = (None, None, Vec::new());
    let mut answers = Answers::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Short('V') | Arg::Long("version") => return Ok(Request::Version),
            Arg::Short('h') | Arg::Long("help") => return Ok(Request::Help),
            Arg::Long("puzzle") => {
                let code = parser.value()?.string()?;
                puzzle = Some(code.parse().map_err(|error| format!("that is not a puzzle code: {error}"))?);
            }
            Arg::Long("pegs") => {
                let names = parser.value()?.string()?;
                if names.trim().is_empty() {
                    return Err("--pegs needs the names of the pegs".into());
                }
                answers.pegs += &format!("{names};");
            }
            Arg::Long("order") => {
                answers.order = Some(match parser.value()?.string()?.as_str() {
                    "source-first" => Order::SourceFirst,
                    "target-first" => Order::TargetFirst,
                    _ => return Err("--order is source-first or target-first".into()),
                });
            }
            Arg::Long("disk-numbers") => {
                answers.disks = Some(match parser.value()?.string()?.as_str() {
                    "smallest-first" => DiskOrder::SmallestFirst,
                    "largest-first" => DiskOrder::LargestFirst,
                    "ignored" => DiskOrder::Ignored,
                    _ => return Err("--disk-numbers is smallest-first, largest-first or ignored".into()),
                });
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
    if files.is_empty() && io::stdin().is_terminal() {
        return Err("name a file, or pipe a list in".into());
    }
    if files.is_empty() {
        files.push(STANDARD_INPUT.into());
    }
    let gradebook = Gradebook::new(puzzle, answers, files.len()).map_err(|fault| fault.to_string())?;
    Ok(Request::Check { gradebook: Box::new(gradebook), format, files })
}

/// What to print, and the exit status.
fn answer(request: Request) -> io::Result<(String, u8)> {
    let (mut gradebook, format, files) = match request {
        Request::Check { gradebook, format, files } => (gradebook, format, files),
        Request::Version => return Ok((format!("hanoi-check {}\n", env!("CARGO_PKG_VERSION")), 0)),
        Request::Help => return Ok((USAGE.to_owned(), 0)),
    };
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
        GradeGroup::Unconfirmed | GradeGroup::Unreadable => 2,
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
