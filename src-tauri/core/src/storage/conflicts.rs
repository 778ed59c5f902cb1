//! Where two devices changed one file, a sync tool keeps the second version under a name of its own.

use std::io;

use super::{Files, chunks, live, watched::Watched};
use crate::format::{
    Contents,
    document::{self, Reading},
};

pub(super) const JOINED_PREFIX: &str = "joined-";

pub(super) fn is_conflict(name: &str) -> bool {
    (chunks::is_history(name) && chunks::number_of(name).is_none())
        || (live::is_live(name) && !live::is_own(name))
}

/// Those that are whole, each with its name.
pub(super) fn read(folder: &mut Watched<impl Files>) -> io::Result<Vec<(String, Contents)>> {
    let mut found = Vec::new();
    for name in folder.list()?.into_iter().filter(|name| is_conflict(name)) {
        if let Ok(Some(bytes)) = folder.read(&name)
            && let Reading::Good { contents, .. } = document::read(&bytes, |_| true)
        {
            found.push((name, contents));
        }
    }
    Ok(found)
}

/// Left in place, one would bring back a game each time that it was given up.
pub(super) fn put_away(folder: &mut Watched<impl Files>, names: &mut Vec<String>) -> io::Result<()> {
    while let Some(name) = names.last() {
        folder.keep_aside(name, JOINED_PREFIX)?;
        folder.remove(name)?;
        names.pop();
    }
    Ok(())
}
