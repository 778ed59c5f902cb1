//! Which of two devices' unfinished games stands in a slot.

use super::{
    Attempt, Counted, GameSummary, History, Offer, Record, Slot, Target,
    import_summary::{GameChoice, ImportSummary},
};
use crate::random::{Id, Random};

/// Who decides between two different games. Where nobody does, the further one stands.
#[derive(Debug, Clone, Copy)]
pub enum Decider<'a> {
    /// In an import. The file stays, so what is not chosen from it is simply left out.
    Player { chosen: &'a [Id] },
    /// The folder changed, and is about to be written over. `on_board` is the round in play.
    Nobody { on_board: Option<Id> },
}

/// What became of the offered game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Fate {
    /// There was none, or it is the same as the one here.
    Nothing,
    Added,
    /// It was a copy of the one here, with more play or more marks.
    Advanced,
    Behind,
    Finished,
    Contested {
        is_taken: bool,
    },
}

/// A merge while it is worked out.
pub struct Joining<'a> {
    pub decider: Decider<'a>,
    /// This device's history.
    pub history: &'a History,
    pub offer: &'a Offer,
    pub random: &'a mut Random,
    pub utc_ms: i64,
    /// What the history is to receive.
    pub records: Vec<Record>,
    pub summary: ImportSummary,
}

fn is_same_round<T: Attempt>(one: &T, other: &T) -> bool {
    one.round().id() == other.round().id()
}

/// Whether `later` is `earlier`, as it is or played on.
fn goes_on_from<T: Attempt>(later: &T, earlier: &T) -> bool {
    let has_all_steps = later.round().log().starts_with(earlier.round().log());
    later.id() == earlier.id()
        && later.has_wins_of(earlier)
        && (later.wins() > earlier.wins() || has_all_steps)
}

fn is_further<T: Attempt>(one: &T, other: &T) -> bool {
    // Along one line of play an undo is further too. Of a campaign that forked, no points may go.
    let is_one_line = goes_on_from(one, other) || goes_on_from(other, one);
    let is_one_game = one.id() == other.id();
    let reach = |attempt: &T| {
        let round = attempt.round();
        let points = is_one_game.then(|| attempt.points());
        let moves = (!is_one_line).then(|| round.track().moves());
        (attempt.wins(), points, moves, round.log().len(), round.final_ms())
    };
    reach(one) > reach(other)
}

