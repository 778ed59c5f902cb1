//! The saved data of every player on a device, and the change from one to another.

use std::{
    io, mem,
    sync::{Arc, Mutex},
};

use super::{
    Files, Storage,
    roster::{self, Roster},
    watched::Shared,
};
use crate::{
    game::{Action, Game, Listed, PlayerChange, Update, lock},
    modes::PlayerFault,
    now::Now,
    random::Random,
};

/// A player's game with its own storage.
struct Open<F> {
    storage: Storage<F>,
    game: Mutex<Game>,
}

/// Keeps the current player's [`Game`] saved. Trouble is never fatal: it appears as a notice in the game's view.
pub struct Device<F> {
    files: Shared<F>,
    storage: Storage<F>,
    /// Of all who are not open.
    roster: Roster<F>,
    /// Players who were switched away from stay open until all that they played is on the disk.
    left: Vec<Open<F>>,
    /// The launch found no save, and none has been written since. That may be because nothing could be read.
    is_unsure: bool,
    random: Random,
}

impl<F: Files> Device<F> {
    /// Opens the game of whoever played last, without its history. Writes nothing.
    pub fn open(files: F) -> (Self, Mutex<Game>) {
        let files = Arc::new(Mutex::new(files));
        let mut roster = Roster::new(files.clone());
        if roster.has_others() {
            roster.refresh(|_| false);
        }
        let id = latest(roster.players()).map_or(roster::FIRST, |player| &player.id);
        let (storage, game) = Storage::open(files.clone(), id);
        let is_unsure = id == roster::FIRST && !storage.live.was_saved() && !roster.has_others();
        let mut device =
            Self { files, storage, roster, left: Vec::new(), is_unsure, random: Random::default() };
        device.introduce(&mut lock(&game));
        (device, game)
    }

    /// Where the current player's files are: empty, or a path that ends in a slash.
    pub fn folder(&self) -> &str {
        self.storage.id()
    }

    /// Then it is worth loading before the first paint, so that the first home screen is complete.
    pub fn has_short_history(&self) -> bool {
        self.storage.has_short_history()
    }

    /// Loads the current player's history, unless it is loaded. Call it before any play.
    pub fn load_history(&mut self, game: &Mutex<Game>) {
        self.storage.load_history(game);
    }

    /// Saves if it is time to. Call it after each action, and again at the monotonic time that it
    /// gives. `None` means that nothing is due until the next action.
    pub fn tick(&mut self, game: &Mutex<Game>, now: Now) -> Option<u64> {
        let left_due_ms = self.left.iter_mut().filter_map(|open| open.storage.tick(&open.game, now)).min();
        self.look_around(game);
        self.storage.tick(game, now).into_iter().chain(left_due_ms).min()
    }

    /// Writes whatever has changed, now. The game is locked only to copy from, never during a write.
    ///
    /// # Errors
    /// When a folder cannot be written just now. The player has been told; call again later.
    pub fn save(&mut self, game: &Mutex<Game>, now: Now) -> io::Result<()> {
        let mut result = Ok(());
        for open in &mut self.left {
            result = open.storage.save(&open.game, now).and(result);
        }
        self.look_around(game);
        self.storage.save(game, now).and(result)
    }

    /// Whether closing now would lose anyone's play that cannot be saved, or an import that is not saved yet.
    pub fn has_unsaved_progress(&self, game: &Mutex<Game>) -> bool {
        self.left.iter().map(|open| &open.game).chain([game]).any(|game| lock(game).has_unsaved_progress())
    }

    /// The folder whose history a change would load, for a host that must fetch files before they are read.
    pub fn folder_after(&self, change: &PlayerChange) -> Option<String> {
        let others = self.others();
        let next = match change {
            PlayerChange::Switch { id } => others.iter().find(|other| other.id == *id),
            PlayerChange::Remove { id } if id == self.folder() => latest(others.iter()),
            _ => None,
        };
        next.map(|next| next.id.clone())
    }

    /// Afterwards `game` may be another player's. If the change is refused, an event says why.
    pub fn change_player(&mut self, game: &Mutex<Game>, change: PlayerChange, now: Now) -> Update {
        // Held throughout, so that no action reaches a game that is on its way out.
        let game = &mut *lock(game);
        self.is_unsure = false;
        self.introduce(game);
        let next = self.folder_after(&change);
        let outcome = match change {
            PlayerChange::Edit { name, colour } => game.edit_player(&name, colour, now),
            PlayerChange::Add { name, imports } => self.add(game, &name, imports, now),
            PlayerChange::Remove { .. } => next.map_or(Ok(()), |heir| self.remove(game, &heir, now)),
            PlayerChange::Switch { .. } => {
                next.iter().for_each(|next| self.switch(game, next, now));
                Ok(())
            }
        };
        game.report(outcome, now)
    }

