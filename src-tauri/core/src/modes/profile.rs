//! Who is playing: their name, and on a shared device what the other players know of them.

use serde::{Deserialize, Serialize};

use super::{
    Decider, History, Joining, Keeper, Offer, Part, Purpose, Record, Unread,
    campaign::{TopScore, scores},
    name,
};
use crate::now::is_date;

/// As many as there are colours.
pub(crate) const MOST_PLAYERS: u8 = 12;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Profile {
    /// For new scores and race codes. It may be empty.
    pub name: String,
    /// Only while the device has other players.
    pub member: Option<Member>,
}

/// A player's entry in the device's list. It is in their own save, so no file belongs to two players.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    pub colour: u8,
    /// Raised above that of every earlier player: it orders the list.
    pub added_at: i64,
    /// When the name or the colour was last changed; 0 if they never were.
    pub edited_at: i64,
    /// Raised above every other player's at each switch. The game opens as the player with the highest.
    pub turn: u64,
    /// A copy of their best scores, so that the Top 5 needs nobody else's history.
    pub top: Vec<TopScore>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct PlayerView {
    pub id: String,
    pub name: String,
    pub colour: u8,
    /// Their place in the list, from 1. It stands in for an empty name.
    pub number: usize,
}

impl Profile {
    /// Someone who plays alone goes by the name that they typed last. On a shared device only a rename changes it.
    pub(super) fn remember(&mut self, name: &str) {
        if self.member.is_none() {
            name.clone_into(&mut self.name);
        }
    }

    pub fn turn(&self) -> u64 {
        self.member.as_ref().map_or(0, |member| member.turn)
    }

    pub fn colour(&self) -> u8 {
        self.member.as_ref().map_or(0, |member| member.colour)
    }

    pub fn added_at(&self) -> i64 {
        self.member.as_ref().map_or(0, |member| member.added_at)
    }

    /// Of two copies of one player the greater stands. The blank that stands in for an unread save is the least.
    fn recency(&self) -> (i64, i64, bool) {
        (self.member.as_ref().map_or(0, |member| member.edited_at), self.added_at(), !self.name.is_empty())
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored {
    Profile { name: String },
    Member(Member),
}

impl Keeper for Profile {
    fn store(&self, purpose: Purpose) -> Vec<Part> {
        let member = self.member.clone().filter(|_| purpose == Purpose::Save).map(Stored::Member);
        [Stored::Profile { name: self.name.clone() }].into_iter().chain(member).map(Part::new).collect()
    }

    fn check(&self, part: &Part) -> Result<(), Unread> {
        part.check(|stored| match stored {
            Stored::Profile { name } => name::is_valid(name),
            Stored::Member(Member { colour, added_at, edited_at, top, .. }) => {
                *colour < MOST_PLAYERS
                    && is_date(*added_at)
                    && is_date(*edited_at)
                    && top.iter().all(TopScore::is_valid)
            }
        })
    }

    fn restore(&mut self, parts: &[Part]) -> bool {
        let mut first_name = None;
        for stored in Part::read_all(parts) {
            match stored {
                Stored::Profile { name } => _ = first_name.get_or_insert(name),
                Stored::Member(member) => _ = self.member.get_or_insert(member),
            }
        }
        let is_whole = first_name.is_some();
        self.name = first_name.unwrap_or_default();
        is_whole
    }

    fn join(&mut self, joining: &mut Joining) {
        let theirs = &joining.offer.kept.profile;
        let is_own_folder = matches!(joining.decider, Decider::Nobody { .. });
        let is_shared = self.member.is_some() || theirs.member.is_some();
        if is_own_folder && is_shared && theirs.recency() > self.recency() {
            let turn = self.turn().max(theirs.turn());
            self.name.clone_from(&theirs.name);
            self.member =
                theirs.member.clone().or(self.member.take()).map(|member| Member { turn, ..member });
        } else if self.member.is_some() {
            joining.summary.other_name =
                Some(theirs.name.clone()).filter(|name| !name.is_empty() && *name != self.name);
        } else if takes_name(joining.offer, &self.name, joining.history) {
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
    let theirs = &offer.kept.profile.name;
    !theirs.is_empty() && theirs != ours && (ours.is_empty() || named_there.max() > named_here.max())
}
