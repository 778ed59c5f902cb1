//! Which peg each of a list's names and numbers may stand for.

use std::cmp::Reverse;

use super::{
    fault::ListFault,
    read::{Listed, Place, Text, Token},
};

/// No list with more different names than this has pegs for most of them.
const MOST_NAMES: usize = 40;

#[derive(Debug, Clone)]
pub(super) struct Naming {
    pegs: Vec<(Token, u8)>,
    /// The number of the left peg, if the list numbers its pegs.
    pub counted_from: Option<u8>,
    /// Nothing in the names says where their pegs stand.
    pub is_guess: bool,
}

impl Naming {
    /// For pegs that the checker itself has numbered.
    pub fn in_order() -> Self {
        Self { pegs: Vec::new(), counted_from: Some(1), is_guess: false }
    }

    /// `None` for a name that is no peg's. A number or a letter may give a peg beyond the board.
    pub fn peg(&self, name: Token) -> Option<u8> {
        match (name, self.counted_from) {
            (Token::Number(number), Some(first)) => {
                Some(u8::try_from(number).unwrap_or(u8::MAX).saturating_add(1 - first))
            }
            _ => self.pegs.iter().find(|(known, _)| *known == name).map(|&(_, peg)| peg),
        }
    }

    /// What the list calls each peg, from the left, as far as it uses words or letters.
    pub fn names(&self, text: &Text, pegs: u8) -> Vec<Option<String>> {
        let name = |peg| self.pegs.iter().find(|(_, at)| *at == peg).map(|&(name, _)| text.spelling(name));
        (1..=pegs).filter(|_| !self.pegs.is_empty()).map(name).collect()
    }
}

struct Use {
    name: Token,
    times: usize,
    line: usize,
}

/// The most used first.
fn uses(moves: &[Listed]) -> Vec<Use> {
    let mut uses: Vec<Use> = Vec::new();
    for listed in moves {
        for name in listed.pegs {
            match uses.iter().position(|known| known.name == name) {
                Some(place) => uses[place].times += 1,
                None if uses.len() < MOST_NAMES => uses.push(Use { name, times: 1, line: listed.line }),
                None => {}
            }
        }
    }
    uses.sort_by_key(|used| Reverse(used.times));
    uses
}

/// Every order of the pegs.
fn orders(pegs: u8) -> Vec<Vec<u8>> {
    (0..pegs).fold(vec![Vec::new()], |orders, _| {
        let longer = |order: &Vec<u8>| {
            let unused = (1..=pegs).filter(|peg| !order.contains(peg));
            unused.map(|peg| [&order[..], &[peg]].concat()).collect::<Vec<_>>()
        };
        orders.iter().flat_map(longer).collect()
    })
}

