//! A list as a person types it: each line shows what it means, and no two need be alike.

use super::{
    Listed, Script,
    lines::{Line, Text, Token},
    notation::{self, Written},
    patterns::Patterns,
    sentences::ESTABLISHED,
    words::Cue,
};
use crate::{checker::fault::ListFault, puzzle::MAX_PEGS, round::MOST_STEPS};

pub(super) struct Typed<'a> {
    text: &'a Text<'a>,
    lines: &'a [Line<'a>],
    moves: Vec<Listed>,
    doubt: Option<ListFault>,
    /// The lines before and after the moves, if they could be moves too.
    before: Option<Written>,
    after: Option<Written>,
}

fn plain(text: &Text, line: Line) -> Option<Vec<Listed>> {
    notation::read(text, line).filter(|written| written.is_plain).map(|written| written.moves)
}

/// The same but for their pegs and numbers.
fn are_alike(text: &Text, one: Line, other: Line) -> bool {
    let fixed = |&token: &Token| Some(token).filter(|&token| !notation::is_value(text, token));
    one.tokens.iter().map(fixed).eq(other.tokens.iter().map(fixed))
}

/// Whether one sentence gives all of the moves.
fn is_regular(text: &Text, block: &[Line]) -> bool {
    let is_word = |token: &Token| token.is_word();
    let is_usual = |line: Line| {
        are_alike(text, line, block[0])
            && line.tokens.iter().map(is_word).eq(block[0].tokens.iter().map(is_word))
    };
    // `(1, 1) (3, 1)` may be one move, with the heights.
    let is_one_move = |moves: Vec<Listed>| moves.len() == 1 || !moves[0].pegs[0].is_word();
    block.len() >= ESTABLISHED
        && plain(text, block[0]).is_some_and(is_one_move)
        && block.iter().all(|&line| is_usual(line) || plain(text, line).is_none())
}

/// `3 7`: the disks and the moves.
fn is_tally(moves: &[Listed]) -> bool {
    moves.iter().flat_map(|listed| listed.pegs).any(|peg| peg.number() > Some(MAX_PEGS.into()))
}

fn names_its_disk(listed: &Listed) -> bool {
    listed.disk.is_some_and(|disk| disk.is_sure)
}

