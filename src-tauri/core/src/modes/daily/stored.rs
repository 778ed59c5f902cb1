//! How the daily that was opened last is saved. An export holds it as a record, like the others.

use serde::{Deserialize, Serialize};

use super::{Daily, join};
use crate::modes::{Joining, Keeper, Part, Purpose, Unread};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored<D = Daily> {
    OpenDaily(D),
}

impl Keeper for Option<Daily> {
    fn store(&self, purpose: Purpose) -> Vec<Part> {
        self.iter().filter(|_| purpose == Purpose::Save).map(Stored::OpenDaily).map(Part::new).collect()
    }

    fn check(&self, part: &Part) -> Result<(), Unread> {
        part.check(|Stored::OpenDaily(daily): &Stored| daily.is_valid())
    }

    fn restore(&mut self, parts: &[Part]) -> bool {
        *self = Part::read_all(parts).next().map(|Stored::OpenDaily(daily)| daily);
        true
    }

    fn join(&mut self, joining: &mut Joining) {
        join::join(self, joining);
    }
}
