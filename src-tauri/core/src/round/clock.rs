/// No round lasts a century; the bound keeps every sum of times exact in JavaScript too.
pub(crate) const LONGEST_MS: u64 = 100 * 365 * 24 * 3_600_000;

/// A stopwatch over the monotonic time that the shell passes in.
#[derive(Debug, Clone, Default)]
pub(super) struct Clock {
    banked_ms: u64,
    running_since: Option<u64>,
}

impl Clock {
    pub fn stopped_at(elapsed_ms: u64) -> Self {
        Self { banked_ms: elapsed_ms, running_since: None }
    }

    pub fn run(&mut self, now: u64) {
        self.running_since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: u64) {
        *self = Self::stopped_at(self.elapsed(now));
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn elapsed(&self, now: u64) -> u64 {
        let running = self.running_since.map_or(0, |since| now.saturating_sub(since));
        self.banked_ms.saturating_add(running).min(LONGEST_MS)
    }
}
