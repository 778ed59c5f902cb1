//! The campaign's stars and points.

use hanoi_puzzle::Puzzle;
use serde::{Deserialize, Serialize};

use crate::round::{LONGEST_MS, MOST_STEPS};

pub(crate) const LEVELS: u8 = 6;
pub(crate) const FULL_BONUS: u32 = 100;
pub(crate) const MOST_STARS: u8 = 3;
pub(crate) const MOST_STARS_WITH_HINT: u8 = 2;

/// The terms of one level.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Level {
    pub number: u8,
    pub disks: u8,
    pub minimum: u32,
    pub two_star_moves: u32,
    pub star_points: u32,
    pub bonus_gone_ms: u64,
}

/// How a level was played: all that its score depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LevelPlay {
    pub moves: u32,
    pub time_ms: u64,
    pub hinted: bool,
}

/// A level's play with what it was awarded, which a later change to the scoring leaves alone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Award {
    #[serde(flatten)]
    pub play: LevelPlay,
    pub stars: u8,
    pub star_score: u32,
    pub bonus: u32,
}

impl Award {
    fn points(self) -> u32 {
        self.star_score + self.bonus
    }
}

#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LevelScore {
    pub level: Level,
    pub play: LevelPlay,
    pub stars: u8,
    pub star_score: u32,
    pub bonus: u32,
    pub score: u32,
    /// The most moves that would have earned one star more.
    pub next_star_moves: Option<u32>,
}

/// The most stars that a level in play can still earn, and the moves that they allow.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StarLimit {
    stars: u8,
    moves: u32,
}

impl Level {
    pub fn new(number: u8) -> Self {
        let number = number.clamp(1, LEVELS);
        let disks = number + 2;
        let minimum = (1 << disks) - 1;
        Self {
            number,
            disks,
            minimum,
            two_star_moves: (3 * minimum).div_ceil(2),
            star_points: 100 * u32::from(number),
            bonus_gone_ms: 2_500 * u64::from(minimum),
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS).map(Self::new)
    }

    pub fn puzzle(self) -> Puzzle {
        Puzzle::tower(self.disks)
    }

    /// Whether any release could have made this award. The bounds are written out, so that a change to
    /// the scoring cannot narrow them and turn stored scores into damage.
    fn allows(self, Award { play, stars, star_score, bonus }: Award) -> bool {
        (self.minimum..=MOST_STEPS as u32).contains(&play.moves)
            && play.time_ms <= LONGEST_MS
            && (1..=3).contains(&stars)
            && star_score <= 300 * u32::from(self.number)
            && bonus <= 100
    }

    pub fn award(self, play: LevelPlay) -> Award {
        let by_moves = 1 + u8::from(play.moves <= self.two_star_moves) + u8::from(play.moves <= self.minimum);
        let stars = by_moves.min(if play.hinted { MOST_STARS_WITH_HINT } else { MOST_STARS });
        let left_ms = self.bonus_gone_ms.saturating_sub(play.time_ms);
        let bonus = (u64::from(FULL_BONUS) * left_ms).div_ceil(self.bonus_gone_ms) as u32;
        Award { play, stars, star_score: u32::from(stars) * self.star_points, bonus }
    }

    pub fn score(self, award: Award) -> LevelScore {
        let Award { play, stars, star_score, bonus } = award;
        let next_star_moves = match stars {
            1 => Some(self.two_star_moves),
            2 => Some(self.minimum),
            _ => None,
        };
        LevelScore { level: self, play, stars, star_score, bonus, score: award.points(), next_star_moves }
    }

    /// It knows nothing of the position, or it would be a hint. `None` once only the star for finishing is left.
    pub fn next_limit(self, play: LevelPlay) -> Option<StarLimit> {
        // The level is not won, so it takes one move more at least.
        match self.award(LevelPlay { moves: play.moves + 1, ..play }).stars {
            3 => Some(StarLimit { stars: 3, moves: self.minimum }),
            2 => Some(StarLimit { stars: 2, moves: self.two_star_moves }),
            _ => None,
        }
    }

