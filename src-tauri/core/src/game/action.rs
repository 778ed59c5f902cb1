use serde::Deserialize;

use crate::progress::Setting;

/// Everything that changes the game. An action that does not apply just now does nothing.
#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Action {
    /// Changes nothing, and gives the view.
    Refresh,
    GoHome,
    ChangeDisks {
        by: i8,
    },
    OpenFree,
    /// A link to the web app, or its fragment, does as well as a code.
    OpenCode {
        code: String,
    },
    OpenCampaign,
    StartOver,
    /// Without a number, the current one.
    OpenDaily {
        number: Option<u32>,
    },
    /// Resumes or begins a step of the Journey.
    OpenStep {
        id: String,
    },
    /// Gives up the place in a step, and begins it from its first task.
    StartStepOver {
        id: String,
    },
    /// Resumes or begins a run of Rush, with the clock or without it.
    OpenRush {
        timed: bool,
    },
    /// Plays a lesson over whatever is open, and keeps no place in it.
    OpenLesson {
        lesson: u8,
    },
    DeclineLesson,
    /// Plays on from a position of a puzzle, over whatever is open. Nothing is saved or recorded.
    Practise {
        code: String,
        position: String,
    },
    /// Ends a lesson or a practice.
    EndPractice,

    /// Picks up from the peg, or drops on it.
    Tap {
        peg: u8,
    },
    /// A pointer goes down: picks up, or takes hold of the disk in the hand.
    Press {
        peg: u8,
    },
    /// The pointer comes up: drops, unless this same press picked up and never travelled.
    Release {
        peg: u8,
        dragged: bool,
    },
    /// A pointer that only rests gives way to another: what it picked up goes back.
    GiveWay,
    PutBack,
    Undo,
    Redo,
    Hint,
    /// Plays up to `steps` moves of a shortest path.
    Solve {
        steps: u8,
    },
    /// In the recursion lesson: goes on by one call, or by the move where no call comes first.
    StepCall,
    /// In the recursion lesson: begins again with more or fewer disks.
    ResizeTower {
        by: i8,
    },
    /// Gives up the open daily's clear, which lets Solve play it.
    RevealSolution,
    Pause,
    Resume,
    /// Puts a held disk back; otherwise pauses or resumes.
    Escape,
    Restart,
    /// Returns to the round that was left last, by Restart or for another puzzle.
    BringBack,
    /// Returns to this puzzle's round from before its last restart.
    UndoRestart,
    /// What a result offers: the next level, task or size, or the same puzzle again.
    Next,
    /// Plays a won round's puzzle again. On levels 1 to 5 of the campaign, it gives the result up.
    Again,

    NameScore {
        id: String,
        name: String,
    },
    Set {
        setting: Setting,
    },
    /// Merges the progress file that was last read. Of two different games, the suggested one stands.
    ConfirmImport,
    /// The same, with the ids of the games that the player chose.
    ImportChoosing {
        chosen: Vec<String>,
    },
    /// Forgets the progress file that was last read.
    CancelImport,
    /// Erases all progress. Settings stay.
    Erase,
    DismissNotice,
}
