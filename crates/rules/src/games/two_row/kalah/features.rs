//! What the engine sees in a Kalah position.

use super::Board;
use crate::games::two_row::inputs::padded;
use crate::rules::{Feature, Features};

/// The first three are the mover's count less the opponent's. `extra-moves` and `best-capture` are the
/// mover's alone, and `their-extra-moves` the opponent's.
pub(super) const FEATURES: &[Feature] = &[
    Feature { name: "captures", weight: 100 },
    Feature { name: "seeds-at-home", weight: 20 },
    Feature { name: "mobility", weight: 10 },
    Feature { name: "extra-moves", weight: 90 },
    Feature { name: "their-extra-moves", weight: -35 },
    Feature { name: "best-capture", weight: 55 },
];

/// How many pits of the row that starts at slot `row` pass `test`, given their distance to the store.
#[inline(always)]
fn pits_where(board: &impl Board, pits: usize, row: usize, test: impl Fn(u16, u16) -> bool) -> i16 {
    (0..pits).map(|pit| i16::from(test(board.get(row + pit), (pits - pit) as u16))).sum()
}

/// The most seeds that one sowing would take from the other row.
#[inline(always)]
fn best_capture<B: Board>(board: &B, pits: usize) -> i16 {
    let lap = 2 * pits + 1;
    let mut best = 0;
    for pit in 0..pits {
        let seeds = usize::from(board.get(pit));
        let comes_round = pit + seeds >= lap;
        let reach = if comes_round { pit + seeds - lap } else { pit + seeds };
        let last = reach.min(pits - 1);
        // Plain `&` and `|` keep this free of branches, which no CPU could predict.
        let lands_alone =
            (seeds > 0) & (seeds <= lap) & (reach < pits) & ((seeds == lap) | (board.get(last) == 0));
        let facing = board.get(B::ROOM + pits - 1 - last) + u16::from(comes_round);
        best = best.max(facing * u16::from(lands_alone));
    }
    best as i16
}

#[inline(always)]
pub(super) fn features<B: Board>(board: &B, pits: usize) -> Features {
    let [mine, theirs] = board.row_sums();
    let filled = |row| pits_where(board, pits, row, |seeds, _| seeds > 0);
    let ending_in_store = |row| pits_where(board, pits, row, |seeds, distance| seeds == distance);
    padded([
        board.lead() as i16,
        mine as i16 - theirs as i16,
        filled(0) - filled(B::ROOM),
        ending_in_store(0),
        ending_in_store(B::ROOM),
        best_capture(board, pits),
    ])
}
