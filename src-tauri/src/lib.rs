//! The shell around `hanoi-core`: a window, a few commands, a clock and a folder. No rule lives here.
//!
//! `tests.rs` lists its modules in the order in which they may import one another.

mod app;
mod briefing;
mod commands;
mod dialogs;
mod disk;
mod events;
mod export;
mod file_jobs;
mod folder;
mod host;
#[cfg(desktop)]
mod instance;
mod lists;
mod logging;
mod pageless;
#[cfg(target_os = "linux")]
mod painting;
#[cfg(mobile)]
#[cfg_attr(target_os = "android", path = "phone/android.rs")]
#[cfg_attr(target_os = "ios", path = "phone/ios.rs")]
mod phone;
#[cfg(target_os = "linux")]
mod revival;
#[cfg(target_os = "linux")]
mod screen_reader;
mod system;
#[cfg(test)]
mod tests;
mod window;
mod words;

use std::{error::Error, path::PathBuf, process::ExitCode, time::Instant};

use hanoi_core::Action;
use tauri::{Manager, RunEvent, plugin::TauriPlugin};

use app::{AppHandle, Builder, Runtime};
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
    let builder = Builder::new();
    #[cfg(desktop)]
    let (builder, context) = instance::one_for_each_folder(builder, context, portable_dir());
    let result = with_commands(platform_plugins(builder))
        .setup(|app| {
            if let Err(error) = start(app.handle(), code) {
                pageless::tell_and_close(app.handle(), &pageless::Trouble::FailedStart(error.to_string()));
            }
            Ok(())
        })
        .build(context);
    match result {
        Ok(app) => {
            app.run(events::on_app_event);
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("hanoi: could not start: {error}");
            ExitCode::FAILURE
        }
    }
}

fn with_commands(builder: Builder) -> Builder {
    builder
        .plugin(last_save())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_clipboard_manager::init())
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_fs::init())
        .manage(lists::Chosen::default())
        .invoke_handler(tauri::generate_handler![
            commands::dispatch,
            commands::change_player,
            commands::query,
            commands::save_file,
            commands::open_progress,
            lists::check_text,
            lists::open_lists,
            lists::check_list,
            lists::check_lists,
            lists::save_class,
            #[cfg(target_os = "linux")]
            screen_reader::announce
        ])
        .on_window_event(events::on_window_event)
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
    let launched = Instant::now();
    let host = Host::start(app, dir, Box::new(move || launched.elapsed()))?;
    if let Some(code) = code {
        host.dispatch(Action::OpenCode { code });
    }
    window::open(app, host)?;
    #[cfg(desktop)]
    pageless::expect_page(app.clone(), pageless::Trouble::NoPage);
    Ok(())
}

/// Plugins hear of the exit in the order they were added. This one must come before the store's,
/// whose exit hook can deadlock with a save in progress.
fn last_save() -> TauriPlugin<Runtime> {
    tauri::plugin::Builder::new("last-save")
        .on_event(|app, event| {
            if let (RunEvent::Exit, Some(host)) = (event, app.try_state::<Host>()) {
                host.close();
            }
        })
        .build()
}

#[cfg(desktop)]
fn platform_plugins(builder: Builder) -> Builder {
    use tauri_plugin_window_state::StateFlags;

    let mut window_state = tauri_plugin_window_state::Builder::new()
        .with_state_flags(StateFlags::all() - StateFlags::VISIBLE - StateFlags::DECORATIONS);
    if let Some(dir) = portable_dir() {
        // The plugin joins this to its own folder, which an absolute path replaces.
        window_state = window_state.with_filename(dir.join(".window-state").to_string_lossy());
    }
    builder.plugin(window_state.build())
}

#[cfg(mobile)]
fn platform_plugins(builder: Builder) -> Builder {
    #[cfg(target_os = "android")]
    let builder = builder.plugin(phone::plugin());
    builder.plugin(tauri_plugin_haptics::init())
}
