//! Analysis that teaches: advice, mistakes, the call stack and the legend.

pub(crate) mod advice;
pub(crate) mod legend;
pub(crate) mod mistake;
pub(crate) mod recursion;
pub(crate) mod rhythm;
#[cfg(test)]
mod tests;