impl<'a> Typed<'a> {
    /// `None` for a list that a program printed, whose patterns say more than any one line.
    pub fn find(text: &'a Text<'a>, lines: &'a [Line<'a>]) -> Option<Result<Self, ListFault>> {
        let first =
            lines.iter().position(|&line| plain(text, line).is_some_and(|moves| !is_tally(&moves)))?;
        let last = lines.iter().rposition(|&line| plain(text, line).is_some())?;
        let block = &lines[first..=last];
        if is_regular(text, block) {
            return None;
        }

        let patterns = Patterns::find(text, lines)?;
        let pattern = |index: usize| &patterns.all[patterns.of_line[index]];
        let is_printed = |index: usize| {
            let is_within = (first..=last).contains(&index);
            pattern(index).count > 1
                && (is_within || pattern(index).names() > 1)
                && plain(text, lines[index]).is_none()
        };
        if (0..lines.len()).any(is_printed) {
            return None;
        }
        let mut typed = Self { text, lines, moves: Vec::new(), doubt: None, before: None, after: None };
        for &line in block {
            let Some(written) = notation::read(text, line) else {
                return Some(Err(text.unreadable(line.number)));
            };
            if !written.is_plain && typed.doubt.is_none() {
                typed.doubt = Some(typed.either_way(line.number));
            }
            typed.moves.extend(written.moves);
            if typed.moves.len() > MOST_STEPS {
                return Some(Err(ListFault::TooManyMoves { most: MOST_STEPS }));
            }
        }

        let (above, below) = (first.checked_sub(1), Some(last + 1).filter(|&below| below < lines.len()));
        typed.before = above.and_then(|above| typed.after_prompt(lines[above]));
        typed.after = below.and_then(|below| notation::read(text, lines[below]));
        for (index, written) in [(above, &typed.before), (below, &typed.after)] {
            let is_broken =
                |&index: &usize| (first..=last).any(|other| pattern(index).resembles(pattern(other)));
            if let Some(index) = index.filter(|_| written.is_none()).filter(is_broken) {
                return Some(Err(text.unreadable(lines[index].number)));
            }
        }
        typed.set_foreign_ends_aside();
        typed.take_sure_neighbours();
        Some(Ok(typed))
    }

    /// A prompt has no line break after it once a program's output goes to a file.
    fn after_prompt(&self, line: Line) -> Option<Written> {
        let ends = (1..line.tokens.len()).filter(|&at| matches!(line.tokens[at - 1], Token::Mark(':' | '?')));
        let mut readings =
            ends.take(ESTABLISHED).chain([0]).map(|at| Line { tokens: &line.tokens[at..], ..line });
        let mut written = readings.clone().find_map(|rest| notation::read(self.text, rest))?;
        let is_like_a_move = |rest: Line| {
            let mut others = self.lines.iter().filter(|other| other.number > line.number);
            others.any(|other| are_alike(self.text, *other, rest))
        };
        written.is_plain &= !is_tally(&written.moves)
            && (written.moves.len() > 1 || written.moves[0].disk.is_some() || readings.any(is_like_a_move));
        Some(written)
    }

    /// `3-1` may number an exercise, above moves between A, B and C.
    fn set_foreign_ends_aside(&mut self) {
        let [first, within @ .., last] = &self.moves[..] else { return };
        let style = |peg: Token| (peg.is_word(), self.text.letter(peg).is_some());
        let is_foreign = |end: &Listed| {
            let is_apart = |other: &Listed| {
                other.line != end.line
                    && other.pegs.iter().all(|&peg| !end.pegs.map(style).contains(&style(peg)))
            };
            !within.is_empty() && !names_its_disk(end) && within.iter().all(is_apart)
        };
        let aside = |end: Listed| Some(Written { moves: vec![end], is_plain: false });
        let (is_first_foreign, is_last_foreign) =
            (self.before.is_none() && is_foreign(first), self.after.is_none() && is_foreign(last));
        if is_last_foreign {
            self.after = self.moves.pop().and_then(aside);
        }
        if is_first_foreign {
            self.before = aside(self.moves.remove(0));
        }
    }

    fn take_sure_neighbours(&mut self) {
        let is_sure = |written: &mut Written| written.is_plain || written.moves.iter().all(names_its_disk);
        self.moves.splice(..0, self.before.take_if(is_sure).into_iter().flat_map(|written| written.moves));
        self.moves.extend(self.after.take_if(is_sure).into_iter().flat_map(|written| written.moves));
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

    fn either_way(&self, line: usize) -> ListFault {
        ListFault::MoveOrRemark { line, text: self.text.quote(line) }
    }

    /// With a heading or a total as a move. It must not stand in for one that was left out.
    pub fn longer_scripts(&self) -> impl Iterator<Item = Script> {
        let [before, after] =
            [&self.before, &self.after].map(|side| side.as_ref().map_or(&[][..], |side| &side.moves));
        [(before, &[][..]), (&[], after), (before, after)].into_iter().filter_map(|(before, after)| {
            let objection = Some(self.either_way(before.iter().chain(after).next()?.line));
            Some(Script { objection, ..self.script_of([before, &self.moves, after].concat()) })
        })
    }

    /// A reading by patterns, unless it leaves out what can only be a move.
    pub fn weigh(&self, other: Script) -> Option<Script> {
        let mut others = other.moves.iter().map(|listed| listed.line).peekable();
        let mut objection = None;
        for (place, own) in self.moves.iter().enumerate() {
            while others.next_if(|&line| line < own.line).is_some() {}
            if others.next_if_eq(&own.line).is_none() {
                if !self.may_be_remark(place) {
                    return None;
                }
                objection.get_or_insert_with(|| self.either_way(own.line));
            }
        }
        Some(Script { objection: objection.or(other.objection), ..other })
    }

    /// As a heading or a trace of the calls, such as `Move 3 from A to C`.
    fn may_be_remark(&self, place: usize) -> bool {
        let listed = self.moves[place];
        let line = self.lines[self.lines.partition_point(|line| line.number < listed.line)];
        let says = |cue| line.tokens.iter().any(|&token| self.text.cue(token) == Some(cue));
        let is_counted = listed.disk.is_some_and(|label| label.number as usize == place + 1);
        // A total would tell where the tower came from.
        let is_stray_total = place + 1 == self.moves.len() && listed.pegs[0] != self.moves[0].pegs[0];
        (place == 0 || says(Cue::Move) || says(Cue::From))
            && !says(Cue::Disk)
            && !is_counted
            && !is_stray_total
            && plain(self.text, line).is_some_and(|moves| moves.len() == 1)
    }
}
