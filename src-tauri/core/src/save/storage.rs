//! The order of reads and writes by which a kill at any moment neither loses nor doubles anything.

use std::{
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

use super::{
    Files, Part,
    chunks::{self, ChunkSet},
    copies::{Copies, Loaded},
    part::{Chunks, find_part, is_whole_live},
};
use crate::{
    api::{Notice, Now},
    game::Game,
    history::Record,
};

const LIVE: &str = "live";
/// So little history loads at once, and the home screen is complete from its first paint.
const CHUNKS_LOADED_AT_ONCE: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Right {
    Claimed,
    Unclaimed,
    /// The files hold something that this run must not overwrite.
    Never,
}

/// Keeps a [`Game`] in a folder. Trouble is never fatal: it appears as a notice in the game's view.
#[derive(Debug)]
pub struct Storage<F> {
    files: F,
    right: Right,
    live: Copies,
    /// What the newest live copy holds, and in how many copies.
    written: (Vec<Part>, u8),
    expected: Chunks,
    /// `None` until the history is loaded.
    chunks: Option<ChunkSet>,
    trouble: Option<Notice>,
}

fn lock(game: &Mutex<Game>) -> MutexGuard<'_, Game> {
    game.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<F: Files> Storage<F> {
    /// Loads the live data, and the history only if it is short. Writes nothing.
    pub fn open(mut files: F) -> (Self, Mutex<Game>) {
        let claim = files.claim();
        let mut right = if matches!(claim, Ok(true)) { Right::Claimed } else { Right::Unclaimed };
        let Loaded { copies, parts, notice, is_level } = Copies::load(&files, LIVE, is_whole_live)
            .unwrap_or_else(|notice| {
                right = Right::Never;
                Loaded { copies: Copies::new(LIVE), parts: Vec::new(), notice: Some(notice), is_level: false }
            });
        let on_disk = chunks::numbers_on_disk(&files).map_or(0, |numbers| numbers.len());
        let mut storage = Self {
            files,
            right,
            live: copies,
            written: if is_level { (parts.clone(), 2) } else { Default::default() },
            expected: find_part!(parts, Chunks).copied().unwrap_or_default(),
            chunks: None,
            trouble: None,
        };
        let is_live_lost = parts.is_empty() && on_disk > 0 && right != Right::Never;
        let mut game = Game::from_parts(parts);
        if matches!(claim, Ok(false)) {
            // What looks like damage is the other process in the middle of a write.
            storage.report(&mut game, Some(Notice::OtherWindow));
        } else {
            game.notices.extend(is_live_lost.then_some(Notice::Salvaged).or(notice));
        }
        game.is_unsaved = right != Right::Claimed;
        game.awaits_history = true;
        let game = Mutex::new(game);
        if on_disk <= CHUNKS_LOADED_AT_ONCE {
            storage.load_history(&game);
        }
        (storage, game)
    }

    /// Loads the history, unless it is loaded. Call it after the first paint and before any play.
    pub fn load_history(&mut self, game: &Mutex<Game>) {
        if self.chunks.is_some() {
            return;
        }
        let (chunks, notices) = if self.expected.erasing {
            Default::default()
        } else {
            ChunkSet::load(&self.files, self.expected.count)
        };
        if notices.iter().any(Result::is_err) {
            self.right = Right::Never;
        }
        let mut game = lock(game);
        game.is_unsaved |= self.right == Right::Never;
        game.awaits_history = false;
        chunks.records().for_each(|record| game.history.load(record.clone()));
        if self.trouble != Some(Notice::OtherWindow) {
            game.notices.extend(notices.into_iter().map(|notice| notice.unwrap_or_else(|notice| notice)));
            if chunks.count() < self.expected.count && self.right != Right::Never {
                game.notices.insert(Notice::HistoryMissing);
            }
        }
        self.expected.count = chunks.count();
        self.chunks = Some(chunks);
    }

    /// Writes whatever has changed. The game is locked only to copy from, never during a write.
    ///
    /// # Errors
    /// When the folder cannot be written just now. The player has been told; call again later.
    pub fn save(&mut self, game: &Mutex<Game>, now: Now) -> io::Result<()> {
        let result =
            self.claim().and_then(|may_write| if may_write { self.write(game, now) } else { Ok(()) });
        let trouble = match &result {
            Ok(()) => (self.right == Right::Unclaimed).then_some(Notice::OtherWindow),
            Err(error) => Some(Notice::NotSaving { cause: error.to_string() }),
        };
        self.report(&mut lock(game), trouble);
        result
    }

    /// Shows a passing trouble once, and takes it down when it is over.
    fn report(&mut self, game: &mut Game, trouble: Option<Notice>) {
        game.is_unsaved = trouble.is_some() || self.right == Right::Never;
        if self.trouble != trouble {
            game.notices.retain(|notice| Some(notice) != self.trouble.as_ref());
            game.notices.extend(trouble.clone());
            self.trouble = trouble;
        }
    }

    fn claim(&mut self) -> io::Result<bool> {
        if self.right == Right::Unclaimed && self.files.claim()? {
            // Another process may have saved since this one loaded.
            let on_disk = Copies::load(&self.files, LIVE, is_whole_live);
            if on_disk.is_ok_and(|loaded| loaded.copies.seq == self.live.seq) {
                self.right = Right::Claimed;
            }
        }
        Ok(self.right == Right::Claimed)
    }

    fn write(&mut self, game: &Mutex<Game>, now: Now) -> io::Result<()> {
        let (mut parts, unsaved, is_playing) = {
            let mut game = lock(game);
            if std::mem::take(&mut game.erased) {
                self.expected = Chunks { count: 0, erasing: true };
                self.chunks = Some(ChunkSet::default());
            }
            let unsaved: Vec<Record> = game.history.unsaved().cloned().collect();
            (game.live_parts(now.monotonic_ms), unsaved, game.is_clock_running())
        };
        // In play the copies take turns. At rest both are brought level, so that either will do.
        let copies = if is_playing { 1 } else { 2 };
        let own_parts = parts.len();
        parts.extend(unsaved.iter().cloned().map(Part::Record));

        if self.expected.erasing {
            self.write_live(&parts, 2)?;
            chunks::erase(&mut self.files)?;
            self.expected.erasing = false;
            self.write_live(&parts, 2)?;
        }
        // A win is this one write: its round leaves the save as its record enters.
        self.write_live(&parts, copies)?;

        let Some(chunks) = &mut self.chunks else { return Ok(()) };
        chunks.store(&mut self.files, &unsaved)?;
        self.expected.count = chunks.count();
        if !unsaved.is_empty() {
            let mut game = lock(game);
            if !game.erased {
                unsaved.iter().for_each(|record| game.history.mark_saved(record));
            }
        }
        self.write_live(&parts[..own_parts], copies)
    }

    fn write_live(&mut self, parts: &[Part], copies: u8) -> io::Result<()> {
        let parts = [&[Part::Chunks(self.expected)], parts].concat();
        if self.written.0 != parts {
            self.written = (parts, 0);
        }
        while self.written.1 < copies {
            self.live.write(&mut self.files, &self.written.0)?;
            self.written.1 += 1;
        }
        Ok(())
    }
}
