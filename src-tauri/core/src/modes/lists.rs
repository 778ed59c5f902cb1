//! The modes by name: what each keeps, shows, does and answers.

use serde::{Deserialize, Serialize};

use super::{
    Ending, Event, GameSummary, History, Keeper, Mode, Part, Profile, Purpose, Turn, UnknownPart, campaign,
    daily, discover, free, journey, practice, race, rush,
};
use crate::{now::Now, page::Page, random::Id};

const UNFINISHED_A_PAGE: usize = 8;

/// What the modes keep while they are closed. An open mode takes its rounds out, so a round is never
/// in two places.
#[derive(Debug, Clone, Default)]
pub struct Kept {
    pub profile: Profile,
    pub campaign: campaign::Campaign,
    pub journey: journey::Journey,
    /// The daily or twist opened last. The others are set aside in the history.
    pub daily: Option<daily::Daily>,
    pub free: free::Free,
    pub races: race::Races,
    pub rush: rush::Rush,
    pub discovery: discover::Discovery,
    /// What a later version saved.
    pub unknown: Vec<UnknownPart>,
}

impl Kept {
    /// What took longest to earn comes first, where a file that is cut short still has it.
    pub fn keepers(&self) -> [&dyn Keeper; 9] {
        [
            &self.profile,
            &self.campaign,
            &self.journey,
            &self.daily,
            &self.free,
            &self.races,
            &self.rush,
            &self.discovery,
            &self.unknown,
        ]
    }

    pub fn keepers_mut(&mut self) -> [&mut dyn Keeper; 9] {
        [
            &mut self.profile,
            &mut self.campaign,
            &mut self.journey,
            &mut self.daily,
            &mut self.free,
            &mut self.races,
            &mut self.rush,
            &mut self.discovery,
            &mut self.unknown,
        ]
    }

    pub fn parts(&self, purpose: Purpose) -> Vec<Part> {
        self.keepers().into_iter().flat_map(|keeper| keeper.store(purpose)).collect()
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ModeView {
    Free(free::FreeView),
    Campaign(campaign::CampaignView),
    Daily(daily::DailyView),
    Twist(daily::DailyView),
    Race(race::RaceView),
    Practice(practice::PracticeView),
    Journey(Box<journey::JourneyView>),
    Rush(Box<rush::RushView>),
    Discover(discover::DiscoverView),
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum ModeAction {
    Free(free::FreeAction),
    Campaign(campaign::CampaignAction),
    Daily(daily::DailyAction),
    Journey(journey::JourneyAction),
    Discover(discover::DiscoverAction),
}

impl ModeAction {
    /// `open` is the mode in play, whichever that is.
    pub(crate) fn apply(self, open: Option<&mut dyn Mode>, turn: &mut Turn, events: &mut Vec<Event>) {
        match self {
            Self::Free(action) => action.apply(turn),
            Self::Campaign(action) => action.apply(turn, events),
            Self::Daily(action) => action.apply(open, turn),
            Self::Journey(action) => action.apply(open, turn, events),
            Self::Discover(action) => action.apply(turn, events),
        }
    }
}

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum ModeQuestion {
    /// The unfinished races, and the rounds that opening their custom puzzles would resume.
    Unfinished {
        page: usize,
    },
    Campaign,
    /// The dailies that open from one instant until before another, in UTC milliseconds.
    Calendar {
        from: i64,
        until: i64,
    },
    /// The twist of one of those.
    Twist {
        number: u32,
    },
    /// The race code for a finished round or run.
    Challenge {
        id: Id,
    },
    Journey,
    Trick {
        step: journey::Step,
    },
    Rush,
    Discovery,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum ModeReply {
    Unfinished(Page<GameSummary>),
    Campaign(campaign::CampaignRecords),
    Calendar(daily::Month),
    Twist(Option<daily::DayReport>),
    Challenge(Option<race::ChallengeView>),
    Journey(journey::JourneyMap),
    Trick(Option<Box<journey::TrickReplay>>),
    Rush(rush::RushLobby),
    Discovery(discover::DiscoveryTable),
}

impl ModeQuestion {
    /// `kept` must hold the open mode's rounds too.
    pub(crate) fn answer(self, kept: &Kept, history: &History, now: Now) -> ModeReply {
        match self {
            Self::Unfinished { page } => ModeReply::Unfinished(unfinished(kept, page)),
            Self::Campaign => ModeReply::Campaign(campaign::CampaignRecords::new(history)),
            Self::Calendar { from, until } => {
                ModeReply::Calendar(daily::Month::new(from..until, kept, history, now))
            }
            Self::Twist { number } => {
                let report = || daily::DayReport::of(daily::DayId::twist(number), kept, history);
                ModeReply::Twist(daily::may_open(number, kept, history, now).then(report))
            }
            Self::Challenge { id } => {
                ModeReply::Challenge(race::ChallengeView::new(id, &kept.profile.name, history))
            }
            Self::Journey => ModeReply::Journey(journey::JourneyMap::new(&kept.journey, history)),
            Self::Trick { step } => ModeReply::Trick(journey::TrickReplay::new(step).map(Box::new)),
            Self::Rush => ModeReply::Rush(rush::RushLobby::new(&kept.rush, history)),
            Self::Discovery => ModeReply::Discovery(discover::DiscoveryTable::new(&kept.discovery)),
        }
    }
}

fn unfinished(kept: &Kept, page: usize) -> Page<GameSummary> {
    let all = || kept.races.unfinished().chain(kept.free.unfinished_custom());
    Page::of(all(), all().count(), UNFINISHED_A_PAGE, page, |(round, target)| GameSummary::new(round, target))
}

/// The result of a campaign or a run of Rush, from its record.
pub(crate) fn recall(id: Id, history: &History) -> Option<Box<dyn Ending>> {
    campaign::recall(id, history).or_else(|| rush::recall(id, history))
}
