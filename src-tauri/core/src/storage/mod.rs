//! When and in what order files are written, so that a kill at any moment neither loses nor
//! doubles anything.

mod catching_up;
mod chunks;
mod conflicts;
mod copies;
mod device;
mod files;
mod live;
mod roster;
mod schedule;
#[cfg(test)]
mod tests;
mod watched;

use std::{collections::BTreeSet, io, sync::Mutex};

use crate::{
    format::{Chunks, chunks_part, live_parts, record_part},
    game::{Game, Notice, Saved, Snapshot, Status, Written, lock},
    modes::{Part, Record},
    now::Now,
};

use chunks::{ChunkSet, LoadedChunks};
use conflicts::JOINED_PREFIX;
use copies::DAMAGED_PREFIX;
pub use device::Device;
pub use files::Files;
use live::{Live, LoadedLive};
use schedule::{LeftToDo, Schedule};
use watched::{Shared, Watched};

const CHUNKS_OF_A_SHORT_HISTORY: usize = 2;

/// Whether a file is a player's progress: a save, a copy of one, or one that was kept aside.
fn holds_progress(name: &str) -> bool {
    let is_aside = [DAMAGED_PREFIX, JOINED_PREFIX].iter().any(|prefix| name.starts_with(prefix));
    live::is_live(name) || chunks::is_history(name) || (is_aside && name.ends_with(".json"))
}

/// The same, apart from the two files of the live save.
fn is_beside_live(name: &str) -> bool {
    holds_progress(name) && !live::is_own(name)
}

/// Keeps one player's [`Game`] in their folder.
struct Storage<F> {
    folder: Watched<F>,
    is_claimed: bool,
    /// Why the files may not be overwritten, for as long as they stay as they are.
    refusal: Option<Notice>,
    schedule: Schedule,
    live: Live,
    expected: Chunks,
    /// `None` until the history is loaded.
    chunks: Option<ChunkSet>,
    /// How much of the history its chunks have taken over. The live save carries the other changes.
    saved: Saved,
    /// The count of actions when the last whole save was taken.
    written_actions: u64,
    /// The same, once that save has reached the disk.
    saved_actions: u64,
    /// The most chunks that have waited at once, since none did.
    backlog: usize,
    /// The conflict copies that were joined, to be put away once that is saved.
    conflicts: Vec<String>,
    /// What reading the files found.
    findings: BTreeSet<Notice>,
    /// Why nothing is being written just now, if that may pass.
    trouble: Option<Notice>,
    /// The same, for what was written and has not landed.
    late_trouble: Option<Notice>,
}

impl<F: Files> Storage<F> {
    /// Loads the live data. Writes nothing.
    fn open(files: Shared<F>, id: &str) -> (Self, Mutex<Game>) {
        let mut folder = Watched::new(files, id);
        let claim = folder.claim();
        let chunks_on_disk = chunks::numbers_on_disk(&folder).map_or(0, |numbers| numbers.len());
        let LoadedLive { live, contents, damage, refusal, is_mixed, .. } =
            Live::load(&mut folder, chunks_on_disk > 0);
        folder.is_stale = is_mixed;
        let expected = contents.chunks.unwrap_or_default();
        let mut storage = Self {
            folder,
            is_claimed: matches!(claim, Ok(true)),
            refusal,
            schedule: Schedule::default(),
            live,
            expected: Chunks { behind: false, ..expected },
            chunks: None,
            saved: Saved::default(),
            written_actions: 0,
            saved_actions: 0,
            backlog: 0,
            conflicts: Vec::new(),
            findings: BTreeSet::new(),
            trouble: matches!(claim, Ok(false)).then_some(Notice::OtherWindow),
            late_trouble: None,
        };
        storage.note(damage.into_iter().chain(expected.behind.then_some(Notice::Interrupted)));

        let game = Mutex::new(Game::with(contents.into_progress()));
        lock(&game).show(storage.status());
        (storage, game)
    }

