//! How WebKitGTK paints on a machine with no graphics device, such as a virtual one.

use std::{env, path::Path};

const DIRECT: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";

/// WebKitGTK would emulate a graphics device, and redraw the whole window for every frame.
/// Painting directly touches only what moved, and keeps the full frame rate.
///
/// # Safety
/// It sets an environment variable, so no other thread may exist yet.
#[allow(unsafe_code)]
pub unsafe fn paint_directly_without_a_gpu() {
    let has_gpu = ["/dev/dri/renderD128", "/dev/dri/renderD129", "/dev/nvidiactl", "/dev/dxg"]
        .iter()
        .any(|device| Path::new(device).exists());
    if !has_gpu && env::var_os(DIRECT).is_none() {
        // SAFETY: the caller's promise.
        unsafe { env::set_var(DIRECT, "1") };
    }
}

/// Painting directly, WebKitGTK 2.50 holds back a WebDriver screenshot until its next paint, which a
/// still page never makes. This script repaints one pixel every two seconds, too faintly to see.
pub fn script_for_drivers() -> Option<&'static str> {
    let is_direct = env::var_os(DIRECT).is_some_and(|value| value != "0");
    (is_direct && env::var_os("TAURI_WEBVIEW_AUTOMATION").is_some()).then_some(
        "addEventListener('load', () => {
            const pixel = document.documentElement.appendChild(document.createElement('div'));
            pixel.style.cssText = 'position: fixed; top: 0; left: 0; width: 1px; height: 1px';
            setInterval(() => (pixel.style.background = pixel.style.background ? '' : '#00000001'), 2000);
        });",
    )
}
