use crate::coach::recursion::{Call, Statement, call_stack, calls_begun, move_numbered};

/// The program itself. It notes the stack at each call's start and at each move.
fn run(call: Call, stack: &mut Vec<Call>, trace: &mut Vec<Vec<Call>>) {
    let Call { disks, from, to, spare, .. } = call;
    let mut note = |at, stack: &[Call]| trace.push([stack, &[Call { at, ..call }]].concat());
    if disks == 0 {
        return note(Statement::Return, stack);
    }
    note(Statement::Enter, stack);
    stack.push(Call { at: Statement::Clear, ..call });
    run(Call { disks: disks - 1, from, to: spare, spare: to, ..call }, stack, trace);
    stack.pop();
    trace.push([&stack[..], &[Call { at: Statement::Carry, ..call }]].concat());
    stack.push(Call { at: Statement::Follow, ..call });
    run(Call { disks: disks - 1, from: spare, to, spare: from, ..call }, stack, trace);
    stack.pop();
}

#[test]
fn stepping_by_call_follows_the_program() {
    for disks in 2..=6 {
        let mut trace = Vec::new();
        run(Call { disks, from: 1, to: 3, spare: 2, at: Statement::Enter }, &mut Vec::new(), &mut trace);
        let until_move = |made| [calls_begun(disks, made), vec![call_stack(disks, made)]].concat();
        // The last move wins, so the empty call after it is never shown.
        trace.pop();
        assert_eq!((0..(1 << disks) - 1).flat_map(until_move).collect::<Vec<_>>(), trace);
    }
}

#[test]
fn the_legend_s_moves_have_their_numbers() {
    let named = |number| move_numbered(64, number).map(|step| (step.disk, step.from, step.to));
    assert_eq!(
        [0, 1, 2, 1 << 63, u64::MAX].map(named),
        [None, Some((1, 1, 2)), Some((2, 1, 3)), Some((64, 1, 3)), Some((1, 2, 3))]
    );
}
