mod chapters;
mod keeping;
mod play;
