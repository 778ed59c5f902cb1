//! Speaks to Linux screen readers for the page: WebKitGTK tells them nothing of a live region.

use std::{cell::RefCell, collections::VecDeque};

use gtk::{
    atk,
    glib::{subclass::SignalId, translate::IntoGlib},
    prelude::*,
};

use crate::app::WebviewWindow;

/// `ATK_LIVE_POLITE`, which the bindings are too old to name.
const POLITE: i32 = 1;
/// Orca reads a notification's name some time after it is told to, so several take turns.
const NOTICES_IN_TURN: usize = 8;

thread_local! {
    static NOTICES: RefCell<VecDeque<atk::Object>> = const { RefCell::new(VecDeque::new()) };
}

/// Not async, because GTK belongs to the main thread.
#[tauri::command]
pub fn announce(window: WebviewWindow, text: String) -> tauri::Result<()> {
    // GLib cannot take a NUL, and an error message may quote one from a player's file.
    let text = text.replace('\0', " ");
    let Some(frame) = window.gtk_window()?.accessible() else { return Ok(()) };
    // This signal came with GNOME 45, whose Orca is the first to speak one.
    if SignalId::lookup("notification", frame.type_()).is_some() {
        frame.emit_by_name::<()>("notification", &[&text, &POLITE]);
    } else if let Some(notice) = next_notice(&window.default_vbox()?) {
        notice.set_name(&text);
        notice.notify_state_change(atk::StateType::Showing.into_glib() as atk::State, true);
    }
    Ok(())
}

fn next_notice(content: &gtk::Box) -> Option<atk::Object> {
    NOTICES.with_borrow_mut(|notices| {
        let notice = if notices.len() < NOTICES_IN_TURN { add_notice(content) } else { notices.pop_front() }?;
        notices.push_back(notice.clone());
        Some(notice)
    })
}

/// An unseen notification. In a status bar, Orca speaks its name without saying "notification" first.
fn add_notice(content: &gtk::Box) -> Option<atk::Object> {
    let (bar, notice) = (gtk::Box::builder().no_show_all(true).build(), gtk::Box::builder().build());
    bar.add(&notice);
    content.add(&bar);
    bar.accessible()?.set_role(atk::Role::Statusbar);
    notice.accessible().inspect(|notice| notice.set_role(atk::Role::Notification))
}
