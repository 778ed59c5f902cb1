//! Each thing that a mistake or a hint says is checked against the independent search.

use std::collections::{BTreeSet, HashMap};

use hanoi_puzzle::{
    Move, Position, Puzzle, Solver,
    solver::Search,
    testing::{puzzle, samples},
};
use serde_json::json;

use crate::coach::{
    advice::Advice,
    mistake::{Kind, Mistake},
};

const CODES: [&str; 15] = [
    "1111",
    "11111",
    "2222-1111",
    "21312",
    "2313-1111",
    "1111-any",
    "133-311",
    "1311-3131",
    "2133-1222",
    "4pegs:1111",
    "4pegs:1234-any",
    "5pegs:123-451",
    "cyclic:123-312",
    "adjacent:1213",
    "4pegs:cyclic:111",
];

struct Truth {
    solver: Solver,
    left: HashMap<Position, u32>,
}

impl Truth {
    fn new(puzzle: Puzzle) -> Self {
        let searched = Search::new(&puzzle);
        let distance = |position| (position, searched.distance(position).unwrap());
        Self {
            solver: Solver::new(puzzle),
            left: Position::all(puzzle.pegs(), puzzle.disks()).map(distance).collect(),
        }
    }

    fn is_best(&self, position: Position, step: Move) -> bool {
        self.solver.puzzle().check(position, step.from, step.to) == Ok(step)
            && self.left[&self.solver.puzzle().after(position, step)] + 1 == self.left[&position]
    }

    /// Each move of some seeded wasteful games, with the move and the position before it.
    fn moves(&self) -> Vec<(Option<Move>, Position, Move)> {
        let mut moves = Vec::new();
        for (games, digits) in samples("[0-5]{1,12}", 24).iter().enumerate() {
            // Each game keeps to the shortest path for a while, as a player does.
            let (puzzle, mut choices) = (self.solver.puzzle(), digits.bytes().map(usize::from));
            let (mut previous, mut position, mut clean_moves) = (None, puzzle.start(), 0..games / 2);
            while let Some(best) = self.solver.best_move(position) {
                let legal: Vec<_> = puzzle.moves(position).collect();
                let choice = clean_moves.next().is_none().then(|| choices.next()).flatten();
                let (made, next) = choice.map_or(best, |choice| legal[choice % legal.len()]);
                moves.push((previous, position, made));
                (previous, position) = (Some(made), next);
            }
        }
        moves
    }

    /// Follows best moves until this disk moves, and gives that move with the position before it.
    fn until(&self, disk: u8, mut position: Position) -> (Move, Position) {
        loop {
            let (step, next) = self.solver.best_move(position).unwrap();
            assert!(self.is_best(position, step) && step.disk <= disk);
            if step.disk == disk {
                return (step, position);
            }
            position = next;
        }
    }
}

fn smallest(disks: u8, position: Position) -> Position {
    Position::from_fn(position.pegs(), disks, |disk| position.peg_of(disk))
}

fn assert_true_of(mistake: &Mistake, previous: Option<Move>, position: Position, truth: &Truth) {
    let (made, best) = (mistake.made, mistake.advice.best);
    match mistake.kind {
        Kind::WrongStart { disks } => {
            assert_eq!(position, Position::tower(3, disks, made.from));
            assert_eq!(truth.solver.puzzle().is_goal_peg(best.to), disks % 2 == 1);
        }
        Kind::AgainstRound { circuit } => {
            let follows =
                |step: Move| (0..3).any(|at| (circuit[at], circuit[(at + 1) % 3]) == (step.from, step.to));
            let mut whole_way = truth.solver.path(truth.solver.puzzle().start());
            assert!(made.disk == 1 && !follows(made) && follows(best));
            assert!(whole_way.all(|(step, _)| step.disk != 1 || follows(step)));
        }
        Kind::SameDiskTwice => assert!(previous.unwrap().disk == made.disk && best.disk != made.disk),
        Kind::OtherWasDue => assert!(made.disk == 1 && ![best.from, best.to].contains(&made.from)),
        Kind::SmallestWasDue => assert!(made.disk != 1 && best.disk == 1),
        Kind::WrongBlock { disks, towards, needed_on } => {
            let tower = Position::tower(3, disks, towards);
            let from_there = Search::new(&Puzzle::classic(tower, tower));
            let far = |position| from_there.distance(smallest(disks, position)).unwrap();
            assert!(far(truth.solver.puzzle().after(position, made)) < far(position) && towards != needed_on);
            assert_eq!(
                smallest(disks, truth.until(disks + 1, position).1),
                Position::tower(3, disks, needed_on)
            );
        }
        Kind::LongWayRound { disk, stop, saves } => {
            let own = truth.solver.path(position).filter(|(step, _)| step.disk == disk);
            let goal = truth.solver.puzzle().goal_position().unwrap();
            assert!(own.map(|(step, _)| step.to).eq([stop, goal.peg_of(disk)]));
            // Going straight gathers the smaller disks on that same peg, and later spreads them from it.
            let tower = Position::tower(3, disk - 1, stop);
            let from_there = Search::new(&Puzzle::classic(tower, tower));
            let far = |position| from_there.distance(smallest(disk - 1, position)).unwrap();
            assert_eq!(far(position) + 1 + far(goal), truth.left[&position] + saves);
            assert!(made.disk == disk || far(truth.solver.puzzle().after(position, made)) < far(position));
        }
        Kind::LongerWay => {}
    }
}

