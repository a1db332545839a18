//! The 32 pits that Bao, Omweso and Hus share, as the side to move sees them.

use super::grid::Parts;
use super::ring::{GRID, Ring};
use crate::hash::mix;
use crate::{Contents, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(super) mine: Ring,
    pub(super) theirs: Ring,
    pub(super) to_move: Side,
}

impl Board {
    /// Both players with the same pits, and South to move.
    pub(super) const fn starting(ring: Ring) -> Board {
        Board { mine: ring, theirs: ring, to_move: Side::South }
    }

    /// The total must have been checked, so that no count outgrows a ring.
    pub(super) fn of(parts: &Parts) -> Board {
        let [mine, theirs] = parts.pits.each_ref().map(|pits| Ring::of_pits(pits));
        Board { mine, theirs, to_move: parts.to_move }
    }

    /// The same pits with the other side to move.
    #[inline(always)]
    pub(super) fn turned(&self) -> Board {
        Board { mine: self.theirs, theirs: self.mine, to_move: self.to_move.opponent() }
    }

    /// A measure of the mover's pits, less the same of the opponent's.
    #[inline(always)]
    pub(super) fn lead(&self, measure: impl Fn(Ring) -> u8) -> i16 {
        i16::from(measure(self.mine)) - i16::from(measure(self.theirs))
    }

    /// Each side's seeds as `[south, north]`. `stock` has the mover's first.
    #[inline(always)]
    pub(super) fn score(&self, stock: [u8; 2]) -> [i32; 2] {
        self.to_move
            .orient([i32::from(self.mine.total() + stock[0]), i32::from(self.theirs.total() + stock[1])])
    }

    /// A hash of the board and of 63 more bits.
    #[inline(always)]
    pub(super) fn key(&self, state: u64) -> u64 {
        let state = state << 1 | self.to_move.index() as u64;
        mix(mix(self.mine.front, self.mine.back), mix(self.theirs.front, self.theirs.back) ^ state)
    }

    fn seeds(&self, side: Side, pit: usize) -> u8 {
        if side == self.to_move { self.mine.seeds(pit) } else { self.theirs.seeds(pit) }
    }

    /// `stock` has the mover's first.
    pub(super) fn contents(&self, stock: Option<[u8; 2]>) -> Vec<Contents> {
        GRID.contents(|side, pit| self.seeds(side, pit), stock.map(|stock| self.to_move.orient(stock)))
    }

    /// `stock` has the mover's first.
    pub(super) fn write(&self, stock: Option<[u8; 2]>) -> String {
        let stock = stock.map(|stock| self.to_move.orient(stock));
        GRID.write(|side, pit| self.seeds(side, pit), self.to_move, stock)
    }

    /// Reads a position that is only pits and the side to move.
    pub(super) fn read(text: &str, total: u8) -> Result<Board, String> {
        let parts = GRID.read(text, total, &[])?;
        parts.check_total([0, 0], total)?;
        Ok(Board::of(&parts))
    }
}
