//! A file's parts, sorted by kind.

use serde::{Deserialize, Serialize};

use super::upgrade::upgraded;
use crate::{
    modes::{Keeper, Kept, Offer, Part, Profile, Purpose, Record, UnknownPart, Unread, drop_repeats},
    progress::{Progress, Settings},
};

const FIRST_THAT_GROWS: u64 = 3;

/// What the live save knows of the history's files.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chunks {
    pub count: usize,
    /// All progress was erased, and any chunk that is left is void.
    pub erasing: bool,
    /// More records arrived than the live save can carry, and some are in no file yet.
    #[serde(default)]
    pub behind: bool,
}

/// The parts that are no mode's.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
enum Stored {
    Settings(Settings),
    Chunks(Chunks),
    Record(Record),
}

pub(crate) fn chunks_part(chunks: Chunks) -> Part {
    Part::new(Stored::Chunks(chunks))
}

pub(crate) fn record_part(record: &Record) -> Part {
    match record {
        Record::Unknown(unknown) => unknown.part(),
        known => Part::new(Stored::Record(known.clone())),
    }
}

/// Everything but the history.
pub(crate) fn live_parts(settings: Settings, kept: &Kept) -> Vec<Part> {
    [vec![Part::new(Stored::Settings(settings))], kept.parts(Purpose::Save)].concat()
}

/// Any part may be missing. Of two of a kind the first counts.
#[derive(Debug, Clone, Default)]
pub struct Contents {
    pub settings: Option<Settings>,
    pub chunks: Option<Chunks>,
    pub records: Vec<Record>,
    of_modes: Vec<Part>,
    unknown: Vec<UnknownPart>,
}

impl Contents {
    /// Of parts that were checked when they were read.
    pub fn of(parts: &[Part]) -> Self {
        let mut contents = Self::default();
        for part in parts {
            contents.add(part);
        }
        contents
    }

    /// Adds an entry of a file of this version, and gives it as today's parts, unless it is damaged.
    pub fn add_entry(&mut self, version: u64, json: &str) -> Option<Vec<Part>> {
        let parts = upgraded(version, json)?;
        // Older versions could not grow, so what they hold and this one does not know is damage.
        let mut add =
            |part| if version < FIRST_THAT_GROWS { self.add_known(part).is_ok() } else { self.add(part) };
        parts.iter().all(&mut add).then_some(parts)
    }

    /// Tells whether the part is sound. One that this version does not know is kept as it is.
    fn add(&mut self, part: &Part) -> bool {
        match self.add_known(part) {
            Ok(()) => true,
            Err(Unread::Unknown) => UnknownPart::new(part).map(|unknown| self.add_unknown(unknown)).is_some(),
            Err(Unread::Damaged) => false,
        }
    }

    pub fn add_known(&mut self, part: &Part) -> Result<(), Unread> {
        match part.read() {
            Ok(Stored::Settings(settings)) if settings.is_valid() => {
                _ = self.settings.get_or_insert(settings)
            }
            Ok(Stored::Chunks(chunks)) => _ = self.chunks.get_or_insert(chunks),
            Ok(Stored::Record(record)) if record.is_valid() => self.records.push(record),
            Ok(_) | Err(Unread::Damaged) => return Err(Unread::Damaged),
            Err(Unread::Unknown) => {
                let kept = Kept::default();
                let mut verdicts = kept.keepers().into_iter().map(|keeper| keeper.check(part));
                verdicts.find(|&verdict| verdict != Err(Unread::Unknown)).unwrap_or(Err(Unread::Unknown))?;
                self.of_modes.push(part.clone());
            }
        }
        Ok(())
    }

    fn add_unknown(&mut self, unknown: UnknownPart) {
        if unknown.name() == "record" {
            self.records.push(Record::Unknown(unknown));
        } else {
            self.unknown.push(unknown);
        }
    }

    /// What the modes keep, and whether it lacks nothing that a live save has.
    fn restore(&self) -> (Kept, bool) {
        let (mut kept, mut is_whole) = (Kept { unknown: self.unknown.clone(), ..Kept::default() }, true);
        drop_repeats(&mut kept.unknown);
        for keeper in kept.keepers_mut() {
            is_whole &= keeper.restore(&self.of_modes);
        }
        (kept, is_whole)
    }

    /// As they would be saved today. A launch that changes nothing compares equal, and writes nothing.
    pub fn live_parts(&self) -> Vec<Part> {
        let live = live_parts(self.settings.unwrap_or_default(), &self.restore().0);
        let records = self.records.iter().map(record_part);
        self.chunks.map(chunks_part).into_iter().chain(live).chain(records).collect()
    }

    pub fn profile(&self) -> Profile {
        let mut profile = Profile::default();
        profile.restore(&self.of_modes);
        profile
    }

    pub fn is_empty(&self) -> bool {
        self.is_whole_chunk() && self.records.is_empty()
    }

    pub fn is_whole_live(&self) -> bool {
        self.settings.is_some() && self.chunks.is_some() && self.restore().1
    }

    pub fn is_whole_chunk(&self) -> bool {
        self.settings.is_none()
            && self.chunks.is_none()
            && self.of_modes.is_empty()
            && self.unknown.is_empty()
    }

    pub fn into_offer(self) -> Offer {
        Offer::new(self.restore().0, self.records)
    }

    /// Its records count as changes: a live save holds only those that no chunk had yet.
    pub fn into_progress(self) -> Progress {
        let settings = self.settings.unwrap_or_default();
        let Offer { kept, records, .. } = self.into_offer();
        let mut progress = Progress { settings, kept, ..Progress::default() };
        for record in records {
            progress.history.add(record);
        }
        progress
    }
}
