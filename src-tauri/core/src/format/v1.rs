//! The parts that version 1 stored differently from version 2. It is released, so these types never change.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::{modes::Part, random::Id};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Stored {
    Campaign(Run),
    DroppedCampaign(Run),
    Record(Record),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Record {
    Score(Score),
}

#[derive(Deserialize)]
pub(super) struct Run {
    id: Id,
    levels: Vec<Level>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Level {
    moves: u32,
    time_ms: u64,
    hinted: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Score {
    id: Id,
    finished_at: i64,
    order: i64,
    levels: Vec<Level>,
    name: String,
    /// How many times the name was changed.
    revision: u32,
}

impl Stored {
    pub fn in_version_2(self) -> Part {
        let run = |Run { id, levels }| json!({ "id": id, "levels": awarded(&levels) });
        Part::new(match self {
            Self::Campaign(campaign) => json!({ "campaign": run(campaign) }),
            Self::DroppedCampaign(campaign) => json!({ "droppedCampaign": run(campaign) }),
            Self::Record(Record::Score(Score { id, finished_at, order, levels, name, revision })) => {
                // This keeps the changes in order, and puts any that were made since after them.
                let named_at = if revision == 0 { 0 } else { finished_at.saturating_add(revision.into()) };
                json!({ "record": { "score": {
                    "id": id, "finishedAt": finished_at, "order": order, "levels": awarded(&levels),
                    "name": name, "namedAt": named_at,
                } } })
            }
        })
    }
}

/// Version 1 stored only the play. This is the scoring that it showed, whatever today's is.
fn awarded(levels: &[Level]) -> Vec<Value> {
    let award = |(number, &Level { moves, time_ms, hinted }): (u32, _)| {
        // A seventh level is refused once it is upgraded, and must not overflow before.
        let number = number.min(6);
        let minimum: u32 = (4 << number) - 1;
        let stars = match moves {
            _ if moves <= minimum && !hinted => 3,
            _ if moves <= (3 * minimum).div_ceil(2) => 2,
            _ => 1,
        };
        let bonus_gone_ms = 2_500 * u64::from(minimum);
        let bonus = (100 * bonus_gone_ms.saturating_sub(time_ms)).div_ceil(bonus_gone_ms);
        json!({
            "moves": moves, "timeMs": time_ms, "hinted": hinted,
            "stars": stars, "starScore": stars * 100 * number, "bonus": bonus,
        })
    };
    (1..).zip(levels).map(award).collect()
}
