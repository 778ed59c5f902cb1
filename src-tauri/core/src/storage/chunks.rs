//! The history on disk, in bounded chunks, so that a win rewrites one or two and a move none.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    io,
};

use super::{Files, copies::Copies, watched::Watched};
use crate::{
    format::{Contents, record_part},
    game::Notice,
    modes::{Key, Part, Record},
};

const PREFIX: &str = "history-";
const RECORDS_A_CHUNK: usize = 200;
const STEPS_A_CHUNK: usize = 50_000;

#[derive(Debug)]
struct Chunk {
    copies: Copies,
    records: BTreeMap<Key, Record>,
    steps: usize,
}

impl Chunk {
    fn insert(&mut self, record: Record) -> Option<Record> {
        self.steps += record.steps();
        self.records.insert(record.key(), record).inspect(|replaced| self.steps -= replaced.steps())
    }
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
    pub damage: Vec<Notice>,
    /// A file is newer or unreadable, so nothing may be overwritten.
    pub refusal: Option<Notice>,
}

fn stem(number: u32) -> String {
    format!("{PREFIX}{number:04}")
}

pub(super) fn number_of(name: &str) -> Option<u32> {
    let stem_of_name = name.strip_suffix("-a.json").or_else(|| name.strip_suffix("-b.json"))?;
    let number = stem_of_name.strip_prefix(PREFIX)?.parse().ok()?;
    (stem(number) == stem_of_name && number < u32::MAX / 2).then_some(number)
}

/// A chunk, or a copy of one under another name.
pub(super) fn is_history(name: &str) -> bool {
    name.starts_with(PREFIX) && name.ends_with(".json")
}

pub(super) fn numbers_on_disk(folder: &Watched<impl Files>) -> io::Result<BTreeSet<u32>> {
    Ok(folder.list()?.iter().filter_map(|name| number_of(name)).collect())
}

impl ChunkSet {
    /// Loads what it can. The live save counts `expected` chunks.
    pub fn load(folder: &mut Watched<impl Files>, expected: usize) -> LoadedChunks {
        let (mut set, mut damage, mut refusal) = (Self::default(), Vec::new(), None);
        let numbers = numbers_on_disk(folder).unwrap_or_else(|error| {
            refusal = Some(Notice::unreadable(&error));
            BTreeSet::new()
        });
        for (index, number) in numbers.into_iter().enumerate() {
            let mut loaded = match Copies::load(folder, &stem(number), Contents::is_whole_chunk) {
                Ok(loaded) => loaded,
                Err(notice) => {
                    refusal = refusal.into_iter().chain([notice]).min();
                    continue;
                }
            };
            // The records of a chunk that the live save does not count yet are still live.
            if index >= expected {
                loaded.ignore_cut_first_write();
                loaded.notice = loaded.notice.and(Some(Notice::Recovered));
            }
            damage.extend(loaded.notice);
            if !loaded.is_level {
                set.unwritten.insert(number);
            }
            // A record never leaves its chunk, so one that only the older copy has came from elsewhere.
            let mut chunk = Chunk { copies: loaded.copies, records: BTreeMap::new(), steps: 0 };
            for record in loaded.contents.records.into_iter().chain(loaded.older_contents.records) {
                set.chunk_of.insert(record.key(), number);
                let known = chunk.records.get(&record.key());
                if let Some(standing) = record.over(known) {
                    chunk.insert(standing);
                }
            }
            set.chunks.insert(number, chunk);
        }
        LoadedChunks { chunks: set, damage, refusal }
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.chunks.values().flat_map(|chunk| chunk.records.values())
    }

    pub fn count(&self) -> usize {
        self.chunks.len()
    }

    pub fn unwritten(&self) -> usize {
        self.unwritten.len()
    }

    pub fn has_all_of(&self, other: &Self) -> bool {
        other.chunk_of.keys().all(|key| self.chunk_of.contains_key(key))
    }

    /// Puts a record in its chunk, to be written later, and gives the chunk's number.
    pub fn place(&mut self, record: &Record) -> u32 {
        let number = self.chunk_of.get(&record.key()).copied().unwrap_or_else(|| self.chunk_with_room());
        self.chunk_of.insert(record.key(), number);
        let new = || Chunk { copies: Copies::new(&stem(number)), records: BTreeMap::new(), steps: 0 };
        let replaced = self.chunks.entry(number).or_insert_with(new).insert(record.clone());
        if replaced.is_none_or(|replaced| record_part(&replaced) != record_part(record)) {
            self.unwritten.insert(number);
        }
        number
    }

    /// Returns once both copies of their chunks hold these records.
    pub fn store(&mut self, folder: &mut Watched<impl Files>, records: &[Record]) -> io::Result<()> {
        let numbers: BTreeSet<u32> = records.iter().map(|record| self.place(record)).collect();
        numbers.into_iter().try_for_each(|number| self.write(folder, number))
    }

    /// Writes one of the chunks that wait, if any does.
    pub fn write_next(&mut self, folder: &mut Watched<impl Files>) -> io::Result<()> {
        self.unwritten.first().copied().map_or(Ok(()), |number| self.write(folder, number))
    }

    fn write(&mut self, folder: &mut Watched<impl Files>, number: u32) -> io::Result<()> {
        if let Some(chunk) = self.chunks.get_mut(&number).filter(|_| self.unwritten.contains(&number)) {
            let parts: Vec<Part> = chunk.records.values().map(record_part).collect();
            chunk.copies.write_both(folder, &parts)?;
        }
        self.unwritten.remove(&number);
        Ok(())
    }

    fn chunk_with_room(&self) -> u32 {
        self.chunks.last_key_value().map_or(1, |(&number, chunk)| {
            number + u32::from(chunk.records.len() >= RECORDS_A_CHUNK || chunk.steps >= STEPS_A_CHUNK)
        })
    }
}
