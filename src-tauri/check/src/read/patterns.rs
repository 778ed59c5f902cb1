//! Groups lines by their shape: what stays the same once the numbers and names are blanked.

use std::{
    collections::HashMap,
    hash::{DefaultHasher, Hash, Hasher},
};

use super::lines::{Line, Text, Token};

/// In tokens. A longer line is no move.
const LONGEST_PATTERN: usize = 200;
/// Enough lines to see what varies in them.
const SAMPLE: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Part {
    Fixed(Token),
    Number,
    Name,
}

impl Part {
    pub fn is_value(&self) -> bool {
        !matches!(self, Self::Fixed(_))
    }

    pub fn ends_prompt(&self) -> bool {
        matches!(self, Self::Fixed(Token::Mark(':' | '?' | '>' | '=' | '.' | '!' | '。')))
    }
}

#[derive(Default)]
pub(super) struct Pattern<'a> {
    pub parts: Vec<Part>,
    /// The first lines of this shape.
    pub sample: Vec<&'a [Token]>,
    pub count: usize,
}

pub(super) struct Patterns<'a> {
    pub all: Vec<Pattern<'a>>,
    /// For each line, its pattern's place in `all`.
    pub of_line: Vec<usize>,
}

impl<'a> Patterns<'a> {
    /// `None` for a text so varied that it has no patterns.
    pub fn find(text: &Text, lines: &[Line<'a>]) -> Option<Self> {
        let skeletons = Self::group(lines, |word| text.cue(Token::Word(word)).is_none())?;
        let mut is_name: Vec<bool> = (0..text.word_count() as u32)
            .map(Token::Word)
            .map(|word| text.is_usual_name(word) || text.is_nothing(word))
            .collect();
        for skeleton in skeletons.all.iter().filter(|skeleton| skeleton.count > 2) {
            for column in (0..skeleton.parts.len()).filter(|&column| skeleton.varies(column)) {
                for tokens in skeleton.inner_lines() {
                    // A word that a line has twice says what both pegs are, as `rod` does.
                    let is_once = tokens.iter().filter(|&&token| token == tokens[column]).count() == 1;
                    if let Token::Word(word) = tokens[column] {
                        is_name[word as usize] |= is_once;
                    }
                }
            }
        }
        Self::group(lines, |word| is_name[word as usize])
    }

    fn group(lines: &[Line<'a>], is_name: impl Fn(u32) -> bool) -> Option<Self> {
        const MOST_PATTERNS: usize = 5_000;
        let part = |&token: &Token| match token {
            Token::Number(_) => Part::Number,
            Token::Word(word) if is_name(word) => Part::Name,
            _ => Part::Fixed(token),
        };
        let (mut all, mut places) = (Vec::<Pattern>::new(), HashMap::new());
        let (mut of_line, mut parts) = (Vec::<usize>::with_capacity(lines.len()), Vec::new());
        for line in lines {
            parts.clear();
            parts.extend(line.tokens.iter().filter(|_| line.tokens.len() <= LONGEST_PATTERN).map(part));
            // Most lines are like the one before.
            let place =
                of_line.last().copied().filter(|&last| all[last].parts == parts).unwrap_or_else(|| {
                    let mut hasher = DefaultHasher::new();
                    parts.hash(&mut hasher);
                    *places.entry(hasher.finish()).or_insert(all.len())
                });
            if place == MOST_PATTERNS {
                return None;
            }
            if place == all.len() {
                all.push(Pattern { parts: parts.clone(), sample: Vec::new(), count: 0 });
            }
            let pattern = &mut all[place];
            pattern.count += 1;
            pattern.sample.extend((pattern.count <= SAMPLE).then_some(line.tokens));
            of_line.push(place);
        }
        Some(Self { all, of_line })
    }
}

impl<'a> Pattern<'a> {
    /// Takes one more line, which comes before the others.
    pub fn put_first(&mut self, tokens: &'a [Token]) {
        self.sample.insert(0, tokens);
        self.count += 1;
    }

    pub fn column(&self, column: usize) -> impl Iterator<Item = Token> + Clone {
        self.sample.iter().map(move |tokens| tokens[column])
    }

    /// The sample without its ends, where a heading and a total may have a move's skeleton.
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
        self.count > 2 && self.column(column).all(|token| token == self.sample[0][column])
    }

    /// Its names and numbers.
    pub fn values(&self) -> impl Iterator<Item = &Part> {
        self.parts.iter().filter(|part| part.is_value())
    }

    /// How many of its names vary.
    pub fn names(&self) -> usize {
        (0..self.parts.len())
            .filter(|&column| self.parts[column] == Part::Name && !self.is_constant(column))
            .count()
    }

    pub fn words(&self) -> impl Iterator<Item = Token> {
        self.parts.iter().filter_map(|part| match part {
            Part::Fixed(token) if token.is_word() => Some(*token),
            _ => None,
        })
    }

    /// If this is the sentence of `pattern` but for one of its parts, what stands in the place of that.
    pub fn in_place_of(&self, pattern: &Pattern, column: usize) -> Option<&[Part]> {
        self.parts.strip_prefix(&pattern.parts[..column])?.strip_suffix(&pattern.parts[column + 1..])
    }

    /// Whether what follows a prompt on this line resembles `pattern`.
    pub fn resembles_after_prompt(&self, pattern: &Pattern) -> bool {
        let mut rests = (1..self.parts.len()).filter(|&at| self.parts[at - 1].ends_prompt());
        rests.any(|at| Pattern { parts: self.parts[at..].to_vec(), ..Pattern::default() }.resembles(pattern))
    }

    /// Whether this could be a line of `pattern` with one part wrong, missing or added, or one cut short.
    pub fn resembles(&self, pattern: &Pattern) -> bool {
        let (own, other) = (&self.parts, &pattern.parts);
        let is_same = |(one, other): &(&Part, &Part)| one == other;
        let start = own.iter().zip(other).take_while(is_same).count();
        let end = own[start..].iter().rev().zip(other[start..].iter().rev()).take_while(is_same).count();
        let has_other_values = own.len() == other.len()
            && pattern.words().nth(1).is_some()
            && own.iter().zip(other).all(|(one, other)| one == other || other.is_value());
        let is_cut_short = start == own.len() && start > 1 && 2 * start >= other.len();
        let is_one_off = start + end > 1 && start + end + 1 >= other.len() && own.len() <= other.len() + 3;
        has_other_values || is_cut_short || is_one_off
    }
}
