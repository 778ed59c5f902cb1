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

/// The same but for their pegs and numbers.
fn are_alike(text: &Text, one: Line, other: Line) -> bool {
    let fixed = |&token: &Token| Some(token).filter(|&token| !notation::is_value(text, token));
    one.tokens.iter().map(fixed).eq(other.tokens.iter().map(fixed))
}

/// Whether one sentence gives every move.
fn is_regular(text: &Text, block: &[Line]) -> bool {
    let is_word = |token: &Token| token.is_word();
    let is_usual = |line: Line| {
        are_alike(text, line, block[0])
            && line.tokens.iter().map(is_word).eq(block[0].tokens.iter().map(is_word))
    };
    // `(1, 1) (3, 1)` may be one move, with the heights.
    let is_one_move = |moves: Vec<Listed>| moves.len() == 1 || !moves[0].pegs[0].is_word();
    block.len() >= ESTABLISHED
        && notation::plain(text, block[0]).is_some_and(is_one_move)
        && block.iter().all(|&line| is_usual(line) || notation::plain(text, line).is_none())
}

/// `3 7`, for the disks and the moves, or a date.
fn is_tally(line: Line) -> bool {
    let large = line.tokens.iter().filter(|token| token.number() > Some(MAX_PEGS.into())).count();
    match line.tokens {
        [_, _] => large > 0,
        [_, Token::Mark(_), _] => large > 1,
        _ => false,
    }
}

/// A prompt has no line break after it once a program's output goes to a file.
fn after_prompt<'a>(text: &Text, line: Line<'a>) -> Option<Line<'a>> {
    let ends = (1..line.tokens.len()).filter(|&at| matches!(line.tokens[at - 1], Token::Mark(':' | '?')));
    let mut rests = ends.take(ESTABLISHED).map(|at| Line { tokens: &line.tokens[at..], ..line });
    rests.find(|&rest| notation::plain(text, rest).is_some() && !is_tally(rest))
}

impl<'a> Typed<'a> {
    /// `None` for a list that a program printed, whose patterns say more than any one line.
    pub fn find(text: &'a Text<'a>, lines: &'a [Line<'a>]) -> Option<Result<Self, ListFault>> {
        let plain = |&line: &Line| notation::plain(text, line);
        let is_move = |line: &Line| plain(line).is_some() && !is_tally(*line);
        let (first, last) = (lines.iter().position(is_move)?, lines.iter().rposition(is_move)?);
        let mut block = lines[first..=last].to_vec();
        let (mut above, below) = (first.checked_sub(1), Some(last + 1).filter(|&below| below < lines.len()));
        // Unless it is like the other moves or says more than two pegs, it may be `Goal: A -> C`.
        let prompted = above.and_then(|above| after_prompt(text, lines[above]));
        let is_first_move = |rest: &Line| {
            text.says(*rest, Cue::Disk)
                || rest.tokens.iter().filter(|&&token| notation::is_value(text, token)).count() > 2
                || block.iter().any(|&line| are_alike(text, line, *rest))
        };
        if let Some(rest) = prompted.filter(is_first_move) {
            block.insert(0, rest);
            above = None;
        }
        if is_regular(text, &block) {
            return None;
        }

        let patterns = Patterns::find(text, lines)?;
        let pattern = |index: usize| &patterns.all[patterns.of_line[index]];
        let is_broken = |&index: &usize| {
            notation::read(text, lines[index]).is_none()
                && (first..=last).any(|other| pattern(index).resembles(pattern(other)))
        };
        let broken = above.into_iter().chain(below).find(is_broken);
        // Lines that recur and are not plain, or a flaw in what is otherwise one pattern, are a program's.
        let has_main_pattern =
            (first..=last).any(|index| pattern(index).count >= ESTABLISHED.max(block.len() / 2));
        let is_printed = |index: usize| {
            let is_within = (first..=last).contains(&index);
            let is_flaw = is_within || Some(index) == broken;
            let recurs = pattern(index).count > 1 && (is_within || pattern(index).values().count() > 1);
            (recurs || (is_flaw && has_main_pattern)) && plain(&lines[index]).is_none()
        };
        if (0..lines.len()).any(is_printed) {
            return None;
        }
        if let Some(index) = broken {
            return Some(Err(text.unreadable(lines[index].number)));
        }
        let [before, after] = [above, below].map(|index| notation::read(text, lines[index?]));
        let mut typed = Self { text, lines, moves: Vec::new(), doubt: None, before, after };
        if let Some(rest) = above.and(prompted) {
            typed.before = notation::plain(text, rest).map(|moves| Written { moves, is_plain: false });
            typed.doubt_line(rest.number);
        }
        Some(typed.take(&block).map(|()| typed))
    }

    fn take(&mut self, block: &[Line]) -> Result<(), ListFault> {
        let numbers_its_disk = |written: &mut Written| written.moves.iter().all(Listed::names_its_disk);
        self.moves
            .extend(self.before.take_if(numbers_its_disk).into_iter().flat_map(|written| written.moves));
        for &line in block {
            let written = notation::read(self.text, line).ok_or_else(|| self.text.unreadable(line.number))?;
            if !written.is_sure() {
                self.doubt_line(line.number);
            }
            self.moves.extend(written.moves);
            if self.moves.len() > MOST_STEPS {
                return Err(ListFault::TooManyMoves { most: MOST_STEPS });
            }
        }
        self.moves.extend(self.after.take_if(numbers_its_disk).into_iter().flat_map(|written| written.moves));
        self.set_foreign_ends_aside();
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
                objection.get_or_insert_with(|| self.text.either_way(own.line));
            }
        }
        Some(Script { objection: objection.or(other.objection), ..other })
    }

    /// As a heading, a total or a trace of the calls, such as `Move 3 from A to C`.
    fn may_be_remark(&self, place: usize) -> bool {
        let listed = self.moves[place];
        let line = self.lines[self.lines.partition_point(|line| line.number < listed.line)];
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
