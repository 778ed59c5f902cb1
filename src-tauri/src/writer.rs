//! When to save. One thread does it, so that input never waits for the disk.

use std::{
    sync::mpsc::{Receiver, RecvTimeoutError},
    thread,
    time::{Duration, Instant},
};

use crate::host::Host;

/// In fast play. With the time a write takes, this is the quarter second that a kill can cost.
const BETWEEN_SAVES: Duration = Duration::from_millis(100);
/// On a machine with few cores, a save that began at once would hold up the answer to the move.
const ANSWER_FIRST: Duration = Duration::from_millis(8);
/// While a clock runs, or after a save has failed.
const UNPROMPTED: Duration = Duration::from_secs(2);

pub fn run(host: &Host, wakes: &Receiver<()>) {
    let mut is_saved = true;
    loop {
        let woken = if is_saved && !host.is_clock_running() {
            wakes.recv().map_err(Into::into)
        } else {
            wakes.recv_timeout(UNPROMPTED)
        };
        if woken == Err(RecvTimeoutError::Disconnected) {
            return;
        }
        let began = Instant::now();
        thread::sleep(ANSWER_FIRST);
        is_saved = host.save();
        if host.is_clock_running() {
            thread::sleep(BETWEEN_SAVES.saturating_sub(began.elapsed()));
        }
    }
}
