//! An empty Tauri window, built like the game, for the benchmark to measure the game against.

fn main() -> tauri::Result<()> {
    tauri::Builder::default().run(tauri::generate_context!("examples/empty/tauri.conf.json"))
}
