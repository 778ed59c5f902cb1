//! Which of a pattern's names and numbers are the pegs, and which is the disk.

use super::{
    DiskLabel, Listed,
    lines::{Line, Text, Token},
    patterns::{Part, Pattern},
    words::{self, Cue},
};

/// With more to choose from, some pair would look like moves by chance.
const MOST_CANDIDATES: usize = 4;

#[derive(Debug, Clone, Copy)]
pub(super) struct Columns {
    pub pegs: [usize; 2],
    /// A cue, or the notation, shows that the first is the source.
    pub is_ordered: bool,
    pub disk: Option<usize>,
    /// A word calls it a disk, or it runs 1 2 1 3 as only disks do.
    pub is_disk_sure: bool,
    /// What seems to be the disk is taken for a peg, as in `Move disk 1 to 3`.
    pub is_strained: bool,
}

impl Columns {
    pub fn read(&self, line: Line) -> Listed {
        let number = self.disk.and_then(|column| line.tokens[column].number());
        Listed {
            line: line.number,
            pegs: self.pegs.map(|column| line.tokens[column]),
            is_ordered: self.is_ordered,
            disk: number.map(|number| DiskLabel { number, is_sure: self.is_disk_sure }),
        }
    }
}

struct Chooser<'a> {
    text: &'a Text<'a>,
    pattern: &'a Pattern<'a>,
    tokens: &'a [Token],
}

/// The likeliest first. Empty if the pattern is no move.
pub(super) fn choices(text: &Text, pattern: &Pattern) -> Vec<Columns> {
    let chooser = Chooser { text, pattern, tokens: pattern.sample[0] };
    let (names, numbers) = (chooser.columns(Part::Name), chooser.columns(Part::Number));
    let called_disk = numbers.iter().copied().find(|&column| chooser.is_called_disk(column));
    let others = keep(&numbers, |column| Some(column) != called_disk);
    // In `from source 1 to target 3`, the names only say what the numbers are.
    let labels = keep(&names, |column| {
        text.place(chooser.tokens[column]).is_some()
            && text.letter(chooser.tokens[column]).is_none()
            && (others.contains(&(column + 1)) || names.contains(&(column + 1)))
    });
    let names = keep(&names, |column| labels.len() < 2 || !labels.contains(&column));
    let letters = keep(&names, |column| chooser.is_lettered(column));

    // Pegs vary, unless the list is very short or very wrong. Letters are likelier pegs than words or numbers.
    let varying = |kind: &[usize]| keep(kind, |column| !pattern.is_constant(column));
    let is_cued = !varying(&letters).is_empty() && chooser.cued_pair(&letters, false).is_some();
    let cued_letters = keep(&letters, |_| is_cued);
    let kinds = [&varying(&letters), &varying(&names), &cued_letters, &others, &letters, &names];
    let mut pairs = kinds.into_iter().map(|kind| chooser.pairs(kind)).find(|pairs| !pairs.is_empty());
    let is_strained = pairs.is_none() && pattern.count > 2;
    if is_strained {
        pairs = Some(chooser.pairs(&keep(&numbers, |column| !chooser.is_ruler(column))));
    }
    let choice = |(pegs, is_ordered): ([usize; 2], bool)| {
        let may_be_disk = |column| Some(column) == called_disk || !chooser.is_counter(column);
        let spare = keep(&numbers, |column| !pegs.contains(&column) && may_be_disk(column));
        let sure =
            spare.iter().copied().find(|&column| Some(column) == called_disk || chooser.is_ruler(column));
        let unsure = spare.last().copied().filter(|_| pattern.count > 1);
        let is_strained = is_strained || (sure.is_none() && chooser.may_be_disk_and_target(pegs));
        Columns { pegs, is_ordered, disk: sure.or(unsure), is_disk_sure: sure.is_some(), is_strained }
    };
    pairs.into_iter().flatten().map(choice).collect()
}

fn keep(columns: &[usize], is_kept: impl Fn(usize) -> bool) -> Vec<usize> {
    columns.iter().copied().filter(|&column| is_kept(column)).collect()
}

