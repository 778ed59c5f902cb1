//! The recursive solution of a full tower, entered at any move in O(disks).

use hanoi_puzzle::{Move, solver::third_peg};
use serde::Serialize;

/// Which of its statements a call is at.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Statement {
    /// It has just begun.
    Enter,
    /// It has no disks to move.
    Return,
    Clear,
    Carry,
    Follow,
}

/// One call of "move `disks` disks from `from` to `to`".
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Call {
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
        let (spare, half) = (third_peg(from, to), (1_u64 << (disks - 1)) - 1);
        let at = match made.cmp(&half) {
            std::cmp::Ordering::Less => Statement::Clear,
            std::cmp::Ordering::Equal => Statement::Carry,
            std::cmp::Ordering::Greater => Statement::Follow,
        };
        stack.push(Call { disks, from, to, spare, at });
        match at {
            Statement::Clear => to = spare,
            Statement::Follow => (from, made) = (spare, made - half - 1),
            _ => break,
        }
    }
    stack
}

/// The stack at the start of each call that comes after `made` moves and before the next.
pub(crate) fn calls_begun(disks: u8, made: u64) -> Vec<Vec<Call>> {
    let mut callers = made.checked_sub(1).map_or_else(Vec::new, |before| call_stack(disks, before));
    let mut call = match callers.last_mut() {
        Some(carrier) => {
            carrier.at = Statement::Follow;
            Call { disks: carrier.disks - 1, from: carrier.spare, spare: carrier.from, ..*carrier }
        }
        None => Call { disks, from: 1, to: 3, spare: 2, at: Statement::Enter },
    };
    let mut stacks = Vec::new();
    loop {
        let at = if call.disks == 0 { Statement::Return } else { Statement::Enter };
        stacks.push([&callers[..], &[Call { at, ..call }]].concat());
        let Some(disks) = call.disks.checked_sub(1) else { return stacks };
        callers.push(Call { at: Statement::Clear, ..call });
        call = Call { disks, to: call.spare, spare: call.to, ..call };
    }
}

/// Moves count from 1, so there is none numbered 0.
pub(crate) fn move_numbered(disks: u8, number: u64) -> Option<Move> {
    let Call { disks, from, to, .. } = call_stack(disks, number.checked_sub(1)?).pop()?;
    Some(Move { disk: disks, from, to })
}

/// The position after `made` moves, in the usual notation, for up to 64 disks.
pub(crate) fn position_after(disks: u8, made: u64) -> String {
    let stack = call_stack(disks, made);
    let called = stack.iter().map(|call| if call.at == Statement::Follow { call.to } else { call.from });
    // Disks smaller than the one about to be carried all wait on its spare peg.
    let waiting = std::iter::repeat(stack.last().map_or(1, |call| call.spare));
    called.chain(waiting).take(disks.into()).map(|peg| char::from(b'0' + peg)).collect()
}
