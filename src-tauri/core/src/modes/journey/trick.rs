//! A main puzzle's trick, to be watched.

use hanoi_puzzle::{Move, Solver, review::Review};
use serde::Serialize;

use super::{Step, StepView};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct TrickReplay {
    step: StepView,
    /// Of a shortest way.
    review: Review,
    /// How many of its moves lead to each key position.
    key_stops: Vec<usize>,
}

impl TrickReplay {
    /// `None` for a step that has no trick.
    pub(crate) fn new(step: Step) -> Option<Self> {
        let (keys, solver) = (step.key_positions()?, Solver::new(step.puzzle()?));
        let moves: Vec<Move> = solver.path(solver.puzzle().start()).map(|(made, _)| made).collect();
        let review = Review::new(&solver, &moves, &[]);
        let key_stops =
            keys.iter().filter_map(|key| review.positions.iter().position(|stop| stop == key)).collect();
        Some(Self { step: StepView::new(step), review, key_stops })
    }
}
