//! Sowing and capture, seed by seed: the plain twin of `vector`, and the one that tells the steps.

use super::{GrandSlam, Sown};
use crate::games::two_row::packed::{MY_CAPTURES, PITS, Position, ROW};
use crate::games::two_row::store_cell;
use crate::step::Observer;
use crate::{Choice, Step};

/// What a sowing of a lap or more does at the pit that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Skipped,
    Sown,
}

/// The mover's pits that hold seeds, and those whose sowing reaches the other row, one bit each.
#[inline(always)]
pub(super) fn filled_and_reaching(position: &Position) -> (u32, u32) {
    let pits_with = |least: fn(usize) -> usize| {
        (0..ROW).map(|pit| u32::from(usize::from(position.0[pit]) >= least(pit)) << pit).sum()
    };
    (pits_with(|_| 1), pits_with(|pit| ROW - pit))
}

#[inline(always)]
pub(super) fn sow(
    position: &Position,
    origin: usize,
    rule: GrandSlam,
    lap: Origin,
    observer: &mut impl Observer,
) -> Sown {
    let mut board = *position;
    let seeds = std::mem::take(&mut board.0[origin]);
    observer.see(Step::Choose { choice: Choice::pit(position.cell(origin)) });
    observer.see(Step::Lift { cell: position.cell(origin), seeds: seeds.into() });

    let following = |pit: usize| if pit + 1 == PITS { 0 } else { pit + 1 };
    let mut last = origin;
    for _ in 0..seeds {
        last = following(last);
        if last == origin && lap == Origin::Skipped {
            observer.see(Step::Skip { cell: position.cell(origin) });
            last = following(last);
        }
        board.0[last] += 1;
        observer.see(Step::Drop { cell: position.cell(last) });
    }

    let chain = (ROW..last + 1).rev().take_while(|&pit| matches!(board.0[pit], 2 | 3)).count();
    let captured = last + 1 - chain..last + 1;
    let grand_slam = chain > 0 && board.0[captured.clone()].iter().sum::<u8>() == board.rows()[1];
    if grand_slam && rule == GrandSlam::CapturesNothing {
        observer.see(Step::Note { code: "grand-slam" });
    } else {
        let to = Some(store_cell(ROW, position.to_move()));
        for pit in captured.rev() {
            let seeds = std::mem::take(&mut board.0[pit]);
            board.0[MY_CAPTURES] += seeds;
            observer.see(Step::Capture { from: position.cell(pit), to, seeds: seeds.into(), stones: 0 });
        }
    }
    Sown { next: board.turned(), grand_slam }
}
