//! Analysis that teaches: advice, mistakes, reviews, the call stack, the legend, and checking a list of moves.

pub(crate) mod advice;
pub(crate) mod check;
pub(crate) mod legend;
mod map;
pub(crate) mod mistake;
mod move_line;
pub(crate) mod move_list;
pub(crate) mod recursion;
pub(crate) mod review;
pub(crate) mod rhythm;
#[cfg(test)]
mod tests;
