//! Finished campaigns, and the names that players put to them.

use std::{cmp::Reverse, sync::Arc};

use serde::{Deserialize, Serialize};

use super::scoring::{self, Award, LEVELS};
use crate::{
    modes::{Event, History, Key, Origin, Record, Turn, name},
    now::is_date,
    random::Id,
};

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ScoreRecord {
    pub id: Id,
    pub finished_at: i64,
    /// As for a round: it settles ties.
    pub order: i64,
    #[serde(rename = "levels")]
    pub awards: Vec<Award>,
    pub name: String,
    /// When the player last set the name, raised above the time before; 0 if they never did.
    #[serde(alias = "revision")]
    pub named_at: i64,
}

impl ScoreRecord {
    pub fn is_valid(&self) -> bool {
        self.awards.len() == usize::from(LEVELS)
            && scoring::are_possible(&self.awards)
            && name::is_valid(&self.name)
            && is_date(self.finished_at)
    }

    /// One campaign can be finished on two devices: the higher score stands, under the name set last.
    pub fn joined(&self, other: &Self) -> Option<Self> {
        let standing = |score: &Self| (scoring::total(&score.awards), Reverse(score.order));
        let is_higher = standing(other) > standing(self);
        let is_named_later = (other.named_at, &other.name) > (self.named_at, &self.name);
        let (played, named) =
            (if is_higher { other } else { self }, if is_named_later { other } else { self });
        (is_higher || is_named_later).then(|| Self {
            name: named.name.clone(),
            named_at: named.named_at,
            ..played.clone()
        })
    }
}

pub(crate) fn scores(history: &History) -> impl Iterator<Item = &ScoreRecord> {
    history.range(Key::Score(Id::FIRST)..=Key::Score(Id::LAST)).filter_map(|record| match record {
        Record::Score(score) => Some(score.as_ref()),
        _ => None,
    })
}

/// For each level, over every time it was won.
pub(crate) fn best_stars(history: &History) -> Vec<u8> {
    let mut stars = vec![0; LEVELS.into()];
    for round in history.rounds() {
        if let Origin::Level(number) = round.origin
            && let Some(best) = stars.get_mut(usize::from(number) - 1)
        {
            *best = round.stars().max(*best);
        }
    }
    stars
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum CampaignAction {
    NameScore {
        id: Id,
        name: String,
    },
    /// For the next score, and for challenges.
    RememberName {
        name: String,
    },
}

impl CampaignAction {
    pub(crate) fn apply(self, turn: &mut Turn, events: &mut Vec<Event>) {
        match self {
            Self::NameScore { id, name } => name_score(id, &name::accept(&name, events), turn),
            Self::RememberName { name } => turn.kept.profile.remember(&name::accept(&name, events)),
        }
    }
}

fn name_score(id: Id, name: &str, turn: &mut Turn) {
    if let Some(Record::Score(score)) = turn.history.get(Key::Score(id))
        && score.name != name
    {
        let named_at = turn.now.date_after(score.named_at);
        let named = ScoreRecord { name: name.to_owned(), named_at, ..ScoreRecord::clone(score) };
        turn.history.add(Record::Score(Arc::new(named)));
        turn.kept.profile.remember(name);
    }
}

/// Gives the player's new name to the scores that took their `former` one. A score from before `since_ms` may be
/// anyone's, from when the device had one save.
pub(crate) fn follow_rename(former: &str, since_ms: i64, turn: &mut Turn) {
    let name = turn.kept.profile.name.clone();
    let own = scores(turn.history).filter(|score| score.name == former && score.finished_at >= since_ms);
    for id in own.map(|score| score.id).collect::<Vec<_>>() {
        name_score(id, &name, turn);
    }
}
