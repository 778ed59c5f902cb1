//! The running game: it gives the core the time, and keeps it saved.

use std::{
    io,
    path::PathBuf,
    sync::{
        Mutex, MutexGuard, Once, PoisonError,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use hanoi_core::{
    Action, Device, Export, ExportSource, Game, Language, Now, PlayerChange, ProgressFile, Question, Reply,
    Theme, Update,
};
use tauri::{Emitter, Manager};

use crate::{app::AppHandle, folder::Folder};

/// The writer's ticks stop while a disk is stuck, and the core would take that silence for sleep.
const PULSE: Duration = Duration::from_secs(5);

/// Gives the time since the launch.
pub type Stopwatch = Box<dyn Fn() -> Duration + Send + Sync>;

pub struct Host {
    app: AppHandle,
    stopwatch: Stopwatch,
    game: Mutex<Game>,
    /// Locked before `game`, never after. `None` once the app is closing.
    storage: Mutex<Option<Device<Folder>>>,
    history: Once,
    has_page: AtomicBool,
    /// The troubles that the log and the page already know of.
    reported: Mutex<Vec<String>>,
    wake_writer: SyncSender<()>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Host {
    pub fn start(app: &AppHandle, dir: PathBuf, stopwatch: Stopwatch) -> io::Result<&Self> {
        let (mut storage, game) = Device::open(Folder::new(app, dir));
        if storage.has_short_history() {
            storage.load_history(&game);
        }
        let (wake_writer, wakes) = mpsc::sync_channel(1);
        app.manage(Self {
            app: app.clone(),
            stopwatch,
            game,
            storage: Mutex::new(Some(storage)),
            history: Once::new(),
            has_page: AtomicBool::new(false),
            reported: Mutex::default(),
            wake_writer,
        });
        let writing = app.clone();
        thread::Builder::new()
            .name("hanoi-writer".to_owned())
            .spawn(move || writing.state::<Self>().keep_saving(&wakes))?;
        let watching = app.clone();
        thread::Builder::new().name("hanoi-pulse".to_owned()).spawn(move || {
            loop {
                thread::sleep(PULSE);
                watching.state::<Self>().now();
            }
        })?;
        Ok(app.state::<Self>().inner())
    }

    /// A round that the machine slept through is paused before anything is done with this time.
    pub fn now(&self) -> Now {
        let utc_ms = SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as i64);
        let running = (self.stopwatch)();
        let seed = getrandom::u64().unwrap_or(running.as_nanos() as u64 ^ utc_ms.unsigned_abs());
        let now = Now::new(running.as_millis() as u64, utc_ms, seed);
        let has_slept = lock(&self.game).pause_if_slept(now);
        if has_slept {
            self.tell_page();
        }
        now
    }

    /// The game with its whole history.
    fn game(&self) -> &Mutex<Game> {
        self.history.call_once(|| {
            if let Some(storage) = lock(&self.storage).as_mut() {
                storage.load_history(&self.game);
            }
            self.wake_writer();
        });
        &self.game
    }

    /// For a window that is about to open. It does not wait for a long history.
    pub fn first_view(&self) -> Update {
        let now = self.now();
        lock(&self.game).apply(Action::Refresh, now)
    }

    pub fn dispatch(&self, action: Action) -> Update {
        let is_refresh = action == Action::Refresh;
        self.has_page.fetch_or(is_refresh, Ordering::Relaxed);
        let game = self.game();
        let now = self.now();
        let update = lock(game).apply(action, now);
        if !is_refresh {
            self.wake_writer();
        }
        update
    }

    /// `None` once the app is closing.
    pub fn change_player(&self, change: PlayerChange) -> Option<Update> {
        let game = self.game();
        let update = self.with_storage(|storage, now| storage.change_player(game, change, now));
        self.wake_writer();
        update
    }

    pub fn query(&self, question: Question) -> Reply {
        let game = self.game();
        let now = self.now();
        lock(game).query(question, now)
    }

    pub fn export(&self, kind: Export) -> ExportSource {
        let game = self.game();
        let now = self.now();
        lock(game).export(kind, now)
    }

    pub fn preview(&self, file: ProgressFile) -> Reply {
        lock(self.game()).preview(file)
    }

    /// For a change that the page did not ask for: it fetches the new view through its own queue.
    pub fn interrupt(&self, action: Action) {
        self.dispatch(action);
        self.tell_page();
    }

    pub fn has_page(&self) -> bool {
        self.has_page.load(Ordering::Relaxed)
    }

    #[cfg(target_os = "linux")]
    pub fn lose_page(&self) {
        self.has_page.store(false, Ordering::Relaxed);
    }

    pub fn theme(&self) -> Theme {
        lock(&self.game).theme()
    }

    pub fn language(&self) -> Option<Language> {
        lock(&self.game).language()
    }

    #[cfg(desktop)]
    pub fn is_in_play(&self) -> bool {
        lock(&self.game).is_in_play()
    }

    /// The one thread that saves, so that input never waits for the disk. The core says when.
    fn keep_saving(&self, wakes: &Receiver<()>) {
        let mut patience = Duration::MAX;
        while wakes.recv_timeout(patience) != Err(RecvTimeoutError::Disconnected) {
            patience = self.tick().unwrap_or(Duration::MAX);
        }
    }

    /// Saves if it is time to, and gives how long until it next may be.
    pub fn tick(&self) -> Option<Duration> {
        let due_ms = self.with_storage(|storage, now| storage.tick(&self.game, now)).flatten()?;
        Some(Duration::from_millis(due_ms).saturating_sub((self.stopwatch)()))
    }

    /// Returns once the game is on disk, or the player has been told why it is not.
    #[cfg(mobile)]
    pub fn save(&self) {
        self.with_storage(|storage, now| storage.save(&self.game, now));
    }

    /// Afterwards tells the log and the page of any change in the troubles.
    fn with_storage<T>(&self, work: impl FnOnce(&mut Device<Folder>, Now) -> T) -> Option<T> {
        let now = self.now();
        let mut storage = lock(&self.storage);
        let outcome = storage.as_mut().map(|storage| work(storage, now));
        let troubles = lock(&self.game).troubles();
        let reported = std::mem::replace(&mut *lock(&self.reported), troubles.clone());
        // Telling the page needs the main thread, which may be waiting for this lock.
        drop(storage);
        if troubles != reported {
            troubles
                .iter()
                .filter(|trouble| !reported.contains(trouble))
                .for_each(|trouble| log::warn!("saved data: {trouble}"));
            self.tell_page();
        }
        outcome
    }

    /// The last save. No write begins after it.
    pub fn close(&self) {
        let now = self.now();
        lock(&self.game).apply(Action::Pause, now);
        if let Some(Err(error)) = lock(&self.storage).take().map(|mut storage| storage.save(&self.game, now))
        {
            log::error!("the last save failed: {error}");
        }
    }

    fn wake_writer(&self) {
        // A full channel means that the writer is already due to wake.
        let _ = self.wake_writer.try_send(());
    }

    fn tell_page(&self) {
        if let Err(error) = self.app.emit("changed", ()) {
            log::warn!("the page did not hear of a change: {error}");
        }
    }
}
