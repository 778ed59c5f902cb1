//! Which of a shape's names and numbers are the pegs, and which is the disk.

use std::cmp::Reverse;

use itertools::Itertools;

use super::{
    Certainty, DiskLabel, Listed,
    lines::{Line, Text, Token},
    shapes::{Part, Shape},
    words::{self, Cue},
};

/// With more to choose from, some pair would look like moves by chance.
const MOST_VALUES: usize = 10;
/// The solution for three disks. In fewer lines, numbers fall into a pattern by chance.
const LONG_LIST: usize = 7;

#[derive(Debug, Clone, Copy)]
pub(super) struct Columns {
    pub pegs: [usize; 2],
    pub shows_order: bool,
    disk: Option<usize>,
    is_called_disk: bool,
    /// It is a move in so many words, as `A-C` and `Lift disk 1 from A to C` are.
    pub is_plain: bool,
    /// Its pegs take no more values than the board has pegs, and are never the same.
    pub is_orderly: bool,
    /// It may give a disk and a target, or three pegs.
    pub is_unclear: bool,
}

impl Columns {
    /// `None` if the shape is no move. A heading may name two pegs and be none.
    pub fn find(text: &Text, shape: &Shape, pegs: u8) -> Option<Self> {
        Finder { text, shape, tokens: shape.sample[0], pegs: pegs.into() }.columns()
    }

    /// `None` if the line has a word for its disk's number.
    pub fn read(&self, line: Line, certainty: Certainty) -> Option<Listed> {
        let disk = match self.disk {
            Some(column) => {
                Some(DiskLabel { number: line.tokens[column].number()?, is_called_disk: self.is_called_disk })
            }
            None => None,
        };
        let pegs = self.pegs.map(|column| line.tokens[column]);
        Some(Listed { line: line.number, pegs, shows_order: self.shows_order, disk, certainty })
    }
}

/// What a column mostly holds. An earlier one is likelier to be a peg.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    Letters,
    Words,
    Numbers,
}

/// What shows which of two pegs is the source. An earlier one is clearer.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    FromAndTo,
    /// An arrow, a dash, or one of those words.
    Single,
    None,
}

struct Pair {
    pegs: [usize; 2],
    link: Link,
    content: Content,
    /// Columns that never change, values beyond the number of pegs, and lines with one value twice.
    disorder: usize,
}

struct Finder<'a> {
    text: &'a Text<'a>,
    shape: &'a Shape<'a>,
    tokens: &'a [Token],
    pegs: usize,
}

