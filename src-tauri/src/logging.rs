//! Launches and failures go to `hanoi.log` beside the saved data, for a player to attach to a report.

use std::path::Path;

use log::{Level, LevelFilter};
use tauri_plugin_log::{Builder, RotationStrategy, Target, TargetKind, TimezoneStrategy, WEBVIEW_TARGET};

use crate::app::AppHandle;

const LARGEST_LOG_BYTES: u128 = 256 << 10;

pub fn start(app: &AppHandle, dir: &Path) {
    let plugin = |targets: Vec<Target>| {
        Builder::new()
            .targets(targets)
            // This also gives a phone's lines their date and level.
            .timezone_strategy(TimezoneStrategy::UseUtc)
            .level(LevelFilter::Warn)
            .level_for(WEBVIEW_TARGET, LevelFilter::Info)
            .max_file_size(LARGEST_LOG_BYTES)
            .rotation_strategy(RotationStrategy::KeepSome(1))
            .build()
    };
    let file = Target::new(TargetKind::Folder { path: dir.to_owned(), file_name: Some("hanoi".to_owned()) });
    let terminal = || Target::new(TargetKind::Stderr).filter(|line| line.level() <= Level::Warn);
    // A folder that cannot be written must not stop the game.
    if let Err(error) =
        app.plugin(plugin(vec![file, terminal()])).or_else(|_| app.plugin(plugin(vec![terminal()])))
    {
        eprintln!("hanoi: no log: {error}");
    }
    std::panic::set_hook(Box::new(|panic| {
        log::error!("{panic}");
        log::logger().flush();
    }));
}
