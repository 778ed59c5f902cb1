//! The checker's files. The page knows each by a number, and so can read only what the player chose.

mod chosen;

use std::path::PathBuf;

use hanoi_check::{CheckedFile, Class, Gradebook, LARGEST_LIST_BYTES, ListFault, Verdict};
use hanoi_puzzle::text::Separator;
use serde::Serialize;
use tauri::{Emitter, Manager, ipc::Channel};
use tauri_plugin_fs::FilePath;

use crate::{
    app::AppHandle,
    dialogs, export,
    file_jobs::{self, Failure, reporter},
    system::System,
};

pub use chosen::Chosen;

const CLASS_FILE: &str = "hanoi-class.csv";

#[derive(Clone, Serialize)]
pub struct ListFile {
    id: usize,
    name: String,
}

fn chosen(app: &AppHandle) -> &Chosen {
    app.state::<Chosen>().inner()
}

/// A phone's dialog gives an address, in which a file's name is encoded or absent.
fn name(app: &AppHandle, path: &FilePath) -> String {
    let place = path.clone().into_path().map_or_else(|_| path.to_string(), |path| path.display().to_string());
    app.path().file_name(&place).unwrap_or(place)
}

fn remember(app: &AppHandle, paths: Vec<FilePath>) -> Vec<ListFile> {
    let cache = app.path().app_cache_dir().ok().filter(|_| System::HERE == System::Ios);
    let remember_one = |path| {
        let name = name(app, &path);
        ListFile { id: chosen(app).add(name.clone(), path, cache.as_deref()), name }
    };
    paths.into_iter().map(remember_one).collect()
}

pub fn take_drop(app: &AppHandle, paths: &[PathBuf]) {
    let files = remember(app, paths.iter().map(FilePath::from).collect());
    if let Err(error) = app.emit("dropped", files) {
        log::warn!("the page did not hear of a drop: {error}");
    }
}

/// Asks for any number of files. None if the player cancelled.
#[tauri::command]
pub async fn open_lists(app: AppHandle) -> Result<Vec<ListFile>, Failure> {
    file_jobs::run(move || Ok(remember(&app, dialogs::ask_for_files(&app)))).await
}

#[tauri::command]
pub async fn check_text(code: String, text: String) -> Result<Result<Verdict, ListFault>, Failure> {
    file_jobs::run(move || Ok(hanoi_check::check(&code, &text))).await
}

#[tauri::command]
pub async fn check_list(
    app: AppHandle,
    code: String,
    is_set: bool,
    id: usize,
) -> Result<CheckedFile, Failure> {
    file_jobs::run(move || {
        let bytes = dialogs::read(dialogs::open(&app, chosen(&app).get(id)?.path)?, LARGEST_LIST_BYTES)?;
        Ok(hanoi_check::check_file(&code, is_set, &bytes))
    })
    .await
}

#[tauri::command]
pub async fn check_lists(
    app: AppHandle,
    code: String,
    ids: Vec<usize>,
    separator: Separator,
    progress: Channel<u8>,
) -> Result<Result<Class, ListFault>, Failure> {
    file_jobs::run(move || {
        let mut gradebook = match Gradebook::for_class(&code, ids.len()) {
            Ok(gradebook) => gradebook,
            Err(refusal) => return Ok(Err(refusal)),
        };
        let (report, percent) = (reporter(progress), |done: usize| (100 * done / ids.len()) as u8);
        for (done, &id) in ids.iter().enumerate() {
            let file = chosen(&app).get(id)?;
            gradebook.add(&file.name, dialogs::open(&app, file.path));
            if percent(done + 1) > percent(done) {
                report(percent(done + 1));
            }
        }
        Ok(Ok(gradebook.into_class(separator)))
    })
    .await
}

/// Asks where to put the table that `check_lists` gave, and writes it. `false` if the player cancelled.
#[tauri::command]
pub async fn save_class(app: AppHandle, csv: String) -> Result<bool, Failure> {
    file_jobs::run(move || export::run(System::HERE, CLASS_FILE, || Ok(csv.into_bytes()), &app)).await
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_given_by_its_address_keeps_its_plain_name() {
        let app = tauri::test::mock_app();
        for (given, expected) in [
            ("file:///tmp/Inbox/Ann%20Lee.txt", "Ann Lee.txt"),
            ("file:///tmp/Inbox/Zo%C3%AB.txt", "Zoë.txt"),
            ("/class/100%25.txt", "100%25.txt"),
        ] {
            assert_eq!(name(app.handle(), &given.parse().unwrap()), expected);
        }
    }
}