/// The namings to try, the most usual first.
pub(super) fn namings(text: &Text, moves: &[Listed], pegs: u8) -> Result<Vec<Naming>, ListFault> {
    let uses = uses(moves);
    let places: Vec<Place> = uses.iter().filter_map(|used| text.place(used.name)).collect();
    // In a list of L, C and R, the C is the centre and not the third peg.
    let is_c_centre = places.iter().any(|place| matches!(place, Place::First | Place::Last))
        && !places.iter().any(|place| matches!(place, Place::Letter(1 | 2)));
    let known_peg = |name| match text.place(name)? {
        Place::First => Some(1),
        Place::Middle => Some(2),
        Place::Letter(3) if is_c_centre => Some(2),
        Place::Letter(peg) => Some(peg),
        Place::Last => Some(pegs),
    };

    let main = &uses[..uses.len().min(pegs.into())];
    let is_on_board = |peg| uses.iter().any(|used| known_peg(used.name) == Some(peg));
    let has_own_names = main.len() == usize::from(pegs)
        && main.iter().all(|used| used.name.is_word() && used.times > 1 && !text.is_nothing(used.name))
        && !(1..=pegs).all(is_on_board);
    let times = |uses: &mut dyn Iterator<Item = &Use>| uses.map(|used| used.times).sum::<usize>();
    let unclear = || ListFault::UnclearNames { line: moves[0].line, text: text.quote(moves[0].line), pegs };
    if has_own_names {
        // Names that change with the grammar would otherwise be called no pegs.
        let is_at = |end: usize, name| moves.iter().any(|listed| listed.pegs[end] == name);
        let is_clear = 8 * times(&mut main.iter()) >= 7 * 2 * moves.len()
            && (moves[0].is_ordered || main.iter().any(|used| is_at(0, used.name) && is_at(1, used.name)));
        return is_clear.then(|| own_namings(text, main, moves[0].pegs, known_peg)).ok_or_else(unclear);
    }

    let is_known = |used: &&Use| {
        known_peg(used.name).is_some()
            || text.is_nothing(used.name)
            || used.name.number().is_some_and(|number| number < 10)
    };
    // A name that recurs may be the program's own for a peg that has no other.
    let known_pegs = (1..=pegs).filter(|&peg| is_on_board(peg)).count();
    let may_be_a_peg = |used: &Use| {
        used.name.is_word()
            && !is_known(&used)
            && known_pegs > 0
            && known_pegs < pegs.into()
            && (used.times > 1 || known_pegs == 1)
    };
    // One program has one way to go wrong. Several unknown words were more likely cut wrongly.
    let has_many_strays = uses.iter().filter(|used| used.name.is_word() && !is_known(used)).count() > 1;
    if times(&mut uses.iter().filter(is_known)) <= moves.len()
        || uses.iter().any(may_be_a_peg)
        || has_many_strays
    {
        return Err(unclear());
    }
    if let Some(used) = uses.iter().find(|used| pegs != 3 && text.place(used.name) == Some(Place::Middle)) {
        return Err(ListFault::NoMiddle { line: used.line, pegs });
    }
    let line_with =
        |number: u8| uses.iter().find(|used| used.name == Token::Number(number.into())).map(|used| used.line);
    let countings: &[Option<u8>] = match (line_with(0), line_with(pegs)) {
        (Some(zero_line), Some(last_line)) => {
            return Err(ListFault::MixedCounting { zero_line, last_line, last: pegs });
        }
        (Some(_), None) => &[Some(0)],
        (None, Some(_)) => &[Some(1)],
        (None, None) if uses.iter().any(|used| used.name.number().is_some()) => &[Some(1), Some(0)],
        (None, None) => &[None],
    };
    let named: Vec<_> = uses.iter().filter_map(|used| Some((used.name, known_peg(used.name)?))).collect();
    Ok(countings
        .iter()
        .map(|&counted_from| Naming { pegs: named.clone(), counted_from, is_guess: false })
        .collect())
}

/// For names that the program made up, one for each peg.
fn own_namings(
    text: &Text,
    uses: &[Use],
    first_move: [Token; 2],
    known_peg: impl Fn(Token) -> Option<u8>,
) -> Vec<Naming> {
    let naming = |order: &Vec<u8>| Naming {
        pegs: uses.iter().map(|used| used.name).zip(order.iter().copied()).collect(),
        counted_from: None,
        is_guess: true,
    };
    let all = || orders(uses.len() as u8).iter().map(naming).collect::<Vec<_>>();
    let such_that = |peg_of: &dyn Fn(Token) -> Option<u8>| {
        let agrees = |naming: &Naming| {
            naming.pegs.iter().all(|&(name, peg)| peg_of(name).is_none_or(|known| known == peg))
        };
        let mut fitting: Vec<Naming> = all().into_iter().filter(agrees).collect();
        if let [only] = &mut fitting[..] {
            only.is_guess = false;
        }
        Some(fitting).filter(|fitting| !fitting.is_empty())
    };
    // X, Y and Z stand in a row, if the list starts from X.
    let first_letter = first_move.iter().filter_map(|&name| text.letter(name)).min();
    let alphabetical = |name| {
        let steps = text.letter(name).zip(first_letter).and_then(|(own, first)| own.checked_sub(first));
        Some(steps.map_or(0, |steps| steps + 1))
    };
    // The D of S, A and D is no fourth peg, but "spare" is the spare one among any names.
    let by_meaning = |name| known_peg(name).filter(|_| text.letter(name).is_none());
    such_that(&alphabetical).or_else(|| such_that(&by_meaning)).unwrap_or_else(all)
}
