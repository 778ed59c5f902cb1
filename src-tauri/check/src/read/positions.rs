//! Positions that a program prints, on one line or on a line for each peg, and the moves between them.

use std::collections::HashMap;

use hanoi_puzzle::{MAX_DISKS, Position, Puzzle};
use itertools::Itertools;

use super::{
    Certainty, DiskLabel, Layout, Listed, Script,
    lines::{Line, Text, Token, numbered},
    words::Cue,
};
use crate::fault::ListFault;

/// More than any position that the game can play, so that a larger one is still seen to be a position.
const MOST_TOKENS: usize = 16 * MAX_DISKS as usize;
/// By then the largest of ten disks has moved.
const LINES_SAMPLED: usize = 4_000;

struct Shown {
    line: usize,
    /// Each disk's label and its peg, by label.
    disks: Vec<(u32, u8)>,
    /// Each peg's disks are printed by size, from one end or the other.
    is_stacked: bool,
}

#[derive(Default)]
pub(super) struct Positions<'a> {
    shown: Vec<Shown>,
    /// What stands before each peg's disks, in the last position.
    labels: Vec<&'a [Token]>,
    /// The lines that hold more than a position, without it.
    pub rest: Vec<Line<'a>>,
}

fn numbers(tokens: &[Token]) -> impl Iterator<Item = u32> {
    tokens.iter().filter_map(|token| token.number())
}

fn shown<'a>(line: usize, stacks: impl Iterator<Item = &'a [Token]> + Clone) -> Shown {
    let sizes = |stack| numbers(stack).filter(|&label| label > 0);
    let is_stacked =
        stacks.clone().all(|stack| sizes(stack).is_sorted() || sizes(stack).is_sorted_by(|a, b| a > b));
    let mut disks: Vec<(u32, u8)> =
        (1..).zip(stacks).flat_map(|(peg, stack)| numbers(stack).map(move |label| (label, peg))).collect();
    disks.sort_unstable();
    // An array of fixed length fills its free places with 0.
    if matches!(disks[..], [(0, _), (0, _), ..]) {
        disks.retain(|&(label, _)| label > 0);
    }
    Shown { line, disks, is_stacked }
}

impl Shown {
    fn labels(&self) -> impl Iterator<Item = u32> {
        self.disks.iter().map(|&(label, _)| label)
    }

    fn is_tower(&self) -> bool {
        self.disks.windows(2).all(|pair| pair[0].1 == pair[1].1)
    }

    fn has_each_disk_once(&self) -> bool {
        self.disks.len() > 1 && self.disks.windows(2).all(|pair| pair[0].0 != pair[1].0)
    }
}

/// Where each peg's disks are among the tokens, if the line shows every peg.
fn stacks_in_line(tokens: &[Token], pegs: usize) -> Option<Vec<(usize, usize)>> {
    if tokens.iter().filter(|token| token.is_mark()).count() < pegs - 1 {
        return None;
    }
    let is_in_stack = |token: &Token| matches!(token, Token::Number(_) | Token::Mark(',' | '\'' | '"'));
    let stack_from =
        |start: usize| (start, start + tokens[start..].iter().take_while(|t| is_in_stack(t)).count());
    let after = |marks: &'static str| {
        (1..=tokens.len())
            .filter(move |&at| matches!(tokens[at - 1], Token::Mark(mark) if marks.contains(mark)))
    };
    let is_closed =
        |&(_, end): &(usize, usize)| matches!(tokens.get(end), Some(Token::Mark(']' | ')' | '}')));
    let mut stacks: Vec<_> = after("[({").map(stack_from).filter(is_closed).collect();
    if stacks.is_empty() {
        stacks.extend(after("|").map(stack_from));
        if stacks.len() == pegs - 1 {
            let bar = stacks[0].0 - 1;
            stacks.insert(0, (bar - tokens[..bar].iter().rev().take_while(|t| is_in_stack(t)).count(), bar));
        }
    }
    if stacks.is_empty() {
        stacks.extend(after(":=").map(stack_from));
    }
    let has_disks = stacks.iter().any(|&(start, end)| numbers(&tokens[start..end]).next().is_some());
    (stacks.len() == pegs && has_disks).then_some(stacks)
}

