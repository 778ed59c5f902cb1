//! A text as lines of words, numbers and marks.

use std::{collections::HashMap, ops::Range};

use hanoi_puzzle::text::fold;

use super::{
    pieces,
    words::{self, Cue, Place},
};
use crate::{MOST_MOVES, excerpt, fault::ListFault};

/// Room for the longest list with a position of five lines after each move. They bound the memory.
const MOST_LINES: usize = 7 * MOST_MOVES;
const MOST_TOKENS: usize = 40 * MOST_MOVES;
const LONGEST_WORD: usize = 64;
const MOST_WORDS: usize = 20_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Token {
    /// By its place among the text's words.
    Word(u32),
    Number(u32),
    /// `0.25`: a time, and never a peg or a disk.
    Decimal,
    Mark(char),
}

impl Token {
    pub fn number(self) -> Option<u32> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_mark(self) -> bool {
        matches!(self, Self::Mark(_))
    }
}

/// A line, or a part of one.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Line<'a> {
    pub number: usize,
    pub tokens: &'a [Token],
}

struct Word {
    folded: String,
    place: Option<Place>,
    cue: Option<Cue>,
    typed: String,
}

#[derive(Default)]
pub(crate) struct Text<'a> {
    source: &'a str,
    tokens: Vec<Token>,
    /// The number and the tokens of each line that holds more than marks.
    lines: Vec<(u32, Range<u32>)>,
    words: Vec<Word>,
    /// Each word's place in `words`.
    places: HashMap<String, u32>,
    given_names: Vec<Vec<Token>>,
}

/// Every line with its number, whichever way lines end.
pub(crate) fn numbered(source: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(source.lines().flat_map(|line| line.split('\r')))
}

impl<'a> Text<'a> {
    /// `lines` are those of `source`, or stand for them. Each of the `given` peg names becomes one token.
    pub fn new<'l>(
        source: &'a str,
        lines: impl Iterator<Item = (usize, &'l str)>,
        given: &[Vec<&str>],
    ) -> Result<Self, ListFault> {
        let mut text = Self { source, ..Self::default() };
        let mut phrases = Vec::new();
        for set in given {
            let set = set.iter().map(|name| text.given_name(name, &mut phrases)).collect();
            text.given_names.push(set);
        }
        let mut above = [("", Token::Decimal); 32];
        for (number, line) in lines {
            let start = text.tokens.len();
            for (place, piece) in pieces::of_line(line).enumerate() {
                // A line is mostly the one before it over again.
                let token = match above.get(place) {
                    Some(&(same, token)) if same == piece => token,
                    _ => text.token(piece),
                };
                if let Some(slot) = above.get_mut(place) {
                    *slot = (piece, token);
                }
                text.tokens.push(token);
                if let Some((phrase, name)) =
                    phrases.iter().find(|(phrase, _)| text.tokens[start..].ends_with(phrase))
                {
                    text.tokens.splice(text.tokens.len() - phrase.len().., [*name]);
                }
                if text.tokens.len() > MOST_TOKENS {
                    return Err(ListFault::TooWordy { most: MOST_MOVES });
                }
            }
            if text.lines.len() == MOST_LINES {
                return Err(ListFault::TooManyMoves { most: MOST_MOVES });
            }
            // `[]` is a bare peg, and `(, )` or `->` may be a move that lost its pegs.
            let tokens = &text.tokens[start..];
            let is_bracket = matches!(tokens.first(), Some(Token::Mark('[' | '(')));
            if is_bracket || tokens.iter().any(|&token| !token.is_mark() || text.cue(token).is_some()) {
                text.lines.push((number as u32, start as u32..text.tokens.len() as u32));
            } else {
                text.tokens.truncate(start);
            }
        }
        Ok(text)
    }

    /// A name of several pieces is added to `phrases`, with the token that stands for them.
    fn given_name(&mut self, name: &str, phrases: &mut Vec<(Vec<Token>, Token)>) -> Token {
        let phrase: Vec<Token> = pieces::pieces(name).map(|piece| self.token(piece)).collect();
        if let [only] = phrase[..] {
            return only;
        }
        let token = self.word_token(name.to_lowercase(), name);
        phrases.extend((!phrase.is_empty()).then_some((phrase, token)));
        token
    }

