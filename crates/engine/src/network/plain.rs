//! The network in plain code, written in fixed-size loops that any compiler vectorises. `vector` is its twin.

use super::{
    ACTIVE_ONE, BLOCK, FIRST_ONE, FirstLayer, LANES, Lanes, Output, SECOND, SECOND_CEILING, Stage,
    WEIGHT_SHIFT,
};

#[inline(always)]
fn at<const N: usize>(lanes: &[Lanes; N], place: usize) -> i16 {
    lanes[place / LANES].0[place % LANES]
}

#[inline(never)]
pub(super) fn forward(first: &FirstLayer, stage: &Stage, output: &Output, inputs: &[u16]) -> i32 {
    let (mut sum, mut second) = (0_i32, stage.second_biases);
    for (block, weights) in output.from_products.iter().enumerate() {
        let mut units = [0_i16; BLOCK];
        for &input in inputs {
            let row = &first.rows[first.start(input) + block].0;
            for (place, unit) in units.iter_mut().enumerate() {
                *unit = unit.wrapping_add(at(row, place));
            }
        }
        let clipped = |place: usize| i32::from(units[place].clamp(0, FIRST_ONE));
        let products: [i16; BLOCK / 2] =
            std::array::from_fn(|place| ((clipped(place) * clipped(place + BLOCK / 2) + 1024) >> 11) as i16);
        for (place, &product) in products.iter().enumerate() {
            sum = sum.wrapping_add(i32::from(product) * i32::from(at(weights, place)));
        }
        for (pair, weights) in products.chunks_exact(2).zip(stage.second.get(block).into_iter().flatten()) {
            for (place, unit) in second.iter_mut().enumerate() {
                let term = |side: usize| i32::from(pair[side]) * i32::from(at(weights, 2 * place + side));
                *unit = unit.wrapping_add(term(0) + term(1));
            }
        }
    }
    let active = |unit: usize| (second[unit] >> WEIGHT_SHIFT).clamp(0, SECOND_CEILING * ACTIVE_ONE);
    (0..SECOND).fold(sum, |sum, unit| sum.wrapping_add(active(unit) * output.from_second[unit]))
}
