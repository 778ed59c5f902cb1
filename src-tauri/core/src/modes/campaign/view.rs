use serde::Serialize;

use super::{
    Campaign, OpenCampaign, Run, WonLevel,
    score::{best_stars, scores},
    scoring::{self, Award, LEVELS, LevelPlay, LevelScore, MOST_STARS, MOST_STARS_WITH_HINT, StarLimit},
    top::{ScoreView, device_top},
};
use crate::{
    modes::{Attempt, History, ModeView, RoundView, Shown, Target, view::DroppedView},
    now::Now,
    random::Id,
    round::Round,
};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CampaignView {
    levels: u8,
    /// As the level would score if it ended now.
    level: LevelScore,
    /// Of the levels won.
    total: u32,
    hint_cap: u8,
    /// Of a won level, the one that its last move was made under.
    next_limit: Option<StarLimit>,
    finale: Option<Finale>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct Finale {
    id: Id,
    levels: Vec<LevelScore>,
    most_points: u32,
    top: Vec<ScoreView>,
}

fn round_view(
    round: &Round,
    level: LevelScore,
    won: &[Award],
    finale: Option<Finale>,
    now: Now,
) -> RoundView {
    let total = scoring::total(won);
    let moves = level.play.moves - u32::from(round.is_won());
    let next_limit = level.level.next_limit(LevelPlay { moves, ..level.play });
    let mode =
        CampaignView { levels: LEVELS, level, total, hint_cap: MOST_STARS_WITH_HINT, next_limit, finale };
    RoundView { can_solve: false, ..RoundView::new(round, ModeView::Campaign(mode), now) }
}

impl Shown for OpenCampaign {
    fn target(&self) -> Target {
        Target::Campaign
    }

    fn view(&self, now: Now, _: &History) -> RoundView {
        let run = &self.slot.current;
        let dropped =
            |run: &Run| DroppedView { level: Some(run.level().number), ..DroppedView::new(&run.round) };
        RoundView {
            dropped: self.slot.dropped.as_ref().map(dropped),
            ..round_view(&run.round, run.level().score(run.award(now)), &run.awards, None, now)
        }
    }

    fn refresh_in_ms(&self, now: Now) -> Option<u64> {
        let run = &self.slot.current;
        run.level().next_drop_ms(run.round.elapsed(now.monotonic_ms)).filter(|_| run.round.is_running())
    }
}

impl Shown for WonLevel {
    fn target(&self) -> Target {
        Target::Campaign
    }

    fn view(&self, now: Now, history: &History) -> RoundView {
        let finale = self.finished.map(|id| Finale {
            id,
            levels: scoring::scores(&self.awards).collect(),
            most_points: scoring::most_points(),
            top: device_top(history),
        });
        round_view(&self.round, self.score, &self.awards, finale, now)
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CampaignRecords {
    top: Vec<ScoreView>,
    level_stars: Vec<u8>,
}

impl CampaignRecords {
    pub(crate) fn new(history: &History) -> Self {
        Self { top: device_top(history), level_stars: best_stars(history) }
    }
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct CampaignCard {
    level: u8,
    total: u32,
    /// For each level, won or not.
    stars: Vec<u8>,
    most_stars: u8,
    pub in_progress: bool,
    can_start_over: bool,
    pub top_score: Option<u32>,
}

impl CampaignCard {
    pub fn new(campaign: &Campaign, history: &History) -> Self {
        let run = campaign.slot.current.as_ref();
        let awards = run.map_or(&[][..], |run| &run.awards);
        let stars = awards.iter().map(|award| award.stars).chain(std::iter::repeat(0));
        Self {
            level: run.map_or(1, |run| run.level().number),
            total: scoring::total(awards),
            stars: stars.take(LEVELS.into()).collect(),
            most_stars: LEVELS * MOST_STARS,
            in_progress: run.is_some_and(Run::has_progress),
            can_start_over: !awards.is_empty() || run.is_some_and(|run| run.round.marks().hint),
            top_score: scores(history).map(|score| scoring::total(&score.awards)).max(),
        }
    }
}
