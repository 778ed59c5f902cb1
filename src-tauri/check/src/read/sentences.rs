//! Which lines are the moves, among the headings, totals and drawings that come with them.

use std::{cmp::Reverse, collections::HashMap, ops::Range};

use itertools::Itertools;

use super::{
    Certainty, Layout, Listed, Script,
    columns::Columns,
    lines::{Line, Text, Token},
    runs,
    shapes::{Part, Shape, Shapes},
    words::Cue,
};
use crate::{MOST_MOVES, fault::ListFault};

/// A program prints one or two sentences for its moves, and a person types a few more.
const SENTENCES_COMPARED: usize = 8;

pub(super) fn script(text: &Text, lines: &[Line], pegs: u8, form: Layout) -> Result<Script, ListFault> {
    let lines = runs::split_all(text, lines)?;
    let sentences = Sentences::find(text, &lines, pegs)?;
    let Some((index, length)) = sentences.prompt() else { return sentences.script(form, false) };
    let mut lines = lines.clone();
    lines[index].tokens = &lines[index].tokens[length..];
    Sentences::find(text, &lines, pegs)?.script(form, true)
}

struct Sentences<'a> {
    text: &'a Text<'a>,
    lines: &'a [Line<'a>],
    shapes: Shapes<'a>,
    /// For each shape, where its pegs are. `None` for a remark.
    columns: Vec<Option<Columns>>,
    /// The shapes of moves, the likeliest first. Never empty.
    ranked: Vec<usize>,
}

