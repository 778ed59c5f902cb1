//! What one player's game knows of the device's other players. Storage does the switching.

use serde::{Deserialize, Serialize};

use super::{Game, Update, action::Action};
use crate::{
    modes::{
        Decider, Event, History, ImportSummary, Kept, MOST_PLAYERS, Member, Offer, PlayerFault, PlayerView,
        Profile, Screen, Target,
        campaign::{self, ScoreView},
        name,
    },
    now::Now,
    progress::{Merge, Settings},
    random::Random,
};

/// A change to who plays on the device. Only the current player can be edited or removed.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum PlayerChange {
    /// Switches to the new player. With `imports`, they get the progress file that was last read.
    Add {
        name: String,
        imports: bool,
    },
    Switch {
        id: String,
    },
    Edit {
        name: String,
        colour: Option<u8>,
    },
    /// `id` must be the current player's, so that a second press removes nobody else.
    Remove {
        id: String,
    },
}

/// A player as the others know them.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Listed {
    pub id: String,
    pub profile: Profile,
}

/// What belongs to the device, on its way from one player's game to the next.
pub(crate) struct Handover {
    settings: Settings,
    is_in_settings: bool,
}

#[derive(Debug, Default)]
pub(super) struct Company {
    own_id: String,
    others: Vec<Listed>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Players {
    /// In the order in which they were added. Someone who plays alone is in it too.
    list: Vec<PlayerView>,
    /// Why no more can be added.
    full: Option<PlayerFault>,
    /// The current player has nothing that an import could be mixed with.
    is_blank: bool,
}

impl Game {
    /// As the other players are to know this one.
    pub(crate) fn listed(&self) -> Listed {
        let mut profile = self.progress.kept.profile.clone();
        if let Some(member) = profile.member.as_mut().filter(|_| !self.session.status.awaits_history) {
            member.top = campaign::own_top(&self.progress.history);
        }
        Listed { id: self.session.company.own_id.clone(), profile }
    }

    /// Tells the game who it is, and who else plays on the device.
    pub(crate) fn meet(&mut self, own_id: &str, others: Vec<Listed>) {
        let member = &mut self.progress.kept.profile.member;
        if member.is_none() != others.is_empty() {
            *member =
                (!others.is_empty()).then(|| Member { colour: free_colour(&others), ..Member::default() });
            self.session.actions += 1;
        }
        self.session.company = Company { own_id: own_id.to_owned(), others };
        self.show_scores_of_others();
    }

    pub(super) fn show_scores_of_others(&mut self) {
        let mut scores = Vec::new();
        for Listed { id, profile } in &self.session.company.others {
            let top = profile.member.iter().flat_map(|member| member.top.iter().cloned());
            scores.extend(top.map(|score| ScoreView { score, owner: Some(self.view_of(id, profile)) }));
        }
        self.progress.history.scores_of_others = scores;
    }

    /// Puts the round on the board away, as Home does.
    pub(crate) fn hand_over(&mut self, now: Now) -> Handover {
        let is_in_settings = self.screen() == Some(Screen::Settings);
        self.apply(Action::GoHome, now);
        self.session.offer = None;
        Handover { settings: self.progress.settings, is_in_settings }
    }

    /// Makes this the game that the device opens as.
    pub(crate) fn take_over(&mut self, Handover { settings, is_in_settings }: Handover, now: Now) {
        let latest = self.session.company.others.iter().map(|other| other.profile.turn()).max();
        if let Some(member) = &mut self.progress.kept.profile.member {
            member.turn = latest.unwrap_or(0).saturating_add(1);
        }
        self.progress.settings = settings;
        self.session.has_changed_settings = true;
        let settings = Action::Open { target: Target::Screen { name: Screen::Settings } };
        self.apply(if is_in_settings { settings } else { Action::GoHome }, now);
    }

    /// Gives the profile for a new player of this name.
    pub(crate) fn admit(&mut self, typed: &str, now: Now) -> Result<Profile, PlayerFault> {
        self.fullness().map_or(Ok(()), Err)?;
        let name = checked_name(typed, &self.everyone())?;
        // Whoever played alone until now joins the list first.
        self.progress.kept.profile.member.get_or_insert(Member { added_at: now.utc_ms, ..Member::default() });
        let everyone = self.everyone();
        let latest = everyone.iter().map(|player| player.profile.added_at()).max().unwrap_or(0);
        let (colour, added_at) = (free_colour(&everyone), now.date_after(latest));
        Ok(Profile { name, member: Some(Member { colour, added_at, ..Member::default() }) })
    }

