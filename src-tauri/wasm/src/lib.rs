//! The web's shell around `hanoi-core`: JSON in and out, and the page's files. No rule lives here.

mod folder;

use std::{
    io,
    sync::{Mutex, MutexGuard, PoisonError},
};

use hanoi_core::{
    Device, Export, FileFault, Game, LARGEST_IMPORT_BYTES, Language, Now, Pieces, ProgressFile,
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use folder::Folder;

/// The time and the chance, for one call.
#[wasm_bindgen]
pub struct Moment(Now);

#[wasm_bindgen]
impl Moment {
    #[wasm_bindgen(constructor)]
    pub fn new(monotonic_ms: f64, utc_ms: f64, seed: u64) -> Self {
        Self(Now::new(monotonic_ms as u64, utc_ms as i64, seed))
    }
}

/// A game and its storage.
#[wasm_bindgen]
pub struct Core {
    game: Mutex<Game>,
    storage: Device<Folder>,
}

#[wasm_bindgen]
impl Core {
    #[wasm_bindgen(constructor)]
    pub fn new(folder: Folder) -> Self {
        let (storage, game) = Device::open(folder);
        Self { game, storage }
    }

    /// The current player's.
    pub fn folder(&self) -> String {
        self.storage.folder().to_owned()
    }

    #[wasm_bindgen(js_name = hasShortHistory)]
    pub fn has_short_history(&self) -> bool {
        self.storage.has_short_history()
    }

    #[wasm_bindgen(js_name = loadHistory)]
    pub fn load_history(&mut self) {
        self.storage.load_history(&self.game);
    }

    pub fn dispatch(&self, action: &str, now: Moment) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.game().apply(serde_json::from_str(action)?, now.0))?)
    }

    /// The folder whose history must be read before this change, if any must.
    #[wasm_bindgen(js_name = folderAfter)]
    pub fn folder_after(&self, change: &str) -> Result<Option<String>, JsError> {
        Ok(self.storage.folder_after(&serde_json::from_str(change)?))
    }

    #[wasm_bindgen(js_name = changePlayer)]
    pub fn change_player(&mut self, change: &str, now: Moment) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.storage.change_player(
            &self.game,
            serde_json::from_str(change)?,
            now.0,
        ))?)
    }

    pub fn query(&self, query: &str, now: Moment) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.game().query(serde_json::from_str(query)?, now.0))?)
    }

    #[wasm_bindgen(js_name = pauseIfSlept)]
    pub fn pause_if_slept(&self, now: Moment) -> bool {
        self.game().pause_if_slept(now.0)
    }

    /// Saves if it is time to, and gives the monotonic time at which it next may be.
    pub fn tick(&mut self, now: Moment) -> Option<f64> {
        self.storage.tick(&self.game, now.0).map(|due_ms| due_ms as f64)
    }

    /// A failure shows in the view.
    pub fn save(&mut self, now: Moment) {
        drop(self.storage.save(&self.game, now.0));
    }

    /// A text that changes when the view's notices do.
    pub fn troubles(&self) -> String {
        self.game().troubles().join("\n")
    }

    #[wasm_bindgen(js_name = hasUnsavedProgress)]
    pub fn has_unsaved_progress(&self) -> bool {
        self.storage.has_unsaved_progress(&self.game)
    }

    #[wasm_bindgen(js_name = composeFile)]
    pub fn compose_file(&self, kind: &str, separator: &str, now: Moment) -> Result<FilePieces, JsValue> {
        self.game().export(named(kind)?, now.0).compose(named(separator)?).map(FilePieces).map_err(thrown)
    }

    /// A file that is too large comes without its bytes.
    #[wasm_bindgen(js_name = readProgress)]
    pub fn read_progress(&self, bytes: Option<Vec<u8>>) -> Result<String, JsError> {
        let file = bytes.map_or_else(ProgressFile::too_large, |bytes| ProgressFile::read(&bytes, drop));
        Ok(serde_json::to_string(&self.game().preview(file))?)
    }

    fn game(&self) -> MutexGuard<'_, Game> {
        self.game.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// An export that is being made.
#[wasm_bindgen]
pub struct FilePieces(Pieces);

#[wasm_bindgen]
impl FilePieces {
    /// `None` once the file is whole.
    pub fn take(&mut self) -> Result<Option<Vec<u8>>, JsValue> {
        self.0.next().transpose().map_err(thrown)
    }

    #[wasm_bindgen(js_name = percentMade)]
    pub fn percent_made(&self) -> u8 {
        self.0.percent_made()
    }
}

/// The JSON of `{ fault, cause }`, for a file that cannot be made.
fn thrown(error: io::Error) -> JsValue {
    json!({ "fault": FileFault::from(&error), "cause": error.to_string() }).to_string().into()
}

#[wasm_bindgen(js_name = fileName)]
pub fn file_name(kind: &str) -> Result<String, JsError> {
    Ok(named::<Export>(kind)?.file_name().to_owned())
}

/// `wanted` has the browser's languages, the most wanted first.
#[wasm_bindgen(js_name = closestLanguage)]
pub fn closest_language(wanted: Vec<String>) -> String {
    Language::closest(&wanted).to_string()
}

#[wasm_bindgen(js_name = largestImportBytes)]
pub fn largest_import_bytes() -> usize {
    LARGEST_IMPORT_BYTES
}

fn named<Kind: DeserializeOwned>(name: &str) -> Result<Kind, JsError> {
    Ok(serde_json::from_value(Value::from(name))?)
}