    fn add(&mut self, game: &mut Game, name: &str, imports: bool, now: Now) -> Result<(), PlayerFault> {
        let profile = game.admit(name, now)?;
        self.random.stir(now.seed);
        let id = roster::new_folder(self.random.id());
        let new = self.open_player(&id);
        lock(&new.game).begin_as(profile, imports.then_some(game), now);
        self.left.push(new);
        self.switch(game, &id, now);
        // Settings shows how far an import is. Anyone else has come to play.
        if !imports {
            game.apply(Action::GoHome, now);
        }
        Ok(())
    }

    /// The heir takes over first, so that the device's settings are always in the save of someone who stays.
    fn remove(&mut self, game: &mut Game, heir: &str, now: Now) -> Result<(), PlayerFault> {
        if !game.can_save() {
            return Err(PlayerFault::NotSaving);
        }
        let id = self.folder().to_owned();
        self.switch(game, heir, now);
        if !self.roster.mark_removed(&id) {
            self.switch(game, &id, now);
            return Err(PlayerFault::NotSaving);
        }
        self.left.retain(|open| open.storage.id() != id);
        self.introduce(game);
        Ok(())
    }

    /// A save that fails is told in its own player's view, and tried again at each tick.
    fn switch(&mut self, game: &mut Game, id: &str, now: Now) {
        let next = self.open_player(id);
        let handover = game.hand_over(now);
        let mut storage = mem::replace(&mut self.storage, next.storage);
        let before = Mutex::new(mem::take(game));
        drop(storage.save(&before, now));
        self.left.push(Open { storage, game: before });

        self.introduce(&mut lock(&next.game));
        lock(&next.game).take_over(handover, now);
        drop(self.storage.save_once(&next.game, now));
        mem::swap(game, &mut lock(&next.game));
    }

    fn open_player(&mut self, id: &str) -> Open<F> {
        if let Some(place) = self.left.iter().position(|open| open.storage.id() == id) {
            return self.left.swap_remove(place);
        }
        let (mut storage, game) = Storage::open(self.files.clone(), id);
        storage.load_history(&game);
        Open { storage, game }
    }

    /// Follows what has happened to the other players, when nothing is in a hurry.
    fn look_around(&mut self, game: &Mutex<Game>) {
        if self.is_unsure {
            self.make_sure(game);
        }
        if lock(game).is_clock_running() {
            return;
        }
        self.left.retain(|open| !open.storage.has_saved_all(&open.game));
        let others = self.read_others();
        if self.storage.is_claimed {
            let Self { storage, left, roster, .. } = self;
            roster.sweep(|id| is_open(id, storage, left));
        }
        lock(game).meet(self.storage.id(), others);
    }

    /// If players turn up after all, the game is that of whoever played last, as it would have been at the launch.
    fn make_sure(&mut self, game: &Mutex<Game>) {
        if !self.roster.has_others() {
            self.is_unsure = !self.storage.has_landed_a_save();
            return;
        }
        self.is_unsure = false;
        self.roster.refresh(|_| false);
        if let Some(last) = latest(self.roster.players()) {
            self.storage.move_to(self.files.clone(), &last.id);
        }
        self.introduce(&mut lock(game));
    }

    fn introduce(&mut self, game: &mut Game) {
        let others = self.read_others();
        game.meet(self.storage.id(), others);
    }

    fn read_others(&mut self) -> Vec<Listed> {
        let Self { storage, left, roster, .. } = self;
        roster.refresh(|id| is_open(id, storage, left));
        self.others()
    }

    fn others(&self) -> Vec<Listed> {
        self.roster.players().cloned().chain(self.left.iter().map(|open| lock(&open.game).listed())).collect()
    }
}

fn is_open<F: Files>(id: &str, current: &Storage<F>, left: &[Open<F>]) -> bool {
    current.id() == id || left.iter().any(|open| open.storage.id() == id)
}

/// Whoever played last.
fn latest<'a>(players: impl Iterator<Item = &'a Listed>) -> Option<&'a Listed> {
    players.max_by_key(|player| (player.profile.turn(), &player.id))
}
