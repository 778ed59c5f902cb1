//! What Tauri has no setting for. `with_webview` runs its closure on the main thread, as UIKit requires.
#![allow(unsafe_code)]

use hanoi_core::Theme;
use objc2::{msg_send, rc::Retained};
use objc2_ui_kit::{
    UIScrollView, UIScrollViewContentInsetAdjustmentBehavior, UIUserInterfaceStyle, UIView, UIViewController,
};
use tauri::Manager;

use crate::app::{AppHandle, MAIN, WebviewWindow};

/// The page keeps clear of the notch and the home bar by itself.
pub fn reach_the_edges(window: &WebviewWindow) -> tauri::Result<()> {
    window.with_webview(|webview| {
        // SAFETY: this points to the living `WKWebView`, whose `scrollView` is never null.
        let scroller: Retained<UIScrollView> =
            unsafe { msg_send![&*webview.inner().cast::<UIView>(), scrollView] };
        scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);
    })
}

/// Colours the status bar and the keyboard.
pub fn show_theme(app: &AppHandle, theme: Theme) {
    let style = match theme {
        Theme::Dark => UIUserInterfaceStyle::Dark,
        Theme::Light => UIUserInterfaceStyle::Light,
        Theme::System => UIUserInterfaceStyle::Unspecified,
    };
    let Some(window) = app.get_webview_window(MAIN) else { return };
    let outcome = window.with_webview(move |webview| {
        // SAFETY: this points to the window's living `UIViewController`.
        let controller = unsafe { &*webview.view_controller().cast::<UIViewController>() };
        controller.setOverrideUserInterfaceStyle(style);
        controller.setNeedsStatusBarAppearanceUpdate();
    });
    if let Err(error) = outcome {
        log::warn!("the status bar kept its colour: {error}");
    }
}
