use hanoi_puzzle::{
    Disk, DiskKind, Puzzle, Rules,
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
    assert_eq!(edited("111", Edit::PlaceGoal { disk: Disk::plain(3), peg: 2 }), "111-233");
}

#[test]
fn the_editor_carries_a_puzzle_from_toy_to_toy() {
    let edited = |code, edit: Edit| edit.applied_to(puzzle(code), &mut Random::default()).to_string();
    let with = |rules| Edit::Rules { rules };
    assert_eq!(edited("4pegs:11142-any", with(Rules::Twins)), "twins:11113322");
    assert_eq!(edited("123", with(Rules::Magnets)), "magnets:123f1");
    assert_eq!(edited("twins:1211x-3133", with(Rules::Classic)), "11-13");
    assert_eq!(edited("twins:11x12-3333", Edit::Disks { by: 1 }), "twins:11x11x12-333333");
    assert_eq!(edited("twins:1111-3333", Edit::GoalLastPeg), "twins:1111");
    assert_eq!(edited("magnets:111", Edit::GoalAnyPeg), "magnets:111");
}

#[test]
fn a_disk_that_is_put_back_on_its_own_peg_is_turned() {
    let placed = |code, kind, size, peg| {
        Edit::PlaceStart { disk: Disk::new(size, kind), peg }
            .applied_to(puzzle(code), &mut Random::default())
            .to_string()
    };
    assert_eq!(placed("twins:1111", DiskKind::Dark, 2, 1), "twins:11x11");
    assert_eq!(placed("twins:1112", DiskKind::Light, 1, 2), "twins:1122x");
    assert_eq!(placed("magnets:112", DiskKind::PlusUp, 2, 1), "magnets:112f1");
    assert_eq!(placed("magnets:112f1", DiskKind::PlusUp, 1, 1), "magnets:111f1");
}

fn disk() -> impl Strategy<Value = Disk> {
    let kinds = [DiskKind::Plain, DiskKind::Light, DiskKind::Dark, DiskKind::MinusUp, DiskKind::EitherUp];
    (0..12_u8, prop::sample::select(kinds.to_vec())).prop_map(|(size, kind)| Disk::new(size, kind))
}

fn edit() -> impl Strategy<Value = Edit> {
    prop_oneof![
        (0..7_u8).prop_map(|pegs| Edit::Pegs { pegs }),
        prop::sample::select(&Rules::ALL).prop_map(|rules| Edit::Rules { rules }),
        any::<i8>().prop_map(|by| Edit::Disks { by }),
        prop::sample::select(&[Edit::StartTower, Edit::Scatter, Edit::GoalLastPeg, Edit::GoalAnyPeg]),
        (disk(), 0..7_u8).prop_map(|(disk, peg)| Edit::PlaceStart { disk, peg }),
        (disk(), 0..7_u8).prop_map(|(disk, peg)| Edit::PlaceGoal { disk, peg }),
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

    #[test]
    fn only_a_placed_disk_can_leave_magnets_with_no_solution(edits in prop::collection::vec(edit(), 0..12)) {
        let (mut random, mut current, mut basis) = (Random::default(), puzzle("magnets:1123f2"), None);
        for edit in edits {
            let is_placing = matches!(edit, Edit::PlaceStart { .. } | Edit::PlaceGoal { .. });
            let before = current;
            (current, basis) = edit.applied_from(basis, current, &mut random);
            prop_assert!(is_placing || current == before || current.has_solution(), "{}", current);
        }
    }
}
