//! The one thread that saves, so that input never waits for the disk. The core says when.

use std::sync::mpsc::{Receiver, RecvTimeoutError};

use crate::host::Host;

pub fn run(host: &Host, wakes: &Receiver<()>) {
    let mut patience = None;
    loop {
        let woken = match patience {
            Some(patience) => wakes.recv_timeout(patience),
            None => wakes.recv().map_err(Into::into),
        };
        if woken == Err(RecvTimeoutError::Disconnected) {
            return;
        }
        patience = host.tick();
    }
}
