//! Chooses among the readings of a list, or declines to.

use std::cmp::Reverse;

use hanoi_puzzle::{Move, Puzzle, Solver};

use super::{
    disks::DiskNumbers,
    fault::ListFault,
    naming::{Naming, namings},
    read::{Layout, Script, Scripts, Text},
    trial::{Reading, Tower, Trial},
    verdict::{Assumed, Finding, Mistake},
};

/// A wrong reading does not stay legal for this many moves longer than the right one.
const CLEAR_LEAD: usize = 3;

/// How well a reading fits. A later one is better.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Partly { legal: usize },
    PassesTheGoal,
    OtherPuzzle { has_same_start_peg: bool, has_same_goal_peg: bool },
    Solves,
}

/// What makes two readings differ in more than their names.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Way {
    script: usize,
    is_target_first: bool,
    counted_from: Option<u8>,
    first_source: Option<u8>,
}

struct Candidate {
    way: Way,
    naming: Naming,
    fit: Fit,
    debt: i64,
    moves_left: u32,
    is_all_legal: bool,
    other_puzzle: Option<Puzzle>,
}

impl Candidate {
    fn is_whole(&self) -> bool {
        self.fit > Fit::PassesTheGoal
    }

    /// Where the pegs may be in any two columns of bare numbers, the last two are usual.
    fn is_usual(&self, script: &Script) -> bool {
        self.way.script == 0 && script.is_ordered()
    }

    fn merit(&self) -> impl Ord + use<> {
        (self.fit, Reverse(self.debt), Reverse(self.moves_left))
    }
}

pub(super) struct Judge<'a> {
    pub text: &'a Text<'a>,
    pub solver: &'a Solver,
    /// The puzzle that the list says it solves.
    pub claimed: Option<Puzzle>,
}

