//! One turn: sowings in either direction, and the chain of captures.

use super::position::{Position, RING, ROW, cell, first_field, is_end};
use crate::games::two_row::store_cell;
use crate::step::Observer;
use crate::{Choice, Step};

/// A way round the ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Anticlockwise, written `+`.
    Forward,
    /// Clockwise, written `-`.
    Backward,
}

impl Direction {
    #[inline(always)]
    pub(super) const fn after(self, place: usize) -> usize {
        let ahead = place + if matches!(self, Direction::Forward) { 1 } else { RING - 1 };
        if ahead >= RING { ahead - RING } else { ahead }
    }
}

/// A turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The mover's field, from 0.
    pub(super) field: u8,
    pub(super) direction: Direction,
}

/// Plays a turn, and refills the opponent's fields if they need it.
/// End cells are never taken up, so each trip round the ring uses up pebbles and the relay ends.
#[inline]
pub(super) fn play(position: &Position, mv: Move, observer: &mut impl Observer) -> Position {
    let Move { field, direction } = mv;
    let mut board = *position;
    let mut place = first_field(board.to_move) + usize::from(field);
    let toward = Some(cell(direction.after(place)));
    observer.see(Step::Choose { choice: Choice::pit(cell(place)) });
    observer.see(Step::Choose { choice: Choice { toward, ..Choice::at("direction", cell(place)) } });
    while !is_end(place) && board.ring[place] > 0 {
        let seeds = std::mem::take(&mut board.ring[place]);
        observer.see(Step::Lift { cell: cell(place), seeds: seeds.into() });
        for _ in 0..seeds {
            place = direction.after(place);
            board.ring[place] += 1;
            observer.see(Step::Drop { cell: cell(place) });
        }
        place = direction.after(place);
    }
    while !is_end(place) && board.ring[place] == 0 && board.worth(direction.after(place)) > 0 {
        place = direction.after(place);
        capture(&mut board, place, observer);
        place = direction.after(place);
    }
    board.to_move = board.to_move.opponent();
    board.refill(observer);
    board
}

#[inline(always)]
fn capture(board: &mut Position, place: usize, observer: &mut impl Observer) {
    let seeds = std::mem::take(&mut board.ring[place]);
    let stones = u8::from(is_end(place) && std::mem::take(&mut board.mandarins[place / (ROW + 1)]));
    board.pebbles_won[board.to_move.index()] += i16::from(seeds);
    board.mandarins_won[board.to_move.index()] += stones;
    let to = Some(store_cell(ROW, board.to_move));
    observer.see(Step::Capture { from: cell(place), to, seeds: seeds.into(), stones });
}
