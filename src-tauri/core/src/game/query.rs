//! Questions that change nothing, for the things too large to be in every view.

use hanoi_puzzle::{Position, Puzzle, PuzzleView, review::Review};
use serde::{Deserialize, Serialize};

use super::{
    players::Players,
    records::{HistoryEntry, Overview, PuzzleRecord},
};
use crate::{
    coach::{
        legend::{Legend, NumberFault},
        mistake::Mistake,
    },
    editor::{Basis, Edit, EditorEvent, EditorHand, Touch},
    format::import::ImportFault,
    modes::{ImportSummary, LinkFault, ModeQuestion, ModeReply, RoundSummary, campaign::scoring::Level},
    page::Page,
    random::Id,
};

#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Question {
    Figures,
    Players,
    /// All that the current player has, which removing them would take.
    Belongings,
    /// What the progress file that was last read would give a new player.
    Newcomer,
    /// `code` is the puzzle to give the record of. Without one, it is the tower that was finished last.
    Overview {
        code: Option<Puzzle>,
    },
    /// The finished puzzles that are not on the shelf of towers, the latest first.
    OtherPuzzles {
        page: usize,
    },
    /// Finished rounds, newest first.
    History {
        page: usize,
    },
    /// The latest rounds of one puzzle, oldest first.
    Progress {
        code: Puzzle,
    },
    Review {
        id: Id,
    },
    /// What was wrong with the move between the last two of a review's `positions`. The last three count.
    Mistake {
        code: Puzzle,
        positions: Vec<Position>,
    },
    MoveList {
        id: Id,
    },
    Legend {
        number: Option<String>,
    },
    /// The editor's puzzle after an edit or a touch. `hand` and `basis` are those of the draft before. A race code
    /// gives its first puzzle.
    Draft {
        code: String,
        edit: Option<Edit>,
        #[cfg_attr(test, ts(optional = nullable))]
        hand: Option<EditorHand>,
        #[cfg_attr(test, ts(optional = nullable))]
        touch: Option<Touch>,
        #[cfg_attr(test, ts(optional = nullable))]
        basis: Option<Basis>,
    },
    #[serde(untagged)]
    Mode(ModeQuestion),
}

/// The answer to a question, or to a file that was read.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", content = "value", rename_all = "camelCase")]
pub enum Reply {
    Figures(Figures),
    Players(Players),
    Belongings(ImportSummary),
    Newcomer(Option<ImportSummary>),
    Overview(Box<Overview>),
    OtherPuzzles(Page<PuzzleRecord>),
    History(Page<HistoryEntry>),
    Progress(Vec<RoundSummary>),
    Review(Option<Review>),
    Mistake(Option<Mistake>),
    MoveList(Option<String>),
    Legend(Result<Legend, NumberFault>),
    Draft(Result<Draft, LinkFault>),
    ProgressFile(Result<ImportSummary, ImportFault>),
    #[serde(untagged)]
    Mode(ModeReply),
}

/// The numbers that the help quotes.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Figures {
    pub version: &'static str,
    pub levels: Vec<Level>,
    pub full_bonus: u32,
    pub hint_cap: u8,
    pub most_points: u32,
    /// For towers of 1 disk and up.
    pub minimums: Vec<u32>,
    pub fewest_disks: u8,
    pub daily_disks: u8,
    pub next_daily_at: i64,
    pub legend_moves: String,
    pub legend_years: u64,
}

/// A puzzle in the editor.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Draft {
    pub puzzle: PuzzleView,
    /// `None` where any peg will do.
    pub goal: Option<Position>,
    /// 0 while it starts solved, and `None` while it has no solution.
    pub minimum: Option<u32>,
    pub can_add: bool,
    pub can_remove: bool,
    /// Empty where the rules leave no choice.
    pub peg_choices: Vec<u8>,
    pub allows_any_peg: bool,
    pub hand: Option<EditorHand>,
    pub basis: Option<Basis>,
    /// What the touch did.
    pub event: Option<EditorEvent>,
    pub best: Option<RoundSummary>,
    /// The moves made in the round that Play would resume.
    pub resume_moves: Option<u32>,
    /// How many of the largest sizes the edit took off, because its rules allow fewer.
    pub sizes_dropped: u8,
}