impl Finder<'_> {
    fn columns(&self) -> Option<Columns> {
        let mut values: Vec<usize> = self.shape.values().collect();
        if values.len() > 2 {
            values.retain(|&column| !self.is_title(column));
        }
        if values.len() > MOST_VALUES {
            return None;
        }
        let called = values.iter().copied().find(|&column| self.is_called_disk(column));
        let others: Vec<usize> = values.iter().copied().filter(|&column| Some(column) != called).collect();
        // Some programs mean two pegs by `Move disk 1 to 3`.
        let (pair, has_rival) =
            self.best_pair(&others).or_else(|| self.best_pair(&values).filter(|_| self.shape.recurs()))?;
        let is_peg = |column: &usize| pair.pegs.contains(column);
        let (is_disk_a_peg, called) =
            (called.as_ref().is_some_and(is_peg), called.filter(|column| !is_peg(column)));

        let is_number = |&column: &usize| self.content(column) == Content::Numbers;
        let numbers = values.iter().copied().filter(|column| is_number(column) && !is_peg(column));
        let label = numbers
            .filter(|&column| !self.is_counter(column))
            .max_by_key(|&column| !self.shape.is_constant(column));
        // The same word before both pegs says what they are: `rod A to rod C`.
        let [one, other] = pair.pegs.map(|peg| self.tokens[..peg].last());
        let title = one.filter(|_| one == other);
        let rest = (0..self.tokens.len()).filter(|at| !is_peg(at)).map(|at| self.tokens[at]);
        let mut rest = rest.filter(|token| Some(token) != title);
        let is_about_tower = rest.clone().any(|word| self.text.cue(word) == Some(Cue::Tower));
        let is_known = |token: Token| match token {
            Token::Word(_) => {
                self.text.cue(token).is_some()
                    || self.text.is_usual_name(token)
                    || words::is_filler(self.text.word(token))
            }
            // `2^3 - 1` counts the moves.
            _ => token != Token::Mark('^'),
        };
        let is_heading = is_about_tower || self.tokens.last() == Some(&Token::Mark(':'));
        if is_heading && self.shape.count == 1 && called.is_none() {
            return None;
        }
        let may_be_disk = pair.link != Link::FromAndTo
            && pair.pegs.iter().any(|&peg| is_number(&peg) && self.is_ruler(peg));
        Some(Columns {
            pegs: pair.pegs,
            shows_order: pair.link != Link::None,
            disk: called.or(label),
            is_called_disk: called.is_some(),
            is_plain: called.is_some() || (!is_about_tower && rest.all(is_known)),
            is_orderly: pair.disorder == 0,
            is_unclear: has_rival || is_disk_a_peg || may_be_disk,
        })
    }

    /// The two columns that are most like pegs, and whether two others come close.
    fn best_pair(&self, values: &[usize]) -> Option<(Pair, bool)> {
        let pairs = values
            .iter()
            .array_combinations()
            .filter_map(|[&first, &second]| self.pair(values, [first, second]));
        // In a long list the values say more than an arrow does: `1 -2-> 3` starts at the 1.
        let is_long = self.shape.count >= LONG_LIST;
        let fit = |pair: &Pair| (pair.link != Link::FromAndTo, is_long.then_some(pair.disorder));
        let rank = |pair: &Pair| (fit(pair), pair.link, pair.disorder, pair.content);
        let mut pairs = pairs.sorted_by_key(|pair| (rank(pair), Reverse(pair.pegs[0] + pair.pegs[1])));
        let (best, next) = (pairs.next()?, pairs.next());
        let has_equal = next.as_ref().is_some_and(|next| rank(next) == rank(&best));
        let has_rival = next.is_some_and(|next| match is_long {
            true => fit(&next) == fit(&best),
            false => {
                next.link == best.link && (best.link != Link::None || (has_equal && self.shape.recurs()))
            }
        });
        // In a few lines, numbers before the pegs count the moves or the disks.
        let are_last_numbers = !is_long && best.content == Content::Numbers && best.link == Link::None;
        (best.link == Link::FromAndTo || !has_equal || are_last_numbers).then_some((best, has_rival))
    }

    /// `None` unless the columns are alike, as two pegs are.
    fn pair(&self, values: &[usize], [first, second]: [usize; 2]) -> Option<Pair> {
        let (ones, others) = (self.shape.column(first), self.shape.column(second));
        let distinct = ones.clone().chain(others.clone()).unique().count();
        let are_apart = distinct == ones.clone().unique().count() + others.clone().unique().count();
        let same = ones.zip(others).filter(|(one, other)| one == other).count();
        let content = self.content(first);
        let lacks_a_value = [first, second].iter().any(|&column| self.text.is_nothing(self.tokens[column]));
        // In `rod 1 to rod 3`, the words are no pegs.
        let are_titles = content == Content::Words && same == self.shape.sample.len();
        if (content != self.content(second) && are_apart && !lacks_a_value) || are_titles {
            return None;
        }
        let constant = [first, second].iter().filter(|&&column| self.shape.is_constant(column)).count();
        let disorder =
            if self.shape.recurs() { constant + distinct.saturating_sub(self.pegs) + same } else { 0 };

        // A cue reaches as far as the next value of this kind.
        let lead = |column: usize| {
            let before = values
                .iter()
                .rfind(|&&other| other < column && (other == first || self.content(other) == content));
            before.map_or(0, |before| before + 1)..column
        };
        let cues = |column: usize| {
            lead(column).filter(|at| !values.contains(at)).filter_map(|at| {
                words::role(self.text.word(self.tokens[at])).or(self.text.cue(self.tokens[at]))
            })
        };
        let says = |column: usize, wanted| cues(column).any(|cue| cue == wanted);
        let word = |column: usize| cues(column).rfind(|cue| matches!(cue, Cue::From | Cue::To));
        let is_next = lead(second).start == first + 1;
        let (pegs, link) =
            match (word(first), word(second), says(second, Cue::Arrow), says(second, Cue::BackArrow)) {
                (Some(Cue::From), Some(Cue::To), ..) => ([first, second], Link::FromAndTo),
                (Some(Cue::To), Some(Cue::From), ..) => ([second, first], Link::FromAndTo),
                _ if !is_next => ([first, second], Link::None),
                (_, Some(Cue::To), ..) | (_, None, true, false) => ([first, second], Link::Single),
                (_, Some(Cue::From), ..) | (_, None, false, true) => ([second, first], Link::Single),
                (Some(Cue::From), ..) => ([first, second], Link::Single),
                _ if self.tokens[first + 1..second] == [Token::Mark('-')] => ([first, second], Link::Single),
                _ => ([first, second], Link::None),
            };
        Some(Pair { pegs, link, content, disorder })
    }

    /// Mostly, for a broken line must not change how the others are read.
    fn content(&self, column: usize) -> Content {
        let most_are = |is_so: &dyn Fn(Token) -> bool| {
            2 * self.shape.column(column).filter(|&token| is_so(token)).count() > self.shape.sample.len()
        };
        if most_are(&|token| !token.is_word()) {
            Content::Numbers
        } else if most_are(&|token| self.text.word(token).len() == 1) {
            Content::Letters
        } else {
            Content::Words
        }
    }

    /// A word that never changes only says what the next value is, as in `source=A`.
    fn is_title(&self, column: usize) -> bool {
        let joins = |part: &&Part| matches!(part, Part::Fixed(Token::Mark(':' | '=' | '\'' | '"')));
        self.shape.is_constant(column)
            && self.content(column) == Content::Words
            && self.shape.parts[column + 1..].iter().find(|part| !joins(part)) == Some(&Part::Value)
    }

    fn is_called_disk(&self, column: usize) -> bool {
        let is_filler = |token: &&Token| {
            matches!(token, Token::Mark('#' | '.' | '[' | '(' | '{' | '\'' | '"' | '=' | '-' | '_'))
                || words::says_number(self.text.word(**token))
        };
        let before = self.tokens[..column].iter().rfind(|token| !is_filler(token));
        before.is_some_and(|&word| self.text.cue(word) == Some(Cue::Disk))
            && (self.content(column) == Content::Numbers || self.text.is_nothing(self.tokens[column]))
    }

    fn is_counter(&self, column: usize) -> bool {
        self.shape.recurs()
            && self.shape.column(column).map(Token::number).is_sorted_by(|one, next| one < next)
    }

    /// It runs 1 2 1 3 as disks do: the smallest makes every other move.
    fn is_ruler(&self, column: usize) -> bool {
        let mut values = self.shape.column(column).enumerate();
        self.shape.count >= LONG_LIST
            && values.all(|(index, value)| (value == self.tokens[column]) == (index % 2 == 0))
    }
}