    fn token(&mut self, typed: &str) -> Token {
        if let Ok(number) = typed.strip_suffix(".0").unwrap_or(typed).parse() {
            return Token::Number(number);
        }
        let folded = || typed.chars().take(LONGEST_WORD).map(fold).flat_map(char::to_lowercase);
        match folded().next().unwrap_or_default() {
            '0'..='9' if typed.contains('.') => Token::Decimal,
            '0'..='9' => Token::Number(folded().collect::<String>().parse().unwrap_or(u32::MAX)),
            first if !first.is_alphabetic() => Token::Mark(first),
            _ => self.word_token(folded().collect(), typed),
        }
    }

    fn word_token(&mut self, folded: String, typed: &str) -> Token {
        let typed = || typed.chars().take(LONGEST_WORD).collect::<String>();
        if let Some(&place) = self.places.get(&folded) {
            // Peg A, and not the word "a".
            let word = &mut self.words[place as usize];
            if word.typed.len() == 1 && word.typed == folded {
                word.typed = typed();
            }
            return Token::Word(place);
        }
        if self.words.len() == MOST_WORDS {
            return Token::Mark(char::REPLACEMENT_CHARACTER);
        }
        let place = self.words.len() as u32;
        self.places.insert(folded.clone(), place);
        self.words.push(Word {
            place: words::place(&folded),
            cue: words::cue(&folded),
            folded,
            typed: typed(),
        });
        Token::Word(place)
    }

    /// Each set of peg names that the teacher gave, from the left.
    pub fn given_names(&self) -> &[Vec<Token>] {
        &self.given_names
    }

    pub fn source(&self) -> &'a str {
        self.source
    }

    pub fn lines(&self) -> impl DoubleEndedIterator<Item = Line<'_>> + Clone {
        self.lines.iter().map(|(number, tokens)| Line {
            number: *number as usize,
            tokens: &self.tokens[tokens.start as usize..tokens.end as usize],
        })
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// In lower case. Empty for any other token.
    pub fn word(&self, token: Token) -> &str {
        if let Token::Word(place) = token { &self.words[place as usize].folded } else { "" }
    }

    pub fn letter(&self, token: Token) -> Option<char> {
        self.word(token).parse().ok()
    }

    pub fn place(&self, token: Token) -> Option<Place> {
        if let Token::Word(word) = token { self.words[word as usize].place } else { None }
    }

    pub fn is_nothing(&self, token: Token) -> bool {
        words::is_nothing(self.word(token))
    }

    /// Whether it could name a peg in any list.
    pub fn is_usual_name(&self, token: Token) -> bool {
        self.word(token).len() == 1 || self.place(token).is_some()
    }

    /// Whether it is a number, or is known for a name before any line is compared with another.
    pub fn is_value(&self, token: Token) -> bool {
        token.number().is_some()
            || self.is_usual_name(token)
            || self.is_nothing(token)
            || self.given_names.iter().any(|set| set.contains(&token))
    }

    pub(super) fn cue(&self, token: Token) -> Option<Cue> {
        match token {
            Token::Word(word) => self.words[word as usize].cue,
            Token::Mark(mark) => words::arrow(mark),
            _ => None,
        }
    }

    pub(super) fn says(&self, tokens: &[Token], cues: &[Cue]) -> bool {
        tokens.iter().filter_map(|&token| self.cue(token)).any(|cue| cues.contains(&cue))
    }

    /// As the list first spells it.
    pub fn spelling(&self, token: Token) -> String {
        match token {
            Token::Word(place) => self.words[place as usize].typed.clone(),
            Token::Number(number) => number.to_string(),
            Token::Mark(mark) => mark.to_string(),
            Token::Decimal => String::new(),
        }
    }

    pub fn quote(&self, line: usize) -> String {
        excerpt(numbered(self.source).nth(line - 1).map_or("", |(_, text)| text))
    }

    pub fn no_moves(&self) -> ListFault {
        ListFault::NoMoves { text: self.lines().next_back().map(|line| self.quote(line.number)) }
    }

    pub fn unreadable(&self, line: usize) -> ListFault {
        ListFault::Unreadable { line, text: self.quote(line) }
    }
}
