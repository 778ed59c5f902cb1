//! How the campaign is saved and merged.

use serde::{Deserialize, Serialize};

use super::{Campaign, Run, scoring::Award};
use crate::{
    modes::{Joining, Keeper, Part, Purpose, Slot, Target, Unread},
    random::Id,
    round::Round,
};

/// A run is stored apart from its round, so that a damaged round costs no level.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored<R = Round> {
    Campaign(Levels),
    CampaignRound(R),
    DroppedCampaign(Levels),
    DroppedCampaignRound(R),
}

#[derive(Serialize, Deserialize)]
struct Levels {
    id: Id,
    levels: Vec<Award>,
}

impl Levels {
    fn of(run: &Run) -> Self {
        Self { id: run.id, levels: run.awards.clone() }
    }

    /// At the start of its next level.
    fn run(&self) -> Run {
        Run::new(self.id, self.levels.clone(), self.id)
    }
}

/// Gives a run its round, and tells whether the two agree. If not, the level begins afresh.
fn pair(run: &mut Option<Run>, round: Option<Round>) -> bool {
    let agree = run.as_ref().map(|run| run.round.puzzle()) == round.as_ref().map(Round::puzzle);
    if let (true, Some(run), Some(round)) = (agree, run, round) {
        run.round = round;
    }
    agree
}

impl Keeper for Campaign {
    fn store(&self, purpose: Purpose) -> Vec<Part> {
        let mut stored = Vec::new();
        if let Some(run) = &self.slot.current {
            stored.extend([Stored::Campaign(Levels::of(run)), Stored::CampaignRound(&run.round)]);
        }
        if let (Some(run), Purpose::Save) = (&self.slot.dropped, purpose) {
            stored
                .extend([Stored::DroppedCampaign(Levels::of(run)), Stored::DroppedCampaignRound(&run.round)]);
        }
        stored.iter().map(Part::new).collect()
    }

    fn check(&self, part: &Part) -> Result<(), Unread> {
        part.check(|stored: &Stored| match stored {
            Stored::Campaign(levels) | Stored::DroppedCampaign(levels) => levels.run().is_valid(),
            Stored::CampaignRound(round) | Stored::DroppedCampaignRound(round) => !round.marks().solve,
        })
    }

    fn restore(&mut self, parts: &[Part]) -> bool {
        let (mut rounds, runs) = (Slot::default(), &mut self.slot);
        for stored in Part::read_all::<Stored>(parts) {
            match stored {
                Stored::Campaign(levels) => _ = runs.current.get_or_insert(levels.run()),
                Stored::DroppedCampaign(levels) => _ = runs.dropped.get_or_insert(levels.run()),
                Stored::CampaignRound(round) => _ = rounds.current.get_or_insert(round),
                Stored::DroppedCampaignRound(round) => _ = rounds.dropped.get_or_insert(round),
            }
        }
        [pair(&mut runs.current, rounds.current), pair(&mut runs.dropped, rounds.dropped)] == [true; 2]
    }

    fn join(&mut self, joining: &mut Joining) {
        let theirs = &joining.offer.kept.campaign;
        joining.drop_finished(&mut self.slot);
        joining.join(&mut self.slot, &theirs.slot, Target::Campaign);
    }
}
