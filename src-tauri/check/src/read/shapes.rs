//! Groups lines by their shape: what stays the same once the numbers and names are blanked.

use std::collections::HashMap;

use itertools::Itertools;

use super::{
    lines::{Line, Text, Token},
    words::Cue,
};

/// A shape on this many lines is a program's, and shows what varies in it.
const RECURRING: usize = 3;
/// In tokens. A longer line is no move.
const LONGEST_SHAPE: usize = 200;
const MOST_SHAPES: usize = 5_000;
/// Enough lines to see what varies in them.
const SAMPLE: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Fixed(Token),
    /// A name or a number.
    Value,
}

pub(super) struct Shape<'a> {
    pub parts: Vec<Part>,
    /// The first lines of this shape.
    pub sample: Vec<&'a [Token]>,
    pub count: usize,
}

pub(super) struct Shapes<'a> {
    pub all: Vec<Shape<'a>>,
    /// For each line, its shape's place in `all`.
    pub of_line: Vec<usize>,
}

impl<'a> Shapes<'a> {
    /// `None` for a text so varied that it is no list.
    pub fn find(text: &Text, lines: &[Line<'a>]) -> Option<Self> {
        let mut is_name: Vec<bool> =
            (0..text.word_count() as u32).map(|word| text.is_value(Token::Word(word))).collect();
        // Any other word is a name if it takes the place of another, in lines that are otherwise alike.
        let any_word = Part::Fixed(Token::Word(0));
        for outline in Self::group(lines, |_| any_word)?.all.iter().filter(|outline| outline.recurs()) {
            // `disk` and `ring` are one word, but `From`, `Via` and `To` are names.
            let are_cues = |column: usize| outline.column(column).all(|word| text.cue(word).is_some());
            let varying: Vec<usize> = (0..outline.parts.len())
                .filter(|&column| outline.varies(column) && !are_cues(column))
                .collect();
            for tokens in outline.inner_lines() {
                // A word that a line has twice says what both pegs are, as `rod` does.
                for (token, times) in varying.iter().map(|&column| tokens[column]).counts() {
                    if let Token::Word(word) = token {
                        is_name[word as usize] |= times == 1;
                    }
                }
            }
        }
        Self::group(
            lines,
            |word| if is_name[word as usize] { Part::Value } else { Part::Fixed(Token::Word(word)) },
        )
    }

    fn group(lines: &[Line<'a>], word_part: impl Fn(u32) -> Part) -> Option<Self> {
        let part = |&token: &Token| match token {
            Token::Number(_) => Part::Value,
            Token::Word(word) => word_part(word),
            _ => Part::Fixed(token),
        };
        let (mut all, mut places) = (Vec::<Shape>::new(), HashMap::new());
        let (mut of_line, mut parts) = (Vec::<usize>::with_capacity(lines.len()), Vec::new());
        for line in lines {
            parts.clear();
            parts.extend(line.tokens.iter().filter(|_| line.tokens.len() <= LONGEST_SHAPE).map(part));
            // Most lines are like the one before.
            let known =
                of_line.last().filter(|&&last| all[last].parts == parts).or_else(|| places.get(&parts));
            let place = known.copied().unwrap_or(all.len());
            if place == MOST_SHAPES {
                return None;
            }
            if place == all.len() {
                places.insert(parts.clone(), place);
                all.push(Shape { parts: parts.clone(), sample: Vec::new(), count: 0 });
            }
            let shape = &mut all[place];
            shape.count += 1;
            shape.sample.extend((shape.count <= SAMPLE).then_some(line.tokens));
            of_line.push(place);
        }
        Some(Self { all, of_line })
    }
}

impl<'a> Shape<'a> {
    pub fn recurs(&self) -> bool {
        self.count >= RECURRING
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = Token> + Clone {
        self.sample.iter().map(move |tokens| tokens[column])
    }

    /// The sample without its ends, where a heading and a total may have a move's outline.
    fn inner_lines(&self) -> &[&'a [Token]] {
        let ends = usize::from(self.count > 4);
        &self.sample[ends..self.sample.len() - ends]
    }

    /// One odd word is not enough, unless it has another place in the sentence too, as a peg has.
    fn varies(&self, column: usize) -> bool {
        let within = self.inner_lines().iter().map(|tokens| tokens[column]);
        let others = |usual| within.clone().filter(move |&token| token != usual);
        let Some(usual) = within.clone().take(3).min_by_key(|&usual| others(usual).count()) else {
            return false;
        };
        let is_elsewhere = |odd| {
            (0..self.parts.len()).any(|other| other != column && self.column(other).any(|token| token == odd))
        };
        others(usual).nth(1).is_some() || others(usual).any(is_elsewhere)
    }

    pub fn is_constant(&self, column: usize) -> bool {
        self.recurs() && self.column(column).all(|token| token == self.sample[0][column])
    }

    /// The columns of its names and numbers.
    pub fn values(&self) -> impl Iterator<Item = usize> {
        self.parts.iter().positions(|&part| part == Part::Value)
    }

    fn fixed(&self) -> impl Iterator<Item = Token> {
        self.parts.iter().filter_map(|part| if let Part::Fixed(token) = part { Some(*token) } else { None })
    }

    pub fn words(&self) -> impl Iterator<Item = Token> {
        self.fixed().filter(|token| token.is_word())
    }

    /// Whether this is a line of `sentence` that is cut short, lacks its values, or has junk for them.
    pub fn resembles(&self, sentence: &Shape, text: &Text) -> bool {
        let (own, other) = (&self.parts, &sentence.parts);
        let is_same = |(one, other): &(&Part, &Part)| one == other;
        let start = own.iter().zip(other).take_while(is_same).count();
        let end = own[start..].iter().rev().zip(other[start..].iter().rev()).take_while(is_same).count();
        let shares_half = start + end > 1 && 2 * (start + end) >= other.len();

        let mut fixed = self.fixed();
        let has_its_frame = sentence.fixed().next().is_some()
            && sentence.fixed().all(|part| fixed.any(|token| token == part));
        // The less a sentence says, the more easily a heading holds all of it.
        let is_telling = |token: &Token| token.is_word() || text.cue(*token) == Some(Cue::Arrow);
        let says_little_more =
            self.words().count() <= sentence.words().count() + sentence.fixed().filter(is_telling).count();
        let is_cut_or_worded = start == own.len() || sentence.words().next().is_some();
        (shares_half && (has_its_frame || is_cut_or_worded)) || (has_its_frame && says_little_more)
    }
}
