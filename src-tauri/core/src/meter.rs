//! Tells a host how far a long job has got.

use std::ops::Range;

pub struct Meter<'a> {
    report: &'a mut dyn FnMut(u8),
    /// The percentages that the stage under way runs through.
    stage: Range<usize>,
    shown: usize,
}

impl<'a> Meter<'a> {
    pub fn new(report: &'a mut dyn FnMut(u8)) -> Self {
        Self { report, stage: 0..100, shown: 0 }
    }

    pub fn stage(&mut self, percentages: Range<usize>) -> &mut Self {
        self.stage = percentages;
        self
    }

    /// Reports only when the percentage has risen.
    pub fn show(&mut self, done: usize, total: usize) {
        let percent = self.stage.start + self.stage.len() * done / total.max(1);
        if percent > self.shown {
            self.shown = percent;
            (self.report)(percent as u8);
        }
    }
}
