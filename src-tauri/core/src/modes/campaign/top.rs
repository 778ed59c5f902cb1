//! The Top 5, which is the whole device's.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{ScoreRecord, scores, scoring};
use crate::{
    modes::{History, PlayerView, name},
    now::is_date,
    random::Id,
};

const TOP_SCORES: usize = 5;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TopScore {
    id: Id,
    name: String,
    score: u32,
    stars: u8,
    finished_at: i64,
    order: i64,
}

impl TopScore {
    fn new(record: &ScoreRecord) -> Self {
        Self {
            id: record.id,
            name: record.name.clone(),
            score: scoring::total(&record.awards),
            stars: record.awards.iter().map(|award| award.stars).sum(),
            finished_at: record.finished_at,
            order: record.order,
        }
    }

    pub fn is_valid(&self) -> bool {
        name::is_valid(&self.name) && is_date(self.finished_at)
    }

    /// Lower is better; of two equal scores, the earlier.
    fn standing(&self) -> impl Ord + use<> {
        (Reverse(self.score), self.order, self.id)
    }
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ScoreView {
    #[serde(flatten)]
    pub score: TopScore,
    /// Whose it is, unless it is the current player's.
    pub owner: Option<PlayerView>,
}

/// The current player's alone.
pub(crate) fn own_top(history: &History) -> Vec<TopScore> {
    best_of(own_scores(history)).into_iter().map(|view| view.score).collect()
}

pub(super) fn device_top(history: &History) -> Vec<ScoreView> {
    best_of(own_scores(history).chain(history.scores_of_others.iter().cloned()))
}

fn own_scores(history: &History) -> impl Iterator<Item = ScoreView> {
    scores(history).map(|record| ScoreView { score: TopScore::new(record), owner: None })
}

/// Two players who imported one file both have its scores. Each is listed once, as it came first.
fn best_of(scores: impl Iterator<Item = ScoreView>) -> Vec<ScoreView> {
    let mut top: Vec<ScoreView> = Vec::new();
    for view in scores {
        if top.iter().all(|listed| listed.score.id != view.score.id) {
            top.insert(top.partition_point(|listed| listed.score.standing() < view.score.standing()), view);
            top.truncate(TOP_SCORES);
        }
    }
    top
}
