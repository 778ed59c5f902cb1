//! What the system does to the app and its window.

use hanoi_core::Action;
use tauri::{DragDropEvent, Manager, RunEvent, Window, WindowEvent};

use crate::{
    app::{AppHandle, Runtime},
    host::Host,
    lists,
    system::System,
};

/// iOS takes the window of an app in the background, and later asks for another.
fn outlives_its_window(system: System) -> bool {
    system == System::Ios
}

/// Not a plugin's hook, inside which opening a window would deadlock.
#[cfg_attr(not(target_vendor = "apple"), expect(unused_variables))]
pub fn on_app_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::ExitRequested { code: None, api, .. } if outlives_its_window(System::HERE) => {
            api.prevent_exit()
        }
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } => crate::window::reopen(app),
        // A click on the Dock. Tauri turns off the system's own answer to it.
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => crate::window::bring_forward(app),
        _ => {}
    }
}

pub fn on_window_event(window: &Window<Runtime>, event: &WindowEvent) {
    let Some(host) = window.try_state::<Host>() else { return };
    match event {
        // A phone may kill a suspended app without another word.
        #[cfg(mobile)]
        WindowEvent::Suspended => {
            host.interrupt(Action::Pause);
            host.save();
        }
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            lists::take_drop(window.app_handle(), paths)
        }
        // Not every web view tells its page when the window is minimised.
        #[cfg(desktop)]
        WindowEvent::Resized(_) | WindowEvent::Focused(false)
            if host.is_in_play() && window.is_minimized().unwrap_or(false) =>
        {
            host.interrupt(Action::Pause);
        }
        _ => {}
    }
}

/// A second launch hands over its arguments and ends.
#[cfg(desktop)]
pub fn take_over(app: &AppHandle, words: &[String]) {
    if let Some(host) = app.try_state::<Host>().filter(|_| !words.is_empty()) {
        host.interrupt(Action::OpenCode { code: words.join(" ") });
    }
    crate::window::bring_forward(app);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_game_ends_with_its_window_except_on_ios() {
        assert!(outlives_its_window(System::Ios));
        assert!(
            ![System::Linux, System::MacOs, System::Windows, System::Android]
                .into_iter()
                .any(outlives_its_window)
        );
    }
}
