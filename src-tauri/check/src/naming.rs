//! Which peg each of a list's names and numbers stands for.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::{
    fault::ListFault,
    read::{Listed, Place, Text, Token},
};

/// A list with more different names than this is refused whichever they are.
const MOST_NAMES: usize = 40;

pub(crate) struct Naming {
    pegs: Vec<(Token, u8)>,
    /// Nothing in the names says where their pegs stand.
    pub is_guess: bool,
}

impl Naming {
    fn from_left(names: impl IntoIterator<Item = Token>) -> Self {
        Self { pegs: names.into_iter().zip(1..).collect(), is_guess: false }
    }

    /// For pegs that the checker itself has numbered.
    pub fn numbered(pegs: u8) -> Self {
        Self::from_left((1..=pegs.into()).map(Token::Number))
    }

    /// `None` for a name that is no peg's.
    pub fn peg(&self, name: Token) -> Option<u8> {
        self.pegs.iter().find(|(known, _)| *known == name).map(|&(_, peg)| peg)
    }

    /// What the list calls each peg, from the left.
    pub fn names(&self, text: &Text, pegs: u8) -> Vec<Option<String>> {
        let name = |peg| self.pegs.iter().find(|(_, at)| *at == peg).map(|&(name, _)| text.spelling(name));
        (1..=pegs).map(name).collect()
    }
}

/// Each name with its count, the most used first. `None` and its like are never pegs.
fn uses(text: &Text, moves: &[Listed]) -> Vec<(Token, usize)> {
    let mut uses: Vec<(Token, usize)> = Vec::new();
    for name in moves.iter().flat_map(|listed| listed.pegs) {
        match uses.iter().position(|&(known, _)| known == name) {
            Some(place) => uses[place].1 += 1,
            None if uses.len() < MOST_NAMES && !text.is_nothing(name) => uses.push((name, 1)),
            None => {}
        }
    }
    uses.sort_by_key(|&(_, times)| Reverse(times));
    uses
}

/// One naming, or every possible one if the names are the list's own. `moves` is not empty.
pub(crate) fn namings(text: &Text, moves: &[Listed], pegs: u8) -> Result<Vec<Naming>, ListFault> {
    let uses = uses(text, moves);
    let names: Vec<Token> = uses.iter().map(|&(name, _)| name).collect();
    let main = &names[..names.len().min(pegs.into())];
    let usual = usual(text, &names, main, pegs);
    let placed: Vec<u8> = main.iter().filter_map(|&name| usual.peg(name)).collect();
    // A typed list may have several names for one peg. A program's has exactly one for each.
    let is_usual =
        placed.len() == main.len() && (names.len() != usize::from(pegs) || placed.iter().all_unique());
    // One odd name that is used once is more likely a typing mistake.
    let is_full_set =
        uses.get(usize::from(pegs) - 1).is_some_and(|&(_, times)| times > 1 || placed.len() + 1 < main.len());

    let given = text.given_names().iter().rfind(|set| main.iter().all(|name| set.contains(name)));
    let found = match (given, in_a_row(text, main, pegs)) {
        (Some(set), _) => vec![Naming::from_left(set.iter().copied())],
        _ if is_usual => vec![usual],
        (None, Some(row)) => vec![row],
        _ if is_full_set => own(text, main, &usual),
        _ => vec![usual],
    };
    // One stray name is a mistake. Several were more likely cut wrongly, or change with the grammar.
    if names.iter().filter(|&&name| found[0].peg(name).is_none()).count() > 1 {
        let line = moves[0].line;
        return Err(ListFault::UnclearNames { line, text: text.quote(line), pegs });
    }
    Ok(found)
}

/// Numbers from 0 or 1, letters from A, and words such as `left` and `spare`.
fn usual(text: &Text, names: &[Token], main: &[Token], pegs: u8) -> Naming {
    let has =
        |wanted: &[Place]| names.iter().filter_map(|&name| text.place(name)).any(|at| wanted.contains(&at));
    // In a list of L, C and R, the C is the centre and not the third peg.
    let is_c_centre = has(&[Place::First, Place::Last]) && !has(&[Place::Letter(1), Place::Letter(2)]);
    let counts_from_zero = main.contains(&Token::Number(0));
    let peg = |name: Token| match (name.number(), text.place(name)) {
        (Some(number), _) => u8::try_from(number).ok()?.checked_add(counts_from_zero.into()),
        (_, Some(Place::First)) => Some(1),
        (_, Some(Place::Letter(3))) if is_c_centre => (pegs == 3).then_some(2),
        (_, Some(Place::Middle)) => (pegs == 3).then_some(2),
        (_, Some(Place::Letter(peg))) => Some(peg),
        (_, Some(Place::Last)) => Some(pegs),
        (None, None) => None,
    };
    let on_board = |&name: &Token| Some((name, peg(name).filter(|peg| (1..=pegs).contains(peg))?));
    Naming { pegs: names.iter().filter_map(on_board).collect(), is_guess: false }
}

/// X, Y and Z, or 7, 8 and 9.
fn in_a_row(text: &Text, main: &[Token], pegs: u8) -> Option<Naming> {
    let rank = |&name: &Token| Some((name.number().or(text.letter(name).map(u32::from))?, name));
    let mut ranked: Vec<(u32, Token)> = main.iter().map(rank).collect::<Option<_>>()?;
    ranked.sort_by_key(|&(rank, _)| rank);
    let is_row =
        ranked.len() == usize::from(pegs) && ranked.windows(2).all(|pair| pair[1].0 - pair[0].0 == 1);
    is_row.then(|| Naming::from_left(ranked.into_iter().map(|(_, name)| name)))
}

/// Every order of names that the program made up. Words of known meaning keep their places.
fn own(text: &Text, main: &[Token], usual: &Naming) -> Vec<Naming> {
    let all = || main.iter().copied().permutations(main.len()).map(Naming::from_left);
    // The A of S, A and D is not the first peg, but "spare" is the spare one among any names.
    let meant = |name: Token| usual.peg(name).filter(|_| name.is_word() && text.letter(name).is_none());
    let agrees =
        |naming: &Naming| naming.pegs.iter().all(|&(name, peg)| meant(name).is_none_or(|at| at == peg));
    let mut found: Vec<Naming> = all().filter(agrees).collect();
    if found.is_empty() {
        found.extend(all());
    }
    let is_guess = found.len() > 1;
    found.into_iter().map(|naming| Naming { is_guess, ..naming }).collect()
}