impl Joining<'_> {
    /// Takes out what was finished elsewhere, and tells whether the current game was.
    pub(super) fn drop_finished<T: Attempt>(&mut self, slot: &mut Slot<T>) -> bool {
        let Some(current) = slot.current.take() else { return false };
        let had_progress = current.has_progress();
        slot.current = self.unless_finished(current);
        // As at any win, the game before a restart goes too.
        let dropped = slot.dropped.take().filter(|_| slot.current.is_some());
        slot.dropped = dropped.and_then(|dropped| self.unless_finished(dropped));
        self.summary.finished += usize::from(had_progress && slot.current.is_none());
        slot.current.is_none()
    }

    /// `target` tells the player which game a choice is about.
    pub(super) fn join<T: Attempt>(&mut self, slot: &mut Slot<T>, offered: &Slot<T>, target: Target) -> Fate {
        let Some(current) = &offered.current else { return Fate::Nothing };
        let Some(theirs) = self.unless_finished(current.clone()) else {
            self.summary.left_out.behind += usize::from(current.has_progress());
            return Fate::Finished;
        };
        let fate =
            if theirs.has_progress() { self.place(slot, theirs.clone(), target) } else { Fate::Nothing };
        match fate {
            Fate::Added => self.summary.added.add(Counted::Unfinished, 1),
            Fate::Advanced => self.summary.replaced.add(Counted::Unfinished, 1),
            Fate::Behind => self.summary.left_out.behind += 1,
            _ => {}
        }
        if let Decider::Nobody { .. } = self.decider
            && let Some(dropped) = offered.dropped.clone().and_then(|dropped| self.unless_finished(dropped))
        {
            slot.current.get_or_insert(theirs);
            self.keep_dropped(slot, dropped);
        }
        fate
    }

    /// Keeps a game that lost its place, so that it can be brought back, unless a further one waits there.
    fn keep_dropped<T: Attempt>(&mut self, slot: &mut Slot<T>, mut loser: T) {
        let Some(current) = &mut slot.current else { return };
        let is_loss = loser.is_loss(current) && !goes_on_from(current, &loser);
        if is_loss && slot.dropped.as_ref().is_none_or(|dropped| is_further(&loser, dropped)) {
            if is_same_round(&loser, current) {
                loser.round_mut().fork(self.random.id());
            }
            // Neither was away while the other earned its marks.
            current.round_mut().pass_on_marks();
            loser.round_mut().pass_on_marks();
            slot.dropped = Some(loser);
        }
    }

    fn unless_finished<T: Attempt>(&mut self, attempt: T) -> Option<T> {
        attempt.unless_finished(|key| self.offer.joined_to(self.history, key), self.random)
    }

    fn place<T: Attempt>(&mut self, slot: &mut Slot<T>, mut theirs: T, target: Target) -> Fate {
        if let Some(dropped) = &slot.dropped
            && dropped.id() == theirs.id()
            && !is_further(&theirs, dropped)
        {
            let is_given_up = slot.current.as_ref().is_none_or(|ours| ours.id() != dropped.id());
            match self.decider {
                // The folder has only not heard of a restart yet.
                Decider::Nobody { .. } => return Fate::Behind,
                Decider::Player { .. } if is_given_up || is_same_round(dropped, &theirs) => {
                    theirs = dropped.clone()
                }
                Decider::Player { .. } => {}
            }
        }
        let Some(mut ours) = slot.current.take_if(|ours| ours.has_progress()) else {
            slot.dropped.take_if(|dropped| is_same_round(dropped, &theirs));
            slot.current = Some(theirs);
            return Fate::Added;
        };
        let (fate, is_taken) = if ours.id() == theirs.id() {
            let marks = ours.round().marks();
            ours.inherit_from(&theirs);
            theirs.inherit_from(&ours);
            match (is_further(&theirs, &ours), is_further(&ours, &theirs)) {
                (true, _) => (Fate::Advanced, true),
                _ if ours.round().marks() != marks => (Fate::Advanced, false),
                (_, true) => (Fate::Behind, false),
                _ => (Fate::Nothing, false),
            }
        } else {
            let is_taken = self.decide(&ours, &theirs, target);
            (Fate::Contested { is_taken }, is_taken)
        };
        let (winner, loser) = if is_taken { (theirs, ours) } else { (ours, theirs) };
        slot.dropped.take_if(|dropped| is_same_round(dropped, &winner));
        slot.current = Some(winner);
        if is_taken || matches!(self.decider, Decider::Nobody { .. }) {
            self.keep_dropped(slot, loser);
        }
        fate
    }

    /// Whether theirs stands.
    fn decide<T: Attempt>(&mut self, ours: &T, theirs: &T, target: Target) -> bool {
        let is_suggested = is_further(theirs, ours);
        self.summary.choices.push(GameChoice {
            ours: GameSummary::new(ours, target.clone()),
            theirs: GameSummary::new(theirs, target),
            suggested: if is_suggested { theirs.id() } else { ours.id() },
        });
        match self.decider {
            Decider::Player { chosen } if chosen.contains(&ours.id()) => false,
            Decider::Player { chosen } if chosen.contains(&theirs.id()) => true,
            // Only levels won are worth taking a round from under the player's fingers.
            Decider::Nobody { on_board } if on_board == Some(ours.round().id()) => {
                theirs.wins() > ours.wins()
            }
            _ => is_suggested,
        }
    }
}
