//! Which daily puzzle belongs to which day.

use hanoi_puzzle::{Position, Puzzle};

/// 2026-01-01T15:00Z.
const FIRST_OPENS_MS: i64 = 1_767_279_600_000;
const DAY_MS: i64 = 86_400_000;
pub(crate) const DAILY_DISKS: u8 = 5;
/// Some 270 years: a clock or a file cannot ask for an archive without end.
pub(crate) const LAST_DAILY: u32 = 100_000;

/// Every five-disk position that uses all three pegs and needs ten moves or more, shuffled so that
/// neighbours never share a minimum. Players compare results by number: never change this.
#[rustfmt::skip]
const ORDER: [u16; 132] = [
    32131, 22131, 23123, 22313, 12322, 13323, 13121, 13332, 12333, 12332, 21113, 31231,
    11232, 13122, 31121, 12313, 23111, 32123, 31322, 22231, 32121, 11323, 22123, 31312,
    13322, 23312, 21123, 11123, 32213, 21332, 23321, 32311, 22312, 23313, 12132, 13213,
    31212, 22213, 12123, 23132, 22113, 32231, 22132, 32212, 13211, 23311, 23211, 32321,
    21323, 21132, 13222, 31321, 32221, 23121, 31123, 23131, 23331, 21333, 23213, 11213,
    31332, 13321, 31122, 12321, 21231, 11231, 11322, 21213, 23112, 13123, 12331, 31323,
    13312, 21322, 32122, 21331, 12113, 11321, 31112, 13231, 21313, 32133, 21223, 23133,
    23231, 31232, 12131, 22321, 23113, 31132, 13221, 12232, 11332, 32312, 11132, 32331,
    12233, 11312, 21232, 21311, 12311, 13233, 22331, 12213, 22311, 21321, 31211, 13112,
    21233, 23212, 21133, 32313, 23122, 12231, 11233, 23221, 32132, 31233, 21312, 31213,
    12323, 12223, 22133, 32211, 13223, 11223, 13132, 12312, 21131, 12133, 13212, 13232,
];

pub(crate) fn current(utc_ms: i64) -> u32 {
    let days = utc_ms.saturating_sub(FIRST_OPENS_MS) / DAY_MS;
    (days + 1).clamp(1, LAST_DAILY.into()) as u32
}

pub(crate) fn opens_at(number: u32) -> i64 {
    FIRST_OPENS_MS + (i64::from(number) - 1) * DAY_MS
}

pub(crate) fn exists(number: u32) -> bool {
    (1..=LAST_DAILY).contains(&number)
}

pub(crate) fn puzzle(number: u32) -> Puzzle {
    let digits = ORDER[number.saturating_sub(1) as usize % ORDER.len()];
    Puzzle::gathering(Position::from_fn(3, DAILY_DISKS, |disk| {
        (digits / 10_u16.pow((disk - 1).into()) % 10) as u8
    }))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use hanoi_puzzle::Solver;

    fn minimum(number: u32) -> u32 {
        Solver::new(puzzle(number)).minimum()
    }

    #[test]
    fn the_order_holds_exactly_the_pool() {
        let pool: BTreeSet<String> = Position::all(3, 5)
            .filter(|start| (1..=3).all(|peg| start.top(peg).is_some()))
            .filter(|&start| Solver::new(Puzzle::gathering(start)).minimum() >= 10)
            .map(|start| start.to_string())
            .collect();
        assert_eq!(pool.len(), 132);
        assert_eq!((1..=132).map(|number| puzzle(number).to_string()).collect::<BTreeSet<_>>(), pool);
    }

    #[test]
    fn the_order_is_pinned_and_repeats() {
        assert_eq!(
            [1, 2, 132, 133].map(|number| puzzle(number).to_string()),
            ["32131", "22131", "13232", "32131"]
        );
        let fingerprint =
            ORDER.iter().fold(0_u64, |sum, &digits| sum.wrapping_mul(1_000_003).wrapping_add(digits.into()));
        assert_eq!(fingerprint, 5027705113100197687);
    }

    #[test]
    fn two_days_running_never_share_a_minimum() {
        for number in 1..=133 {
            assert_ne!(minimum(number), minimum(number + 1), "daily {number}");
        }
    }

    #[test]
    fn the_day_turns_at_1500_utc() {
        let christmas_1500 = 1_798_210_800_000;
        assert_eq!([-1_000, -1, 0, 999].map(|ms| current(christmas_1500 + ms)), [358, 358, 359, 359]);
        assert_eq!(opens_at(359), christmas_1500);
    }

    #[test]
    fn any_clock_has_a_puzzle() {
        assert_eq!([i64::MIN, 0, FIRST_OPENS_MS - 1, FIRST_OPENS_MS].map(current), [1; 4]);
        assert_eq!(current(i64::MAX), LAST_DAILY);
    }
}
