//! The shell around `hanoi-core`: a window, a few commands, a clock and a folder. No rule lives here.

mod commands;
mod folder;
mod host;
#[cfg(desktop)]
mod instance;
mod logging;
mod pageless;
#[cfg(target_os = "linux")]
mod painting;
#[cfg(target_os = "linux")]
mod revival;
#[cfg(target_os = "linux")]
mod screen_reader;
mod window;
mod writer;

use std::{error::Error, path::PathBuf, process::ExitCode};

use hanoi_core::Action;
use tauri::{AppHandle, Manager, RunEvent, Wry, plugin::TauriPlugin};

use host::Host;
#[cfg(target_os = "linux")]
pub use painting::paint_directly_without_a_gpu;

#[cfg(mobile)]
#[tauri::mobile_entry_point]
fn run_on_phone() {
    launch(None);
}

/// Opens the game, at the puzzle with this code if there is one, and returns when it is closed.
pub fn launch(code: Option<String>) -> ExitCode {
    #[cfg(target_os = "linux")]
    if ["DISPLAY", "WAYLAND_DISPLAY"]
        .iter()
        .all(|name| std::env::var_os(name).is_none_or(|value| value.is_empty()))
    {
        eprintln!(
            "hanoi: there is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set."
        );
        return ExitCode::FAILURE;
    }
    let context = tauri::generate_context!();
    let builder = tauri::Builder::default();
    #[cfg(desktop)]
    let (builder, context) = instance::one_for_each_folder(builder, context, portable_dir());
    let result = platform_plugins(builder)
        .plugin(last_save())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .invoke_handler(tauri::generate_handler![
            commands::dispatch,
            commands::query,
            commands::save_file,
            commands::open_file,
            #[cfg(target_os = "linux")]
            screen_reader::announce
        ])
        .on_window_event(window::on_event)
        .setup(|app| {
            if let Err(error) = start(app.handle(), code) {
                pageless::tell_and_close(app.handle(), &pageless::failed_start(&error.to_string()));
            }
            Ok(())
        })
        .run(context);
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("hanoi: could not start: {error}");
            ExitCode::FAILURE
        }
    }
}

fn portable_dir() -> Option<PathBuf> {
    std::path::absolute(std::env::var_os("HANOI_DATA_DIR")?).ok()
}

fn start(app: &AppHandle, code: Option<String>) -> Result<(), Box<dyn Error>> {
    let dir = match portable_dir() {
        Some(dir) => dir,
        None => app.path().app_data_dir()?.join("saves"),
    };
    logging::start(app, &dir);
    let host = Host::start(app, dir)?;
    if let Some(code) = code {
        host.dispatch(Action::OpenCode { code });
    }
    window::open(app, host.theme())?;
    #[cfg(desktop)]
    pageless::expect_page(app.clone(), pageless::failed_start("the system's web view did not load it"));
    Ok(())
}

/// Plugins hear of the exit in the order they were added. This one must come before the store's,
/// whose exit hook can deadlock with a save in progress.
fn last_save() -> TauriPlugin<Wry> {
    tauri::plugin::Builder::new("last-save")
        .on_event(|app, event| {
            if let (RunEvent::Exit, Some(host)) = (event, app.try_state::<Host>()) {
                host.close();
            }
        })
        .build()
}

#[cfg(desktop)]
fn platform_plugins(builder: tauri::Builder<Wry>) -> tauri::Builder<Wry> {
    use tauri_plugin_window_state::{Builder, StateFlags};

    let mut window_state =
        Builder::new().with_state_flags(StateFlags::all() - StateFlags::VISIBLE - StateFlags::DECORATIONS);
    if let Some(dir) = portable_dir() {
        // The plugin joins this to its own folder, which an absolute path replaces.
        window_state = window_state.with_filename(dir.join(".window-state").to_string_lossy());
    }
    builder.plugin(window_state.build())
}

#[cfg(mobile)]
fn platform_plugins(builder: tauri::Builder<Wry>) -> tauri::Builder<Wry> {
    builder.plugin(tauri_plugin_haptics::init())
}
