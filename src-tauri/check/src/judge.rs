//! Gives a list its verdict. It is solved only as it stands: a guess that solves it becomes a question.

use std::cmp::Reverse;

use hanoi_puzzle::{Move, Puzzle, PuzzleView, Solver};

use crate::{
    answers::{Answers, Order},
    disks::DiskNumbers,
    fault::ListFault,
    naming::{Naming, namings},
    read::{Certainty, Layout, Listed, Script, Text},
    trial::{Reading, Tower, Trial},
    verdict::{Assumed, Grade, Instead, Mistake, Question, Verdict},
};

const SKIPPED_LINES_TOLD: usize = 5;

/// A verdict, and the legal moves that led to it.
pub(crate) type Judged = (Verdict, Vec<Move>);

pub(crate) struct Judge<'a> {
    pub text: &'a Text<'a>,
    pub script: &'a Script,
    pub solver: &'a Solver,
    pub answers: &'a Answers,
    /// The puzzle that the list says it solves.
    pub claimed: Option<Puzzle>,
}

impl Judge<'_> {
    pub fn judge(&self) -> Result<Judged, ListFault> {
        let remark = |line| Question::Remark { line, text: self.text.quote(line) };
        let unlikely = self.first_line(Certainty::Unlikely);
        let listed = self.moves(Certainty::Likely);
        let solved = self.solved(&listed, unlikely.map(remark)).or_else(|| {
            let line = self.first_line(Certainty::Likely)?;
            self.solved(&self.moves(Certainty::Sure), Some(remark(line)))
        });
        let solved = solved.or_else(|| {
            let line = unlikely?;
            self.solved(&self.script.moves, Some(Question::Move { line, text: self.text.quote(line) }))
        });
        solved.map_or_else(|| self.not_solved(&listed), Ok)
    }

    fn first_line(&self, certainty: Certainty) -> Option<usize> {
        self.script.moves.iter().find(|listed| listed.certainty == certainty).map(|listed| listed.line)
    }

    fn moves(&self, least: Certainty) -> Vec<Listed> {
        self.script.moves.iter().copied().filter(|listed| listed.certainty >= least).collect()
    }

    fn namings(&self, listed: &[Listed]) -> Result<Vec<Naming>, ListFault> {
        let pegs = self.solver.puzzle().pegs();
        match listed {
            [] => Err(self.text.no_moves()),
            _ if self.script.has_no_names => Ok(vec![Naming::numbered(pegs)]),
            _ => namings(self.text, listed, pegs),
        }
    }

    fn reading<'a>(&'a self, listed: &'a [Listed], naming: &'a Naming) -> Reading<'a> {
        let order = self.answers.order.unwrap_or(Order::SourceFirst);
        Reading { text: self.text, listed, naming, order, disks: self.answers.disks }
    }

    /// `None` unless some reading of these moves solves the puzzle.
    fn solved(&self, listed: &[Listed], line_question: Option<Question>) -> Option<Judged> {
        let namings = self.namings(listed).ok()?;
        let readings = namings.iter().map(|naming| self.reading(listed, naming));
        let is_order_open = self.answers.order.is_none() && listed.iter().all(|listed| !listed.shows_order);
        let reversed = readings.clone().map(|reading| Reading { order: Order::TargetFirst, ..reading });
        let (reading, trial) = readings
            .chain(reversed.filter(|_| is_order_open))
            .map(|reading| (reading, reading.play(self.solver.puzzle())))
            .find(|(_, trial)| trial.is_solved)?;

        let question = self.question(reading, &trial).or(line_question);
        let grade = match question {
            Some(_) => Grade::Unconfirmed,
            None if listed.len() == self.solver.minimum() as usize => Grade::Perfect,
            None => Grade::Solved,
        };
        Some((Verdict { question, ..self.verdict(grade, reading, &trial) }, trial.moves))
    }

    /// The first guess that a reading makes.
    fn question(&self, reading: Reading, trial: &Trial) -> Option<Question> {
        if reading.naming.is_guess {
            let names = reading.naming.names(self.text, self.solver.puzzle().pegs());
            return Some(Question::Pegs { names: names.into_iter().flatten().collect() });
        }
        if reading.order == Order::TargetFirst && self.answers.order.is_none() {
            return Some(Question::Order);
        }
        let line = reading.listed[trial.guessed_disk?].line;
        Some(match trial.disk_numbers {
            Some(DiskNumbers::NotRead) => Question::Number { line, text: self.text.quote(line) },
            _ => Question::LargestFirst,
        })
    }

    fn not_solved(&self, listed: &[Listed]) -> Result<Judged, ListFault> {
        if let Some(doubt) = &self.script.doubt {
            return Err(doubt.clone());
        }
        let (puzzle, namings) = (self.solver.puzzle(), self.namings(listed)?);
        // Of several namings, the kindest is taken.
        let (reading, trial) = (namings.iter().map(|naming| self.reading(listed, naming)))
            .map(|reading| (reading, reading.play(puzzle)))
            .min_by_key(|(reading, trial)| {
                let ends_on_goal = reading.last_target().is_some_and(|peg| puzzle.is_goal_peg(peg));
                Reverse((trial.moves.len(), ends_on_goal))
            })
            .ok_or_else(|| self.text.no_moves())?;

        if let Some((other, solving)) = self.other_puzzle(reading)? {
            let mut verdict = self.verdict(Grade::OtherPuzzle, reading, &trial);
            verdict.assumed = self.assumed(reading, &solving);
            verdict.instead = Some(Instead {
                puzzle: PuzzleView::new(&other),
                from: other.start().tower_peg(),
                perfect: Solver::new(other).minimum() as usize == listed.len(),
            });
            return Ok((verdict, trial.moves));
        }
        let mistake = trial.mistake.clone().map(|reason| {
            let line = listed[trial.moves.len()].line;
            Mistake { line, number: trial.moves.len() + 1, reason, text: self.text.quote(line) }
        });
        let grade = if mistake.is_some() { Grade::Wrong } else { Grade::Unfinished };
        Ok((Verdict { mistake, ..self.verdict(grade, reading, &trial) }, trial.moves))
    }

    /// A puzzle that the list solves whole, in the place of the one that was set.
    fn other_puzzle(&self, reading: Reading) -> Result<Option<(Puzzle, Trial)>, ListFault> {
        let set = self.solver.puzzle();
        let most = set.toy().most_disks(set.pegs());
        let tower = match reading.tower() {
            Some(Tower { disks, .. }) if disks > most && reading.listed.len() >= 1 << most => {
                return Err(ListFault::TooManyDisks { most });
            }
            // A move or three from another peg are more likely a mistake than a solution.
            Some(Tower { disks, from, to }) if disks > 1 && (from == 1 || reading.listed.len() > 3) => {
                set.with_tower(disks, from, to)
            }
            _ => None,
        };
        let mut trials = self.claimed.into_iter().chain(tower).map(|other| (other, reading.play(&other)));
        Ok(trials.find(|(_, trial)| trial.is_solved))
    }

    fn verdict(&self, grade: Grade, reading: Reading, trial: &Trial) -> Verdict {
        Verdict {
            grade,
            puzzle: self.solver.puzzle().to_string(),
            pegs: self.solver.puzzle().pegs(),
            moves: reading.listed.len(),
            minimum: self.solver.minimum(),
            moves_left: self.solver.moves_left(trial.position),
            question: None,
            mistake: None,
            instead: None,
            assumed: self.assumed(reading, trial),
        }
    }

    fn assumed(&self, reading: Reading, trial: &Trial) -> Assumed {
        let Script { form, moves, skipped, has_no_names, .. } = self.script;
        let is_left_out =
            |line: &usize| reading.listed.binary_search_by_key(line, |listed| listed.line).is_err();
        let unsure =
            moves.iter().filter(|listed| listed.certainty < Certainty::Sure).map(|listed| listed.line);
        let mut skipped: Vec<usize> = skipped.iter().copied().chain(unsure.filter(is_left_out)).collect();
        skipped.sort_unstable();
        let pegs = if *has_no_names { 0 } else { self.solver.puzzle().pegs() };
        Assumed {
            form: *form,
            peg_names: reading.naming.names(self.text, pegs),
            order: reading.listed.iter().any(|listed| !listed.shows_order).then_some(reading.order),
            disk_numbers: trial.disk_numbers.filter(|_| *form != Layout::Positions),
            skipped_count: skipped.len(),
            skipped_lines: skipped.into_iter().take(SKIPPED_LINES_TOLD).collect(),
        }
    }
}
