//! How the campaign is saved and merged.

use serde::{Deserialize, Serialize};

use super::{Campaign, Run, score::scores, scoring::Award};
use crate::{
    modes::{History, Joining, Keeper, Offer, Part, Purpose, Record, Slot, Target, Unread, name},
    random::Id,
    round::Round,
};

/// A run is stored apart from its round, so that a damaged round costs no level.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored<R = Round> {
    Profile { name: String },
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
        let mut stored = vec![Stored::Profile { name: self.name.clone() }];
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
            Stored::Profile { name } => name::is_valid(name),
            Stored::Campaign(levels) | Stored::DroppedCampaign(levels) => levels.run().is_valid(),
            Stored::CampaignRound(round) | Stored::DroppedCampaignRound(round) => !round.marks().solve,
        })
    }

    fn restore(&mut self, parts: &[Part]) -> bool {
        let (mut first_name, mut rounds, runs) = (None, Slot::default(), &mut self.slot);
        for stored in Part::read_all::<Stored>(parts) {
            match stored {
                Stored::Profile { name } => _ = first_name.get_or_insert(name),
                Stored::Campaign(levels) => _ = runs.current.get_or_insert(levels.run()),
                Stored::DroppedCampaign(levels) => _ = runs.dropped.get_or_insert(levels.run()),
                Stored::CampaignRound(round) => _ = rounds.current.get_or_insert(round),
                Stored::DroppedCampaignRound(round) => _ = rounds.dropped.get_or_insert(round),
            }
        }
        let checks = [
            pair(&mut runs.current, rounds.current),
            pair(&mut runs.dropped, rounds.dropped),
            first_name.is_some(),
        ];
        self.name = first_name.unwrap_or_default();
        checks == [true; 3]
    }

    fn join(&mut self, joining: &mut Joining) {
        let theirs = &joining.offer.kept.campaign;
        joining.drop_finished(&mut self.slot);
        joining.join(&mut self.slot, &theirs.slot, Target::Campaign);
        if takes_name(joining.offer, &self.name, joining.history) {
            self.name.clone_from(joining.summary.name.insert(theirs.name.clone()));
        }
    }
}

/// The remembered name is that of the device where one was typed last.
fn takes_name(offer: &Offer, ours: &str, history: &History) -> bool {
    let named_there = offer.records.iter().filter_map(|record| match record {
        Record::Score(score) => Some(score.named_at),
        _ => None,
    });
    let named_here = scores(history).map(|score| score.named_at);
    let theirs = &offer.kept.campaign.name;
    !theirs.is_empty() && theirs != ours && (ours.is_empty() || named_there.max() > named_here.max())
}