impl<'a> Sentences<'a> {
    fn find(text: &'a Text<'a>, lines: &'a [Line<'a>], pegs: u8) -> Result<Self, ListFault> {
        let shapes = Shapes::find(text, lines).ok_or_else(|| text.no_moves())?;
        let mut columns: Vec<_> = shapes.all.iter().map(|shape| Columns::find(text, shape, pegs)).collect();

        // The rows of a drawing can outnumber the moves.
        let likelihood = |at: usize, found: Columns| {
            let shape = &shapes.all[at];
            let is_sentence = found.shows_order || (found.is_orderly && shape.words().next().is_some());
            Reverse((
                shape.recurs() && is_sentence,
                shape.recurs() && found.is_orderly,
                found.shows_order,
                shape.count,
                found.is_plain,
            ))
        };
        let ranked = (0..columns.len()).filter_map(|at| Some((at, columns[at]?)));
        let ranked: Vec<(usize, Columns)> =
            ranked.sorted_by_key(|&(at, found)| likelihood(at, found)).collect();
        let Some(&(main, main_columns)) = ranked.first() else { return Err(no_pegs(text, lines, &shapes)) };

        // Any other shape is a move's if it says so, or has the same pegs.
        let used: Vec<Token> =
            main_columns.pegs.iter().flat_map(|&peg| shapes.all[main].column(peg)).unique().collect();
        let is_peg = |name: Token| {
            let is_usual =
                text.place(name).is_some() || name.number().is_some_and(|number| number <= pegs.into());
            used.contains(&name) || (is_usual && name.is_word() == used[0].is_word())
        };
        for &(at, found) in &ranked[1..] {
            let shape = &shapes.all[at];
            let [from, to] = found.pegs.map(|column| shape.sample[0][column]);
            let is_drawn = !found.is_orderly && shape.words().next().is_none() && shape.values().count() > 2;
            let is_move = match found.shows_order {
                true => found.is_plain || is_peg(from) || is_peg(to),
                false => from != to && is_peg(from) && is_peg(to) && !is_drawn,
            };
            if !is_move {
                columns[at] = None;
            }
        }
        let ranked = ranked.iter().map(|&(at, _)| at).filter(|&at| columns[at].is_some()).collect();
        Ok(Self { text, lines, shapes, columns, ranked })
    }

    fn shape(&self, index: usize) -> &Shape<'a> {
        &self.shapes.all[self.shapes.of_line[index]]
    }

    fn columns(&self, index: usize) -> Option<Columns> {
        self.columns[self.shapes.of_line[index]]
    }

    fn sentences(&self) -> impl Iterator<Item = &Shape<'a>> {
        self.ranked.iter().take(SENTENCES_COMPARED).map(|&at| &self.shapes.all[at])
    }

    /// A prompt has no line break after it once a program's output goes to a file. This gives the index
    /// of such a line, and the prompt's length.
    fn prompt(&self) -> Option<(usize, usize)> {
        let first = (0..self.lines.len())
            .find(|&index| self.shape(index).count > 1 && self.columns(index).is_some())?;
        let length = |index: usize, sentence: &Shape| {
            let prompt = self.shape(index).parts.strip_suffix(&sentence.parts[..])?;
            let ends_prompt =
                |part: &Part| matches!(part, Part::Fixed(Token::Mark(':' | '?' | '>' | '=' | '!' | '。')));
            let tokens = &self.lines[index].tokens[..prompt.len()];
            let words = tokens.iter().filter(|token| token.is_word()).count();
            // `Goal: A -> C` says too little to tell.
            let says_enough = words > 1 || self.text.says(tokens, &[Cue::Tower]);
            let is_prompt = match sentence.words().nth(1) {
                Some(_) => words > 0,
                None => says_enough && prompt.last().is_some_and(ends_prompt),
            };
            (is_prompt && sentence.count > 1).then_some((index, prompt.len()))
        };
        (0..first).rev().find_map(|index| self.sentences().find_map(|sentence| length(index, sentence)))
    }

    fn script(&self, form: Layout, has_prompt: bool) -> Result<Script, ListFault> {
        let (taken, remarks): (Vec<usize>, Vec<usize>) =
            (0..self.lines.len()).partition(|&index| self.columns(index).is_some());
        if taken.len() > MOST_MOVES {
            return Err(ListFault::TooManyMoves { most: MOST_MOVES });
        }
        // The list runs from the first line that is plainly a move, or is like another, to the last.
        let is_firm = |index: &&usize| {
            self.shape(**index).count > 1 || self.columns(**index).is_some_and(|found| found.is_plain)
        };
        let span = (taken.iter().find(is_firm).zip(taken.iter().rfind(is_firm)))
            .map_or(0..0, |(&first, &last)| first..last + 1);
        let between: Vec<usize> = remarks.iter().copied().filter(|index| span.contains(index)).collect();
        if let Some(index) = self.broken_move().into_iter().chain(self.lone_remark(&between)).min() {
            return Err(self.text.unreadable(self.lines[index].number));
        }
        let moves = self.moves(&taken, &span, has_prompt)?;

        // What is printed with every move is a drawing or a count. Anything less regular could be moves.
        let within: Vec<usize> = taken.into_iter().filter(|index| span.contains(index)).collect();
        let is_regular = within.windows(2).all(|pair| pair[1] > pair[0] + 1);
        let skipped = remarks.iter().filter(|index| !is_regular || !span.contains(index));
        let skipped = skipped.map(|&index| self.lines[index].number).dedup().collect();
        let doubt = self.doubt(&within, between.first().copied().filter(|_| !is_regular));
        Ok(Script { form, moves, has_no_names: false, skipped, doubt })
    }

    fn moves(
        &self,
        taken: &[usize],
        span: &Range<usize>,
        has_prompt: bool,
    ) -> Result<Vec<Listed>, ListFault> {
        let is_own_sentence = |shape: &Shape| {
            shape.count == 1 && shape.words().any(|word| self.text.cue(word) != Some(Cue::To))
        };
        let read = |&index: &usize| {
            let certainty = match index {
                _ if !span.contains(&index) => Certainty::Unlikely,
                _ if index == span.start && (has_prompt || is_own_sentence(self.shape(index))) => {
                    Certainty::Likely
                }
                _ => Certainty::Sure,
            };
            let listed = self.columns(index).and_then(|found| found.read(self.lines[index], certainty));
            listed.ok_or_else(|| self.text.unreadable(self.lines[index].number))
        };
        let mut moves: Vec<Listed> = taken.iter().map(read).collect::<Result<_, _>>()?;
        forget_count(&mut moves);
        // `3 7` may give the disks and the moves.
        if let [first, others @ ..] = &mut moves[..]
            && !first.pegs.iter().all(|peg| others.iter().any(|other| other.pegs.contains(peg)))
        {
            first.certainty = first.certainty.min(Certainty::Likely);
        }
        Ok(moves)
    }

    /// The first line that was meant as a move, and is none. Skipping it would blame the next, or pass the list.
    fn broken_move(&self) -> Option<usize> {
        let towers =
            |shape: &Shape| shape.words().filter(|&word| self.text.cue(word) == Some(Cue::Tower)).count();
        let is_broken = |at: usize| {
            let shape = &self.shapes.all[at];
            let is_spoiled = |sentence: &Shape| {
                let Some(found) = self.columns[at] else {
                    return towers(shape) <= towers(sentence)
                        || self.text.says(shape.sample[0], &[Cue::Disk]);
                };
                let has_more_within =
                    shape.parts[0] == sentence.parts[0] && !shape.parts.starts_with(&sentence.parts);
                let has_junk = junk(shape.sample[0]) > junk(sentence.sample[0]);
                !shape.recurs() && (has_junk || (has_more_within && sentence.recurs() && !found.is_plain))
            };
            (self.columns[at].is_none() && is_half_a_move(self.text, shape.sample[0]))
                || self
                    .sentences()
                    .any(|sentence| shape.resembles(sentence, self.text) && is_spoiled(sentence))
        };
        let broken = (0..self.shapes.all.len()).find(|&at| is_broken(at))?;
        self.shapes.of_line.iter().position(|&at| at == broken)
    }

    /// Lines with the same words are one remark, however their numbers and marks lie.
    fn lone_remark(&self, between: &[usize]) -> Option<usize> {
        let mut lines_by_words: HashMap<Vec<Token>, Vec<usize>> = HashMap::new();
        for (at, lines) in between.iter().copied().into_group_map_by(|&index| self.shapes.of_line[index]) {
            lines_by_words.entry(self.shapes.all[at].words().collect()).or_default().extend(lines);
        }
        lines_by_words.into_values().filter(|lines| lines.len() == 1).flatten().min()
    }

    /// Why the lines that were taken may not be the moves.
    fn doubt(&self, taken: &[usize], stray: Option<usize>) -> Option<ListFault> {
        let cite = |index: usize| (self.lines[index].number, self.text.quote(self.lines[index].number));
        let mut taken = taken.iter().copied();
        if let Some(index) =
            taken.clone().find(|&index| self.columns(index).is_some_and(|found| found.is_unclear))
        {
            let (line, text) = cite(index);
            return Some(ListFault::UnclearPegs { line, text });
        }
        // A second sentence may be a trace of the calls, or a row of a drawing.
        let is_other = |&index: &usize| {
            let is_clear =
                |found: Columns| found.is_plain && (found.shows_order || !self.shape(index).recurs());
            self.shapes.of_line[index] != self.ranked[0] && !self.columns(index).is_some_and(is_clear)
        };
        let (line, text) = cite(stray.or_else(|| taken.find(is_other))?);
        Some(ListFault::MoveOrRemark { line, text })
    }
}

