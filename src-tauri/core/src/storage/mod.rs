//! When and in what order files are written, so that a kill at any moment neither loses nor
//! doubles anything.

mod chunks;
mod copies;
mod files;
mod schedule;
#[cfg(test)]
mod tests;

use std::{
    collections::BTreeSet,
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

use chunks::{ChunkSet, LoadedChunks};
use copies::{Copies, Loaded};
pub use files::Files;
use schedule::Schedule;

use crate::{
    format::{Chunks, Contents, Part, store},
    game::{Game, Notice, Saved, Snapshot, Status},
    now::Now,
};

const LIVE: &str = "live";
/// So little history loads at once, and the home screen is complete from its first paint.
const CHUNKS_LOADED_AT_ONCE: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum WriteAccess {
    Claimed,
    Unclaimed,
    /// The files hold something that this run must not overwrite.
    Forbidden,
}

/// What the newest live copy holds.
#[derive(Debug, Default)]
struct Written {
    parts: Vec<Part>,
    copies: u8,
}

/// Keeps a [`Game`] in a folder. Trouble is never fatal: it appears as a notice in the game's view.
#[derive(Debug)]
pub struct Storage<F> {
    files: F,
    access: WriteAccess,
    schedule: Schedule,
    live: Copies,
    written: Written,
    expected: Chunks,
    /// `None` until the history is loaded.
    chunks: Option<ChunkSet>,
    /// How much of the history is in both copies of its chunks. The live save carries the rest.
    saved: Saved,
    /// What loading found.
    findings: BTreeSet<Notice>,
    /// Why nothing is being written just now, if that may pass.
    trouble: Option<Notice>,
}

fn lock(game: &Mutex<Game>) -> MutexGuard<'_, Game> {
    game.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<F: Files> Storage<F> {
    /// Loads the live data, and the history only if it is short. Writes nothing.
    pub fn open(mut files: F) -> (Self, Mutex<Game>) {
        let claim = files.claim();
        let mut access =
            if matches!(claim, Ok(true)) { WriteAccess::Claimed } else { WriteAccess::Unclaimed };
        let Loaded { copies, parts, notice, is_level } = Copies::load(&files, LIVE, Contents::is_whole_live)
            .unwrap_or_else(|notice| {
                access = WriteAccess::Forbidden;
                Loaded { copies: Copies::new(LIVE), parts: Vec::new(), notice: Some(notice), is_level: false }
            });
        let chunks_on_disk = chunks::numbers_on_disk(&files).map_or(0, |numbers| numbers.len());
        let is_live_lost = parts.is_empty() && chunks_on_disk > 0 && access != WriteAccess::Forbidden;
        let contents = Contents::of(&parts);
        let mut storage = Self {
            files,
            access,
            schedule: Schedule::default(),
            live: copies,
            written: if is_level { Written { parts, copies: 2 } } else { Written::default() },
            expected: contents.chunks.unwrap_or_default(),
            chunks: None,
            saved: Saved::default(),
            findings: BTreeSet::new(),
            trouble: matches!(claim, Ok(false)).then_some(Notice::OtherWindow),
        };
        storage.note(is_live_lost.then_some(Notice::Salvaged).or(notice));

        let game = Mutex::new(Game::with(contents.into_progress()));
        lock(&game).show(storage.status());
        if chunks_on_disk <= CHUNKS_LOADED_AT_ONCE {
            storage.load_history(&game);
        }
        (storage, game)
    }

    /// Loads the history, unless it is loaded. Call it after the first paint and before any play.
    pub fn load_history(&mut self, game: &Mutex<Game>) {
        if self.chunks.is_some() {
            return;
        }
        let LoadedChunks { chunks, notices, forbids_writing } = if self.expected.erasing {
            LoadedChunks::default()
        } else {
            ChunkSet::load(&self.files, self.expected.count)
        };
        if forbids_writing {
            self.access = WriteAccess::Forbidden;
        }
        let is_missing = chunks.count() < self.expected.count && self.access != WriteAccess::Forbidden;
        self.note(notices.into_iter().chain(is_missing.then_some(Notice::HistoryMissing)));
        self.expected.count = chunks.count();
        self.schedule.save_soon();

        let mut game = lock(game);
        game.load(chunks.records());
        self.chunks = Some(chunks);
        game.show(self.status());
    }

    /// Saves if it is time to. Call it after each action, and again at the monotonic time that it
    /// gives. `None` means that nothing is due until the next action.
    pub fn tick(&mut self, game: &Mutex<Game>, now: Now) -> Option<u64> {
        let activity = lock(game).activity();
        self.schedule.observe(activity, now.monotonic_ms);
        if self.schedule.due_ms()? <= now.monotonic_ms {
            let has_failed = self.save(game, now).is_err();
            self.schedule.note_save(activity, has_failed, now.monotonic_ms);
        }
        self.schedule.due_ms()
    }

    /// Writes whatever has changed, now. The game is locked only to copy from, never during a write.
    ///
    /// # Errors
    /// When the folder cannot be written just now. The player has been told; call again later.
    pub fn save(&mut self, game: &Mutex<Game>, now: Now) -> io::Result<()> {
        let result = self.claim().and_then(|may_write| {
            if !may_write {
                return Ok(());
            }
            let snapshot = lock(game).snapshot(self.saved, now);
            self.write(&snapshot)
        });
        self.trouble = match &result {
            Ok(()) => (self.access == WriteAccess::Unclaimed).then_some(Notice::OtherWindow),
            Err(error) => Some(Notice::not_saving(error)),
        };
        lock(game).show(self.status());
        result
    }

    fn status(&self) -> Status {
        Status {
            notices: self.findings.iter().chain(&self.trouble).cloned().collect(),
            cannot_save: self.access != WriteAccess::Claimed || self.trouble.is_some(),
            awaits_history: self.chunks.is_none(),
        }
    }

    fn note(&mut self, findings: impl IntoIterator<Item = Notice>) {
        // Beside another process, what looks like damage is that process in the middle of a write.
        if self.trouble != Some(Notice::OtherWindow) {
            self.findings.extend(findings);
        }
    }

    fn claim(&mut self) -> io::Result<bool> {
        if self.access == WriteAccess::Unclaimed && self.files.claim()? {
            // Another process may have saved since this one loaded.
            let on_disk = Copies::load(&self.files, LIVE, Contents::is_whole_live);
            if on_disk.is_ok_and(|loaded| loaded.copies.seq == self.live.seq) {
                self.access = WriteAccess::Claimed;
            }
        }
        Ok(self.access == WriteAccess::Claimed)
    }

    fn write(&mut self, snapshot: &Snapshot) -> io::Result<()> {
        if snapshot.reaches.erasures != self.saved.erasures {
            self.expected = Chunks { count: 0, erasing: true };
            self.chunks = Some(ChunkSet::default());
            self.saved = Saved { changes: 0, ..snapshot.reaches };
        }
        // In play the copies take turns. At rest both are brought level, so that either will do.
        let copies = if snapshot.activity.is_clock_running { 1 } else { 2 };
        let live = store::live_parts(snapshot.settings, &snapshot.shelf);
        let records: Vec<Part> = snapshot.changed.iter().map(store::record).collect();

        if self.expected.erasing {
            self.write_live(&live, &records, 2)?;
            chunks::erase(&mut self.files)?;
            self.expected.erasing = false;
            self.write_live(&live, &records, 2)?;
        }
        // A win is this one write: its round leaves the save as its record enters.
        self.write_live(&live, &records, copies)?;

        let Some(chunks) = &mut self.chunks else { return Ok(()) };
        chunks.store(&mut self.files, &snapshot.changed)?;
        self.expected.count = chunks.count();
        self.saved = snapshot.reaches;
        self.write_live(&live, &[], copies)
    }

    fn write_live(&mut self, live: &[Part], records: &[Part], copies: u8) -> io::Result<()> {
        let parts = [&[Part::Chunks(self.expected)], live, records].concat();
        if self.written.parts != parts {
            self.written = Written { parts, copies: 0 };
        }
        while self.written.copies < copies {
            self.live.write(&mut self.files, &self.written.parts)?;
            self.written.copies += 1;
        }
        Ok(())
    }
}
