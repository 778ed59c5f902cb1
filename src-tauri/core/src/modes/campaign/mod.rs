//! The campaign: six scored levels, and a Top 5 of finished runs.

mod run;
mod score;
pub(crate) mod scoring;
mod stored;
mod top;
mod view;

use std::sync::Arc;

use super::{
    Circumstances, Ending, History, Kept, Key, Left, Mode, Origin, Record, RoundRecord, Slot, Turn,
    slot::OpenSlot,
};
use crate::{
    now::Now,
    random::{Id, Random},
    round::{Input, Round, RoundEvent, Waste},
};

pub(crate) use run::Run;
pub(crate) use score::{CampaignAction, ScoreRecord, follow_rename, scores};
use scoring::{Award, LEVELS, LevelScore};
pub(crate) use top::{ScoreView, TopScore, own_top};
pub(crate) use view::{CampaignCard, CampaignRecords, CampaignView};

#[derive(Debug, Clone, Default)]
pub struct Campaign {
    pub slot: Slot<Run>,
}

fn new_run(random: &mut Random) -> Run {
    Run::new(random.id(), Vec::new(), random.id())
}

pub(crate) fn open(turn: &mut Turn) -> Box<dyn Mode> {
    Box::new(OpenCampaign { slot: turn.kept.campaign.slot.open(|| new_run(turn.random)) })
}

pub(crate) fn start_over(turn: &mut Turn) -> Box<dyn Mode> {
    let mut slot = turn.kept.campaign.slot.open(|| new_run(turn.random));
    slot.replace(new_run(turn.random));
    Box::new(OpenCampaign { slot })
}

/// The finale of a finished campaign.
pub(crate) fn recall(id: Id, history: &History) -> Option<Box<dyn Ending>> {
    let Record::Score(score) = history.get(Key::Score(id))? else { return None };
    let is_last_level = |round: &&Arc<RoundRecord>| {
        (&round.origin, round.finished_at) == (&Origin::Level(LEVELS), score.finished_at)
    };
    Some(Box::new(WonLevel {
        run_id: id,
        round: history.rounds().rfind(is_last_level)?.replay()?,
        score: scoring::scores(&score.awards).last()?,
        awards: score.awards.clone(),
        finished: Some(id),
    }))
}

#[derive(Debug)]
struct OpenCampaign {
    slot: OpenSlot<Run>,
}

impl Mode for OpenCampaign {
    fn round(&self) -> &Round {
        &self.slot.current.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.slot.current.round
    }

    fn play(&mut self, input: Input, turn: &Turn, events: &mut Vec<RoundEvent>) {
        if input != Input::Solve {
            self.round_mut().play(input, Waste::Allowed, turn.now.monotonic_ms, events);
        }
    }

    fn restart(&mut self, turn: &mut Turn) {
        self.slot.replace(self.slot.current.restarted(turn.random.id()));
    }

    fn finish(&mut self, turn: &mut Turn) -> Option<Box<dyn Ending>> {
        if !self.round().is_won() {
            return None;
        }
        let run = &self.slot.current;
        let (level, award) = (run.level(), run.award(turn.now));
        let awards = [&run.awards[..], &[award]].concat();
        let finished = (level.number == LEVELS).then_some(run.id);
        match finished {
            Some(id) => turn.history.add(Record::Score(Arc::new(ScoreRecord {
                id,
                finished_at: turn.now.utc_ms,
                order: turn.history.next_order(turn.now.utc_ms),
                awards: awards.clone(),
                name: turn.kept.profile.name.clone(),
                named_at: 0,
            }))),
            None => {
                turn.kept.campaign.slot.current = Some(Run::new(run.id, awards.clone(), turn.random.id()))
            }
        }
        let round = turn.record(&run.round, Origin::Level(level.number), Circumstances::default());
        Some(Box::new(WonLevel { run_id: run.id, round, score: level.score(award), awards, finished }))
    }

    fn put_away(&self, now: Now, kept: &mut Kept) {
        kept.campaign.slot = self.slot.at_rest(now);
    }

    fn can_bring_back(&self, _: Left) -> bool {
        self.slot.dropped.is_some()
    }

    fn bring_back(&mut self, _: Left, _: &mut Turn) {
        self.slot.bring_back();
    }
}

#[derive(Debug)]
struct WonLevel {
    run_id: Id,
    round: Round,
    score: LevelScore,
    /// This level's included.
    awards: Vec<Award>,
    /// The record of the whole run, after the last level.
    finished: Option<Id>,
}

impl Ending for WonLevel {
    fn next(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        Some(open(turn))
    }

    fn again(&self, _: &mut Turn) -> Option<Box<dyn Mode>> {
        None
    }

    fn lasting_as(&self) -> Option<Id> {
        self.finished
    }

    /// As Restart level would have done a move earlier. A finished campaign is final.
    fn retake(&self, turn: &mut Turn) -> Option<Box<dyn Mode>> {
        let (_, earlier) = self.awards.split_last().filter(|_| self.finished.is_none())?;
        let mut slot = turn.kept.campaign.slot.open(|| new_run(turn.random));
        let mut run = Run::new(self.run_id, earlier.to_vec(), turn.random.id());
        run.round.inherit(self.round.marks());
        slot.replace(run);
        Some(Box::new(OpenCampaign { slot }))
    }
}
