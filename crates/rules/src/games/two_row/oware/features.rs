//! What the engine sees in an Oware position.

use crate::games::two_row::packed::{Position, ROW, byte_sum};
use crate::rules::{Feature, Features};

/// Each is the mover's count less the opponent's, except `best-capture`, which only the mover has.
pub(super) const FEATURES: &[Feature] = &[
    Feature { name: "captures", weight: 100 },
    Feature { name: "seeds-at-home", weight: 12 },
    Feature { name: "mobility", weight: 40 },
    Feature { name: "open-pits", weight: -35 },
    Feature { name: "big-pits", weight: 90 },
    Feature { name: "quiet-moves", weight: 10 },
    Feature { name: "best-capture", weight: 40 },
];

/// How many pits of a packed row hold at least the matching byte of `least`.
#[inline(always)]
fn pits_with(row: u64, least: u64) -> i16 {
    const TOP_BITS: u64 = 0x8080_8080_8080;
    byte_sum((((row | TOP_BITS) - least) & TOP_BITS) >> 7).into()
}

/// The most seeds that one sowing of less than a lap would capture.
#[inline(always)]
fn best_capture(position: &Position) -> i16 {
    let mut chain = [0; 2 * ROW + 1];
    for pit in ROW..2 * ROW {
        let seeds = position.0[pit];
        chain[pit] = if matches!(seeds, 1 | 2) { chain[pit - 1] + seeds + 1 } else { 0 };
    }
    (0..ROW).map(|pit| chain[(pit + usize::from(position.0[pit])).min(2 * ROW)]).fold(0, u8::max).into()
}

#[inline(always)]
pub(super) fn features(position: &Position) -> Features {
    const EACH: u64 = 0x0101_0101_0101;
    const REACHES: u64 = 0x0102_0304_0506;
    let [mine, theirs] = position.packed_rows();
    let lead = |least: u64| pits_with(mine, least) - pits_with(theirs, least);
    let difference = |[mine, theirs]: [u8; 2]| i16::from(mine) - i16::from(theirs);
    let mut values = Features::default();
    values[..FEATURES.len()].copy_from_slice(&[
        difference(position.captures()),
        difference(position.rows()),
        lead(EACH),
        lead(EACH) - lead(3 * EACH),
        lead(12 * EACH),
        lead(EACH) - lead(REACHES),
        best_capture(position),
    ]);
    values
}

/// Counts from 0 to this less one each have an input; larger ones share the last.
const COUNTS: u16 = 32;
pub(super) const INPUT_COUNT: usize = 14 * COUNTS as usize;

/// One input for each pit and for each side's captures.
#[inline(always)]
pub(super) fn inputs(position: &Position) -> [u16; 14] {
    std::array::from_fn(|cell| cell as u16 * COUNTS + u16::from(position.0[cell]).min(COUNTS - 1))
}
