//! The folder of saved data. Writes go through the store plugin. That saves without a sync, takes an
//! unreadable file for an empty one, and rewrites open stores on exit, so each write has a store of its own.

use std::{
    collections::HashMap,
    error::Error,
    fs::{self, File},
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    io::{self, ErrorKind, Read},
    path::{Path, PathBuf},
};

use hanoi_core::Files;
use serde::Serializer;
use serde_json::Value;
use tauri_plugin_store::StoreExt;

use crate::{app::AppHandle, disk};

pub struct Folder {
    app: AppHandle,
    dir: PathBuf,
    /// The single-instance plugin does nothing without D-Bus. Held until the process ends, however it ends.
    #[cfg(desktop)]
    lock: Option<File>,
}

impl Folder {
    pub fn new(app: &AppHandle, dir: PathBuf) -> Self {
        Self {
            app: app.clone(),
            dir,
            #[cfg(desktop)]
            lock: None,
        }
    }

    fn sync(&self, path: &Path, is_new: bool) -> io::Result<()> {
        disk::sync(&File::options().write(true).open(path)?)?;
        // A new name is the data of the folder above it. Some file systems cannot sync a folder, and need not.
        for dir in path.ancestors().skip(1).take_while(|dir| is_new && dir.starts_with(&self.dir)) {
            drop(File::open(dir).and_then(|dir| dir.sync_all()));
        }
        Ok(())
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        result => result.map(Some),
    }
}

/// In this order, a file that is cut short still tells its version and its place in line.
fn serialize(document: &HashMap<String, Value>) -> Result<Vec<u8>, Box<dyn Error + Send + Sync>> {
    let mut bytes = Vec::new();
    serde_json::Serializer::new(&mut bytes)
        .collect_map(["version", "seq", "data"].map(|key| (key, document.get(key))))?;
    Ok(bytes)
}

impl Files for Folder {
    #[cfg(desktop)]
    fn claim(&mut self) -> io::Result<bool> {
        // The file that was locked may have gone with its folder.
        self.lock = None;
        fs::create_dir_all(&self.dir)?;
        let file = File::options().create(true).truncate(false).write(true).open(self.dir.join(".lock"))?;
        match file.try_lock() {
            Err(fs::TryLockError::WouldBlock) => return Ok(false),
            // On a file system without locks, saving matters more than the lock.
            Err(fs::TryLockError::Error(error)) => log::warn!("the saved data cannot be locked: {error}"),
            Ok(()) => {}
        }
        self.lock = Some(file);
        Ok(true)
    }

    /// A phone runs one copy of an app.
    #[cfg(mobile)]
    fn claim(&mut self) -> io::Result<bool> {
        Ok(true)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.dir.join(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    /// Not through the plugin, which gives nothing of a damaged file back.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let Some(file) = unless_missing(File::open(self.dir.join(name)))? else { return Ok(None) };
        // A link can lead to a device, which has no length and no end.
        let mut bytes = Vec::new();
        (&file).take(file.metadata()?.len()).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&mut self, name: &str, json: String) -> io::Result<()> {
        let document: HashMap<String, Value> = serde_json::from_str(&json)?;
        let path = self.dir.join(name);
        let is_new = !path.exists();
        // As defaults, the contents raise no change event, which would serialise them a second time.
        let store = (self.app.store_builder(&path))
            .create_new()
            .disable_auto_save()
            .serialize(serialize)
            .defaults(document)
            .build()
            .map_err(io::Error::other)?;
        // Out of the plugin's list, or its exit hook would rewrite the file with no sync.
        store.close_resource();
        store.save().map_err(|error| match error {
            tauri_plugin_store::Error::Io(error) => error,
            error => io::Error::other(error),
        })?;
        self.sync(&path, is_new)
    }

    /// A copy leaves the original to be salvaged again after a kill. What cannot be read is moved.
    fn keep_aside(&mut self, name: &str, aside: &str) -> io::Result<()> {
        let (path, aside) = (self.dir.join(name), self.dir.join(aside));
        match self.read(name) {
            Ok(None) => Ok(()),
            Ok(Some(bytes)) => fs::write(&aside, bytes)
                .and_then(|()| self.sync(&aside, true))
                .inspect_err(|_| drop(fs::remove_file(&aside))),
            Err(_) => fs::rename(path, aside),
        }
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        let path = self.dir.join(name);
        unless_missing(if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) }).map(drop)
    }

    fn stamp(&self, name: &str) -> Option<u64> {
        let metadata = unless_missing(fs::metadata(self.dir.join(name))).transpose()?.ok();
        let facts = metadata.map(|file| (file.len(), file.modified().ok(), file.created().ok()));
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(facts))
    }
}
