//! The history on disk, in bounded chunks, so that a win rewrites one or two and a move none.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    io,
};

use super::{
    Files,
    copies::{Copies, DAMAGED_PREFIX},
};
use crate::{
    format::{Contents, Part, store},
    game::Notice,
    modes::{Key, Record},
};

const PREFIX: &str = "history-";
const RECORDS_A_CHUNK: usize = 200;
const STEPS_A_CHUNK: usize = 50_000;

#[derive(Debug)]
struct Chunk {
    copies: Copies,
    records: BTreeMap<Key, Record>,
}

#[derive(Debug, Default)]
pub(super) struct ChunkSet {
    chunks: BTreeMap<u32, Chunk>,
    chunk_of: HashMap<Key, u32>,
    unwritten: BTreeSet<u32>,
}

#[derive(Debug, Default)]
pub(super) struct LoadedChunks {
    pub chunks: ChunkSet,
    pub notices: Vec<Notice>,
    /// A file is newer or unreadable, so nothing may be overwritten.
    pub forbids_writing: bool,
}

fn stem(number: u32) -> String {
    format!("{PREFIX}{number:04}")
}

pub(super) fn numbers_on_disk(files: &impl Files) -> io::Result<BTreeSet<u32>> {
    let number = |name: &String| {
        let stem_of_name = name.strip_suffix("-a.json").or_else(|| name.strip_suffix("-b.json"))?;
        let number = stem_of_name.strip_prefix(PREFIX)?.parse().ok()?;
        (stem(number) == stem_of_name && number < u32::MAX / 2).then_some(number)
    };
    Ok(files.list()?.iter().filter_map(number).collect())
}

/// Removes the chunks, and the damaged files that were kept aside: they hold progress too.
pub(super) fn erase(files: &mut impl Files) -> io::Result<()> {
    let is_ours = |name: &String| {
        name.ends_with(".json") && (name.starts_with(PREFIX) || name.starts_with(DAMAGED_PREFIX))
    };
    files.list()?.into_iter().filter(is_ours).try_for_each(|name| files.remove(&name))
}

impl ChunkSet {
    /// Loads what it can.
    pub fn load(files: &impl Files, expected: usize) -> LoadedChunks {
        let (mut set, mut damage, mut refusals) = (Self::default(), Vec::new(), Vec::new());
        let numbers = numbers_on_disk(files).unwrap_or_else(|error| {
            refusals.push(Notice::unreadable(&error));
            BTreeSet::new()
        });
        for (index, number) in numbers.into_iter().enumerate() {
            let loaded = match Copies::load(files, &stem(number), Contents::is_whole_chunk) {
                Ok(loaded) => loaded,
                Err(notice) => {
                    refusals.push(notice);
                    continue;
                }
            };
            // A chunk that the live save does not count yet was cut off in its first write, and its records are still live.
            damage.extend(
                loaded.notice.map(|notice| if index < expected { notice } else { Notice::Recovered }),
            );
            if !loaded.is_level {
                set.unwritten.insert(number);
            }
            let mut records = BTreeMap::new();
            for record in Contents::of(&loaded.parts).records {
                set.chunk_of.insert(record.key(), number);
                records.entry(record.key()).or_insert(record);
            }
            set.chunks.insert(number, Chunk { copies: loaded.copies, records });
        }
        LoadedChunks {
            chunks: set,
            forbids_writing: !refusals.is_empty(),
            notices: [refusals, damage].concat(),
        }
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.chunks.values().flat_map(|chunk| chunk.records.values())
    }

    pub fn count(&self) -> usize {
        self.chunks.len()
    }

    /// Returns once both copies of their chunks hold these records.
    pub fn store(&mut self, files: &mut impl Files, records: &[Record]) -> io::Result<()> {
        for record in records {
            let number = self.chunk_of.get(&record.key()).copied().unwrap_or_else(|| self.chunk_with_room());
            let chunk = self
                .chunks
                .entry(number)
                .or_insert_with(|| Chunk { copies: Copies::new(&stem(number)), records: BTreeMap::new() });
            chunk.records.insert(record.key(), record.clone());
            self.chunk_of.insert(record.key(), number);
            self.unwritten.insert(number);
        }
        while let Some(&number) = self.unwritten.first() {
            if let Some(chunk) = self.chunks.get_mut(&number) {
                let parts: Vec<Part> = chunk.records.values().map(store::record).collect();
                chunk.copies.write_both(files, &parts)?;
            }
            self.unwritten.remove(&number);
        }
        Ok(())
    }

    fn chunk_with_room(&self) -> u32 {
        self.chunks.last_key_value().map_or(1, |(&number, Chunk { records, .. })| {
            let is_full = records.len() >= RECORDS_A_CHUNK
                || records.values().map(Record::steps).sum::<usize>() >= STEPS_A_CHUNK;
            number + u32::from(is_full)
        })
    }
}
