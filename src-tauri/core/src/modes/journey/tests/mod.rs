mod chapters;
mod keeping;
mod next;
mod play;
mod tricks;
