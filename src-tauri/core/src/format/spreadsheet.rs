//! The history as CSV. No cell holds a player's text, or anything a spreadsheet would reinterpret.

use std::{collections::HashMap, io, iter::once, sync::Arc};

use hanoi_puzzle::{Solver, text::Separator};
use time::{UtcDateTime, format_description::well_known::Rfc3339};

use super::Pieces;
use crate::{
    modes::{Origin, RoundRecord},
    round::{EntryKind, Observation, Track},
};

const ROUND_COLUMNS: [&str; 16] = [
    "round",
    "finished_utc",
    "mode",
    "level",
    "daily",
    "puzzle",
    "disks",
    "pegs",
    "moves",
    "minimum",
    "milliseconds",
    "hints",
    "hint_mark",
    "solve_mark",
    "planning_milliseconds",
    "refused_drops",
];
const STEP_COLUMNS: [&str; 8] =
    ["round", "step", "kind", "disk", "from_peg", "to_peg", "milliseconds", "moves_left"];

/// A puzzle that is played again needs no second search, but a solver's table can take megabytes.
const SOLVERS_KEPT: usize = 16;

/// The prefix keeps an id such as `12e4…` from being read as a number.
fn label(round: &RoundRecord) -> String {
    format!("round_{}", round.id)
}

/// To the second.
fn timestamp(utc_ms: i64) -> io::Result<String> {
    let at = UtcDateTime::from_unix_timestamp(utc_ms / 1_000).map_err(io::Error::other)?;
    at.format(&Rfc3339).map_err(io::Error::other)
}

type Writer = csv::Writer<Vec<u8>>;

fn piece(separator: Separator, write: impl FnOnce(&mut Writer) -> csv::Result<()>) -> io::Result<Vec<u8>> {
    let mut writer = separator.writer().from_writer(Vec::new());
    write(&mut writer)?;
    writer.into_inner().map_err(csv::IntoInnerError::into_error)
}

fn table(
    columns: &[&str],
    rounds: Vec<Arc<RoundRecord>>,
    separator: Separator,
    mut write_rows: impl FnMut(&mut Writer, &RoundRecord) -> csv::Result<()> + Send + 'static,
) -> Pieces {
    let header = piece(separator, |writer| writer.write_record(columns));
    let rows = rounds.into_iter().map(move |round| piece(separator, |writer| write_rows(writer, &round)));
    Pieces::new(once(header).chain(rows))
}

pub(crate) fn rounds(rounds: Vec<Arc<RoundRecord>>, separator: Separator) -> Pieces {
    table(&ROUND_COLUMNS, rounds, separator, |writer, round| {
        let (mode, level, daily) = match round.origin {
            Origin::Free => ("free", None, None),
            Origin::Level(level) => ("campaign", Some(level), None),
            Origin::Daily(daily) => ("daily", None, Some(daily)),
            Origin::Twist(daily) => ("twist", None, Some(daily)),
            Origin::Step(_) => ("journey", None, None),
            Origin::Discover => ("discover", None, None),
        };
        let (puzzle, marks, observed) = (round.puzzle, round.marks, round.observed);
        writer.serialize((
            (label(round), timestamp(round.finished_at)?, mode, level, daily),
            (puzzle.lettered(), puzzle.disks(), puzzle.pegs()),
            (
                round.moves,
                round.minimum,
                round.time_ms,
                round.hints,
                u8::from(marks.hint),
                u8::from(marks.solve),
            ),
            (observed.and_then(Observation::planning_ms), observed.map(|seen| seen.refused_drops)),
        ))
    })
}

/// Slow: each custom puzzle takes a search.
pub(crate) fn steps(rounds: Vec<Arc<RoundRecord>>, separator: Separator) -> Pieces {
    let mut solvers = HashMap::new();
    table(&STEP_COLUMNS, rounds, separator, move |writer, round| {
        let Some(log) = &round.steps else { return Ok(()) };
        if solvers.len() == SOLVERS_KEPT && !solvers.contains_key(&round.puzzle) {
            solvers.clear();
        }
        let solver = solvers.entry(round.puzzle).or_insert_with(|| Solver::new(round.puzzle));
        let (label, mut track) = (label(round), Track::new(round.puzzle.start()));
        for (number, step) in (1_u32..).zip(log.entries()) {
            let kind = match step.kind {
                EntryKind::Move { .. } => "move",
                EntryKind::Solve { .. } => "solve",
                EntryKind::Undo => "undo",
                EntryKind::Redo => "redo",
                EntryKind::Hint => "hint",
            };
            let made = track.take(&round.puzzle, step.kind).ok().flatten();
            // A hint moves nothing: its row gives the move that it showed.
            let shown = made.or_else(|| solver.best_move(track.position).map(|(best, _)| best));
            let (disk, from, to) = shown.map(|shown| (shown.disk, shown.from, shown.to)).unwrap_or_default();
            writer.serialize((
                &label,
                number,
                kind,
                disk,
                from,
                to,
                step.at_ms,
                solver.moves_left(track.position),
            ))?;
        }
        Ok(())
    })
}
