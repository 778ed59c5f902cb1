mod calls;
mod naming;

use hanoi_puzzle::{Position, Puzzle, Solver, testing::seeded};
use proptest::prelude::*;

use super::{
    legend::{NumberFault, legend},
    recursion::{call_stack, position_after},
};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_move_of_the_legend_is_legal(made in 0..u64::MAX) {
        let (before, after) = (position_after(64, made), position_after(64, made + 1));
        let changed: Vec<usize> = (0..64).filter(|&place| before.as_bytes()[place] != after.as_bytes()[place]).collect();
        prop_assert_eq!(&changed, &[63 - (made + 1).trailing_zeros() as usize]);
        let (from, to) = (before.as_bytes()[changed[0]], after.as_bytes()[changed[0]]);
        prop_assert!(before.bytes().skip(changed[0] + 1).all(|peg| peg != from && peg != to));
    }
}

#[test]
fn the_position_at_move_k_is_k_played_moves() {
    for disks in 1..=10 {
        let solver = Solver::new(Puzzle::tower(disks));
        let mut position = Position::tower(3, disks, 1);
        for made in 0..1 << disks {
            assert_eq!(position_after(disks, made), position.to_string());
            if let Some((best, next)) = solver.best_move(position) {
                let call = *call_stack(disks, made).last().unwrap();
                assert_eq!((call.disks, call.from, call.to), (best.disk, best.from, best.to));
                position = next;
            }
        }
    }
}

#[test]
fn the_legend_reads_numbers_and_tells_the_time() {
    let at = |text| legend(Some(text), 0);
    let end = at("18,446,744,073,709,551,615").unwrap();
    assert_eq!((end.position, end.takes.years), ("3".repeat(64), 584_554_049_253));
    assert_eq!([" 1 000 ", "1.000", "１０００"].map(|text| at(text).unwrap().number), ["1000"; 3]);
    assert_eq!(at("18446744073709551616").unwrap_err(), NumberFault::TooLarge { most: u64::MAX.to_string() });
    for (text, character) in
        [("-1", '-'), ("1.5", '.'), ("1,5", ','), ("1,000.500", '.'), ("1e9", 'e'), ("10⁶", '⁶')]
    {
        assert_eq!(at(text).unwrap_err(), NumberFault::NotADigit { character });
    }
    let in_1970 = legend(None, 0).unwrap();
    assert_eq!((in_1970.number.as_str(), in_1970.disks_moved), ("2745446400", 32));
}