/// `C ->` or `Lift disk 1 from`: it has a link and a value, and either breaks off or says nothing else.
fn is_half_a_move(text: &Text, tokens: &[Token]) -> bool {
    let is_of_a_move = |&token: &Token| !token.is_word() || text.is_value(token) || text.cue(token).is_some();
    text.says(tokens, &[Cue::From, Cue::To, Cue::Arrow])
        && !text.says(tokens, &[Cue::Tower])
        && tokens.iter().any(|&token| text.is_value(token))
        && (tokens.iter().all(is_of_a_move) || text.says(&tokens[tokens.len() - 1..], &[Cue::From, Cue::To]))
}

/// How often a line has what a faulty program prints for a value: `%c`, `Peg@7f` or `-1`.
fn junk(tokens: &[Token]) -> usize {
    let is_negative =
        |three: &&[Token]| matches!(three, [Token::Word(_), Token::Mark('-'), Token::Number(_)]);
    let marks = tokens.iter().filter(|token| matches!(token, Token::Mark('%' | '@')));
    marks.count() + tokens.windows(3).filter(is_negative).count()
}

/// In a list of several shapes, only the whole shows that a number counts the moves.
fn forget_count(moves: &mut [Listed]) {
    let is_other = |listed: &Listed| listed.disk.is_some_and(|label| !label.is_called_disk);
    let counts_from = |first: u32| {
        (first..).zip(&*moves).all(|(count, listed)| {
            !is_other(listed) || listed.disk.is_some_and(|label| label.number == count)
        })
    };
    if counts_from(0) || counts_from(1) {
        moves.iter_mut().filter(|listed| is_other(listed)).for_each(|listed| listed.disk = None);
    }
}

/// Why a text has no moves. Its lines may give directions, or targets alone: `disk 1 left`.
fn no_pegs(text: &Text, lines: &[Line], shapes: &Shapes) -> ListFault {
    let is_most_of_it = |&at: &usize| {
        let shape = &shapes.all[at];
        let varying = (0..shape.parts.len()).filter(|&column| !shape.is_constant(column));
        shape.recurs() && 2 * shape.count > lines.len() && varying.count() > 1
    };
    match shapes.of_line.iter().position(is_most_of_it).map(|index| lines[index].number) {
        Some(line) => ListFault::UnclearPegs { line, text: text.quote(line) },
        None => text.no_moves(),
    }
}
