//! A text's lines sorted into patterns, and which of the patterns could be moves.

use std::cmp::Reverse;

use super::{
    Listed,
    columns::{self, Columns},
    lines::{Line, Text, Token},
    notation,
    patterns::{Part, Pattern, Patterns},
    runs,
};
use crate::{MOST_MOVES, fault::ListFault};

/// A shape on this many lines is a program's, and not a heading's.
pub(super) const ESTABLISHED: usize = 3;
/// A program prints one or two patterns of moves.
pub(super) const MAIN_PATTERNS: usize = 2;
/// A person typing moves has more, but not so many as this.
const MOST_PATTERNS: usize = 50;

/// A pattern, with what can be told of it as a move.
pub(super) struct Kind<'a> {
    pub pattern: Pattern<'a>,
    /// Where its pegs may be. Empty if it is no move.
    pub choices: Vec<Columns>,
    /// Its pegs are words or letters, and not numbers.
    pub has_names: bool,
    /// It has an arrow, a dash or a word, which a row of a drawing has not.
    pub is_worded: bool,
    /// A move in so many words, which no heading is: `A-C`, or `Move disk 1 from A to C`.
    pub is_plain: bool,
}

impl<'a> Kind<'a> {
    fn new(text: &Text, pattern: Pattern<'a>) -> Self {
        let has = |mark| pattern.parts.contains(&Part::Fixed(Token::Mark(mark)));
        let is_heading = pattern.count == 1 && pattern.parts.last() == Some(&Part::Fixed(Token::Mark(':')));
        let mut choices = if is_heading { Vec::new() } else { columns::choices(text, &pattern) };
        // `A B C` under each drawing.
        let stands_still = (0..pattern.parts.len()).all(|column| pattern.is_constant(column));
        if (stands_still && pattern.values().count() > 2 && pattern.words().next().is_none())
            || (pattern.count == 1 && choices.len() > 1)
        {
            choices.clear();
        }
        let is_link =
            |part: &Part| matches!(*part, Part::Fixed(token) if token.is_word() || text.cue(token).is_some());
        let first = choices.first();
        Self {
            has_names: first.is_some_and(|columns| pattern.parts[columns.pegs[0]] == Part::Name),
            is_worded: has('-') || pattern.parts.iter().any(is_link),
            is_plain: first.is_some()
                && notation::read(text, Line { number: 0, tokens: pattern.sample[0] })
                    .is_some_and(|written| written.is_sure()),
            pattern,
            choices,
        }
    }

    pub fn is_established(&self) -> bool {
        self.pattern.count >= ESTABLISHED
    }

    pub fn is_lone(&self) -> bool {
        self.pattern.count == 1
    }

    pub fn is_strained(&self) -> bool {
        self.choices.first().is_some_and(|columns| columns.is_strained)
    }
}

fn rank(kinds: &[Kind]) -> Vec<usize> {
    // Rows of a drawing are bare numbers, and can outnumber the moves.
    let likelihood = |&place: &usize| {
        let kind = &kinds[place];
        Reverse((
            kind.is_established() && (kind.is_worded || kind.has_names),
            kind.pattern.count,
            kind.is_plain,
        ))
    };
    let mut places: Vec<_> = (0..kinds.len()).filter(|&place| !kinds[place].choices.is_empty()).collect();
    places.sort_by_key(likelihood);
    places.truncate(MOST_PATTERNS);
    places
}

pub(super) struct Sentences<'a> {
    pub text: &'a Text<'a>,
    pub lines: Vec<Line<'a>>,
    pub kinds: Vec<Kind<'a>>,
    /// For each line, its place in `kinds`.
    pub kind_of: Vec<usize>,
    /// The kinds that could be moves, the likeliest first. Never empty.
    pub ranked: Vec<usize>,
    /// The first move follows a prompt, or else that line is a heading that ends like a move.
    pub after_prompt: Option<usize>,
}

