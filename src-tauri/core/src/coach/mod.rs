//! Analysis that teaches: reviews, the call stack, the legend, and checking a list of moves.

pub(crate) mod check;
pub(crate) mod legend;
mod map;
mod move_line;
pub(crate) mod move_list;
pub(crate) mod recursion;
pub(crate) mod review;
#[cfg(test)]
mod tests;
