//! Three players share a device whose disk fails now and then, and which is killed now and then.

use hanoi_puzzle::testing::seeded;
use proptest::prelude::*;

use super::*;

const NAMES: [&str; 3] = ["Ann", "ann", "Аnn"];

#[derive(Debug, Clone)]
enum Deed {
    Play(&'static str, usize),
    /// Adds the player if they are not there.
    Become(&'static str),
    Export,
    /// The latest file, for the current player or as one who is not there.
    Import {
        as_new: bool,
    },
    Remove,
    Erase,
    NextDay,
    Save,
    /// After so many more changes, until the disk is mended.
    Fail(usize, Failure),
    Mend,
    Kill,
}

fn deeds() -> impl Strategy<Value = Vec<Deed>> {
    let modes = prop::sample::select(vec!["free", "campaign", "daily"]);
    let deed = prop_oneof![
        8 => (modes, prop_oneof![1..4_usize, Just(31)]).prop_map(|(mode, moves)| Deed::Play(mode, moves)),
        8 => prop::sample::select(NAMES.to_vec()).prop_map(Deed::Become),
        2 => Just(Deed::Export),
        3 => any::<bool>().prop_map(|as_new| Deed::Import { as_new }),
        2 => Just(Deed::Remove),
        1 => Just(Deed::Erase),
        1 => Just(Deed::NextDay),
        2 => Just(Deed::Save),
        3 => (0..6_usize, prop::sample::select(FAILURES.to_vec())).prop_map(|(after, how)| Deed::Fail(after, how)),
        2 => Just(Deed::Mend),
        2 => Just(Deed::Kill),
    ];
    prop::collection::vec(deed, 30..60)
}

struct Household {
    folder: Folder,
    launch: Launch,
    file: String,
    /// For each player, every state that their own deeds gave them since all was last saved, the latest last.
    /// `None` is not being there.
    own: BTreeMap<String, Vec<Option<Vec<Part>>>>,
}

impl Household {
    fn new() -> Self {
        let folder = Folder::default();
        let mut launch = Launch::new(&folder);
        launch.rename(NAMES[0]);
        launch.save().unwrap();
        let mut household = Self { folder, launch, file: file_of_rounds(1, 3), own: BTreeMap::new() };
        household.start_from_disk();
        household
    }

    fn start_from_disk(&mut self) {
        let mut saved = everyone_in(&self.folder);
        self.own = NAMES.into_iter().map(|name| (name.to_owned(), vec![saved.remove(name)])).collect();
        assert!(saved.is_empty(), "a stranger is listed: {:?}", saved.keys());
    }

    fn current(&self) -> String {
        self.launch.player.game.listed().profile.name
    }

    fn is_there(&self, name: &str) -> bool {
        self.own[name].last().unwrap().is_some()
    }

    fn note(&mut self, name: &str, progress: Option<Vec<Part>>) {
        self.own.get_mut(name).unwrap().push(progress);
    }

    fn note_own_deed(&mut self) {
        self.note(&self.current(), Some(self.launch.progress()));
    }

    fn add(&mut self, name: &str, imports: bool) {
        assert_eq!(
            self.launch.change(json!({ "type": "add", "name": name, "imports": imports })),
            Value::Null
        );
        self.note_own_deed();
    }

    fn act(&mut self, deed: Deed) {
        match deed {
            Deed::Play(mode, moves) => {
                let player = &mut self.launch.player;
                player.act(opening(mode));
                player.advance(moves, 10);
                player.home();
                self.note_own_deed();
            }
            Deed::Become(name) if self.is_there(name) => self.launch.switch(name),
            Deed::Become(name) => self.add(name, false),
            Deed::Export => self.file = self.launch.player.progress_file(),
            Deed::Import { as_new } => {
                self.launch.player.preview(&self.file);
                match NAMES.into_iter().find(|name| as_new && !self.is_there(name)) {
                    Some(name) => self.add(name, true),
                    None => {
                        self.launch.player.confirm_import();
                        self.launch.rename(&self.own_name());
                        self.note_own_deed();
                    }
                }
            }
            Deed::Remove => {
                let name = self.current();
                self.launch.remove();
                if self.current() != name {
                    self.note(&name, None);
                }
            }
            Deed::Erase => {
                self.launch.player.act("erase");
                self.launch.rename(&self.own_name());
                self.note_own_deed();
            }
            Deed::NextDay => self.launch.player.utc_ms += DAY_MS,
            Deed::Save => self.save(),
            Deed::Fail(after, failure) => {
                self.folder.0.replace_with(|disk| Disk { allowed: Some(after), failure, ..disk.clone() });
            }
            Deed::Mend => self.folder.0.borrow_mut().allowed = None,
            Deed::Kill => self.kill(),
        }
    }

    /// Someone who plays alone can lose their name to an import or an erasure, and the test knows them by it.
    fn own_name(&self) -> String {
        let there = Vec::from_iter(NAMES.into_iter().filter(|name| self.is_there(name)));
        if let [alone] = there[..] { alone.to_owned() } else { self.current() }
    }

    fn save(&mut self) {
        if self.launch.save().is_ok() {
            self.own.values_mut().for_each(|states| drop(states.drain(..states.len() - 1)));
            self.assert_disk_holds_own_states();
        }
    }

    fn kill(&mut self) {
        self.assert_disk_holds_own_states();
        let Player { utc_ms, seed, .. } = self.launch.player;
        self.folder = self.folder.copy();
        self.launch = Launch::new(&self.folder);
        (self.launch.player.utc_ms, self.launch.player.seed) = (utc_ms, seed);
        self.start_from_disk();
    }

    fn assert_disk_holds_own_states(&self) {
        let mut saved = everyone_in(&self.folder);
        for (name, states) in &self.own {
            assert!(states.contains(&saved.remove(name)), "{name} was saved in a state that they never had");
        }
    }

    fn assert_game_is_as_left(&self) {
        assert_eq!(self.own[&self.current()].last(), Some(&Some(self.launch.progress())));
        let listed: BTreeSet<String> = serde_json::from_value(self.launch.names()).unwrap();
        assert_eq!(listed, NAMES.into_iter().filter(|name| self.is_there(name)).map(str::to_owned).collect());
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn nobody_s_progress_changes_through_another_s_action(deeds in deeds()) {
        let mut household = Household::new();
        for deed in deeds.into_iter().chain([Deed::Mend, Deed::Save]) {
            household.act(deed);
            household.assert_game_is_as_left();
        }
        prop_assert!(household.own.values().all(|states| states.len() == 1), "the last save failed");
    }
}
