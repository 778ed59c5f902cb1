//! The entries of a saved file. Each is valid or not on its own, so damage stays local.

use std::{
    collections::HashSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::Arc,
};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Counted, Joining, Keeper};

/// As its JSON, which is an object with one key.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Part(pub String);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Save,
    /// What was dropped by a restart stays behind, as do the device's own choices.
    Export,
}

/// Why a part was not read.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unread {
    /// It names a kind of part, record or puzzle that the reader lacks.
    Unknown,
    /// It is malformed, or could not have been played.
    Damaged,
}

impl Part {
    pub fn new(stored: impl Serialize) -> Self {
        // Writing these types to memory does not fail.
        Self(serde_json::to_string(&stored).unwrap_or_default())
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Unread> {
        // serde tells an unknown name from other errors only in its message.
        serde_json::from_str(&self.0).map_err(|error| {
            if error.to_string().starts_with("unknown variant") { Unread::Unknown } else { Unread::Damaged }
        })
    }

    pub fn check<T: DeserializeOwned>(&self, is_valid: fn(&T) -> bool) -> Result<(), Unread> {
        if is_valid(&self.read()?) { Ok(()) } else { Err(Unread::Damaged) }
    }

    /// Those of one kind.
    pub fn read_all<T: DeserializeOwned>(parts: &[Self]) -> impl Iterator<Item = T> {
        parts.iter().filter_map(|part| part.read().ok())
    }
}

/// A part that a later version wrote. It is saved, exported and merged with its contents untouched.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct UnknownPart(Arc<str>);

impl UnknownPart {
    /// `None` unless it has the shape of a part, whose name is all letters.
    pub fn new(part: &Part) -> Option<Self> {
        let object: Map<String, Value> = part.read().ok()?;
        let is_named = |name: &String| name.bytes().all(|byte| byte.is_ascii_alphabetic());
        (object.len() == 1 && object.keys().all(is_named)).then(|| Self(Part::new(object).0.into()))
    }

    pub fn name(&self) -> &str {
        self.0.split('"').nth(1).unwrap_or_default()
    }

    pub fn part(&self) -> Part {
        Part(self.0.as_ref().to_owned())
    }

    pub fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(self)
    }
}

/// Keeps the first of each.
pub fn drop_repeats(parts: &mut Vec<UnknownPart>) {
    let mut seen = HashSet::with_capacity(parts.len());
    parts.retain(|part| seen.insert(part.fingerprint()));
}

/// No part is theirs to read: they are what every other keeper left.
impl Keeper for Vec<UnknownPart> {
    fn store(&self, _: Purpose) -> Vec<Part> {
        self.iter().map(UnknownPart::part).collect()
    }

    fn check(&self, _: &Part) -> Result<(), Unread> {
        Err(Unread::Unknown)
    }

    fn restore(&mut self, _: &[Part]) -> bool {
        true
    }

    fn join(&mut self, joining: &mut Joining) {
        let known = self.len();
        self.extend_from_slice(&joining.offer.kept.unknown);
        drop_repeats(self);
        joining.summary.added.add(Counted::Unknown, self.len() - known);
    }
}
