//! The checker's files. The page knows each by a number, and so can read only what the player chose.

use std::{
    io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use hanoi_core::{Answer, Import, Marks};
use serde::Serialize;
use tauri::{Emitter, Manager, Webview, ipc::JavaScriptChannelId};
use tauri_plugin_fs::FilePath;

use crate::{
    AppHandle, Runtime,
    commands::{Failure, reporter, with_file},
    dialogs, export,
    system::System,
};

const MARKS_FILE: &str = "hanoi-class.csv";

/// Every file that has been chosen or dropped. They are read afresh for each check.
#[derive(Default)]
pub struct Chosen(Mutex<Vec<FilePath>>);

#[derive(Clone, Serialize)]
pub struct ListFile {
    id: usize,
    name: String,
}

fn chosen(app: &AppHandle) -> MutexGuard<'_, Vec<FilePath>> {
    app.state::<Chosen>().inner().0.lock().unwrap_or_else(PoisonError::into_inner)
}

fn name(app: &AppHandle, path: &FilePath) -> String {
    // Android gives an address, and knows the name behind it.
    app.path().file_name(&path.to_string()).unwrap_or_else(|| path.to_string())
}

fn remember(app: &AppHandle, paths: Vec<FilePath>) -> Vec<ListFile> {
    let names: Vec<String> = paths.iter().map(|path| name(app, path)).collect();
    let mut chosen = chosen(app);
    let first = chosen.len();
    chosen.extend(paths);
    (first..).zip(names).map(|(id, name)| ListFile { id, name }).collect()
}

fn path_of(app: &AppHandle, id: usize) -> io::Result<FilePath> {
    chosen(app).get(id).cloned().ok_or_else(|| io::ErrorKind::NotFound.into())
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
    with_file(Some(true), move || Ok(remember(&app, dialogs::ask_for_files(&app)))).await
}

#[tauri::command]
pub async fn check_list(app: AppHandle, code: String, is_set: bool, id: usize) -> Result<Answer, Failure> {
    with_file(Some(true), move || {
        let bytes = dialogs::read(&app, path_of(&app, id)?, Import::MoveListFile)?;
        Ok(Answer::check_file(&code, is_set, &bytes))
    })
    .await
}

#[tauri::command]
pub async fn check_lists(
    app: AppHandle,
    webview: Webview<Runtime>,
    code: String,
    ids: Vec<usize>,
    progress: Option<JavaScriptChannelId>,
) -> Result<Answer, Failure> {
    with_file(Some(true), move || {
        let mut marks = match Marks::for_class(&code, ids.len()) {
            Ok(marks) => marks,
            Err(refusal) => return Ok(*refusal),
        };
        let (report, percent) = (reporter(progress, webview), |done: usize| (100 * done / ids.len()) as u8);
        for (done, &id) in ids.iter().enumerate() {
            let path = path_of(&app, id)?;
            marks.add(&name(&app, &path), dialogs::open(&app, path));
            if percent(done + 1) > percent(done) {
                report(percent(done + 1));
            }
        }
        Ok(marks.into())
    })
    .await
}

/// Asks where to put the table that `check_lists` gave, and writes it. `false` if the player cancelled.
#[tauri::command]
pub async fn save_class(app: AppHandle, csv: String) -> Result<bool, Failure> {
    with_file(Some(true), move || export::run(System::HERE, MARKS_FILE, || Ok(csv.into_bytes()), &app)).await
}
