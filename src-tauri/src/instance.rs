//! One window for each folder of saved data: a second launch hands over to the first.

use std::{
    fs,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    path::PathBuf,
};

use tauri::Context;

use crate::{
    app::{Builder, Runtime},
    events,
};

pub fn one_for_each_folder(
    builder: Builder,
    mut context: Context<Runtime>,
    portable_dir: Option<PathBuf>,
) -> (Builder, Context<Runtime>) {
    let mut name = context.config().identifier.clone();
    if let Some(dir) = portable_dir {
        // Only a folder that exists has one name, whatever links lead to it.
        let dir = fs::create_dir_all(&dir).and_then(|()| dir.canonicalize()).unwrap_or(dir);
        name = format!("{name}.d{:x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(dir));
    }
    // The plugin has one name for an app. Without D-Bus to name, the plugin goes by the app's identifier.
    if cfg!(not(target_os = "linux")) {
        context.config_mut().identifier.clone_from(&name);
    }
    let plugin = tauri_plugin_single_instance::Builder::new()
        .dbus_id(name)
        .callback(|app, words, _| events::take_over(app, words.get(1..).unwrap_or_default()));
    (builder.plugin(plugin.build()), context)
}