    /// How long until the bonus loses its next point.
    pub fn next_drop_ms(self, time_ms: u64) -> Option<u64> {
        let point_ms = self.bonus_gone_ms / u64::from(FULL_BONUS);
        (time_ms < self.bonus_gone_ms).then(|| point_ms - time_ms % point_ms)
    }
}

pub(crate) fn scores(awards: &[Award]) -> impl Iterator<Item = LevelScore> {
    Level::all().zip(awards).map(|(level, &award)| level.score(award))
}

pub(crate) fn total(awards: &[Award]) -> u32 {
    awards.iter().copied().map(Award::points).sum()
}

pub(crate) fn most_points() -> u32 {
    Level::all().map(|level| u32::from(MOST_STARS) * level.star_points + FULL_BONUS).sum()
}

pub(crate) fn are_possible(awards: &[Award]) -> bool {
    awards.len() <= usize::from(LEVELS) && Level::all().zip(awards).all(|(level, &award)| level.allows(award))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(level: u8, moves: u32, hinted: bool, time_ms: u64) -> LevelScore {
        let level = Level::new(level);
        level.score(level.award(LevelPlay { moves, time_ms, hinted }))
    }

    #[test]
    fn levels_have_their_terms_and_star_boundaries() {
        let table = [
            (3, 7, 11, 100, 17_500),
            (4, 15, 23, 200, 37_500),
            (5, 31, 47, 300, 77_500),
            (6, 63, 95, 400, 157_500),
            (7, 127, 191, 500, 317_500),
            (8, 255, 383, 600, 637_500),
        ];
        assert_eq!(Level::all().count(), table.len());
        for (level, row) in Level::all().zip(table) {
            assert_eq!(
                (level.disks, level.minimum, level.two_star_moves, level.star_points, level.bonus_gone_ms),
                row
            );
            let (_, three, two, _, gone) = row;
            let boundaries = [three, three + 1, two, two + 1];
            assert_eq!(boundaries.map(|moves| score(level.number, moves, false, 0).stars), [3, 2, 2, 1]);
            assert_eq!(boundaries.map(|moves| score(level.number, moves, true, 0).stars), [2, 2, 2, 1]);
            assert_eq!(
                boundaries.map(|moves| score(level.number, moves, false, 0).next_star_moves),
                [None, Some(three), Some(three), Some(two)]
            );
            assert_eq!(
                [0, gone - 1, gone, u64::MAX].map(|ms| score(level.number, three, false, ms).bonus),
                [100, 1, 0, 0]
            );
        }
    }

    #[test]
    fn worked_examples() {
        assert_eq!(score(1, 7, false, 8_750).score, 350);
        assert_eq!(score(1, 7, true, 3_500).score, 280);
        assert_eq!(score(1, 11, false, 17_499).score, 201);
        assert_eq!(score(1, 12, true, 17_500).score, 100);
        assert_eq!(score(6, 255, false, 300_000).score, 1_853);
    }

    #[test]
    fn a_perfect_instant_game_is_worth_6900() {
        let awards: Vec<_> = Level::all()
            .map(|level| level.award(LevelPlay { moves: level.minimum, time_ms: 0, hinted: false }))
            .collect();
        assert_eq!((total(&awards), most_points()), (6_900, 6_900));
    }

    #[test]
    fn the_next_drop_is_when_the_bonus_changes() {
        for time_ms in [0, 1, 174, 175, 9_000, 17_499] {
            let wait = Level::new(1).next_drop_ms(time_ms).unwrap();
            let bonus = |ms| score(1, 7, false, ms).bonus;
            assert_eq!(
                (bonus(time_ms + wait - 1), bonus(time_ms + wait)),
                (bonus(time_ms), bonus(time_ms) - 1)
            );
        }
        assert_eq!(Level::new(1).next_drop_ms(17_500), None);
    }
}
