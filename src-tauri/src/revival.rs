//! Brings the page back when WebKitGTK's process dies, which would leave its last picture on show.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

use gtk::prelude::ObjectExt;
use hanoi_core::Action;
use tauri::Manager;

use crate::{
    app::WebviewWindow,
    host::Host,
    pageless::{self, Trouble},
};

/// A page that dies sooner than this after a reload would only die again.
const SHORTEST_LIFE: Duration = Duration::from_secs(5);

/// The round is Rust's, so a reload loses nothing.
pub fn reload_after_a_crash(window: &WebviewWindow) -> tauri::Result<()> {
    let page = window.clone();
    window.with_webview(move |webview| {
        let last_crash = Cell::new(None::<Instant>);
        webview.inner().connect_local("web-process-terminated", false, move |_| {
            log::error!("the web view's process ended");
            let host = page.state::<Host>();
            host.dispatch(Action::Pause);
            let is_hopeless =
                last_crash.replace(Some(Instant::now())).is_some_and(|at| at.elapsed() < SHORTEST_LIFE);
            host.lose_page();
            if is_hopeless || page.reload().is_err() {
                pageless::tell_and_close(page.app_handle(), &Trouble::KeepsCrashing);
            } else {
                pageless::expect_page(page.app_handle().clone(), Trouble::KeepsCrashing);
            }
            None
        });
    })
}
