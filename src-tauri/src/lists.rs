//! The checker's files. The page knows each by a number, and so can read only what the player chose.

mod chosen;

use std::path::PathBuf;

use hanoi_check::{Answers, CheckedFile, CheckedList, Class, Gradebook, LARGEST_LIST_BYTES, ListFault};
use hanoi_puzzle::text::Separator;
use serde::Serialize;
use tauri::{Emitter, Manager, ipc::Channel};
use tauri_plugin_fs::FilePath;
use walkdir::{DirEntry, WalkDir};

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
    /// Its name, after whatever is known of its folders.
    path: String,
}

fn chosen(app: &AppHandle) -> &Chosen {
    app.state::<Chosen>().inner()
}

/// A path, or else the bare name: a phone's dialog gives an address, whose folders mean nothing.
fn name(app: &AppHandle, path: &FilePath) -> String {
    if let FilePath::Path(path) = path {
        return path.display().to_string();
    }
    let place = path.clone().into_path().map_or_else(|_| path.to_string(), |path| path.display().to_string());
    app.path().file_name(&place).unwrap_or(place)
}

fn remember(app: &AppHandle, paths: Vec<FilePath>) -> Vec<ListFile> {
    let cache = app.path().app_cache_dir().ok().filter(|_| System::HERE == System::Ios);
    let remember_one = |path| {
        let name = name(app, &path);
        ListFile { id: chosen(app).add(name.clone(), path, cache.as_deref()), path: name }
    };
    paths.into_iter().map(remember_one).collect()
}

pub fn take_drop(app: &AppHandle, paths: &[PathBuf]) {
    let (app, paths) = (app.clone(), paths.to_vec());
    // A large folder must not hold up the window.
    tauri::async_runtime::spawn_blocking(move || {
        let files = remember(&app, files_in(&paths).into_iter().map(FilePath::from).collect());
        if let Err(error) = app.emit("dropped", files) {
            log::warn!("the page did not hear of a drop: {error}");
        }
    });
}

/// With each folder replaced by the files in it. One more than the limit is enough to refuse them.
fn files_in(paths: &[PathBuf]) -> Vec<PathBuf> {
    let is_hidden =
        |entry: &DirEntry| entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries =
        paths.iter().flat_map(|path| WalkDir::new(path).into_iter().filter_entry(|entry| !is_hidden(entry)));
    // What cannot be opened still gets its row, with the cause.
    let file = |entry: walkdir::Result<DirEntry>| match entry {
        Ok(entry) => (!entry.file_type().is_dir()).then(|| entry.into_path()),
        Err(error) => error.path().map(PathBuf::from),
    };
    entries.filter_map(file).take(Gradebook::MOST_FILES + 1).collect()
}

/// Asks for any number of files. None if the player cancelled.
#[tauri::command]
pub async fn open_lists(app: AppHandle) -> Result<Vec<ListFile>, Failure> {
    file_jobs::run(move || Ok(remember(&app, dialogs::ask_for_files(&app)))).await
}

#[tauri::command]
pub async fn check_text(
    code: String,
    answers: Answers,
    text: String,
) -> Result<Result<CheckedList, ListFault>, Failure> {
    file_jobs::run(move || Ok(hanoi_check::check(&code, &answers, &text))).await
}

#[tauri::command]
pub async fn check_list(
    app: AppHandle,
    code: String,
    answers: Answers,
    is_set: bool,
    id: usize,
) -> Result<CheckedFile, Failure> {
    file_jobs::run(move || {
        let bytes = dialogs::read(dialogs::open(&app, chosen(&app).get(id)?.path)?, LARGEST_LIST_BYTES)?;
        Ok(hanoi_check::check_file(&code, &answers, is_set, &bytes))
    })
    .await
}

#[tauri::command]
pub async fn check_lists(
    app: AppHandle,
    code: String,
    answers: Answers,
    ids: Vec<usize>,
    separator: Separator,
    progress: Channel<u8>,
) -> Result<Result<Class, ListFault>, Failure> {
    file_jobs::run(move || {
        let mut gradebook = match Gradebook::for_class(&code, answers, ids.len()) {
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
            ("/class/100%25.txt", "/class/100%25.txt"),
        ] {
            assert_eq!(name(app.handle(), &given.parse().unwrap()), expected);
        }
    }

    #[test]
    fn a_folder_gives_its_files_at_any_depth_but_not_the_hidden_ones_or_too_many() {
        let class = tempfile::TempDir::new().unwrap();
        let write = |path: &str| {
            let path = class.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "1-3").unwrap();
        };
        ["ada/out.txt", "ben/week 1/out.txt", "ben/.git/HEAD", ".DS_Store"].into_iter().for_each(write);
        let mut found = files_in(&[class.path().to_owned(), class.path().join("gone.txt")]);
        found.sort();
        assert_eq!(
            found,
            ["ada/out.txt", "ben/week 1/out.txt", "gone.txt"].map(|path| class.path().join(path))
        );

        (0..600).for_each(|number| write(&number.to_string()));
        assert_eq!(files_in(&[class.path().to_owned()]).len(), 501);
    }
}
