use serde::Deserialize;

use crate::{
    modes::{ModeAction, Target},
    progress::Setting,
    random::Id,
    round::Input,
};

/// Everything that changes the game. An action that does not apply just now does nothing.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Action {
    /// Changes nothing, and gives the view.
    Refresh,
    Open {
        target: Target,
    },
    /// Gives up the place in a campaign or a lesson, and opens it at its beginning.
    StartOver {
        target: Target,
    },
    /// Opens a puzzle code or a race code, or whatever a link to the web app names.
    OpenCode {
        code: String,
    },
    /// Returns to where this was opened from, if it is still on show.
    Back {
        from: Target,
    },
    GoHome,
    /// Shows the view's `lastingResult` again, as after a reload.
    Recall {
        id: Id,
    },

    /// Plays up to `steps` moves of a shortest path.
    Solve {
        steps: u8,
    },
    Pause,
    Resume,
    /// Puts a held disk back; otherwise pauses or resumes.
    Escape,
    Restart,
    /// Ends a run of Rush, which counts with what it has solved.
    End,
    /// Returns to the round that was left last, by Restart or for another puzzle.
    BringBack,
    /// Returns to this puzzle's round from before its last restart.
    UndoRestart,
    /// What a result offers: the next level, task or size, or the same puzzle again.
    Next,
    /// Plays a won round's puzzle again. On levels 1 to 5 of the campaign, it gives the result up.
    Again,

    Set {
        setting: Setting,
    },
    /// Merges the progress file that was last read. Of two different games, the one whose id is
    /// `chosen` stands, or else the suggested one.
    Import {
        chosen: Vec<Id>,
    },
    /// Forgets the progress file that was last read.
    CancelImport,
    /// Erases all the current player's progress. Settings stay.
    Erase,
    DismissNotice,

    #[serde(untagged)]
    Input(Input),
    #[serde(untagged)]
    Mode(ModeAction),
}