    fn id(&self) -> &str {
        &self.folder.path
    }

    fn has_short_history(&self) -> bool {
        chunks::numbers_on_disk(&self.folder).map_or(0, |numbers| numbers.len()) <= CHUNKS_OF_A_SHORT_HISTORY
    }

    fn has_landed_a_save(&self) -> bool {
        self.live.was_saved() && matches!(self.folder.have_landed(), Ok(true))
    }

    /// The next save joins the game to what that folder holds.
    fn move_to(&mut self, files: Shared<F>, id: &str) {
        self.folder = Watched::new(files, id);
        self.folder.is_stale = true;
        self.schedule.save_soon();
    }

    /// Whether all that has happened in the game has reached the disk.
    fn has_saved_all(&self, game: &Mutex<Game>) -> bool {
        let game = lock(game);
        game.can_save() && self.saved_actions == game.activity().actions
    }

    /// Unless it is loaded.
    fn load_history(&mut self, game: &Mutex<Game>) {
        if self.chunks.is_some() {
            return;
        }
        let LoadedChunks { chunks, damage, refusal } = self.load_chunks(self.expected.count);
        self.refusal = self.refusal.take().or(refusal);
        let is_missing = chunks.count() < self.expected.count && self.refusal.is_none();
        self.note(damage.into_iter().chain(is_missing.then_some(Notice::HistoryMissing)));
        self.expected.count = chunks.count();
        self.schedule.save_soon();

        let mut game = lock(game);
        game.load(chunks.records());
        self.chunks = Some(chunks);
        game.show(self.status());
    }

    /// Saves if it is time to, and gives when it next may be.
    fn tick(&mut self, game: &Mutex<Game>, now: Now) -> Option<u64> {
        let activity = lock(game).activity();
        self.schedule.observe(activity, now.monotonic_ms);
        if self.schedule.due_ms().is_some_and(|due_ms| due_ms <= now.monotonic_ms) {
            let left = self.save_once(game, now).unwrap_or(LeftToDo::Retry);
            self.schedule.note_save(activity, left, now.monotonic_ms);
        } else {
            self.report(game);
        }
        self.schedule.due_ms()
    }

    fn save(&mut self, game: &Mutex<Game>, now: Now) -> io::Result<()> {
        while self.save_once(game, now)? == LeftToDo::Chunks {}
        Ok(())
    }

    fn save_once(&mut self, game: &Mutex<Game>, now: Now) -> io::Result<LeftToDo> {
        let mut result = self.try_to_save(game, now);
        if self.folder.is_stale {
            result = self.try_to_save(game, now);
        }
        self.trouble = match &result {
            Ok(_) => (!self.is_claimed).then_some(Notice::OtherWindow),
            Err(error) => Some(Notice::not_saving(error)),
        };
        self.report(game);
        result
    }

    fn report(&mut self, game: &Mutex<Game>) {
        let landed = self.folder.have_landed();
        self.late_trouble = landed.as_ref().err().map(Notice::not_saving);
        if matches!(landed, Ok(true)) {
            self.saved_actions = self.written_actions;
            if self.chunks.as_ref().is_none_or(|chunks| chunks.unwritten() == 0) {
                self.backlog = 0;
            }
        }
        lock(game).show(self.status());
    }

    fn try_to_save(&mut self, game: &Mutex<Game>, now: Now) -> io::Result<LeftToDo> {
        self.is_claimed = self.is_claimed || self.folder.claim()?;
        if self.is_claimed && self.must_read_again(game)? {
            self.catch_up(game, now)?;
        }
        if !self.is_claimed {
            return Ok(LeftToDo::Retry);
        }
        if self.refusal.is_some() {
            return Ok(LeftToDo::Nothing);
        }
        let snapshot = lock(game).snapshot(self.saved, now);
        self.write(&snapshot)
    }

