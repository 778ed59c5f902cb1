//! Lines that were meant as moves. Skipping one would blame the next, or pass the list.

use super::{notation, patterns::Part, sentences::Sentences};

impl Sentences<'_> {
    /// Whether a line that is not taken for a move is nearly one of the `main` kind.
    pub fn is_broken_move(&self, index: usize, main: usize, could_be_header: bool) -> bool {
        let tokens = self.lines[index].tokens;
        let has_nothing = tokens.iter().any(|&token| self.text.is_nothing(token));
        if (has_nothing || notation::has_junk(self.text, tokens)) && self.has_spoiled_value(index, main) {
            return true;
        }
        let (kind, main) = (self.kind(index), &self.kinds[main]);
        let is_header = could_be_header && kind.pattern.words().next().is_none();
        let is_heading = !kind.choices.is_empty() && (kind.has_names == main.has_names || is_header);
        // `7 moves` is a bare pair with another second peg.
        let is_telling = main.pattern.parts.len() > 2 && kind.is_lone();
        // `Move the tower from A to C` is `Move A to C` with more words in the place of a peg.
        let is_junk = |parts: &[Part]| {
            let has_marks = parts.iter().any(|part| matches!(part, Part::Fixed(token) if token.is_mark()));
            has_nothing || (is_telling && (!is_heading || has_marks || parts.len() == 1))
        };
        let mut pegs = main.choices.iter().flat_map(|columns| columns.pegs);
        let follows_prompt = could_be_header
            && main.pattern.words().nth(1).is_some()
            && kind.pattern.resembles_after_prompt(&main.pattern);
        (!is_heading && kind.pattern.resembles(&main.pattern))
            || follows_prompt
            || pegs.any(|column| kind.pattern.in_place_of(&main.pattern, column).is_some_and(is_junk))
    }

    /// Whether a line that could be read as a move has junk where the `main` kind has a peg or a disk.
    pub fn has_spoiled_value(&self, index: usize, main: usize) -> bool {
        let (kind, main) = (self.kind(index), &self.kinds[main]);
        let (pattern, usual) = (&kind.pattern, &main.pattern);
        if !main.is_established() || kind.is_established() || pattern.parts.starts_with(&usual.parts) {
            return false;
        }
        let is_word = |part: &Part| matches!(part, Part::Fixed(token) if token.is_word());
        let is_spoiled = |column: usize| match pattern.in_place_of(usual, column) {
            // `peg C`, where the others say `C`.
            Some([words @ .., value]) => *value != usual.parts[column] || !words.iter().all(is_word),
            Some([]) | None => false,
        };
        main.choices.iter().flat_map(|columns| columns.pegs.into_iter().chain(columns.disk)).any(is_spoiled)
    }
}
