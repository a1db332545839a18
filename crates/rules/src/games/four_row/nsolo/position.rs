//! A Nsolo position, on a board of up to twenty columns.

use crate::Side;
use crate::games::four_row::ring::{at_least, row_set};
use crate::hash::mix;

pub(super) const MOST_COLUMNS: usize = 20;
const WORDS: usize = 2 * MOST_COLUMNS / 8;

/// For each pit, words with all bits set but those of that pit.
static ALL_BUT: [[u64; WORDS]; 2 * MOST_COLUMNS] = {
    let mut table = [[u64::MAX; WORDS]; 2 * MOST_COLUMNS];
    let mut pit = 0;
    while pit < table.len() {
        table[pit][pit / 8] ^= 0xff << (pit % 8 * 8);
        pit += 1;
    }
    table
};

/// One player's pits, one to a byte from the lowest of the first word. Those past the board stay empty.
///
/// Sets of pits are `u64`s with bit `n` for pit `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pits([u64; WORDS]);

impl Pits {
    pub fn of(counts: &[u8]) -> Pits {
        let mut all = [0; 2 * MOST_COLUMNS];
        all[..counts.len()].copy_from_slice(counts);
        Pits::of_counts(all)
    }

    #[inline(always)]
    pub fn of_counts(counts: [u8; 2 * MOST_COLUMNS]) -> Pits {
        let (words, _) = counts.as_chunks();
        Pits(std::array::from_fn(|word| u64::from_le_bytes(words[word])))
    }

    #[inline(always)]
    pub fn counts(&self) -> [u8; 2 * MOST_COLUMNS] {
        let mut counts = [0; _];
        counts.copy_from_slice(self.0.map(u64::to_le_bytes).as_flattened());
        counts
    }

    #[inline(always)]
    pub fn seeds(&self, pit: usize) -> u8 {
        (self.0[pit / 8] >> (pit % 8 * 8)) as u8
    }

    /// Masks every word, so that copying the result does not stall on one narrow store.
    #[inline(always)]
    pub fn emptied(&self, pit: usize) -> Pits {
        Pits(std::array::from_fn(|word| self.0[word] & ALL_BUT[pit][word]))
    }

    /// The pits that hold at least `least` seeds.
    #[inline(always)]
    pub fn holding(&self, least: u8) -> u64 {
        self.0.iter().rev().fold(0, |set, &word| set << 8 | u64::from(row_set(at_least(word, least))))
    }

    #[inline(always)]
    pub fn key(&self) -> u64 {
        let [first, second, third, fourth, fifth] = self.0;
        mix(mix(mix(first, second), fifth), mix(third, fourth))
    }
}

/// A position as the side to move sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(super) mine: Pits,
    pub(super) theirs: Pits,
    /// What the mover has captured, and what the opponent has.
    pub(super) captures: [u8; 2],
    pub(super) to_move: Side,
}

impl Position {
    pub(super) fn seeds(&self, side: Side, pit: usize) -> u8 {
        if side == self.to_move { self.mine.seeds(pit) } else { self.theirs.seeds(pit) }
    }
}