    fn load_chunks(&mut self, expected: usize) -> LoadedChunks {
        if self.expected.erasing {
            LoadedChunks::default()
        } else {
            ChunkSet::load(&mut self.folder, expected)
        }
    }

    fn status(&self) -> Status {
        let unwritten = self.chunks.as_ref().map_or(0, ChunkSet::unwritten);
        let percent = 100 * self.backlog.saturating_sub(unwritten) / self.backlog.max(1);
        let obstacles = [&self.refusal, &self.trouble, &self.late_trouble].into_iter().flatten();
        Status {
            notices: self.findings.iter().chain(obstacles.clone()).cloned().collect(),
            cannot_save: !self.is_claimed || obstacles.count() > 0,
            awaits_history: self.chunks.is_none(),
            written: Some(Written { actions: self.saved_actions, percent: percent as u8 }),
        }
    }

    fn note(&mut self, findings: impl IntoIterator<Item = Notice>) {
        // Beside another process, what looks like damage is that process in the middle of a write.
        if self.trouble != Some(Notice::OtherWindow) {
            self.findings.extend(findings);
        }
    }

    /// Takes on records that are too many for the live save. Their chunks are then written one by one.
    fn queue(&mut self, records: &[Record]) {
        let Some(chunks) = &mut self.chunks else { return };
        let waiting = chunks.unwritten();
        for record in records {
            chunks.place(record);
        }
        self.expected.behind |= chunks.unwritten() > waiting;
        self.backlog = self.backlog.max(chunks.unwritten());
    }

    fn write(&mut self, snapshot: &Snapshot) -> io::Result<LeftToDo> {
        if snapshot.reaches.erasures != self.saved.erasures {
            self.expected = Chunks { count: 0, erasing: true, behind: false };
            self.chunks = Some(ChunkSet::default());
            self.saved = Saved { erasures: snapshot.reaches.erasures, ..Saved::default() };
        }
        if self.chunks.is_some() {
            self.queue(&snapshot.arrived);
            self.saved.arrivals = snapshot.reaches.arrivals;
        }
        // In play the copies take turns. At rest both are brought level, so that either will do.
        let copies = if snapshot.activity.is_clock_running { 1 } else { 2 };
        let live = live_parts(snapshot.settings, &snapshot.kept);
        let records: Vec<Part> = snapshot.changed.iter().map(record_part).collect();

        if self.expected.erasing {
            self.write_live(&live, &records, 2)?;
            self.remove_progress_files()?;
            self.expected.erasing = false;
            self.write_live(&live, &records, 2)?;
        }
        // A win is this one write: its round leaves the save as its record enters.
        self.write_live(&live, &records, copies)?;

        let Some(chunks) = &mut self.chunks else { return Ok(LeftToDo::Nothing) };
        chunks.store(&mut self.folder, &snapshot.changed)?;
        chunks.write_next(&mut self.folder)?;
        self.saved = snapshot.reaches;
        if chunks.unwritten() > 0 {
            return self.write_live(&live, &[], copies).map(|()| LeftToDo::Chunks);
        }
        self.expected = Chunks { count: chunks.count(), erasing: false, behind: false };
        self.write_live(&live, &[], copies)?;
        self.written_actions = snapshot.activity.actions;
        conflicts::put_away(&mut self.folder, &mut self.conflicts)?;
        Ok(LeftToDo::Nothing)
    }

    /// The chunks, and all that was kept aside: it holds progress too.
    fn remove_progress_files(&mut self) -> io::Result<()> {
        self.conflicts.clear();
        self.folder
            .list()?
            .into_iter()
            .filter(|name| is_beside_live(name))
            .try_for_each(|name| self.folder.remove(&name))
    }

    fn write_live(&mut self, live: &[Part], records: &[Part], copies: u8) -> io::Result<()> {
        self.live.write(&mut self.folder, [&[chunks_part(self.expected)], live, records].concat(), copies)
    }
}
