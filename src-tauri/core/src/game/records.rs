//! What the history amounts to: the shelf of towers, the other puzzles, and each round's part in its day.

use std::{collections::HashMap, sync::Arc};

use hanoi_puzzle::{Puzzle, PuzzleView};
use serde::Serialize;

use crate::{
    modes::{
        History, Kept, Origin, RoundRecord, RoundSummary, Target,
        daily::{self, Clear, DayId},
        free::{Average, FREE_DISKS, averages, is_usual_tower},
    },
    page::Page,
};

const ROUNDS_A_PAGE: usize = 20;
const PUZZLES_A_PAGE: usize = 8;
const CHARTED_ROUNDS: usize = 100;

/// The rounds that show a player's progress, oldest first.
fn own_rounds(history: &History) -> impl DoubleEndedIterator<Item = &RoundRecord> {
    history.rounds().map(Arc::as_ref).filter(|round| !round.marks.solve && !round.coached && round.counts())
}

#[derive(Debug, Clone, Copy)]
struct Tally<'a> {
    rounds: usize,
    latest: &'a RoundRecord,
}

/// For each puzzle that has been finished, the latest first.
fn tallies(history: &History) -> Vec<Tally<'_>> {
    let (mut tallies, mut places) = (Vec::new(), HashMap::new());
    for round in own_rounds(history).rev() {
        let place = *places.entry(round.puzzle).or_insert(tallies.len());
        match tallies.get_mut(place) {
            Some(Tally { rounds, .. }) => *rounds += 1,
            None => tallies.push(Tally { rounds: 1, latest: round }),
        }
    }
    tallies
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PuzzleRecord {
    puzzle: PuzzleView,
    /// The daily or the twist that it was last played as, if it was.
    day: Option<Origin>,
    /// What plays it again.
    target: Target,
    rounds: usize,
    best: Option<RoundSummary>,
    /// For a tower on the shelf: its fastest perfect round, in any mode.
    perfect: Option<RoundSummary>,
}

impl PuzzleRecord {
    fn new(puzzle: Puzzle, tally: Option<&Tally>, history: &History) -> Self {
        let perfect = history.perfect_towers(puzzle.disks()).filter(|round| round.puzzle == puzzle);
        let day = tally.and_then(|tally| tally.latest.day());
        Self {
            puzzle: PuzzleView::new(&puzzle),
            day: day.map(DayId::origin),
            target: day.map_or(Target::Free { code: Some(puzzle) }, DayId::target),
            rounds: tally.map_or(0, |tally| tally.rounds),
            best: history.best(&puzzle).map(RoundSummary::new),
            perfect: perfect.min_by_key(|round| round.standing()).map(RoundSummary::new),
        }
    }
}

/// Its size does not depend on the history's.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    /// Each size that free play offers.
    towers: Vec<PuzzleRecord>,
    chosen: PuzzleRecord,
    /// The chosen puzzle's.
    averages: Vec<Average>,
    /// Playing it would resume a round: its daily's, if it has one.
    is_begun: bool,
}

pub(super) fn overview(history: &History, kept: &Kept, chosen: Option<Puzzle>) -> Overview {
    let tallies = tallies(history);
    let tally = |puzzle| tallies.iter().find(|tally| tally.latest.puzzle == puzzle);
    let record = |puzzle| PuzzleRecord::new(puzzle, tally(puzzle), history);
    let latest_tower = tallies.iter().map(|tally| tally.latest.puzzle).find(is_usual_tower);
    let chosen = chosen.or(latest_tower).unwrap_or(Puzzle::tower(*FREE_DISKS.start()));
    Overview {
        is_begun: match tally(chosen).and_then(|tally| tally.latest.day()) {
            Some(id) => daily::is_begun(kept, history, id),
            None => kept.free.resumed(chosen).is_some(),
        },
        towers: FREE_DISKS.map(Puzzle::tower).map(record).collect(),
        chosen: record(chosen),
        averages: averages(&chosen, history),
    }
}

/// A daily or a step that was finished only once is left to the calendar or the Journey.
pub(super) fn other_puzzles(history: &History, page: usize) -> Page<PuzzleRecord> {
    let mut others = tallies(history);
    others.retain(|Tally { rounds, latest }| {
        !is_usual_tower(&latest.puzzle) && (*rounds > 1 || latest.origin == Origin::Free)
    });
    let record = |tally: &Tally| PuzzleRecord::new(tally.latest.puzzle, Some(tally), history);
    Page::of(others.iter(), others.len(), PUZZLES_A_PAGE, page, record)
}

pub(super) fn progress(history: &History, puzzle: Puzzle) -> Vec<RoundSummary> {
    let rounds = own_rounds(history).rev().filter(|round| round.puzzle == puzzle);
    let mut latest: Vec<_> = rounds.take(CHARTED_ROUNDS).map(RoundSummary::new).collect();
    latest.reverse();
    latest
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct HistoryEntry {
    #[serde(flatten)]
    round: RoundSummary,
    /// A round of a daily that was not its clear.
    practice: bool,
    /// The clear that this round made, where restarts make that more than the round's own figures.
    day_total: Option<Clear>,
}

pub(super) fn history_page(history: &History, page: usize) -> Page<HistoryEntry> {
    let entry = |round: &Arc<RoundRecord>| {
        let day = round.day().and_then(|id| daily::result(history, id));
        let clear = day.filter(|day| day.was_cleared_by(round)).and_then(|day| day.clear);
        HistoryEntry {
            round: RoundSummary::new(round),
            practice: round.day().is_some() && clear.is_none(),
            day_total: clear.filter(|clear| clear.includes_restarts(round)),
        }
    };
    Page::of(history.rounds().rev(), history.round_count(), ROUNDS_A_PAGE, page, entry)
}
