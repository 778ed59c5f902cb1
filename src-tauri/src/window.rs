//! The one window, and what the system does to it.

use hanoi_core::{Action, Theme};
use tauri::{AppHandle, Manager, WebviewWindowBuilder, Window, WindowEvent, window::Color};

use crate::host::Host;

pub const MAIN: &str = "main";

/// The page's ground, shown until the page is there, so that a launch never flashes white.
fn ground(is_light: bool) -> Color {
    if is_light { Color(0xF6, 0xED, 0xDA, 0xFF) } else { Color(0x14, 0x2A, 0x31, 0xFF) }
}

pub fn open(app: &AppHandle, theme: Theme) -> tauri::Result<()> {
    let config = app
        .config()
        .app
        .windows
        .iter()
        .find(|window| window.label == MAIN)
        .ok_or(tauri::Error::WindowNotFound)?;
    let builder =
        WebviewWindowBuilder::from_config(app, config)?.background_color(ground(theme == Theme::Light));
    // A user agent can lie, as an iPad's does.
    let builder = builder.initialization_script(format!("window.hanoiSystem = '{}';", std::env::consts::OS));
    // Hidden until it has its remembered size and its colour.
    #[cfg(desktop)]
    let builder = builder.visible(false);
    #[cfg(target_os = "linux")]
    let builder = builder.initialization_script(crate::painting::script_for_drivers().unwrap_or_default());
    let window = builder.build()?;
    if theme == Theme::System && window.theme().is_ok_and(|system| system == tauri::Theme::Light) {
        window.set_background_color(Some(ground(true)))?;
    }
    #[cfg(target_os = "linux")]
    crate::revival::reload_after_a_crash(&window)?;
    #[cfg(desktop)]
    window.show()?;
    Ok(())
}

pub fn on_event(window: &Window, event: &WindowEvent) {
    let Some(host) = window.try_state::<Host>() else { return };
    match event {
        // A phone may kill a suspended app without another word.
        #[cfg(mobile)]
        WindowEvent::Suspended => {
            host.interrupt(Action::Pause);
            host.save();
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
    if let Some(Err(error)) =
        app.get_webview_window(MAIN).map(|window| window.unminimize().and_then(|()| window.set_focus()))
    {
        log::warn!("the window did not come forward: {error}");
    }
}
