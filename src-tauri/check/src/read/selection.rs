//! Which lines to take for the moves, among the headings, totals and traces that a program prints.

use super::{
    lines::Token,
    patterns::Part,
    sentences::{MAIN_PATTERNS, Sentences},
};
use crate::fault::ListFault;

pub(super) struct Selection {
    /// Indices of lines, in order.
    pub taken: Vec<usize>,
    /// Why the list can be called neither right nor wrong if these lines solve it.
    pub objection: Option<ListFault>,
}

impl Sentences<'_> {
    /// The natural selection, and those that count only if they are a whole solution.
    pub fn selections(&self) -> (Selection, Vec<Selection>) {
        let candidates = self.lines_of(|kind| self.goes_with_main(kind));
        let (before, natural, after) = self.trim_headings(&candidates);
        let either_way = |index: usize| self.text.either_way(self.lines[index].number);

        let mut others = Vec::new();
        let (heading, total) = (&before[before.len().saturating_sub(1)..], &after[..after.len().min(1)]);
        for (heading, total) in [(heading, &[][..]), (&[], total), (heading, total)] {
            let could_be_move = |index: &&usize| {
                let pattern = &self.kind(**index).pattern;
                !self.main().is_established()
                    || pattern.resembles(&self.main().pattern)
                    || pattern.parts.iter().any(Part::ends_prompt)
            };
            if let Some(&added) = heading.iter().chain(total).find(could_be_move) {
                // A heading must not stand in for a move that a program left out.
                let counts_something = self.counts_something(added);
                let objection = (self.main().is_established() || counts_something).then(|| either_way(added));
                others.push(Selection { taken: [heading, natural, total].concat(), objection });
            }
        }
        // `Goal: A -> C` looks like a prompt and a move. A heading seldom ends in a whole sentence.
        let may_be_heading = |first: &usize| {
            let pattern = &self.kind(*first).pattern;
            natural.first() == Some(first)
                && pattern.words().nth(1).is_none()
                && pattern.values().count() == 2
        };
        if let Some(first) = self.after_prompt.filter(may_be_heading) {
            others.push(Selection { taken: natural[1..].to_vec(), objection: Some(either_way(first)) });
        }
        // The rest may be a trace of the calls, or moves that the program should not have printed.
        for &alone in
            self.ranked.iter().filter(|&&kind| self.kinds[kind].is_established()).take(MAIN_PATTERNS + 1)
        {
            let taken = self.lines_of(|kind| kind == alone);
            let is_move_too =
                |&index: &usize| self.kind_of[index] != alone && self.is_like_a_move_of(index, alone);
            if taken != natural {
                others.push(Selection {
                    taken,
                    objection: natural.iter().copied().find(is_move_too).map(either_way),
                });
            }
        }
        // Of two lines that are each one of a kind, either could be the heading.
        let is_rival =
            |index: &usize| !natural.contains(index) && self.kind(*index).pattern.values().count() > 1;
        let is_shaky = self.main().is_lone() && !self.main().is_plain;
        let rival = (0..self.lines.len()).filter(|_| is_shaky).find(is_rival);
        (Selection { taken: natural.to_vec(), objection: rival.map(either_way) }, others)
    }

    fn lines_of(&self, is_taken: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_taken: Vec<bool> = (0..self.kinds.len()).map(is_taken).collect();
        (0..self.lines.len()).filter(|&index| is_taken[self.kind_of[index]]).collect()
    }

    /// A program names its pegs in one way. A drawing has rows of bare numbers, several after every move.
    fn goes_with_main(&self, place: usize) -> bool {
        let (kind, main) = (&self.kinds[place], self.main());
        let is_drawing = main.is_worded
            && !kind.is_worded
            && !kind.has_names
            && kind.pattern.count >= 2 * main.pattern.count;
        self.ranked.contains(&place) && kind.has_names == main.has_names && !is_drawing
    }

    /// A trace of a call has a third peg, or a count of disks where a move has its disk.
    fn is_like_a_move_of(&self, index: usize, other: usize) -> bool {
        let (kind, other) = (self.kind(index), &self.kinds[other]);
        kind.is_plain || kind.pattern.names() == other.pattern.names()
    }

    /// Splits off the lines at either end that have a move's parts, but are not like the moves.
    fn trim_headings<'l>(&self, lines: &'l [usize]) -> (&'l [usize], &'l [usize], &'l [usize]) {
        let main = &self.main().pattern;
        let is_firm = |&index: &usize| {
            let kind = self.kind(index);
            let is_the_same_sentence = main.words().next().is_some()
                && kind.pattern.words().eq(main.words())
                && kind.pattern.resembles(main);
            let is_apart = self.main().is_established()
                && [index.wrapping_sub(1), index + 1].iter().all(|next| lines.binary_search(next).is_err());
            !kind.is_lone()
                || (kind.is_plain && !is_apart)
                || is_the_same_sentence
                || kind.pattern.parts.starts_with(&main.parts)
        };
        let mut start = lines.iter().position(is_firm).unwrap_or(0);
        let mut end = lines.iter().rposition(is_firm).map_or(lines.len(), |last| last + 1);
        if let [first, within @ .., last] = &lines[start..end] {
            // With words around them, names that are no pegs are a broken move and no header.
            let could_be_header =
                self.kind(*first).is_lone() || self.kind(*first).pattern.words().next().is_none();
            start +=
                usize::from(self.is_tally(*first) || (could_be_header && self.is_foreign(*first, within)));
            end -= usize::from(self.kind(*last).is_lone() && self.is_foreign(*last, within));
        }
        (&lines[..start], &lines[start..end], &lines[end..])
    }

    fn is_foreign(&self, index: usize, within: &[usize]) -> bool {
        self.listed(index, 0).is_foreign(self.text, within.iter().map(|&index| self.listed(index, 0)))
    }

    /// `Moved 3 disks from A to C` has a number that is neither a peg nor the disk.
    fn counts_something(&self, index: usize) -> bool {
        let columns = &self.kind(index).choices[0];
        let is_used = |column| columns.pegs.contains(&column) || columns.disk == Some(column);
        self.lines[index]
            .tokens
            .iter()
            .enumerate()
            .any(|(column, token)| token.number().is_some() && !is_used(column))
    }

    /// `3 7`: the disks and the moves.
    fn is_tally(&self, index: usize) -> bool {
        matches!(self.lines[index].tokens, [Token::Number(_), moves] if moves.is_beyond_pegs())
    }
}
