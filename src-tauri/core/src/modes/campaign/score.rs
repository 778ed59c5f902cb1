//! Finished campaigns, and the names that players put to them.

use std::sync::Arc;

use serde::Serialize;
use unicode_segmentation::UnicodeSegmentation;

use crate::{
    modes::{Key, Ledger, Origin, Record, Turn},
    now::is_date,
    random::Id,
    scoring::{self, Award, LEVELS, Level, LevelPlay},
};

const LONGEST_NAME: usize = 20;
/// One character as people count them can be any number of code points; the longest emoji take 35 bytes.
const LONGEST_NAME_BYTES: usize = LONGEST_NAME * 40;

#[derive(Debug, Clone)]
pub(crate) struct ScoreRecord {
    pub id: Id,
    pub finished_at: i64,
    /// As for a round: it settles ties.
    pub order: i64,
    pub awards: Vec<Award>,
    pub name: String,
    /// Counts changes of name, so that the later one wins.
    pub revision: u32,
}

impl ScoreRecord {
    pub fn is_valid(&self) -> bool {
        self.awards.len() == usize::from(LEVELS)
            && scoring::are_possible(&self.awards)
            && check_name(&self.name).is_ok()
            && is_date(self.finished_at)
    }
}

pub(super) fn scores(ledger: &dyn Ledger) -> impl Iterator<Item = &ScoreRecord> {
    ledger.range(Key::Score(Id::FIRST)..=Key::Score(Id::LAST)).filter_map(|record| match record {
        Record::Score(score) => Some(score.as_ref()),
        _ => None,
    })
}

/// For each level, over every time it was won.
pub(crate) fn best_stars(ledger: &dyn Ledger) -> Vec<u8> {
    let mut stars = vec![0; LEVELS.into()];
    for record in ledger.range(Key::Round(Id::FIRST)..=Key::Round(Id::LAST)) {
        if let Record::Round(round) = record
            && let Origin::Level(number) = round.origin
            && let Some(best) = stars.get_mut(usize::from(number) - 1)
        {
            let play = LevelPlay { moves: round.moves, time_ms: round.time_ms, hinted: round.marks.hint };
            *best = Level::new(number).award(play).stars.max(*best);
        }
    }
    stars
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub(crate) enum NameFault {
    TooLong { most: usize },
    ControlCharacter,
}

pub(crate) fn check_name(name: &str) -> Result<(), NameFault> {
    if name.len() > LONGEST_NAME_BYTES || name.graphemes(true).count() > LONGEST_NAME {
        Err(NameFault::TooLong { most: LONGEST_NAME })
    } else if name.chars().any(char::is_control) {
        Err(NameFault::ControlCharacter)
    } else {
        Ok(())
    }
}

pub(crate) fn name_score(id: &str, name: &str, turn: &mut Turn) -> Result<(), NameFault> {
    let name = name.trim();
    check_name(name)?;
    if let Some(Record::Score(score)) = id.parse().ok().and_then(|id| turn.ledger.get(Key::Score(id)))
        && score.name != name
    {
        let revision = score.revision.saturating_add(1);
        let named = ScoreRecord { name: name.to_owned(), revision, ..ScoreRecord::clone(score) };
        turn.ledger.enter(Record::Score(Arc::new(named)));
        name.clone_into(&mut turn.shelf.campaign.name);
    }
    Ok(())
}
