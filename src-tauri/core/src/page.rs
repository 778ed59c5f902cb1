//! A list of any length, as the screen is given it.

use serde::Serialize;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Page<T> {
    items: Vec<T>,
    pages: usize,
}

impl<T> Page<T> {
    /// One page of `size` from a list of `count` items.
    pub fn of<S>(
        all: impl Iterator<Item = S>,
        count: usize,
        size: usize,
        page: usize,
        view: impl Fn(S) -> T,
    ) -> Self {
        Self {
            items: all.skip(page.saturating_mul(size)).take(size).map(view).collect(),
            pages: count.div_ceil(size),
        }
    }
}
