//! Failures go to `hanoi.log` beside the saved data, for a player to attach to a report.

use std::path::Path;

use tauri::AppHandle;
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind};

const LARGEST_LOG_BYTES: u128 = 256 << 10;

pub fn start(app: &AppHandle, dir: &Path) {
    let plugin = |targets: Vec<TargetKind>| {
        Builder::new()
            .targets(targets.into_iter().map(Target::new))
            .level(log::LevelFilter::Warn)
            .max_file_size(LARGEST_LOG_BYTES)
            .rotation_strategy(RotationStrategy::KeepSome(1))
            .build()
    };
    let file = TargetKind::Folder { path: dir.to_owned(), file_name: Some("hanoi".to_owned()) };
    // A folder that cannot be written must not stop the game.
    if let Err(error) = app
        .plugin(plugin(vec![file, TargetKind::Stderr]))
        .or_else(|_| app.plugin(plugin(vec![TargetKind::Stderr])))
    {
        eprintln!("hanoi: no log: {error}");
    }
    std::panic::set_hook(Box::new(|panic| {
        log::error!("{panic}");
        log::logger().flush();
    }));
}
