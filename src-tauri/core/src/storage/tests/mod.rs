mod bulk;
mod damage;
mod exchange;
mod growth;
mod outside;
mod players;
mod released;
mod schedule;
mod versions;
mod writes;

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io,
    rc::Rc,
    sync::Mutex,
};

use serde_json::{Value, json, value::RawValue};

use super::{Device, Files};
use crate::{
    Game, Now,
    format::{Contents, live_parts, record_part},
    game::Saved,
    modes::Part,
    testing::{Player, is_valid, opening},
};

/// How the next change to the folder that is not allowed goes wrong.
#[derive(Debug, Clone, Copy, Default)]
enum Failure {
    #[default]
    Untouched,
    Emptied,
    CutShort,
    Zeroed,
    /// The bytes arrive, and the sync fails.
    Unsynced,
}

#[derive(Debug, Clone, Default)]
struct Disk {
    files: BTreeMap<String, Vec<u8>>,
    /// The changes that still succeed; `None` for all.
    allowed: Option<usize>,
    failure: Failure,
    is_taken: bool,
    /// A folder that may not be opened.
    denied: Option<String>,
    written: Vec<String>,
    landing: Landing,
}

/// Of the changes that a browser's storage was given.
#[derive(Debug, Clone, Copy, Default)]
enum Landing {
    #[default]
    Done,
    UnderWay,
    Refused,
}

#[derive(Debug, Clone, Default)]
struct Folder(Rc<RefCell<Disk>>);

impl Folder {
    /// The files alone, as the next launch finds them.
    fn copy(&self) -> Self {
        Self(Rc::new(RefCell::new(Disk { files: self.files(), ..Disk::default() })))
    }

    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        self.0.borrow().files.clone()
    }

    fn text(&self, name: &str) -> String {
        String::from_utf8(self.files()[name].clone()).unwrap()
    }

    fn put(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.0.borrow_mut().files.insert(name.to_owned(), bytes.into());
    }

    fn enter(&self, path: &str) -> io::Result<()> {
        let is_denied = self.0.borrow().denied.as_ref().is_some_and(|folder| path.starts_with(folder));
        if is_denied { Err(io::ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }

    fn spend(&self) -> io::Result<()> {
        match &mut self.0.borrow_mut().allowed {
            Some(0) => Err(io::ErrorKind::StorageFull.into()),
            Some(allowed) => {
                *allowed -= 1;
                Ok(())
            }
            None => Ok(()),
        }
    }
}

impl Files for Folder {
    fn claim(&mut self) -> io::Result<bool> {
        Ok(!self.0.borrow().is_taken)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.enter(folder)?;
        let disk = self.0.borrow();
        let inside = disk.files.keys().filter_map(|path| path.strip_prefix(folder)?.split('/').next());
        Ok(BTreeSet::from_iter(inside).into_iter().map(str::to_owned).collect())
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.enter(name)?;
        match self.0.borrow().files.get(name) {
            Some(bytes) if bytes == b"unreadable" => Err(io::ErrorKind::PermissionDenied.into()),
            bytes => Ok(bytes.cloned()),
        }
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        if self.enter(name).is_err() {
            return Some(0);
        }
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(self.0.borrow().files.get(name)?))
    }

    fn write(&mut self, name: &str, text: String) -> io::Result<()> {
        let (result, failure) = (self.spend(), self.0.borrow().failure);
        match (&result, failure) {
            (Ok(()), _) | (_, Failure::Unsynced) => self.put(name, text),
            (_, Failure::Untouched) => {}
            (_, Failure::Emptied) => self.put(name, ""),
            (_, Failure::CutShort) => self.put(name, &text.as_bytes()[..text.len() / 2]),
            (_, Failure::Zeroed) => self.put(name, vec![0; text.len()]),
        }
        self.0.borrow_mut().written.push(name.to_owned());
        result
    }

    fn keep_aside(&mut self, name: &str, aside: &str) -> io::Result<()> {
        self.spend().map(|()| self.put(aside, self.files()[name].clone()))
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.spend().map(|()| drop(self.0.borrow_mut().files.remove(name)))
    }

    fn have_landed(&self) -> io::Result<bool> {
        match self.0.borrow().landing {
            Landing::Done => Ok(true),
            Landing::UnderWay => Ok(false),
            Landing::Refused => Err(io::ErrorKind::QuotaExceeded.into()),
        }
    }
}

/// One run of the app.
struct Launch {
    player: Player,
    device: Device<Folder>,
}

impl Launch {
    fn new(folder: &Folder) -> Self {
        let (mut device, game) = Device::open(folder.clone());
        device.load_history(&game);
        let seed = folder.files().values().map(Vec::len).sum::<usize>() as u64;
        Self { player: Player { game: game.into_inner().unwrap(), ..Player::with_seed(seed) }, device }
    }

    fn save(&mut self) -> io::Result<()> {
        self.with_device(Device::save)
    }

    fn with_device<T>(&mut self, call: impl FnOnce(&mut Device<Folder>, &Mutex<Game>, Now) -> T) -> T {
        let game = Mutex::new(std::mem::take(&mut self.player.game));
        let result = call(&mut self.device, &game, self.player.now());
        self.player.game = game.into_inner().unwrap();
        result
    }

