//! One turn: relays, fours, and the last four of a round.

use super::{FOUR, PITS, Position, ROW, SEEDS, owner};
use crate::games::two_row::relay::Circle;
use crate::games::two_row::store_cell;
use crate::step::Observer;
use crate::{CellId, Choice, Side, Step};

/// Plays a whole turn from `origin`. The board is left bare if the round is over.
#[inline]
pub(super) fn play(board: &mut Position, origin: CellId, observer: &mut impl Observer) {
    let mut circle = Circle::default();
    let mut cell = origin;
    observer.see(Step::Choose { choice: Choice::pit(origin) });
    while !circle.closes(board, cell, observer) {
        for in_hand in (0..board.lift(cell, observer)).rev() {
            cell = if cell + 1 == PITS { 0 } else { cell + 1 };
            board.pits[cell] += 1;
            observer.see(Step::Drop { cell });
            if board.pits[cell] == FOUR {
                let taker = if in_hand == 0 { board.to_move } else { owner(board, cell) };
                board.capture(cell, taker, observer);
                if board.stores[0] + board.stores[1] == SEEDS - FOUR {
                    return take_last_four(board, taker, in_hand, observer);
                }
            }
        }
        if board.pits[cell] <= 1 {
            return;
        }
    }
}

fn take_last_four(board: &mut Position, taker: Side, in_hand: u8, observer: &mut impl Observer) {
    observer.see(Step::Note { code: "last-four" });
    for _ in 0..in_hand {
        observer.see(Step::Drop { cell: store_cell(ROW, taker) });
    }
    board.stores[taker.index()] += in_hand;
    board.share_out(taker.orient([FOUR - in_hand, 0]), observer);
}