#[test]
fn each_named_mistake_is_true_of_its_move_and_advises_a_best_one() {
    let mut kinds = BTreeSet::new();
    for truth in CODES.map(puzzle).map(Truth::new) {
        for (previous, position, made) in truth.moves() {
            let mistake = Mistake::new(&truth.solver, previous, position, made);
            assert_eq!(mistake.is_none(), truth.is_best(position, made), "{position} {made}");
            let Some(mistake) = mistake else { continue };
            assert!(truth.is_best(position, mistake.advice.best));
            assert_true_of(&mistake, previous, position, &truth);
            kinds.insert(json!(mistake.kind)["type"].to_string());
        }
    }
    assert_eq!(kinds.len(), 8, "{kinds:?}");
}

#[test]
fn each_hint_is_a_best_move_and_its_reasons_come_true() {
    let mut reasons = 0;
    for truth in CODES.map(puzzle).map(Truth::new) {
        for (_, position, _) in truth.moves() {
            let Advice { best, chain, aims, arrival, moves_left, .. } =
                Advice::new(&truth.solver, position).unwrap();
            assert_eq!(arrival, None);
            assert!(truth.is_best(position, best) && moves_left == truth.left[&position]);
            assert_eq!(chain.last().or(aims.last().map(|aim| &aim.step)), Some(&best));
            for &link in &chain {
                assert_eq!(truth.until(link.disk, position).0, link);
            }
            let (_, end) = truth.solver.path(position).last().unwrap();
            for aim in &aims {
                let (step, then) = truth.until(aim.step.disk, position);
                assert_eq!((step, smallest(step.disk - 1, then)), (aim.step, aim.smaller));
                assert_eq!(aim.ends_on, end.peg_of(step.disk));
            }
            let largest = truth.solver.path(position).map(|(step, _)| step.disk).max();
            assert_eq!(chain.first().or(aims.first().map(|aim| &aim.step)).map(|step| step.disk), largest);
            reasons += aims.len() - aims.len().min(1);
        }
    }
    assert!(reasons > 1_000, "{reasons}");
}

#[test]
fn the_plain_rule_is_told_of_the_long_way_round_at_its_first_costly_move() {
    let (puzzle, straight) = (puzzle("2133-1222"), Solver::new(puzzle("2133-2333")));
    let moves = straight.path(puzzle.start()).map(|(step, _)| step);
    let (number, mistake) = Mistake::first(&Solver::new(puzzle), moves).unwrap();
    assert_eq!((number, mistake.kind), (1, Kind::LongWayRound { disk: 4, stop: 3, saves: 3 }));
}

#[test]
fn each_arrival_that_a_hint_names_comes_true_and_the_other_way_is_worse() {
    for code in ["twins:111122-232323", "twins:121212-212121", "magnets:1111", "magnets:1122-3111"] {
        let (puzzle, mut named) = (puzzle(code), 0);
        let (solver, searched) = (Solver::new(puzzle), Search::new(&puzzle));
        let near_the_way = solver.path(puzzle.start()).flat_map(|(_, position)| puzzle.moves(position));
        for (_, position) in near_the_way {
            let Some(Advice { arrival: Some(arrival), .. }) = Advice::new(&solver, position) else {
                continue;
            };
            let size = arrival.top.size();
            let own: Vec<_> = solver.path(position).filter(|(step, _)| step.disk == size).collect();
            let (step, then) = own[arrival.moves.unwrap_or(own.len()) - 1];
            assert_eq!(
                (step.to, then.top(step.to)),
                (arrival.peg, Some(arrival.top)),
                "{code} at {position}"
            );
            let other_way = searched.distance(then.with_opposite(size));
            assert!(other_way.is_none() || other_way != searched.distance(then), "{code} at {position}");
            named += 1;
        }
        assert!(named > 20, "{code}: {named}");
    }
}

#[test]
fn a_review_s_positions_name_their_last_move() {
    let kind = |code, positions: &[&str]| {
        let positions: Vec<_> =
            positions.iter().map(|text| Puzzle::parse_draft(text).unwrap().start()).collect();
        Mistake::among(puzzle(code), &positions).map(|mistake| mistake.kind)
    };
    assert_eq!(kind("111111", &["111111", "111113"]), Some(Kind::WrongStart { disks: 6 }));
    assert_eq!(kind("111", &["113", "123", "113"]), Some(Kind::SameDiskTwice));
    assert_eq!(kind("111", &["123", "113"]), Some(Kind::SmallestWasDue));
    for no_mistake in [&["111", "113"][..], &["111", "222"], &["111", "1113"], &["111"], &[]] {
        assert_eq!(kind("111", no_mistake), None);
    }
}
