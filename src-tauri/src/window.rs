//! The one window.

use hanoi_core::{Setting, Theme};
#[cfg(not(target_os = "android"))]
use tauri::Manager;
use tauri::{WebviewWindowBuilder, window::Color};

use crate::{
    app::{AppHandle, MAIN},
    briefing,
    host::Host,
    system::System,
};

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
    let builder = builder.visible(false).title(crate::words::Words::of_player(app).get("app-name"));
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

/// The window follows the settings too: its title the language, and a phone's bars the theme.
pub fn follow(app: &AppHandle, setting: Setting) {
    #[cfg(mobile)]
    if let Setting::Theme(theme) = setting {
        crate::phone::show_theme(app, theme);
    }
    #[cfg(desktop)]
    if let (Setting::Language(_), Some(window)) = (setting, app.get_webview_window(MAIN))
        && let Err(error) = window.set_title(crate::words::Words::of_player(app).get("app-name"))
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
pub fn bring_forward(app: &AppHandle) {
    if let Some(Err(error)) =
        app.get_webview_window(MAIN).map(|window| window.unminimize().and_then(|()| window.set_focus()))
    {
        log::warn!("the window did not come forward: {error}");
    }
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
}
