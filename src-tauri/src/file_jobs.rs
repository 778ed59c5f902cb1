//! Long work on a player's file, off the main thread.

use std::io;

use hanoi_core::FileFault;
use serde::Serialize;
use tauri::{async_runtime::spawn_blocking, ipc::Channel};

/// Why a player's file could not be read or written.
#[derive(Serialize)]
pub struct Failure {
    fault: FileFault,
    /// In the system's own words.
    cause: String,
}

pub async fn run<T: Send + 'static>(
    work: impl FnOnce() -> io::Result<T> + Send + 'static,
) -> Result<T, Failure> {
    spawn_blocking(work).await.map_err(io::Error::other).flatten().map_err(|error| {
        log::warn!("a player's file: {error}");
        Failure { fault: (&error).into(), cause: error.to_string() }
    })
}

/// Passes a job's percentages to the page.
pub fn reporter(channel: Channel<u8>) -> impl Fn(u8) {
    move |percent| {
        if let Err(error) = channel.send(percent) {
            log::warn!("the page did not hear of progress: {error}");
        }
    }
}
