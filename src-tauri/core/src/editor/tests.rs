use hanoi_puzzle::{
    Movement, Puzzle,
    testing::{puzzle, seeded},
};
use proptest::prelude::*;

use super::Edit;
use crate::random::Random;

#[test]
fn the_editor_keeps_the_usual_goal_and_the_limits() {
    let edited = |code, edit: Edit| edit.applied_to(puzzle(code), &mut Random::default()).to_string();
    assert_eq!(edited("1111111111", Edit::Pegs { pegs: 5 }), "5pegs:11111111");
    assert_eq!(edited("5pegs:145-any", Edit::Pegs { pegs: 3 }), "133-any");
    assert_eq!(edited("213", Edit::Disks { by: 1 }), "2213");
    assert_eq!(edited("111", Edit::PlaceGoal { disk: 3, peg: 2 }), "111-233");
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        (0..7_u8).prop_map(|pegs| Edit::Pegs { pegs }),
        prop::sample::select(&[Movement::Classic, Movement::Cyclic, Movement::Adjacent])
            .prop_map(|movement| Edit::Movement { movement }),
        any::<i8>().prop_map(|by| Edit::Disks { by }),
        prop::sample::select(&[Edit::StartTower, Edit::Scatter, Edit::GoalLastPeg, Edit::GoalAnyPeg]),
        (0..12_u8, 0..7_u8).prop_map(|(disk, peg)| Edit::PlaceStart { disk, peg }),
        (0..12_u8, 0..7_u8).prop_map(|(disk, peg)| Edit::PlaceGoal { disk, peg }),
    ]
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_puzzle_survives_printing_and_parsing(edits in prop::collection::vec(edit(), 0..20)) {
        let mut random = Random::default();
        let puzzle = edits.into_iter().fold(Puzzle::tower(5), |puzzle, edit| edit.applied_to(puzzle, &mut random));
        prop_assert_eq!(Puzzle::parse_draft(&puzzle.to_string()), Ok(puzzle));
        prop_assert_eq!(Puzzle::parse_draft(&puzzle.lettered()), Ok(puzzle));
    }
}
