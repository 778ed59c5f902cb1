//! A file that is made a piece at a time, so that the web's one thread can draw between pieces.

use std::io;

use crate::meter::Meter;

/// Each piece is about one round's share of the file. After an error the file must be thrown away.
pub struct Pieces {
    rest: Box<dyn Iterator<Item = io::Result<Vec<u8>>> + Send>,
    total: usize,
}

impl Pieces {
    /// `pieces` must know its length.
    pub(super) fn new(pieces: impl Iterator<Item = io::Result<Vec<u8>>> + Send + 'static) -> Self {
        Self { total: pieces.size_hint().0, rest: Box::new(pieces) }
    }

    pub fn percent_made(&self) -> u8 {
        (100 - 100 * self.rest.size_hint().0 / self.total.max(1)) as u8
    }

    /// The whole file. `on_progress` hears each new percentage.
    pub fn join(mut self, mut on_progress: impl FnMut(u8)) -> io::Result<Vec<u8>> {
        let (mut file, mut meter) = (Vec::new(), Meter::new(&mut on_progress));
        while let Some(piece) = self.next() {
            file.extend(piece?);
            meter.show(self.percent_made().into(), 100);
        }
        Ok(file)
    }
}

impl Iterator for Pieces {
    type Item = io::Result<Vec<u8>>;

    fn next(&mut self) -> Option<Self::Item> {
        self.rest.next()
    }
}
