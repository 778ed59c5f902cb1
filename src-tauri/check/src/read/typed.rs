//! A list as a person types it: each line shows what it means, and no two need be alike.

use super::{
    Listed, Script,
    block::Block,
    lines::{Line, Text},
    notation::{self, Written},
    words::Cue,
};
use crate::{MOST_MOVES, fault::ListFault};

pub(super) struct Typed<'a> {
    text: &'a Text<'a>,
    lines: &'a [Line<'a>],
    moves: Vec<Listed>,
    doubt: Option<ListFault>,
    /// The lines before and after the moves, if they could be moves too.
    before: Option<Written>,
    after: Option<Written>,
}

impl<'a> Typed<'a> {
    /// `None` for a list that a program printed.
    pub fn find(text: &'a Text<'a>, lines: &'a [Line<'a>]) -> Result<Option<Self>, ListFault> {
        let Some(block) = Block::find(text, lines).transpose()? else { return Ok(None) };
        let [before, after] = [block.above, block.below].map(|line| notation::read(text, line?));
        let mut typed = Self { text, lines, moves: Vec::new(), doubt: None, before, after };
        if let Some(rest) = block.prompted {
            typed.before = notation::plain(text, rest).map(|moves| Written { moves, is_plain: false });
            typed.doubt_line(rest.number);
        }
        typed.take(&block.lines)?;
        typed.set_foreign_ends_aside();
        Ok(Some(typed))
    }

    fn take(&mut self, block: &[Line]) -> Result<(), ListFault> {
        // Whatever its other words, a line beside the moves is one of them if it numbers its disk.
        let [first, last] = [&mut self.before, &mut self.after].map(|side| {
            let taken = side.take_if(|written| written.names_its_disks());
            taken.map_or(Vec::new(), |written| written.moves)
        });
        self.moves = first;
        for &line in block {
            let written = notation::read(self.text, line).ok_or_else(|| self.text.unreadable(line.number))?;
            if !written.is_sure() {
                self.doubt_line(line.number);
            }
            self.moves.extend(written.moves);
            if self.moves.len() > MOST_MOVES {
                return Err(ListFault::TooManyMoves { most: MOST_MOVES });
            }
        }
        self.moves.extend(last);
        Ok(())
    }

    fn doubt_line(&mut self, line: usize) {
        self.doubt.get_or_insert_with(|| self.text.either_way(line));
    }

    /// `3-1` may number an exercise, above moves between A, B and C.
    fn set_foreign_ends_aside(&mut self) {
        let &[first, _, .., last] = &self.moves[..] else { return };
        let is_foreign = |end: Listed| {
            let others = self.moves.iter().copied().filter(|other| other.line != end.line);
            others.clone().count() + 1 == self.moves.len()
                && !end.names_its_disk()
                && end.is_foreign(self.text, others)
        };
        let aside = |end| Some(Written { moves: vec![end], is_plain: true });
        let (is_first_foreign, is_last_foreign) = (is_foreign(first), is_foreign(last));
        if is_first_foreign {
            self.before = aside(self.moves.remove(0));
            self.doubt_line(first.line);
        }
        if is_last_foreign {
            self.after = self.moves.pop().and_then(aside);
        }
    }

    fn script_of(&self, moves: Vec<Listed>) -> Script {
        let taken = moves[0].line..=moves[moves.len() - 1].line;
        let skipped: Vec<usize> =
            self.lines.iter().map(|line| line.number).filter(|line| !taken.contains(line)).collect();
        let doubt = Script::mostly_skipped(moves.len(), &skipped).or(self.doubt.clone());
        Script { doubt, moves, skipped, ..Script::default() }
    }

    pub fn script(&self) -> Script {
        self.script_of(self.moves.clone())
    }

    /// With the line before or after as a move. A heading must not stand in for one that was left out.
    pub fn longer_scripts(&self) -> impl Iterator<Item = Script> {
        let (before, after) = (self.before.as_ref(), self.after.as_ref());
        let ends = [(before, None), (None, after), (before, after)];
        ends.into_iter().filter(|(before, after)| before.or(*after).is_some()).map(|(before, after)| {
            let moves = |side: Option<&Written>| side.map_or(Vec::new(), |side| side.moves.clone());
            let remark = before.into_iter().chain(after).find(|written| !written.is_plain);
            Script {
                objection: remark.map(|remark| self.text.either_way(remark.moves[0].line)),
                ..self.script_of([moves(before), self.moves.clone(), moves(after)].concat())
            }
        })
    }

    /// A reading by patterns, unless it leaves out what can only be a move. Other lines than these are a guess.
    pub fn weigh(&self, other: Script) -> Option<Script> {
        let mut others = other.moves.iter().peekable();
        let mut objection = None;
        for (place, own) in self.moves.iter().enumerate() {
            while others.next_if(|listed| listed.line < own.line).is_some() {}
            match others.next_if(|listed| listed.line == own.line) {
                Some(same) if same.is_ordered && same.pegs == own.pegs => {}
                // Bare numbers may be in other columns.
                Some(_) if !self.line(own).tokens.iter().any(|token| token.is_word()) => {}
                None if self.may_be_remark(place) => {
                    objection.get_or_insert_with(|| self.text.either_way(own.line));
                }
                _ => return None,
            }
        }
        let mut remarks = self
            .before
            .iter()
            .chain(&self.after)
            .filter(|side| !side.is_plain)
            .map(|side| side.moves[0].line);
        let added = remarks.find(|&line| other.moves.iter().any(|listed| listed.line == line));
        let objection = objection.or(added.map(|line| self.text.either_way(line)));
        Some(Script { objection: objection.or(other.objection), ..other })
    }

    fn line(&self, listed: &Listed) -> Line<'a> {
        self.lines[self.lines.partition_point(|line| line.number < listed.line)]
    }

    /// As a heading, a total or a trace of the calls, such as `Move 3 from A to C`.
    fn may_be_remark(&self, place: usize) -> bool {
        let listed = self.moves[place];
        let line = self.line(&listed);
        let says = |cue| self.text.says(line, cue);
        let is_counted = listed.disk.is_some_and(|label| label.number as usize == place + 1);
        let is_in_its_place = match place {
            0 => true,
            // A total would tell where the tower came from.
            _ if place + 1 == self.moves.len() => listed.pegs[0] == self.moves[0].pegs[0],
            _ => says(Cue::Move) || says(Cue::From),
        };
        is_in_its_place
            && !says(Cue::Disk)
            && !is_counted
            && notation::plain(self.text, line).is_none_or(|moves| moves.len() == 1)
    }
}
