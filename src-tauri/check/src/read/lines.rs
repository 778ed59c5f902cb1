//! A text as lines of words, numbers and marks.

use std::{collections::HashMap, ops::Range};

use hanoi_puzzle::{MAX_PEGS, text::fold};

use super::{
    pieces::pieces,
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

    pub fn is_beyond_pegs(self) -> bool {
        self.number() > Some(MAX_PEGS.into())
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

struct Word<'a> {
    folded: String,
    place: Option<Place>,
    cue: Option<Cue>,
    typed: &'a str,
}

pub(crate) struct Text<'a> {
    source: &'a str,
    tokens: Vec<Token>,
    /// The number and the tokens of each line that holds more than marks.
    lines: Vec<(u32, Range<u32>)>,
    words: Vec<Word<'a>>,
}

/// Every line with its number, whichever way lines end.
pub(crate) fn numbered(source: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(source.lines().flat_map(|line| line.split('\r')))
}

impl<'a> Text<'a> {
    /// `lines` are those of `source`, or stand for them.
    pub fn new(source: &'a str, lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Self, ListFault> {
        let mut text = Self { source, tokens: Vec::new(), lines: Vec::new(), words: Vec::new() };
        let (mut places, mut folded) = (HashMap::new(), String::new());
        let mut above = [("", Token::Decimal); 32];
        for (number, line) in lines {
            let start = text.tokens.len();
            for (place, piece) in pieces(line).enumerate() {
                // A line is mostly the one before it over again.
                let token = match above.get(place) {
                    Some(&(same, token)) if same == piece => token,
                    _ => text.token(piece, &mut folded, &mut places),
                };
                if let Some(slot) = above.get_mut(place) {
                    *slot = (piece, token);
                }
                text.tokens.push(token);
                if text.tokens.len() > MOST_TOKENS {
                    return Err(ListFault::TooWordy { most: MOST_MOVES });
                }
            }
            if text.lines.len() == MOST_LINES {
                return Err(ListFault::TooManyMoves { most: MOST_MOVES });
            }
            let is_bare_peg = text.tokens[start..] == [Token::Mark('['), Token::Mark(']')];
            if text.tokens[start..].iter().all(|token| token.is_mark()) && !is_bare_peg {
                text.tokens.truncate(start);
            } else {
                text.lines.push((number as u32, start as u32..text.tokens.len() as u32));
            }
        }
        Ok(text)
    }

    fn token(&mut self, typed: &'a str, folded: &mut String, places: &mut HashMap<String, u32>) -> Token {
        if let Ok(number) = typed.parse() {
            return Token::Number(number);
        }
        folded.clear();
        folded.extend(typed.chars().take(LONGEST_WORD).map(fold).flat_map(char::to_lowercase));
        let folded = folded.as_str();
        match folded.chars().next().unwrap_or_default() {
            '0'..='9' if folded.contains('.') => Token::Decimal,
            '0'..='9' => Token::Number(folded.parse().unwrap_or(u32::MAX)),
            first if !first.is_alphabetic() => Token::Mark(first),
            _ => match places.get(folded) {
                Some(&place) => {
                    // Peg A, and not the word "a".
                    if matches!(typed.as_bytes(), [b'A'..=b'Z']) {
                        self.words[place as usize].typed = typed;
                    }
                    Token::Word(place)
                }
                None if self.words.len() == MOST_WORDS => Token::Mark(char::REPLACEMENT_CHARACTER),
                None => {
                    let place = self.words.len() as u32;
                    places.insert(folded.to_owned(), place);
                    self.words.push(Word {
                        folded: folded.to_owned(),
                        place: words::place(folded),
                        cue: words::cue(folded),
                        typed,
                    });
                    Token::Word(place)
                }
            },
        }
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

    pub fn letter(&self, token: Token) -> Option<u8> {
        if let &[letter] = self.word(token).as_bytes() { Some(letter) } else { None }
    }

    pub fn place(&self, token: Token) -> Option<Place> {
        if let Token::Word(word) = token { self.words[word as usize].place } else { None }
    }

    pub fn is_nothing(&self, token: Token) -> bool {
        words::is_nothing(self.word(token))
    }

    /// Whether it could name a peg in any list.
    pub fn is_usual_name(&self, token: Token) -> bool {
        self.letter(token).is_some() || self.place(token).is_some()
    }

    pub(super) fn cue(&self, token: Token) -> Option<Cue> {
        match token {
            Token::Word(word) => self.words[word as usize].cue,
            Token::Mark(mark) => words::arrow(mark),
            _ => None,
        }
    }

    pub(super) fn says(&self, line: Line, cue: Cue) -> bool {
        line.tokens.iter().any(|&token| self.cue(token) == Some(cue))
    }

    /// As the list first spells it.
    pub fn spelling(&self, token: Token) -> String {
        match token {
            Token::Word(place) => excerpt(self.words[place as usize].typed),
            Token::Number(number) => number.to_string(),
            Token::Mark(mark) => mark.to_string(),
            Token::Decimal => String::new(),
        }
    }

    pub fn quote(&self, line: usize) -> String {
        excerpt(numbered(self.source).nth(line - 1).map_or("", |(_, text)| text))
    }

    pub fn either_way(&self, line: usize) -> ListFault {
        ListFault::MoveOrRemark { line, text: self.quote(line) }
    }

    pub fn unreadable(&self, line: usize) -> ListFault {
        ListFault::Unreadable { line, text: self.quote(line) }
    }
}
