//! Turns a selection of lines into scripts, and accounts for every line that it leaves out.

use std::collections::HashMap;

use super::{
    Layout, Script,
    lines::Token,
    selection::Selection,
    sentences::{ESTABLISHED, MAIN_PATTERNS, Sentences},
};
use crate::{MOST_MOVES, fault::ListFault};

/// The lines that are not moves.
struct Rest {
    skipped: Vec<usize>,
    /// One between the moves, unless such lines come with every move.
    irregular: Option<usize>,
}

impl Sentences<'_> {
    /// One for each choice of columns in the main patterns.
    pub fn scripts(
        &self,
        selection: Selection,
        form: Layout,
    ) -> Result<impl Iterator<Item = Script>, ListFault> {
        let Selection { taken, objection } = selection;
        let (Some(&first), Some(&last)) = (taken.first(), taken.last()) else {
            return Err(ListFault::NoMoves { text: None });
        };
        if taken.len() > MOST_MOVES {
            return Err(ListFault::TooManyMoves { most: MOST_MOVES });
        }
        let is_used = |kind: &usize| taken.iter().any(|&index| self.kind_of[index] == *kind);
        let mains: Vec<usize> = self.ranked.iter().copied().filter(is_used).take(MAIN_PATTERNS).collect();
        let is_spoiled = |&&index: &&usize| mains.iter().any(|&main| self.has_spoiled_value(index, main));
        if let Some(&index) = taken.iter().find(is_spoiled) {
            return Err(self.text.unreadable(self.lines[index].number));
        }
        let Rest { skipped, irregular } = self.rest(&taken, first, last, &mains)?;

        let mostly_skipped = Script::mostly_skipped(taken.len(), &skipped);
        // A long introduction does not spoil a solution that follows it in one piece.
        let is_in_one_piece = last - first + 1 == taken.len();
        let doubt = (mostly_skipped.clone())
            .or_else(|| irregular.map(|index| self.text.unreadable(self.lines[index].number)))
            .or_else(|| self.doubtful_move(&taken, &mains))
            .or(objection.clone());
        let objection = objection.or(mostly_skipped.filter(|_| !is_in_one_piece));
        let frame = Script { form, skipped, doubt, objection, ..Script::default() };

        let has_header = self.has_header(first);
        let [across, down] =
            [0, 1].map(|rank| mains.get(rank).map_or(1, |&kind| self.kinds[kind].choices.len()));
        Ok((0..across * down).map(move |combination| {
            let read = |&index: &usize| {
                let rank = mains.iter().position(|&main| main == self.kind_of[index]);
                let mut listed = self
                    .listed(index, rank.map_or(0, |rank| [combination % across, combination / across][rank]));
                listed.is_ordered &= !has_header;
                listed
            };
            Script { moves: taken.iter().map(read).collect(), ..frame.clone() }
        }))
    }

    /// Fails at a broken move, and at a line between the moves that is one of a kind.
    fn rest(&self, taken: &[usize], first: usize, last: usize, mains: &[usize]) -> Result<Rest, ListFault> {
        let others: Vec<usize> =
            (0..self.lines.len()).filter(|index| taken.binary_search(index).is_err()).collect();
        let is_between = |index: usize| (first..last).contains(&index);

        // Lines with the same words are one remark, however their numbers and marks lie.
        let mut remarks = HashMap::new();
        let mut remark_of = Vec::new();
        for kind in &self.kinds {
            let fresh = remarks.len();
            remark_of.push(*remarks.entry(kind.pattern.words().collect::<Vec<_>>()).or_insert(fresh));
        }
        let remark = |index: usize| remark_of[self.kind_of[index]];
        let mut times_between = vec![0_usize; remarks.len()];
        for &index in others.iter().filter(|&&index| is_between(index)) {
            times_between[remark(index)] += 1;
        }

        let is_fault = |&index: &usize| {
            let is_near = (first.saturating_sub(1)..=last + 1).contains(&index);
            (is_near && mains.iter().any(|&main| self.is_broken_move(index, main, index < first)))
                || (is_between(index) && times_between[remark(index)] == 1)
        };
        if let Some(index) = others.iter().copied().find(is_fault) {
            return Err(self.text.unreadable(self.lines[index].number));
        }

        // What is printed with every move is a drawing or a count. Anything less regular could be moves.
        let fills_every_gap = taken.windows(2).all(|pair| pair[1] > pair[0] + 1);
        let accompanies = |index: usize| fills_every_gap && times_between[remark(index)] > 0;
        let is_regular = others.iter().any(|&index| !is_between(index) && accompanies(index));
        let mut skipped: Vec<usize> = others
            .iter()
            .filter(|&&index| !accompanies(index))
            .map(|&index| self.lines[index].number)
            .collect();
        skipped.dedup();
        Ok(Rest { skipped, irregular: others.into_iter().find(|&index| is_between(index) && !is_regular) })
    }

    /// A line that is taken for a move with too little reason to blame the list by.
    fn doubtful_move(&self, taken: &[usize], mains: &[usize]) -> Option<ListFault> {
        let main = &self.kinds[mains[0]];
        // A base case's sentence takes turns with the other. A trace of the calls does not.
        let repeats = taken.windows(2).filter(|pair| self.kind_of[pair[0]] == self.kind_of[pair[1]]).count();
        let may_be_trace = mains.len() > 1 && self.kinds[mains[1]].is_established() && repeats > 1;
        let is_doubtful = |&index: &usize| {
            let kind = self.kind(index);
            let is_odd = match kind.is_lone() {
                true => main.is_established() || (main.is_lone() && !kind.choices[0].is_ordered),
                false => {
                    may_be_trace
                        || !mains.contains(&self.kind_of[index])
                        || kind.pattern.names() != main.pattern.names()
                }
            };
            let is_scattered =
                !main.is_established() && taken.len() > ESTABLISHED && !kind.choices[0].is_ordered;
            kind.is_strained() || is_scattered || (is_odd && !kind.is_plain)
        };
        let index = taken.iter().copied().find(is_doubtful)?;
        let (line, text) = self.cite(index);
        Some(match self.kind(index) {
            kind if kind.is_strained() => ListFault::OnePeg { line, text },
            _ if main.is_lone() => ListFault::NoMoves { text: Some(text) },
            _ => ListFault::MoveOrRemark { line, text },
        })
    }

    /// A header in unknown words may give the columns in any order.
    fn has_header(&self, first: usize) -> bool {
        let separator = |index: usize| {
            self.lines[index].tokens.iter().find(|token| matches!(token, Token::Mark(',' | ';')))
        };
        let Some(above) = first.checked_sub(1).filter(|_| !self.kind(first).is_worded) else { return false };
        separator(first).is_some()
            && separator(above) == separator(first)
            && self.lines[above].tokens.iter().all(|token| token.number().is_none())
    }
}
