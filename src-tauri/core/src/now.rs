//! The time and the chance that a host passes in.

/// The last millisecond of the year 9999. Dates are kept between 1970 and then.
pub(crate) const LAST_DATE_MS: i64 = 253_402_300_799_999;

pub(crate) fn is_date(ms: i64) -> bool {
    (0..=LAST_DATE_MS).contains(&ms)
}

/// What the game needs from the world outside it.
#[derive(Debug, Clone, Copy)]
pub struct Now {
    pub(crate) monotonic_ms: u64,
    pub(crate) utc_ms: i64,
    pub(crate) seed: u64,
}

impl Now {
    /// `monotonic_ms` times rounds and must never go back. `utc_ms`, since 1970, picks the daily
    /// and dates records, and may jump. `seed` is any fresh random number.
    pub fn new(monotonic_ms: u64, utc_ms: i64, seed: u64) -> Self {
        Self { monotonic_ms, utc_ms: utc_ms.clamp(0, LAST_DATE_MS), seed }
    }

    /// The date for a choice that replaces one made at `earlier_ms`, even if the clock has been set back.
    pub(crate) fn date_after(self, earlier_ms: i64) -> i64 {
        self.utc_ms.max(earlier_ms.saturating_add(1)).min(LAST_DATE_MS)
    }
}