impl Chooser<'_> {
    fn columns(&self, part: Part) -> Vec<usize> {
        (0..self.pattern.parts.len()).filter(|&column| self.pattern.parts[column] == part).collect()
    }

    /// Mostly, for a broken line must not change how the others are read.
    fn is_lettered(&self, column: usize) -> bool {
        let letters = self.pattern.column(column).filter(|&name| self.text.letter(name).is_some());
        2 * letters.count() > self.pattern.sample.len()
    }

    fn is_called_disk(&self, column: usize) -> bool {
        let is_filler = |token: &&Token| {
            matches!(token, Token::Mark('#' | '.' | '[' | '(' | ':' | '='))
                || words::says_number(self.text.word(**token))
        };
        let before = self.tokens[..column].iter().rfind(|token| !is_filler(token));
        // In `Move disk: 1 -> 3` the colon ends the phrase.
        let is_source = self.tokens[..column].ends_with(&[Token::Mark(':')])
            && keep(&self.columns(Part::Number), |other| other >= column).len() == 2
            && self.columns(Part::Name).len() < 2;
        before.is_some_and(|&word| self.text.cue(word) == Some(Cue::Disk)) && !is_source
    }

    fn is_counter(&self, column: usize) -> bool {
        let numbers = self.pattern.column(column).filter_map(Token::number);
        let rises = numbers.clone().zip(numbers.skip(1)).filter(|(one, next)| one < next).count();
        rises > 1 && 4 * rises >= 3 * (self.pattern.sample.len() - 1)
    }

    /// The smallest disk makes every other move, and no other disk is as small.
    fn is_ruler(&self, column: usize) -> bool {
        let (values, smallest) = (self.pattern.column(column), self.tokens[column]);
        let numbers = values.clone().filter_map(Token::number);
        self.pattern.count > 6
            && [numbers.clone().min(), numbers.max()].contains(&smallest.number())
            && values.clone().enumerate().all(|(index, value)| (value == smallest) == (index % 2 == 0))
            && values.clone().nth(1) == values.clone().nth(5)
            && [3, 7].iter().all(|&larger| values.clone().nth(larger) != values.clone().nth(1))
    }

    /// A wrong list's pegs can run like disks too.
    fn may_be_disk_and_target(&self, pegs: [usize; 2]) -> bool {
        pegs.iter().any(|&peg| self.pattern.parts[peg] == Part::Number && self.is_ruler(peg))
            && !self.tokens.iter().any(|&token| self.text.cue(token) == Some(Cue::From))
    }

    fn is_too_large(&self, column: usize) -> bool {
        let large = self.pattern.column(column).filter(|token| token.is_beyond_pegs());
        2 * large.count() > self.pattern.sample.len()
    }

    /// What the words, or else the marks, since the candidate before say of each.
    fn cues(&self, candidates: &[usize]) -> Vec<Option<Cue>> {
        let starts = [0].into_iter().chain(candidates.iter().map(|column| column + 1));
        let cue = |(start, &column): (usize, &usize)| {
            let cues = self.tokens[start..column].iter().filter_map(|&token| self.text.cue(token));
            let has = |wanted| start > 0 && cues.clone().any(|cue| cue == wanted);
            let arrow = match (has(Cue::Arrow), has(Cue::BackArrow)) {
                (true, false) => Some(Cue::Arrow),
                (false, true) => Some(Cue::BackArrow),
                _ => None,
            };
            cues.clone().rfind(|cue| matches!(cue, Cue::From | Cue::To)).or(arrow)
        };
        starts.zip(candidates).map(cue).collect()
    }

    /// The source and the target, if cues leave no doubt.
    fn cued_pair(&self, candidates: &[usize], needs_both: bool) -> Option<[usize; 2]> {
        let cues = self.cues(candidates);
        let only = |wanted| {
            let mut places = (0..cues.len()).filter(|&place| cues[place] == Some(wanted));
            places.next().filter(|_| places.next().is_none())
        };
        let places = match (only(Cue::From), only(Cue::To).or(only(Cue::Arrow)), only(Cue::BackArrow)) {
            (Some(from), Some(to), _) => [from, to],
            _ if needs_both => return None,
            (None, Some(0), _) if cues.len() == 2 => [1, 0],
            (None, Some(to), _) => [to.checked_sub(1)?, to],
            (Some(0), None, _) if cues.len() == 2 => [0, 1],
            (Some(from), None, _) | (None, None, Some(from)) => [from, from.checked_sub(1)?],
            (None, None, None) => return None,
        };
        Some(places.map(|place| candidates[place]))
    }

    /// `Source: A`, `Target: C` and `Spare: B` are no moves.
    fn is_label_and_letter(&self, candidates: &[usize]) -> bool {
        let &[label, letter] = candidates else { return false };

        self.pattern.count > 2
            && self.tokens[label + 1] == Token::Mark(':')
            && !self.is_lettered(label)
            && self.is_lettered(letter)
    }

    /// Each pair of columns that may be the pegs, and whether its order is known.
    fn pairs(&self, candidates: &[usize]) -> Vec<([usize; 2], bool)> {
        if self.is_label_and_letter(candidates) {
            return Vec::new();
        }
        if let Some(pair) = self.cued_pair(candidates, true) {
            return vec![(pair, true)];
        }
        let mut candidates = keep(candidates, |column| !self.is_too_large(column));
        // A few moves may go to pegs 2, 3, 4 and 5, so a count that stays so low must come before two pegs.
        let leading = candidates.first().copied().filter(|_| candidates.len() > 2);
        candidates.retain(|&column| {
            !self.is_counter(column)
                || (Some(column) != leading && !self.pattern.column(column).any(Token::is_beyond_pegs))
        });
        let disk = candidates.iter().copied().find(|&column| candidates.len() > 2 && self.is_ruler(column));
        candidates.retain(|&column| Some(column) != disk);
        // In `1 -2-> 3`, the arrow does not start at the 2.
        let is_link = |token: &Token| *token == Token::Mark('-') || self.text.cue(*token) == Some(Cue::Arrow);
        let is_linked =
            |pair: &&[usize]| self.tokens[pair[0] + 1..pair[1]].iter().all(is_link) && pair[0] + 1 < pair[1];
        let is_chain = candidates.windows(2).filter(is_linked).count() > 1;
        if let Some(pair) = self.cued_pair(&candidates, false).filter(|_| !is_chain) {
            return vec![(pair, true)];
        }
        if candidates.len() > MOST_CANDIDATES || (is_chain && self.pattern.count < 3) {
            return Vec::new();
        }
        let pairs = (0..candidates.len())
            .rev()
            .flat_map(|second| (0..second).rev().map(move |first| [first, second]));
        let pairs = pairs.map(|places| places.map(|place| candidates[place]));
        // With no word between them or before, or with a dash, two pegs are in the game's own order.
        let is_notation = |[first, second]: [usize; 2]| {
            let between = &self.tokens[first + 1..second];
            between == [Token::Mark('-')]
                || self.pattern.words().all(|word| self.text.cue(word).is_some())
                    && !(first + 1..second).any(|column| self.tokens[column].is_word())
        };
        pairs.map(|pair| (pair, is_notation(pair))).collect()
    }
}
