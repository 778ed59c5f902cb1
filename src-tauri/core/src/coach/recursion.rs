//! The recursive solution of a full tower, entered at any move in O(disks).

use serde::Serialize;

/// Which of its three statements a call is at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Statement {
    Clear,
    Carry,
    Follow,
}

/// One call of "move `disks` disks from `from` to `to`".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Call {
    pub disks: u8,
    pub from: u8,
    pub to: u8,
    pub spare: u8,
    pub at: Statement,
}

/// The call stack after `made` moves, outermost first. The last call carries the next disk.
pub(crate) fn call_stack(disks: u8, mut made: u64) -> Vec<Call> {
    let (mut from, mut to) = (1, 3);
    let mut stack = Vec::new();
    for disks in (1..=disks).rev() {
        let (spare, half) = (crate::solver::third_peg(from, to), (1_u64 << (disks - 1)) - 1);
        let at = match made.cmp(&half) {
            std::cmp::Ordering::Less => Statement::Clear,
            std::cmp::Ordering::Equal => Statement::Carry,
            std::cmp::Ordering::Greater => Statement::Follow,
        };
        stack.push(Call { disks, from, to, spare, at });
        match at {
            Statement::Clear => to = spare,
            Statement::Carry => break,
            Statement::Follow => (from, made) = (spare, made - half - 1),
        }
    }
    stack
}

/// The position after `made` moves, in the usual notation, for up to 64 disks.
pub(crate) fn position_after(disks: u8, made: u64) -> String {
    let stack = call_stack(disks, made);
    let called = stack.iter().map(|call| if call.at == Statement::Follow { call.to } else { call.from });
    // Disks smaller than the one about to be carried all wait on its spare peg.
    let waiting = std::iter::repeat(stack.last().map_or(1, |call| call.spare));
    called.chain(waiting).take(disks.into()).map(|peg| char::from(b'0' + peg)).collect()
}
