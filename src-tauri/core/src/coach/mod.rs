//! Analysis that teaches: advice, mistakes, reviews, the call stack and the legend.

pub(crate) mod advice;
pub(crate) mod legend;
mod map;
pub(crate) mod mistake;
pub(crate) mod recursion;
pub(crate) mod review;
pub(crate) mod rhythm;
#[cfg(test)]
mod tests;
