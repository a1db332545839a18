//! The games on one or two rows, and the board and notation that they share.
//!
//! With `n` pits a side, cells `0..n` are South's pits and `n..2n` North's, both in sowing order.
//! South's store is cell `2n` and North's `2n + 1`.

pub mod oware;

use crate::notation::{read_count, read_side, side_letter};
use crate::{Cell, CellId, CellKind, Layout, Side};

/// The letter of a side's pit, counted from 0 in sowing order.
pub(crate) fn pit_letter(side: Side, pit: usize) -> char {
    char::from([b'A', b'a'][side.index()] + pit as u8)
}

/// The first character of `word`: a whole move, in games where moves are single letters.
pub(crate) fn first_letter(word: &str) -> &str {
    &word[..word.chars().next().map_or(0, char::len_utf8)]
}

/// The cell of a side's store.
pub(crate) const fn store_cell(pits: usize, side: Side) -> CellId {
    2 * pits + side.index()
}

/// Two rows of `pits`, with a store of the given kind at each player's right hand.
pub(crate) fn layout(pits: usize, store: CellKind) -> Layout {
    let mut cells = Vec::new();
    for side in Side::BOTH {
        cells.extend((0..pits).map(|pit| {
            let (row, column) = if side == Side::South { (1, pit) } else { (0, pits - 1 - pit) };
            let name = pit_letter(side, pit).to_string();
            Cell { name, kind: CellKind::Pit, side: Some(side), row: Some(row), column: column as i8 }
        }));
    }
    for (side, column) in [(Side::South, pits as i8), (Side::North, -1)] {
        cells.push(Cell { name: side.to_string(), kind: store, side: Some(side), row: None, column });
    }
    Layout { rows: 2, columns: pits as u8, cells }
}

/// Writes the counts in the order of the cells, then the side to move: `4-4-...-0-0-S`.
pub(crate) fn write_counts(counts: impl Iterator<Item = u16>, to_move: Side) -> String {
    counts.map(|count| format!("{count}-")).chain([side_letter(to_move).to_string()]).collect()
}

/// Reads what [`write_counts`] writes, for a game of `cells` cells and `total` seeds.
pub(crate) fn read_counts(text: &str, cells: usize, total: u16) -> Result<(Vec<u16>, Side), String> {
    let parts = text.split('-').count();
    if parts != cells + 1 {
        return Err(format!("it needs {cells} numbers and S or N, joined by \"-\", but has {parts} parts"));
    }
    let fields: Vec<&str> = text.split('-').collect();
    let counts =
        fields[..cells].iter().map(|field| read_count(field, total)).collect::<Result<Vec<_>, _>>()?;
    let sum: u16 = counts.iter().sum();
    if sum != total {
        return Err(format!("the numbers add up to {sum}, but the game has {total} seeds"));
    }
    Ok((counts, read_side(fields[cells])?))
}