impl Judge<'_> {
    pub fn judge(&self, scripts: Scripts) -> Result<Finding, ListFault> {
        let (mut candidates, mut best, mut first_fault, mut choices) = (Vec::new(), None, None, 0);
        for (place, script) in scripts.natural.enumerate() {
            choices += 1;
            match self.candidates(place, &script) {
                Ok(found) => {
                    let merit = found.iter().map(Candidate::merit).max();
                    if merit > candidates.iter().map(Candidate::merit).max() {
                        best = Some(script);
                    }
                    candidates.extend(found);
                }
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        let winner = leader(&candidates).zip(best.as_ref());
        if let Some((winner, script)) = winner
            && (winner.fit == Fit::Solves || (winner.is_whole() && script.objection.is_none()))
        {
            return self.whole(winner, script);
        }
        for script in scripts.unlikely {
            let found = self.candidates(0, &script).unwrap_or_default();
            // Any solution, without its smallest disk, solves another puzzle.
            if let Some(winner) = leader(&found).filter(|winner| winner.fit == Fit::Solves) {
                return self.whole(winner, &script);
            }
        }
        let Some((winner, script)) = winner else {
            return Err(first_fault.unwrap_or(ListFault::NoMoves { text: None }));
        };
        if let Some(doubt) = &script.doubt {
            return Err(doubt.clone());
        }
        self.check_size(winner, script)?;
        self.check_lead(winner, &candidates, script)?;
        let finding = self.finding(winner, script);
        // The right two columns for pegs play for a while, and the one that is left is the disk.
        let is_borne_out =
            finding.moves.len() > CLEAR_LEAD && finding.assumed.disk_numbers != Some(DiskNumbers::NotRead);
        if choices > 1 && !winner.is_usual(script) && !is_borne_out {
            return Err(self.two_readings(script));
        }
        Ok(finding)
    }

    fn whole(&self, winner: &Candidate, script: &Script) -> Result<Finding, ListFault> {
        // With the names and the order both guessed, a solution printed backwards would pass.
        if winner.way.is_target_first && winner.naming.is_guess {
            return Err(self.two_readings(script));
        }
        script.objection.clone().map_or_else(|| Ok(self.finding(winner, script)), Err)
    }

    fn two_readings(&self, script: &Script) -> ListFault {
        let line = script.moves[0].line;
        ListFault::TwoReadings { line, text: self.text.quote(line) }
    }

    fn reading<'a>(&'a self, script: &'a Script, naming: &'a Naming, is_target_first: bool) -> Reading<'a> {
        Reading { text: self.text, listed: &script.moves, naming, is_target_first }
    }

    fn candidates(&self, place: usize, script: &Script) -> Result<Vec<Candidate>, ListFault> {
        let puzzle = self.solver.puzzle();
        if script.moves.is_empty() {
            return Err(ListFault::NoMoves { text: None });
        }
        let namings = match script.is_in_order {
            true => vec![Naming::in_order()],
            false => namings(self.text, &script.moves, puzzle.pegs())?,
        };
        let orders: &[bool] = if script.is_ordered() { &[false] } else { &[false, true] };
        let mut candidates = Vec::new();
        for (&is_target_first, naming) in
            orders.iter().flat_map(|order| namings.iter().map(move |naming| (order, naming)))
        {
            let reading = self.reading(script, naming, is_target_first);
            let mut trial = reading.play(puzzle);
            let is_at_goal = puzzle.is_goal(trial.position);
            // The disks may tell whether pegs count from 0 or 1.
            if !is_at_goal && namings.len() > 1 && !naming.is_guess {
                reading.check_disks(puzzle, &mut trial);
            }
            let is_solved = is_at_goal && trial.mistake.is_none();
            let other_puzzle = (!is_solved).then(|| self.other_puzzle(reading)).flatten();
            let fit = match other_puzzle {
                _ if is_solved => Fit::Solves,
                Some(other) => Fit::OtherPuzzle {
                    has_same_start_peg: other.start().tower_peg() == puzzle.start().tower_peg(),
                    has_same_goal_peg: other.goal_pegs().any(|peg| puzzle.is_goal_peg(peg)),
                },
                None if is_at_goal => Fit::PassesTheGoal,
                None => Fit::Partly { legal: trial.moves.len() },
            };
            let first_source =
                naming.peg(script.moves[0].pegs[0]).filter(|_| naming.is_guess).map(|peg| peg.min(2));
            candidates.push(Candidate {
                way: Way { script: place, is_target_first, counted_from: naming.counted_from, first_source },
                naming: naming.clone(),
                fit,
                debt: if fit > Fit::PassesTheGoal { 0 } else { reading.debt(puzzle) },
                moves_left: if naming.is_guess { self.solver.moves_left(trial.position) } else { 0 },
                is_all_legal: trial.mistake.is_none(),
                other_puzzle,
            });
            if is_solved {
                break;
            }
        }
        Ok(candidates)
    }

    /// A puzzle that the list solves whole, in the place of the one that was set.
    fn other_puzzle(&self, reading: Reading) -> Option<Puzzle> {
        // One move is hardly a solution, and a reading that needs two leaps is none.
        let is_likely = |tower: &Tower| {
            tower.disks > 1
                && (tower.from == 1
                    || !(reading.is_target_first || reading.naming.is_guess || reading.listed.len() < 4))
        };
        let tower = reading.tower().filter(is_likely);
        let tower =
            tower.and_then(|Tower { disks, from, to }| self.solver.puzzle().with_tower(disks, from, to));
        let solves = |puzzle: &Puzzle| {
            let trial = reading.play(puzzle);
            trial.mistake.is_none() && puzzle.is_goal(trial.position)
        };
        self.claimed.into_iter().chain(tower).find(solves)
    }

    /// A solution for more disks than the game has begins with a whole one for as many as it has.
    fn check_size(&self, winner: &Candidate, script: &Script) -> Result<(), ListFault> {
        let (puzzle, reading) =
            (self.solver.puzzle(), self.reading(script, &winner.naming, winner.way.is_target_first));
        let most = Puzzle::most_disks(puzzle.pegs(), puzzle.movement());
        let Some(Tower { from, .. }) = reading.tower().filter(|tower| tower.disks > most) else {
            return Ok(());
        };
        let mut towers = (1..=puzzle.pegs()).filter_map(|to| puzzle.with_tower(most, from, to));
        if towers.any(|tower| tower.is_goal(reading.play(&tower).position)) {
            return Err(ListFault::TooManyDisks { most });
        }
        Ok(())
    }

    /// A list is called wrong or unfinished only by a reading that no other comes near.
    fn check_lead(&self, winner: &Candidate, all: &[Candidate], script: &Script) -> Result<(), ListFault> {
        // A program that mixes up its arguments can look like a language that names the target first.
        if winner.way.is_target_first && (!winner.is_all_legal || winner.naming.is_guess) {
            return Err(self.two_readings(script));
        }
        let Fit::Partly { legal } = winner.fit else { return Ok(()) };
        let is_rival = |other: &&Candidate| match other.fit {
            _ if other.way == winner.way => false,
            Fit::Partly { legal: same } if same == legal => winner.is_all_legal,
            Fit::Partly { legal: fewer } => {
                let is_likelier = other.way.script < winner.way.script
                    || (other.debt < winner.debt && !winner.is_all_legal);
                fewer + CLEAR_LEAD > legal && is_likelier
            }
            _ => false,
        };
        match all.iter().find(is_rival) {
            Some(rival) if winner.is_all_legal && rival.way.counted_from != winner.way.counted_from => {
                Err(ListFault::EitherCounting)
            }
            Some(_) => Err(self.two_readings(script)),
            None => Ok(()),
        }
    }

    fn finding(&self, winner: &Candidate, script: &Script) -> Finding {
        let (puzzle, naming) = (self.solver.puzzle(), &winner.naming);
        let reading = self.reading(script, naming, winner.way.is_target_first);
        let played = |puzzle: &Puzzle| {
            let mut trial = reading.play(puzzle);
            (reading.check_disks(puzzle, &mut trial), trial)
        };
        let (disk_numbers, Trial { moves, position, mistake }) = played(puzzle);
        let other = winner.other_puzzle.map(|other| (other, played(&other)));
        let other = other.filter(|(_, (_, trial))| trial.mistake.is_none());
        let line = |moves: &[Move]| script.moves[moves.len()].line;
        let is_read_from_positions = script.form == Layout::Positions;
        Finding {
            is_solved: mistake.is_none() && puzzle.is_goal(position),
            mistake: mistake.map(|reason| Mistake {
                line: line(&moves),
                number: moves.len() + 1,
                reason,
                text: self.text.quote(line(&moves)),
            }),
            counted_from: naming.counted_from.filter(|_| !script.is_in_order),
            assumed: Assumed {
                form: script.form,
                peg_names: naming.names(self.text, puzzle.pegs()),
                are_names_guessed: naming.is_guess,
                is_target_first: (!script.is_ordered()).then_some(winner.way.is_target_first),
                disk_numbers: other
                    .as_ref()
                    .map_or(disk_numbers, |(_, (numbers, _))| *numbers)
                    .filter(|_| !is_read_from_positions),
            },
            other_puzzle: other.map(|(other, _)| other),
            listed: script.moves.len(),
            skipped: script.skipped.clone(),
            moves,
            position,
        }
    }
}

/// Of equals, the first.
fn leader(candidates: &[Candidate]) -> Option<&Candidate> {
    candidates.iter().rev().max_by_key(|candidate| candidate.merit())
}
