//! Links to the web app, which hold a puzzle code or a name after their `#`.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::notation::{significant, word};

/// A longer text is no link, and is refused as a code.
pub const LONGEST_LINK_BYTES: usize = 4096;

/// What follows the `#` of a link or of its fragment alone, less the parameters that chat apps and mailers add.
fn fragment(text: &str) -> Option<Cow<'_, str>> {
    let (address, fragment) = text.rsplit_once('#').filter(|_| text.len() <= LONGEST_LINK_BYTES)?;
    let fragment = fragment.split(['?', '&']).next()?;
    (address.trim().is_empty() || address.contains("://"))
        .then(|| percent_decode_str(fragment).decode_utf8_lossy())
}

/// The code of a link, or else the text itself.
pub(crate) fn code_in(text: &str) -> Cow<'_, str> {
    fragment(text).unwrap_or(text.into())
}

/// All that follows a link's `#`, or else the whole text, in lower case and with no blanks or quotes.
pub fn without_address(text: &str) -> String {
    let after_address = text.split_once("://").and_then(|(_, link)| link.split_once('#'));
    let rest = after_address.map_or(text.trim_start_matches('#'), |(_, rest)| rest);
    word(&significant(&percent_decode_str(rest).decode_utf8_lossy()))
}

/// What a link names, in lower case and with no blanks or quotes. `None` for any other text.
pub fn name_in(text: &str) -> Option<String> {
    fragment(text).map(|fragment| word(&significant(&fragment)))
}