impl<'a> Sentences<'a> {
    pub fn find(text: &'a Text<'a>, whole_lines: &[Line<'a>]) -> Result<Self, ListFault> {
        let mut lines = Vec::with_capacity(whole_lines.len());
        for &line in whole_lines {
            match runs::split(text, line, whole_lines.len() < ESTABLISHED) {
                Some(parts) => lines.extend(parts.take(MOST_MOVES + 2)),
                None => lines.push(line),
            }
            if lines.len() > whole_lines.len() + MOST_MOVES {
                return Err(ListFault::TooManyMoves { most: MOST_MOVES });
            }
        }
        let last_line = lines.last().map(|line| line.number);
        let no_moves = || ListFault::NoMoves { text: last_line.map(|line| text.quote(line)) };
        let Patterns { all, of_line } = Patterns::find(text, &lines).ok_or_else(no_moves)?;
        let kinds: Vec<Kind> = all.into_iter().map(|pattern| Kind::new(text, pattern)).collect();

        let mut found =
            Self { text, lines, ranked: rank(&kinds), kinds, kind_of: of_line, after_prompt: None };
        found.cut_off_prompt();
        if found.ranked.first().is_none_or(|&main| found.kinds[main].is_lone())
            && let Some(fault) = found.lines_with_one_peg()
        {
            return Err(fault);
        }
        if found.ranked.is_empty() {
            return Err(no_moves());
        }
        Ok(found)
    }

    pub fn kind(&self, index: usize) -> &Kind<'a> {
        &self.kinds[self.kind_of[index]]
    }

    pub fn main(&self) -> &Kind<'a> {
        &self.kinds[self.ranked[0]]
    }

    /// A line that could be a move, read by one of its choices of columns.
    pub fn listed(&self, index: usize, choice: usize) -> Listed {
        self.kind(index).choices[choice].read(self.lines[index])
    }

    /// The number of a line, and its start.
    pub fn cite(&self, index: usize) -> (usize, String) {
        (self.lines[index].number, self.text.quote(self.lines[index].number))
    }

    /// How many lines have the main patterns.
    pub fn count(&self) -> usize {
        self.ranked.iter().take(MAIN_PATTERNS).map(|&kind| self.kinds[kind].pattern.count).sum()
    }

    /// Directions, or targets alone: `disk 1 left`.
    fn lines_with_one_peg(&self) -> Option<ListFault> {
        let is_most_of_it = |&index: &usize| {
            let kind = self.kind(index);
            let varying = (0..kind.pattern.parts.len()).filter(|&column| !kind.pattern.is_constant(column));
            kind.is_established() && 2 * kind.pattern.count > self.lines.len() && varying.count() > 1
        };
        let (line, text) = self.cite((0..self.lines.len()).find(is_most_of_it)?);
        Some(ListFault::OnePeg { line, text })
    }

    /// A prompt has no line break after it once a program's output goes to a file.
    fn cut_off_prompt(&mut self) {
        let ends_in_move = |(index, main): (usize, usize)| {
            let (own, pattern) = (&self.kind(index).pattern, &self.kinds[main].pattern);
            let prompt = own.parts.strip_suffix(&pattern.parts[..]).filter(|_| own.count == 1)?;
            (prompt.iter().any(Part::ends_prompt) || pattern.words().nth(1).is_some()).then_some((
                index,
                main,
                prompt.len(),
            ))
        };
        let mut tries = self.ranked.iter().take(MAIN_PATTERNS + 1).flat_map(|&main| {
            let first =
                self.kind_of.iter().position(|kind| [main, self.ranked[0]].contains(kind)).unwrap_or(0);
            (0..first).rev().take(ESTABLISHED).map(move |index| (index, main))
        });
        if let Some((index, main, length)) = tries.find_map(ends_in_move) {
            let own = std::mem::replace(&mut self.kind_of[index], main);
            self.kinds[own].choices.clear();
            self.lines[index].tokens = &self.lines[index].tokens[length..];
            let mut pattern = std::mem::take(&mut self.kinds[main].pattern);
            pattern.put_first(self.lines[index].tokens);
            self.kinds[main] = Kind::new(self.text, pattern);
            self.ranked = rank(&self.kinds);
            self.after_prompt = Some(index);
        }
    }
}
