//! The pupil's table, as the page shows it. It holds no minimum until the prediction has been made.

use serde::Serialize;

use super::{DISKS, Discovery, Prediction, Row, minimum};

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DiscoveryTable {
    rows: Vec<DiscoveryRow>,
    /// The tower to play next, until every row is right.
    pub(super) next: Option<u8>,
    /// The tower whose moves the pupil is asked to predict.
    pub(super) asks_for: Option<u8>,
    explanation: Option<Explanation>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct DiscoveryRow {
    disks: u8,
    best: Option<u32>,
    is_right: bool,
    is_begun: bool,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Explanation {
    disks: u8,
    predicted: u32,
    minimum: u32,
    /// Of the tower with one disk fewer.
    smaller_minimum: u32,
}

impl DiscoveryTable {
    pub fn new(discovery: &Discovery) -> Self {
        let row = |(disks, row): (u8, &Row)| DiscoveryRow {
            disks,
            best: row.best,
            is_right: row.is_right(disks),
            is_begun: row.slot.has_progress(),
        };
        let explain = |Prediction { disks, moves }| Explanation {
            disks,
            predicted: moves,
            minimum: minimum(disks),
            smaller_minimum: minimum(disks - 1),
        };
        Self {
            rows: DISKS.zip(&discovery.rows).map(row).collect(),
            next: discovery.next_tower(),
            asks_for: discovery.asks_for(),
            explanation: discovery.prediction.map(explain),
        }
    }
}