/// A line for one peg: its label, and then its disks.
fn labelled_stack(tokens: &[Token]) -> (&[Token], &[Token]) {
    let ends_label =
        |token: &Token| token.is_word() || matches!(token, Token::Mark(':' | '=' | '|' | '[' | '>'));
    tokens.split_at(tokens.iter().rposition(ends_label).map_or(0, |at| at + 1))
}

fn on_single_lines<'a>(text: &'a Text, pegs: usize) -> Positions<'a> {
    let mut found = Positions::default();
    for line in text.lines() {
        let tokens = line.tokens;
        // `[1] from [1] to [3]` is a move.
        let is_one_piece =
            |stacks: &Vec<(usize, usize)>| !text.says(&tokens[stacks[0].0..stacks[pegs - 1].0], &[Cue::To]);
        let stacks = (tokens.len() <= MOST_TOKENS).then(|| stacks_in_line(tokens, pegs)).flatten();
        let Some(stacks) = stacks.filter(is_one_piece) else {
            found.rest.push(line);
            continue;
        };
        found.shown.push(shown(line.number, stacks.iter().map(|&(start, end)| &tokens[start..end])));
        let label_starts = [0].into_iter().chain(stacks.iter().map(|&(_, end)| end));
        found.labels =
            label_starts.zip(&stacks).map(|(start, &(end, _))| &tokens[start.min(end)..end]).collect();
        let weight = |side: &&[Token]| side.iter().filter(|token| !token.is_mark()).count();
        let sides = [&tokens[stacks[pegs - 1].1..], &tokens[..stacks[0].0]];
        // A move takes two names or numbers.
        let side = sides.into_iter().max_by_key(weight).filter(|side| weight(side) >= 2);
        found.rest.extend(side.map(|tokens| Line { tokens, ..line }));
    }
    found
}

fn in_blocks<'a>(text: &'a Text, pegs: usize) -> Positions<'a> {
    // Only a peg is bare at one time and holds disks at another.
    let mut seen: HashMap<&[Token], [bool; 2]> = HashMap::new();
    let is_bare = |stack| numbers(stack).all(|label| label == 0) && numbers(stack).count() != 1;
    for line in text.lines().take(LINES_SAMPLED) {
        let (label, stack) = labelled_stack(line.tokens);
        seen.entry(label).or_default()[usize::from(is_bare(stack))] = true;
    }
    seen.retain(|_, seen| *seen == [true; 2]);
    let (mut found, mut block) = (Positions::default(), Vec::new());
    for line in text.lines() {
        if line.tokens.len() <= MOST_TOKENS && seen.contains_key(labelled_stack(line.tokens).0) {
            block.push(line);
        } else {
            found.rest.append(&mut block);
            found.rest.push(line);
        }
        if block.len() == pegs {
            found.shown.push(shown(block[0].number, block.iter().map(|line| labelled_stack(line.tokens).1)));
            found.labels = block.drain(..).map(|line| labelled_stack(line.tokens).0).collect();
        }
    }
    found.rest.append(&mut block);
    found
}

/// The game's own notation: `111`, `113`.
fn as_codes<'a>(text: &'a Text, puzzle: &Puzzle) -> Positions<'a> {
    let mut before = puzzle.start();
    let read = |(line, typed): (usize, &str)| {
        let position = puzzle.read_position(typed.trim())?;
        // The right places, with the wrong twin on top or a magnet the wrong way up.
        let is_misprinted =
            puzzle.moves(before).any(|(_, next)| next.has_places_of(position) && next != position);
        before = position;
        Some(Shown { line, disks: pegs_of(puzzle, position, 1..), is_stacked: !is_misprinted })
    };
    let shown: Vec<Shown> = numbered(text.source()).filter(|_| puzzle.disks() > 2).filter_map(read).collect();
    let is_other = |line: &Line| shown.binary_search_by_key(&line.number, |shown| shown.line).is_err();
    Positions { rest: text.lines().filter(is_other).collect(), labels: Vec::new(), shown }
}

/// The labels go to the disks from the smallest up.
fn pegs_of(puzzle: &Puzzle, position: Position, labels: impl Iterator<Item = u32>) -> Vec<(u32, u8)> {
    let pegs: Vec<u8> =
        puzzle.toy().disks(puzzle.sizes()).filter_map(|disk| position.peg_with(disk)).collect();
    labels.zip(pegs.into_iter().rev()).collect()
}

