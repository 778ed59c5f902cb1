//! Tauri's types on this runtime, which in tests is a mock.

#[cfg(not(test))]
pub type Runtime = tauri::Wry;
#[cfg(test)]
pub type Runtime = tauri::test::MockRuntime;
pub type AppHandle = tauri::AppHandle<Runtime>;
pub type Builder = tauri::Builder<Runtime>;
#[cfg(any(target_os = "linux", target_os = "ios"))]
pub type WebviewWindow = tauri::WebviewWindow<Runtime>;

/// The label of the one window.
pub const MAIN: &str = "main";
