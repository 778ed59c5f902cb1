//! The system's dialogs for a player's files, and the files that they give.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use tauri::Manager;
use tauri_plugin_dialog::{DialogExt, FileDialogBuilder, FilePath};
use tauri_plugin_fs::{FsExt, OpenOptions};

use crate::{
    app::{AppHandle, Runtime},
    export::Surroundings,
    system::System,
    words::Words,
};

/// With no filter: mail and phones rename files, and the contents say what a file is.
pub fn ask_for_file(app: &AppHandle) -> Option<FilePath> {
    file_dialog(app, "shell-openFile").blocking_pick_file()
}

pub fn ask_for_files(app: &AppHandle) -> Vec<FilePath> {
    file_dialog(app, "shell-openFile").blocking_pick_files().unwrap_or_default()
}

/// The fs plugin also opens the `content://` addresses that Android's dialog returns.
pub fn open(app: &AppHandle, path: FilePath) -> io::Result<File> {
    app.fs().open(path, OpenOptions::new().read(true).clone())
}

/// At most one byte more than the limit, which is enough to refuse a larger file.
pub fn read(file: File, largest_bytes: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(largest_bytes as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn file_dialog(app: &AppHandle, title_key: &str) -> FileDialogBuilder<Runtime> {
    let dialog = app.dialog().file().set_title(Words::of_player(app).get(title_key));
    #[cfg(desktop)]
    if let Some(window) = app.get_webview_window(crate::app::MAIN) {
        return dialog.set_parent(&window);
    }
    dialog
}

impl Surroundings for AppHandle {
    fn ask_where(&self, name: &str) -> Option<FilePath> {
        let mut dialog = file_dialog(self, "shell-saveFile").set_file_name(name);
        // There a lone filter becomes the new file's type.
        if System::HERE == System::Android {
            let media_type = if name.ends_with(".json") { "application/json" } else { "text/csv" };
            dialog = dialog.add_filter(media_type, &[media_type]);
        }
        dialog.blocking_save_file()
    }

    fn waiting_folder(&self) -> io::Result<PathBuf> {
        let path = self.path();
        if System::HERE == System::Ios { path.document_dir() } else { path.app_cache_dir() }
            .map_err(io::Error::other)
    }

    #[cfg(target_os = "android")]
    fn copy_to_document(&self, file: &Path, document: &FilePath, mode: &str) -> io::Result<()> {
        crate::phone::copy_to_document(self, file, document, mode)
    }

    #[cfg(not(target_os = "android"))]
    fn copy_to_document(&self, _: &Path, _: &FilePath, _: &str) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