    fn notice(&mut self) -> Value {
        self.player.act("refresh")["notice"]["type"].take()
    }

    fn rounds(&self) -> usize {
        self.player.game.history().round_count()
    }

    fn state(&self) -> Vec<Part> {
        state(&self.player.game, self.player.monotonic_ms)
    }
}

fn state(game: &Game, now: u64) -> Vec<Part> {
    let snapshot = game.snapshot(Saved::default(), Now::new(now, 0, 0));
    let live = live_parts(snapshot.settings, &snapshot.kept);
    live.into_iter().chain(game.history().records().map(record_part)).collect()
}

/// Something of every kind, short of a finished campaign.
fn play_a_little(player: &mut Player) {
    player.act(json!({ "type": "set", "setting": { "name": "theme", "value": "light" } }));
    player.act(opening("campaign"));
    player.win(100);
    player.act("next");
    player.tap("12");
    player.act("restart");
    player.tap("13");
    player.act(opening("daily"));
    player.win(100);
    for number in [98, 99] {
        player.open_daily(number);
        player.act("hint");
    }
    player.open("1111");
    player.tap("12");
    player.act("restart");
    player.tap("12 13");
    player.act("undo");
    player.home();
}

/// A progress file of rounds with no replay, whose ids begin at `first`.
fn file_of_rounds(first: usize, count: usize) -> String {
    let round = |number: usize| {
        json!({ "record": { "round": {
            "id": format!("{number:x}"), "origin": "free", "puzzle": "111", "finishedAt": number, "order": number,
            "moves": 9, "minimum": 7, "timeMs": 5_000, "hints": 0, "marks": { "hint": false, "solve": false },
        } } })
    };
    let data: Vec<Value> = (first..first + count).map(round).collect();
    json!({ "format": "tower-of-hanoi-progress", "version": 2, "data": data }).to_string()
}

fn played_folder() -> (Folder, Vec<Part>) {
    let folder = Folder::default();
    let mut launch = Launch::new(&folder);
    play_a_little(&mut launch.player);
    launch.save().unwrap();
    (folder.copy(), launch.state())
}

/// Changes a few bytes, mostly to ones that keep it looking like a save.
fn mutate(bytes: &[u8], random: &mut crate::random::Random) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..=random.next() % 3 {
        let (at, choices) = (random.next() as usize % bytes.len(), b"0123456789012345urhs-:{}[]\" ,\0\xFF");
        let byte = choices[random.next() as usize % choices.len()];
        match random.next() % 4 {
            0 => drop(bytes.remove(at)),
            1 => bytes.splice(at..at, [byte; 1].repeat(1 + 18 * (random.next() as usize % 2))).for_each(drop),
            _ => bytes[at] = byte,
        }
    }
    bytes
}

/// Every screen works, and every round can be played to its end.
fn assert_playable(player: &mut Player) {
    assert!(
        state(&player.game, player.monotonic_ms)
            .iter()
            .all(|part| Contents::default().add_entry(3, &part.0).is_some())
    );
    player.records();
    for open in [opening("free"), opening("campaign"), opening("daily")] {
        player.act(open);
        player.act("bringBack");
        assert_eq!(player.win(1)["won"], true);
    }
}

/// Fails each write of a save in turn, in every way, and relaunches from what is left.
fn assert_all_or_nothing_from(start: &Folder, change: impl Fn(&mut Player)) {
    let before = Launch::new(start).state();
    for failure in
        [Failure::Untouched, Failure::Emptied, Failure::CutShort, Failure::Zeroed, Failure::Unsynced]
    {
        for allowed in 0.. {
            let folder = start.copy();
            let mut launch = Launch::new(&folder);
            change(&mut launch.player);
            let after = launch.state();
            folder.0.replace_with(|disk| Disk { allowed: Some(allowed), failure, ..disk.clone() });
            if launch.save().is_ok() {
                assert!(allowed > 0);
                break;
            }
            let has_begun = allowed > 0 || matches!(failure, Failure::Unsynced);
            let killed = folder.copy();
            for _relaunch in 0..2 {
                let mut relaunch = Launch::new(&killed);
                assert_eq!(
                    &relaunch.state(),
                    if has_begun { &after } else { &before },
                    "{failure:?} after {allowed}"
                );
                assert!([Value::Null, json!("recovered")].contains(&relaunch.notice()));
                relaunch.save().unwrap();
            }

            // Without a kill, play goes on, and saving resumes when it can.
            assert!(launch.save().is_err());
            assert_eq!(launch.notice(), "notSaving");
            folder.0.borrow_mut().allowed = None;
            launch.save().unwrap();
            assert_eq!((launch.notice(), Launch::new(&folder.copy()).state()), (Value::Null, after));
        }
    }
}

fn fixture(name: &str) -> std::path::PathBuf {
    std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/saves").join(name)
}

fn saved_game(name: &str) -> Folder {
    let (folder, mut paths) = (Folder::default(), vec![fixture(name)]);
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(std::fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let within = path.strip_prefix(fixture(name)).unwrap().to_str().unwrap().replace('\\', "/");
            folder.put(&within, std::fs::read(&path).unwrap());
        }
    }
    folder
}
