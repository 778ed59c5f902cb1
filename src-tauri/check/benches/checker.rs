//! The checker on long lists, large classes and the largest files.

use divan::{AllocProfiler, Bencher, black_box};
use hanoi_check::{Answers, GradeGroup, Gradebook, ListFault, check, check_file};
use hanoi_puzzle::{Solver, testing::puzzle, text::Separator};
use serde_json::{Value, json};

#[global_allocator]
static ALLOCATOR: AllocProfiler = AllocProfiler::system();

const TEN_DISKS: &str = "1111111111";

fn main() {
    divan::main();
}

/// A solution for ten disks as a program prints it, after the smallest disk has gone to and fro so often.
fn printed_list(idle_moves: usize) -> String {
    let solver = Solver::new(puzzle(TEN_DISKS));
    let path = solver.path(puzzle(TEN_DISKS).start());
    let idle = [(1, 1, 2), (1, 2, 1)].map(|(disk, from, to)| json!({ "disk": disk, "from": from, "to": to }));
    let steps = idle.into_iter().cycle().take(idle_moves).chain(path.map(|(step, _)| json!(step)));
    let line = |(count, step): (usize, Value)| {
        format!("Step {count}: move disk {} from peg {} to peg {}\n", step["disk"], step["from"], step["to"])
    };
    (1..).zip(steps).map(line).collect()
}

/// With the review that the screen gets.
#[divan::bench(args = [9_999, 99_999], sample_count = 20)]
fn checking_a_list_of(bencher: Bencher, moves: usize) {
    let (list, answers) = (printed_list(moves - 1_023), Answers::default());
    assert_eq!(json!(check(TEN_DISKS, &answers, &list))["Ok"]["verdict"]["grade"], "solved");
    bencher.bench(|| check(TEN_DISKS, &answers, black_box(&list)));
}

#[divan::bench(args = [50, 500], sample_count = 10)]
fn checking_a_class_of(bencher: Bencher, files: usize) {
    let list = printed_list(0);
    let mark = || {
        let mut gradebook = Gradebook::for_class(TEN_DISKS, Answers::default(), files)?;
        (0..files).for_each(|_| gradebook.add("student.txt", Ok(black_box(list.as_bytes()))));
        assert_eq!(gradebook.worst(), GradeGroup::Solved);
        Ok::<_, ListFault>(gradebook.into_class(Separator::Comma))
    };
    assert!(mark().is_ok());
    bencher.bench(mark);
}

/// For its memory, of which the file itself is 16 MiB more.
#[divan::bench(args = ["1-2", "Move disk 1 from A to B", "a, b, c, d, e, f, g, h, i, j"], sample_count = 3)]
fn checking_16_mib_of(bencher: Bencher, piece: &str) {
    let file = format!("{piece}\n").repeat((16 << 20) / (piece.len() + 1));
    bencher.bench(|| check_file(TEN_DISKS, &Answers::default(), true, black_box(file.as_bytes())));
}
