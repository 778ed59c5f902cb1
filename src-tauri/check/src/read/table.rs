//! A table whose header says which column is which, as a spreadsheet or the game's own export has.
//! Its rows are put into sentences, line for line, which are then read like any others.

use std::fmt::Write;

use csv::StringRecord;
use hanoi_puzzle::text::fold;

use super::{
    lines::numbered,
    words::{Cue, cue, place, role},
};
use crate::{MOST_MOVES, fault::ListFault};

/// A title or two may stand above the header.
const LINES_SEARCHED: usize = 10;
const LONGEST_ROW: usize = 1_000;
/// Hints and undone moves have rows too.
const MOST_ROWS: usize = 2 * MOST_MOVES;
/// Stands for a line that is no row. No sentence resembles it.
const NO_ROW: &str = "remark";

struct Header {
    line: usize,
    separator: u8,
    width: usize,
    /// The word that heads the source column. Where it recurs below, the header was a move itself.
    source: String,
    from: usize,
    to: usize,
    disk: Option<usize>,
    /// These two are the game's own.
    kind: Option<usize>,
    round: Option<usize>,
}

/// Each line's cells, with its number.
fn records<'a>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    separator: u8,
) -> impl Iterator<Item = (usize, StringRecord)> {
    // The reader's own count of lines goes wrong after blank ones, so each brings its number along.
    let mut table = String::new();
    for (number, line) in lines {
        let line = &line[..line.floor_char_boundary(LONGEST_ROW)];
        let _ = writeln!(table, "{number}{}{line}", char::from(separator));
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator).has_headers(false).flexible(true).trim(csv::Trim::All);
    let records = reader.from_reader(std::io::Cursor::new(table)).into_records().flatten();
    records.filter_map(|record| Some((record.get(0)?.parse().ok()?, record.iter().skip(1).collect())))
}

/// Where the decimal mark is a comma, a column of numbers is often saved as `3,0`.
fn whole(cell: &str) -> &str {
    cell.strip_suffix(",0").unwrap_or(cell)
}

fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphabetic()).map(|word| word.chars().map(fold).collect()).collect()
}

impl Header {
    fn read(line: usize, text: &str) -> Option<Self> {
        let says_from = |word: &str| role(word) == Some(Cue::From);
        let says_to = |word: &str| role(word) == Some(Cue::To);
        if text.len() > LONGEST_ROW
            || text.contains(char::is_numeric)
            || !words(text).iter().any(|word| says_from(word))
        {
            return None;
        }
        let separator = b";\t,|".iter().copied().find(|separator| text.as_bytes().contains(separator))?;
        let (_, cells) = records([(line, text)].into_iter(), separator).next()?;
        let only = |says: &dyn Fn(&str) -> bool| {
            let mut columns =
                (0..cells.len()).filter(|&column| words(&cells[column]).iter().any(|word| says(word)));
            columns.next().filter(|_| columns.next().is_none())
        };
        let (from, to) = (only(&says_from)?, only(&says_to)?);
        let disk = only(&|word| cue(word) == Some(Cue::Disk));
        let kind = only(&|word| word == "kind");
        let round = only(&|word| word == "round").filter(|_| kind.is_some());
        // `source->spare, spare->target` are moves.
        let has_pegs = |cell: &str| words(cell).iter().filter(|word| place(word).is_some()).count() > 1;
        let (width, source) = (cells.len(), words(&cells[from]).into_iter().find(|word| says_from(word))?);
        let header = Self { line, separator, width, source, from, to, disk, kind, round };
        (from != to && !cells.iter().any(has_pegs)).then_some(header)
    }

    /// `None` unless the lines below are rows. Under `source, target` may come more moves.
    fn sentences(&self, source: &str) -> Option<Result<Vec<(usize, String)>, ListFault>> {
        let (mut sentences, mut rows, mut first_round) = (Vec::new(), 0, None);
        let lines = filled(source).filter(|&(line, _)| line != self.line).take(MOST_ROWS + 1);
        for (index, (line, cells)) in records(lines, self.separator).enumerate() {
            let cell =
                |column: Option<usize>| whole(column.and_then(|column| cells.get(column)).unwrap_or(""));
            let pegs = [self.from, self.to].map(|column| cell(Some(column)));
            let is_row = cells.len() == self.width && !pegs.contains(&"");
            // A row that lost a cell is a broken move, and a total is not.
            let is_broken = cells.len() > 1 && pegs.iter().any(|peg| peg.len() == 1);
            if pegs.iter().any(|peg| words(peg).contains(&self.source)) {
                return None;
            }
            if line < self.line || !(is_row || is_broken) {
                sentences.push((line, NO_ROW.to_owned()));
                continue;
            }
            if index == MOST_ROWS {
                return Some(Err(ListFault::TooManyMoves { most: MOST_MOVES }));
            }
            if first_round.get_or_insert_with(|| cell(self.round).to_owned()) != cell(self.round) {
                return Some(Err(ListFault::ManyRounds { line }));
            }
            rows += usize::from(is_row);
            match cell(self.kind) {
                "hint" => {}
                "undo" => drop(sentences.pop()),
                _ => sentences
                    .push((line, format!("disk {} from {} to {}", cell(self.disk), pegs[0], pegs[1]))),
            }
        }
        (rows > 0 && 2 * rows >= sentences.len()).then_some(Ok(sentences))
    }
}

fn filled(source: &str) -> impl Iterator<Item = (usize, &str)> {
    numbered(source).filter(|(_, line)| line.contains(char::is_alphanumeric))
}

/// Each sentence with the line of its row. `None` if the text is no such table.
pub(super) fn as_sentences(source: &str) -> Option<Result<Vec<(usize, String)>, ListFault>> {
    filled(source).take(LINES_SEARCHED).find_map(|(line, text)| Header::read(line, text)?.sentences(source))
}
