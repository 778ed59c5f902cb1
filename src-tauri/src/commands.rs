//! The page's way to the game. Each runs off the main thread, which a search or a file must not hold up.

use hanoi_core::{Action, Export, LARGEST_IMPORT_BYTES, PlayerChange, ProgressFile, Question, Reply, Update};
use hanoi_puzzle::text::Separator;
use tauri::{Manager, State, ipc::Channel};

use crate::{
    app::AppHandle,
    dialogs, export,
    file_jobs::{self, Failure, reporter},
    host::Host,
    system::System,
    window,
};

#[tauri::command(async)]
pub fn dispatch(app: AppHandle, host: State<Host>, action: Action) -> Update {
    let update = host.dispatch(action.clone());
    if let Action::Set { setting } = action {
        window::follow(&app, setting);
    }
    update
}

#[tauri::command(async)]
pub fn change_player(host: State<Host>, change: PlayerChange) -> Update {
    host.change_player(change).unwrap_or_else(|| host.dispatch(Action::Refresh))
}

#[tauri::command(async)]
pub fn query(host: State<Host>, query: Question) -> Reply {
    host.query(query)
}

/// Asks where to put an export, and writes it. `false` if the player cancelled.
#[tauri::command]
pub async fn save_file(
    app: AppHandle,
    kind: Export,
    separator: Separator,
    progress: Channel<u8>,
) -> Result<bool, Failure> {
    file_jobs::run(move || {
        // Taken first: the player could be switched or removed while the dialog is open.
        let source = app.state::<Host>().export(kind);
        let compose = || source.compose(separator)?.join(reporter(progress));
        export::run(System::HERE, kind.file_name(), compose, &app)
    })
    .await
}

/// Asks for a progress file, and says what importing it would do. `None` if the player cancelled.
#[tauri::command]
pub async fn open_progress(app: AppHandle, progress: Channel<u8>) -> Result<Option<Reply>, Failure> {
    file_jobs::run(move || {
        let Some(path) = dialogs::ask_for_file(&app) else { return Ok(None) };
        let opened = dialogs::open(&app, path)?;
        let file = if opened.metadata()?.len() > LARGEST_IMPORT_BYTES as u64 {
            ProgressFile::too_large()
        } else {
            ProgressFile::read(&dialogs::read(opened, LARGEST_IMPORT_BYTES)?, reporter(progress))
        };
        Ok(Some(app.state::<Host>().preview(file)))
    })
    .await
}
