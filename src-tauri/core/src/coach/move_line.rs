//! Reads one line of a list of moves, already folded to lower case.

const DISK_WORDS: &str = "disk disc ring plate";
const ROLE_WORDS: &str = "source src auxiliary aux spare helper temp destination dest target";
/// Words that a move may hold besides its pegs. Any other word makes the line a heading.
const FILLER_WORDS: &str = "move moves moved moving take put place carry transfer shift step the top topmost is of on \
    and it peg rod pole tower stack post pillar needle column";

fn is_among(words: &str, word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && words.split_ascii_whitespace().any(|known| known == word)
}

/// A peg as the list names it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum PegName {
    /// Counted from 0 or from 1: only the whole list can tell.
    Number(u32),
    /// A is 1.
    Letter(u8),
    First,
    Middle,
    Last,
}

impl PegName {
    fn read(word: &str) -> Option<Self> {
        Some(match word {
            "a" | "b" | "c" | "d" | "e" => Self::Letter(word.as_bytes()[0] - b'a' + 1),
            "left" | "l" | "source" | "src" => Self::First,
            "middle" | "mid" | "m" | "centre" | "center" | "auxiliary" | "aux" | "spare" | "helper"
            | "temp" => Self::Middle,
            "right" | "r" | "destination" | "dest" | "target" => Self::Last,
            _ => Self::Number(word.parse().ok()?),
        })
    }

    /// The same for all numbers, for all letters, and for all words.
    pub fn style(self) -> u8 {
        match self {
            Self::Number(_) => 0,
            Self::Letter(_) => 1,
            Self::First | Self::Middle | Self::Last => 2,
        }
    }

    fn is_number(self) -> bool {
        matches!(self, Self::Number(_))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Listed {
    pub line: usize,
    pub pegs: [PegName; 2],
    /// The number that the line gives the disk.
    pub disk: Option<u32>,
}

/// What stands between a peg and the one before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Link {
    None,
    Dash,
    Arrow,
    /// "to C from A".
    From,
}

#[derive(Clone, Copy)]
struct Token {
    peg: PegName,
    link: Link,
    disk: Option<u32>,
}

/// Runs of letters, runs of digits, and single other characters.
fn pieces(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let continues = |c: char| {
            (first.is_alphabetic() && c.is_alphabetic()) || (first.is_ascii_digit() && c.is_ascii_digit())
        };
        let end = rest.find(|c| !continues(c)).unwrap_or(rest.len()).max(first.len_utf8());
        let (piece, after) = rest.split_at(end);
        rest = after;
        Some(piece)
    })
}

/// The line with whatever could be a peg or a number blanked, so that two moves of one list are alike.
pub(super) fn shape(line: &str) -> String {
    let is_variable = |piece: &str| {
        PegName::read(piece).is_some() || (piece.len() == 1 && piece.starts_with(char::is_alphabetic))
    };
    pieces(line).flat_map(|piece| [if is_variable(piece) { "#" } else { piece }, " "]).collect()
}

fn tokens(line: &str) -> Option<Vec<Token>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut link, mut disk) = (Link::None, None);
    let mut pieces = pieces(line).peekable();
    while let Some(piece) = pieces.next() {
        let next = pieces.peek().copied().unwrap_or_default();
        match piece {
            "a" if is_among(DISK_WORDS, next) => {}
            _ if is_among(ROLE_WORDS, piece) && next.len() == 1 && PegName::read(next).is_some() => {}
            _ if is_among(DISK_WORDS, piece) => {
                while pieces.next_if(|&word| matches!(word, "#" | "number" | "no" | ".")).is_some() {}
                disk =
                    pieces.next_if(|word| word.parse::<u32>().is_ok()).and_then(|number| number.parse().ok());
                // A lone number before the disk numbers the line.
                if matches!(tokens[..], [label] if label.peg.is_number()) {
                    tokens.clear();
                }
            }
            "to" | "onto" | "into" | ">" | "→" | "⇒" | "⟶" | "➜" | "➔" | "➡" => {
                link = Link::Arrow
            }
            "from" => link = Link::From,
            "<" | "←" => return None,
            "-" => link = link.max(Link::Dash),
            _ if !piece.starts_with(char::is_alphanumeric) => {}
            _ => match PegName::read(piece) {
                Some(peg) => tokens.push(Token {
                    peg,
                    link: std::mem::replace(&mut link, Link::None),
                    disk: disk.take(),
                }),
                None if is_among(FILLER_WORDS, piece) => {}
                None => return None,
            },
        }
    }
    if let (Some(_), [.., from, _]) = (disk, &mut tokens[..]) {
        from.disk = disk;
    }
    Some(tokens)
}

fn pairs(tokens: &[Token], line: usize) -> Option<Vec<Listed>> {
    let listed = |pair: &[Token]| {
        let (first, second) = (pair[0], pair[1]);
        let pegs = if second.link == Link::From { [second.peg, first.peg] } else { [first.peg, second.peg] };
        Listed { line, pegs, disk: first.disk }
    };
    let is_joined = |pair: &&[Token]| pair.len() == 2 && matches!(pair[1].link, Link::Dash | Link::Arrow);
    let joined = tokens.rchunks(2).take_while(is_joined).count();
    // What comes before the pegs numbers the move or the disk.
    let (labels, pegs) = tokens.split_at(tokens.len().checked_sub(2 * joined.max(1))?);
    let most_labels = if joined > 0 || !pegs[0].peg.is_number() { 2 } else { 1 };
    let are_labels = labels.len() <= most_labels
        && labels.iter().all(|label| label.peg.is_number() && label.link != Link::Arrow);
    // In `1 -> 2 -> 3` or `1 -1-> 3`, the first number is no label.
    let is_chain = !labels.is_empty()
        && (pegs[0].link == Link::Arrow || (pegs[0].link == Link::Dash && pegs[0].peg.is_number()));
    (are_labels && !is_chain).then(|| pegs.chunks(2).map(listed).collect())
}

/// The moves on a line, or `None` if it is something else.
pub(super) fn read_line(text: &str, line: usize) -> Option<Vec<Listed>> {
    let is_fraction = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b'.' | b'/', b'0'..=b'9']);
    if text.ends_with(':') || text.as_bytes().windows(3).any(is_fraction) {
        return None;
    }
    if let &[from @ b'a'..=b'e', to @ b'a'..=b'e'] = text.as_bytes() {
        return read_line(&format!("{}-{}", char::from(from), char::from(to)), line);
    }
    pairs(&tokens(text)?, line).or_else(|| {
        // A printed list of tuples.
        let groups = text.split([')', ']', ';']).filter(|group| group.contains(char::is_alphanumeric));
        let moves: Option<Vec<_>> = groups.map(|group| pairs(&tokens(group)?, line)).collect();
        moves.map(|moves| moves.concat())
    })
}
