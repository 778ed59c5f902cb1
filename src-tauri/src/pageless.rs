//! Trouble that leaves no page to tell of it: the system's own dialog does, and the game closes.

use std::sync::atomic::{AtomicBool, Ordering};

use tauri::Manager;
use tauri_plugin_dialog::{DialogExt, MessageDialogKind};

use crate::{app::AppHandle, host::Host, words::Words};

static IS_TELLING: AtomicBool = AtomicBool::new(false);

pub enum Trouble {
    /// With its cause, in the system's own words.
    FailedStart(String),
    #[cfg(desktop)]
    NoPage,
    #[cfg(target_os = "linux")]
    KeepsCrashing,
}

impl Trouble {
    fn message(&self, words: &Words) -> String {
        match self {
            Self::FailedStart(cause) => words.get("shell-failedStart").replace("{ $cause }", cause),
            #[cfg(desktop)]
            Self::NoPage => words.get("shell-noPage").to_owned(),
            #[cfg(target_os = "linux")]
            Self::KeepsCrashing => words.get("shell-keepsCrashing").to_owned(),
        }
    }
}

/// A web view that dies at birth reports nothing, and would leave a blank window.
#[cfg(desktop)]
pub fn expect_page(app: AppHandle, otherwise: Trouble) {
    const PATIENCE: std::time::Duration = std::time::Duration::from_secs(20);
    std::thread::spawn(move || {
        std::thread::sleep(PATIENCE);
        if !app.state::<Host>().has_page() {
            tell_and_close(&app, &otherwise);
        }
    });
}

pub fn tell_and_close(app: &AppHandle, trouble: &Trouble) {
    if IS_TELLING.swap(true, Ordering::Relaxed) {
        return;
    }
    log::error!("{}", trouble.message(&Words::english()).lines().next().unwrap_or_default());
    let words = Words::of_player(app);
    let dialog = app.dialog().message(trouble.message(&words)).title(words.get("app-name"));
    let closing = app.clone();
    dialog.kind(MessageDialogKind::Error).show(move |_| {
        IS_TELLING.store(false, Ordering::Relaxed);
        // A page that was only slow may have come up behind the message.
        if !closing.try_state::<Host>().is_some_and(|host| host.has_page()) {
            closing.exit(1);
        }
    });
}