impl<'a> Positions<'a> {
    pub fn find(text: &'a Text, puzzle: &Puzzle) -> Self {
        let pegs = usize::from(puzzle.pegs());
        let ways: [&dyn Fn() -> Self; 3] =
            [&|| on_single_lines(text, pegs), &|| in_blocks(text, pegs), &|| as_codes(text, puzzle)];
        let found = ways.iter().map(|way| way()).find(Self::keep_their_disks);
        found.unwrap_or_else(|| Self { rest: text.lines().collect(), ..Self::default() })
    }

    fn keep_their_disks(&self) -> bool {
        let is_kept = |pair: &&[Shown]| pair[0].has_each_disk_once() && pair[0].labels().eq(pair[1].labels());
        let kept = self.shown.windows(2).filter(is_kept).count();
        let is_alone = matches!(&self.shown[..], [only] if only.has_each_disk_once() && only.is_tower());
        (kept > 0 || is_alone) && 2 * kept + 1 >= self.shown.len()
    }

    pub fn count(&self) -> usize {
        self.shown.len()
    }

    /// `Source`, `Target` and `Spare` need not be printed from left to right.
    fn peg_names(&self) -> Option<Vec<Token>> {
        let names = |back: usize| {
            let name =
                |label: &&[Token]| label.iter().copied().filter(|token| !token.is_mark()).nth_back(back);
            let names: Vec<Token> = self.labels.iter().map(name).collect::<Option<_>>()?;
            (names.len() > 1 && names.iter().all_unique()).then_some(names)
        };
        (0..3).find_map(names)
    }

    /// The moves that lead from each position to the next.
    pub fn script(&self, text: &Text, puzzle: &Puzzle) -> Result<Script, ListFault> {
        let mut moves = Vec::new();
        let Some((first, last)) = self.shown.first().zip(self.shown.last()) else {
            return Err(text.no_moves());
        };
        // Many programs leave out the start.
        let mut before = match first.disks.len() == usize::from(puzzle.disks()) {
            _ if first.is_tower() && puzzle.start().tower_peg().is_some() => first.disks.clone(),
            true => pegs_of(puzzle, puzzle.start(), first.labels()),
            false => first.labels().map(|label| (label, 1)).collect(),
        };
        let names = self.peg_names();
        let name =
            |peg: u8| names.as_ref().map_or(Token::Number(peg.into()), |names| names[usize::from(peg) - 1]);
        for &Shown { line, ref disks, is_stacked } in &self.shown {
            let not_one_move = || ListFault::NotOneMove { line, text: text.quote(line) };
            let mut changes = before.iter().zip(disks).filter(|(was, is)| was != is);
            match (changes.next(), changes.next()) {
                _ if before.len() != disks.len() || !is_stacked => return Err(not_one_move()),
                // The start and the end are often printed twice. Elsewhere a repeat is a move that moved nothing.
                (None, _) if moves.is_empty() || *disks == last.disks => continue,
                (Some((&(label, from), &(same, to))), None) if label == same => moves.push(Listed {
                    line,
                    pegs: [from, to].map(name),
                    shows_order: true,
                    certainty: Certainty::Sure,
                    disk: Some(DiskLabel {
                        number: before.partition_point(|disk| disk.0 <= label) as u32,
                        is_called_disk: true,
                    }),
                }),
                _ => return Err(not_one_move()),
            }
            before.clone_from(disks);
        }
        let is_broken = |line: &&Line| {
            line.tokens.iter().any(|&token| text.is_nothing(token))
                && line.tokens.iter().any(|token| token.is_mark())
        };
        if let Some(line) = self.rest.iter().find(|line| line.number > last.line).filter(is_broken) {
            return Err(text.unreadable(line.number));
        }
        let is_outside = |line: &usize| !(first.line..=last.line).contains(line);
        let skipped = self.rest.iter().map(|line| line.number).filter(is_outside).collect();
        Ok(Script { form: Layout::Positions, moves, has_no_names: names.is_none(), skipped, doubt: None })
    }
}
