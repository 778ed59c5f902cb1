//! When the files are not the ones last read or written, they are read again and joined to the game.

use std::{io, sync::Mutex};

use super::{
    Files, Storage,
    chunks::{self, LoadedChunks},
    conflicts,
    live::{self, Live, LoadedLive},
};
use crate::{
    format::Contents,
    game::{Game, Notice, lock},
    now::Now,
};

impl<F: Files> Storage<F> {
    /// The history's files can be many, so they are looked at only when nothing is in a hurry.
    pub(super) fn must_read_again(&self, game: &Mutex<Game>) -> io::Result<bool> {
        if self.folder.is_stale || self.live.has_changed(&self.folder) {
            return Ok(true);
        }
        if lock(game).is_clock_running() || self.chunks.is_none() {
            return Ok(false);
        }
        if matches!(self.refusal, Some(Notice::Unreadable { .. })) {
            return Ok(true);
        }
        let is_busy = self.refusal.is_none() && (self.expected.behind || self.expected.erasing);
        Ok(!is_busy && self.folder.has_any_changed(|name| chunks::is_history(name) || live::is_live(name))?)
    }

    pub(super) fn catch_up(&mut self, game: &Mutex<Game>, now: Now) -> io::Result<()> {
        // A folder that was replaced has a new lock, which another window may hold by now.
        self.is_claimed = self.folder.claim()?;
        if !self.is_claimed {
            return Ok(());
        }
        self.load_history(game);
        self.folder.forget();
        let conflicts = conflicts::read(&mut self.folder)?;
        let LoadedLive { live, mut contents, older_contents, refusal, .. } =
            Live::load(&mut self.folder, true);
        let LoadedChunks { chunks, damage, refusal: chunks_refusal } =
            self.load_chunks(contents.chunks.unwrap_or_default().count);
        contents.records.extend(chunks.records().cloned());
        let (names, others): (Vec<_>, Vec<_>) = conflicts.into_iter().unzip();
        let settings = contents.settings;
        let mut found: Vec<_> =
            [contents, older_contents].into_iter().chain(others).map(Contents::into_offer).collect();
        if self.expected.erasing {
            found.clear();
        }
        self.conflicts = names;
        self.refusal = refusal.or(chunks_refusal);
        let is_missing =
            self.refusal.is_none() && self.chunks.as_ref().is_some_and(|known| !chunks.has_all_of(known));

        let mut game = lock(game);
        let has_news = game.absorb(settings, &found, self.saved, now);
        let notice = if has_news { Some(Notice::Joined) } else { is_missing.then_some(Notice::Rewritten) };
        notice.iter().for_each(|notice| game.tell_again(notice));
        let records = game.settled_records(self.saved);
        drop(game);

        self.findings.extend(damage.into_iter().chain(notice));
        (self.live, self.expected.count, self.chunks) = (live, chunks.count(), Some(chunks));
        if self.refusal.is_none() {
            self.queue(&records);
        }
        Ok(())
    }
}
