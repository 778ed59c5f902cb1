//! The calls to `PhonePlugin.kt`.

use std::{io, path::Path};

use hanoi_core::Theme;
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::{Value, json};
use tauri::{
    Manager,
    plugin::{Builder, PluginHandle, TauriPlugin},
};
use tauri_plugin_fs::FilePath;

use crate::app::{AppHandle, Runtime};

struct Phone(PluginHandle<Runtime>);

pub fn plugin() -> TauriPlugin<Runtime> {
    Builder::new("phone")
        .setup(|app, api| {
            app.manage(Phone(api.register_android_plugin("games.hanoi.tower", "PhonePlugin")?));
            Ok(())
        })
        .build()
}

fn call<Reply: DeserializeOwned>(app: &AppHandle, command: &str, arguments: Value) -> io::Result<Reply> {
    app.state::<Phone>().0.run_mobile_plugin(command, arguments).map_err(io::Error::other)
}

/// The device's whole list, the most wanted first. On Android `sys-locale` gives only the first.
pub fn languages(app: &AppHandle) -> Vec<String> {
    #[derive(Deserialize)]
    struct Reply {
        tags: String,
    }
    match call(app, "languages", json!({})) {
        Ok(Reply { tags }) => tags.split(',').map(str::to_owned).collect(),
        Err(error) => {
            log::warn!("the device did not give its languages: {error}");
            Vec::new()
        }
    }
}

/// Colours the system bars.
pub fn show_theme(app: &AppHandle, theme: Theme) {
    if let Err(error) = call::<IgnoredAny>(app, "showTheme", json!({ "theme": theme })) {
        log::warn!("the system bars kept their colour: {error}");
    }
}

pub fn copy_to_document(app: &AppHandle, file: &Path, document: &FilePath, mode: &str) -> io::Result<()> {
    let arguments = json!({ "file": file.to_string_lossy(), "document": document.to_string(), "mode": mode });
    call::<IgnoredAny>(app, "copyToDocument", arguments).map(drop)
}