    /// For a game that has just been made. It imports the progress file that `reader` has read.
    pub(crate) fn begin_as(&mut self, profile: Profile, reader: Option<&mut Self>, now: Now) {
        self.progress.kept.profile = profile;
        self.session.offer = reader.and_then(|reader| reader.session.offer.take());
        self.apply(Action::Import { chosen: Vec::new() }, now);
    }

    pub(crate) fn edit_player(
        &mut self,
        typed: &str,
        colour: Option<u8>,
        now: Now,
    ) -> Result<(), PlayerFault> {
        let others = &self.session.company.others;
        let profile = &self.progress.kept.profile;
        let name = match checked_name(typed, others) {
            // A name that is empty, or that a sync has doubled, need not change with the colour.
            Err(_) if typed == profile.name => profile.name.clone(),
            Err(PlayerFault::NoName) if others.is_empty() => String::new(),
            checked => checked?,
        };
        let colour = colour.filter(|&colour| colour < MOST_PLAYERS);
        let (_, mut turn) = self.turn(now);
        let former = std::mem::replace(&mut turn.kept.profile.name, name);
        if let Some(member) = &mut turn.kept.profile.member {
            member.colour = colour.unwrap_or(member.colour);
            member.edited_at = now.date_after(member.edited_at);
            let added_at = member.added_at;
            campaign::follow_rename(&former, added_at, &mut turn);
        }
        self.session.actions += 1;
        Ok(())
    }

    /// The answer to a [`PlayerChange`].
    pub(crate) fn report(&mut self, outcome: Result<(), PlayerFault>, now: Now) -> Update {
        let mut update = self.apply(Action::Refresh, now);
        update.events.extend(outcome.err().map(|fault| Event::PlayerRefused { fault }));
        update
    }

    /// `None` for someone who plays alone.
    pub(super) fn player(&self) -> Option<PlayerView> {
        let Company { own_id, others } = &self.session.company;
        (!others.is_empty()).then(|| self.view_of(own_id, &self.progress.kept.profile))
    }

    pub(super) fn players(&self, now: Now) -> Players {
        let everyone = self.everyone();
        let views = || everyone.iter().map(|Listed { id, profile }| self.view_of(id, profile));
        let has_records = self.progress.history.records().next().is_some();
        Players {
            list: (1..).map_while(|number| views().find(|player| player.number == number)).collect(),
            full: self.fullness(),
            is_blank: !has_records && self.belongings(now).added.is_empty(),
        }
    }

    /// All that the current player has, as an import of it would count it.
    pub(super) fn belongings(&self, now: Now) -> ImportSummary {
        summary_of(&Offer::new(self.all_kept(now), self.progress.history.records().cloned().collect()))
    }

    /// What the progress file that was last read would give a new player.
    pub(super) fn newcomer(&self) -> Option<ImportSummary> {
        self.session.offer.as_ref().map(summary_of)
    }

    fn fullness(&self) -> Option<PlayerFault> {
        let most = MOST_PLAYERS;
        (self.session.company.others.len() + 1 >= most.into()).then_some(PlayerFault::Full { most })
    }

    fn everyone(&self) -> Vec<Listed> {
        self.session.company.others.iter().cloned().chain([self.listed()]).collect()
    }

    fn view_of(&self, id: &str, profile: &Profile) -> PlayerView {
        let Company { own_id, others } = &self.session.company;
        let places = others.iter().map(|other| place(&other.id, &other.profile));
        let places = places.chain([place(own_id, &self.progress.kept.profile)]);
        let number = 1 + places.filter(|&other| other < place(id, profile)).count();
        PlayerView { id: id.to_owned(), name: profile.name.clone(), colour: profile.colour(), number }
    }
}

/// In the list. The first player's id is empty, and they stay ahead of one whose entry was lost.
fn place<'a>(id: &'a str, profile: &Profile) -> (bool, i64, &'a str) {
    (!id.is_empty(), profile.added_at(), id)
}

fn summary_of(offer: &Offer) -> ImportSummary {
    let (kept, history, decider) = (Kept::default(), History::default(), Decider::Player { chosen: &[] });
    Merge::new(offer, kept, &history, decider, &mut Random::default(), 0).summary
}

fn free_colour(players: &[Listed]) -> u8 {
    (0..MOST_PLAYERS)
        .find(|&colour| players.iter().all(|player| player.profile.colour() != colour))
        .unwrap_or(0)
}

/// Names that differ only in case or script are different names.
fn checked_name(typed: &str, players: &[Listed]) -> Result<String, PlayerFault> {
    let name = name::whole(typed).map_err(|most| PlayerFault::NameTooLong { most })?;
    if name.is_empty() {
        return Err(PlayerFault::NoName);
    }
    if players.iter().any(|player| player.profile.name == name) {
        return Err(PlayerFault::NameTaken);
    }
    Ok(name)
}
