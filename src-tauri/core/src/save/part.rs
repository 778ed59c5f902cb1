//! Every file is a list of parts that are valid or not on their own, so damage stays local.

use serde::{Deserialize, Serialize};

use crate::{
    game::Game,
    history::Record,
    modes::{FREE_DISKS, FreeChoice, Run, SavedDaily, SavedRun},
    profile::{Profile, Settings},
    round::{Round, SavedRound},
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Part {
    Settings(Settings),
    Profile(Profile),
    FreeChoice(FreeChoice),
    FreeRound(SavedRound),
    DroppedFreeRound(SavedRound),
    Campaign(SavedRun),
    CampaignRound(SavedRound),
    DroppedCampaign(SavedRun),
    DroppedCampaignRound(SavedRound),
    OpenDaily(SavedDaily),
    Chunks(Chunks),
    Record(Record),
}

/// What the live save knows of the history's files.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chunks {
    pub count: usize,
    /// All progress was erased, and any chunk that is left is void.
    pub erasing: bool,
}

/// The first part of one kind.
macro_rules! find_part {
    ($parts:expr, $kind:ident) => {
        $parts.iter().find_map(|part| match part {
            $crate::save::Part::$kind(value) => Some(value),
            _ => None,
        })
    };
}
pub(super) use find_part;

impl Part {
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Settings(settings) => settings.is_sound(),
            Self::Profile(profile) => profile.is_sound(),
            Self::FreeChoice(choice) => FREE_DISKS.contains(&choice.disks),
            Self::FreeRound(round) | Self::DroppedFreeRound(round) => round.restore().is_some(),
            Self::CampaignRound(round) | Self::DroppedCampaignRound(round) => {
                !round.marks.solve && round.restore().is_some_and(|round| !round.marks().solve)
            }
            Self::Campaign(run) | Self::DroppedCampaign(run) => run.is_sound(),
            Self::OpenDaily(daily) => daily.restore().is_some(),
            Self::Chunks(_) => true,
            Self::Record(record) => record.is_sound(),
        }
    }

    pub fn into_record(self) -> Option<Record> {
        match self {
            Self::Record(record) => Some(record),
            _ => None,
        }
    }
}

/// Whether sound parts also make up a whole live save.
pub(super) fn is_whole_live(parts: &[Part]) -> bool {
    let agree = |run: Option<&SavedRun>, round: Option<&SavedRound>| match (run, round) {
        (Some(run), Some(round)) => run.puzzle() == round.puzzle,
        (run, round) => run.is_none() && round.is_none(),
    };
    find_part!(parts, Settings).is_some()
        && find_part!(parts, Profile).is_some()
        && find_part!(parts, FreeChoice).is_some()
        && find_part!(parts, Chunks).is_some()
        && agree(find_part!(parts, Campaign), find_part!(parts, CampaignRound))
        && agree(find_part!(parts, DroppedCampaign), find_part!(parts, DroppedCampaignRound))
}

impl Game {
    /// Everything but the history.
    pub(super) fn live_parts(&self, now: u64) -> Vec<Part> {
        let (free, campaign) = (&self.free.slot, &self.campaign);
        let round = |round: &Round| round.save(now);
        let run_round = |run: &Run| run.round.save(now);
        [
            Some(Part::Settings(self.settings)),
            Some(Part::Profile(self.profile.clone())),
            Some(Part::FreeChoice(self.free.choice)),
            campaign.current.as_ref().map(Run::save).map(Part::Campaign),
            campaign.current.as_ref().map(run_round).map(Part::CampaignRound),
            self.daily.as_ref().map(|daily| Part::OpenDaily(daily.save(now))),
            free.current.as_ref().map(round).map(Part::FreeRound),
            campaign.dropped.as_ref().map(Run::save).map(Part::DroppedCampaign),
            campaign.dropped.as_ref().map(run_round).map(Part::DroppedCampaignRound),
            free.dropped.as_ref().map(round).map(Part::DroppedFreeRound),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// From sound parts, of which any may be missing. Of two of a kind the first counts.
    pub(super) fn from_parts(parts: Vec<Part>) -> Self {
        let mut game = Self::default();
        game.settings = find_part!(parts, Settings).copied().unwrap_or_default();
        game.profile = find_part!(parts, Profile).cloned().unwrap_or_default();
        game.free.choice = find_part!(parts, FreeChoice).copied().unwrap_or_default();
        game.free.slot.current = find_part!(parts, FreeRound).and_then(SavedRound::restore);
        game.free.slot.dropped = find_part!(parts, DroppedFreeRound).and_then(SavedRound::restore);
        game.campaign.current =
            find_part!(parts, Campaign).map(|run| run.restore(find_part!(parts, CampaignRound)));
        game.campaign.dropped = find_part!(parts, DroppedCampaign)
            .map(|run| run.restore(find_part!(parts, DroppedCampaignRound)));
        game.daily = find_part!(parts, OpenDaily).and_then(SavedDaily::restore);
        for record in parts.into_iter().filter_map(Part::into_record) {
            game.history.add(record);
        }
        game
    }
}
