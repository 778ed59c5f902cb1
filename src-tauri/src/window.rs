//! The one window, and what the system does to it.

use hanoi_core::{Action, Theme};
use tauri::{DragDropEvent, Manager, RunEvent, WebviewWindowBuilder, Window, WindowEvent, window::Color};

#[cfg(desktop)]
use crate::words::Words;
use crate::{AppHandle, Runtime, briefing, host::Host, lists, system::System};

pub const MAIN: &str = "main";

const LIGHT_GROUND: Color = Color(0xF6, 0xED, 0xDA, 0xFF);
const DARK_GROUND: Color = Color(0x14, 0x2A, 0x31, 0xFF);
const CLEAR: Color = Color(0, 0, 0, 0);

/// What shows until the page is there, so that a launch never flashes. `reported` is the window's theme.
fn launch_colour(system: System, chosen: Theme, reported: Option<tauri::Theme>) -> Option<Color> {
    match (chosen, system) {
        (Theme::Light, _) => Some(LIGHT_GROUND),
        // A phone always reports Light. What lies behind its web view follows the real theme.
        (Theme::System, System::Android) => Some(CLEAR),
        (Theme::System, System::Ios) => None,
        (Theme::System, _) if reported == Some(tauri::Theme::Light) => Some(LIGHT_GROUND),
        _ => Some(DARK_GROUND),
    }
}

/// iOS takes the window of an app in the background, and later asks for another.
fn outlives_its_window(system: System) -> bool {
    system == System::Ios
}

pub fn open(app: &AppHandle, host: &Host) -> tauri::Result<()> {
    let theme = host.theme();
    let config = app
        .config()
        .app
        .windows
        .iter()
        .find(|window| window.label == MAIN)
        .ok_or(tauri::Error::WindowNotFound)?;
    let mut builder = WebviewWindowBuilder::from_config(app, config)?;
    let first_colour = launch_colour(System::HERE, theme, None);
    if let Some(colour) = first_colour {
        builder = builder.background_color(colour);
    }
    let builder = builder.initialization_script(briefing::script(app, host)?);
    // Hidden until it has its remembered size and its colour.
    #[cfg(desktop)]
    let builder = builder.visible(false).title(Words::of_player(app).get("app-name"));
    #[cfg(target_os = "linux")]
    let builder = builder.initialization_script(crate::painting::script_for_drivers().unwrap_or_default());
    let window = builder.build()?;
    let colour = launch_colour(System::HERE, theme, window.theme().ok());
    if colour != first_colour {
        window.set_background_color(colour)?;
    }
    #[cfg(target_os = "ios")]
    crate::phone::reach_the_edges(&window)?;
    #[cfg(mobile)]
    crate::phone::show_theme(app, theme);
    #[cfg(target_os = "linux")]
    crate::revival::reload_after_a_crash(&window)?;
    #[cfg(desktop)]
    window.show()?;
    Ok(())
}

/// Gives the window its name in the player's language.
#[cfg(desktop)]
pub fn retitle(app: &AppHandle) {
    if let Some(window) = app.get_webview_window(MAIN)
        && let Err(error) = window.set_title(Words::of_player(app).get("app-name"))
    {
        log::warn!("the window kept its title: {error}");
    }
}

/// Opens another window, if the system has taken the last.
#[cfg(any(target_os = "ios", test))]
pub fn reopen(app: &AppHandle) {
    if let (Some(host), None) = (app.try_state::<Host>(), app.get_webview_window(MAIN))
        && let Err(error) = open(app, &host)
    {
        log::error!("the window did not open again: {error}");
    }
}

#[cfg(desktop)]
fn bring_forward(app: &AppHandle) {
    if let Some(Err(error)) =
        app.get_webview_window(MAIN).map(|window| window.unminimize().and_then(|()| window.set_focus()))
    {
        log::warn!("the window did not come forward: {error}");
    }
}

/// Not a plugin's hook, inside which opening a window would deadlock.
#[cfg_attr(not(target_vendor = "apple"), expect(unused_variables))]
pub fn on_app_event(app: &AppHandle, event: RunEvent) {
    match event {
        RunEvent::ExitRequested { code: None, api, .. } if outlives_its_window(System::HERE) => {
            api.prevent_exit()
        }
        #[cfg(target_os = "ios")]
        RunEvent::SceneRequested { .. } => reopen(app),
        // A click on the Dock. Tauri turns off the system's own answer to it.
        #[cfg(target_os = "macos")]
        RunEvent::Reopen { .. } => bring_forward(app),
        _ => {}
    }
}

pub fn on_event(window: &Window<Runtime>, event: &WindowEvent) {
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
            if host.is_clock_running() && window.is_minimized().unwrap_or(false) =>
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
    bring_forward(app);
}

#[cfg(test)]
mod tests {
    use super::*;

    const DESKTOPS: [System; 3] = [System::Linux, System::MacOs, System::Windows];
    const LIGHT: Option<tauri::Theme> = Some(tauri::Theme::Light);

    #[test]
    fn a_chosen_theme_colours_the_launch_everywhere() {
        for system in DESKTOPS.into_iter().chain([System::Android, System::Ios]) {
            assert_eq!(launch_colour(system, Theme::Dark, LIGHT), Some(DARK_GROUND));
            assert_eq!(launch_colour(system, Theme::Light, Some(tauri::Theme::Dark)), Some(LIGHT_GROUND));
        }
    }

    #[test]
    fn only_a_desktop_is_believed_about_its_theme() {
        for system in DESKTOPS {
            assert_eq!(launch_colour(system, Theme::System, LIGHT), Some(LIGHT_GROUND));
            assert_eq!(launch_colour(system, Theme::System, Some(tauri::Theme::Dark)), Some(DARK_GROUND));
        }
        assert_eq!(launch_colour(System::Android, Theme::System, LIGHT), Some(CLEAR));
        assert_eq!(launch_colour(System::Ios, Theme::System, LIGHT), None);
    }

    #[test]
    fn the_game_ends_with_its_window_except_on_ios() {
        assert!(outlives_its_window(System::Ios));
        assert!(!DESKTOPS.into_iter().chain([System::Android]).any(outlives_its_window));
    }
}
