//! The network in AVX2. `plain` is its twin, and gives the same to the last bit.

use std::arch::x86_64::*;
use std::mem::transmute;

use siembra_rules::internal::Avx2;

use super::{
    ACTIVE_ONE, FIRST_ONE, FirstLayer, LANES, Lanes, Output, SECOND, SECOND_CEILING, Stage, WEIGHT_SHIFT,
};

#[inline(always)]
fn load(lanes: &Lanes) -> __m256i {
    // SAFETY: both types are 32 plain bytes.
    unsafe { transmute(*lanes) }
}

#[inline(always)]
fn load_wide(values: &[i32; SECOND]) -> [__m256i; 2] {
    // SAFETY: both types are 64 plain bytes.
    unsafe { transmute(*values) }
}

#[inline(always)]
pub(super) fn forward(_: Avx2, first: &FirstLayer, stage: &Stage, output: &Output, inputs: &[u16]) -> i32 {
    // SAFETY: the `Avx2` shows that the CPU has these instructions.
    unsafe {
        match first.blocks {
            1 => forward_with::<1, 1>(first, stage, output, inputs),
            2 => forward_with::<2, 2>(first, stage, output, inputs),
            _ => forward_with::<1, 0>(first, stage, output, inputs),
        }
    }
}

/// Works `AT_ONCE` blocks at a time, of a first layer that has `BLOCKS`, or any number if that is 0.
/// These copies serve every game: inlining them gains no speed, and costs minutes of compiling.
#[target_feature(enable = "avx2")]
#[inline(never)]
fn forward_with<const AT_ONCE: usize, const BLOCKS: usize>(
    first: &FirstLayer,
    stage: &Stage,
    output: &Output,
    inputs: &[u16],
) -> i32 {
    assert!(BLOCKS == 0 || BLOCKS == first.blocks);
    let zero = _mm256_setzero_si256();
    let (mut sum, mut second) = (zero, load_wide(&stage.second_biases));
    for pass in 0..first.blocks / AT_ONCE {
        let mut units = [[zero; 4]; AT_ONCE];
        for &input in inputs {
            for (block, units) in (pass * AT_ONCE..).zip(&mut units) {
                // SAFETY: `block` is below `first.blocks`, and a whole row lies after every start.
                let row = unsafe { &first.rows.get_unchecked(first.start(input) + block).0 };
                for (unit, lanes) in units.iter_mut().zip(row) {
                    *unit = _mm256_add_epi16(*unit, load(lanes));
                }
            }
        }
        let mut products = [[zero; 2]; AT_ONCE];
        for (place, units) in units.iter().enumerate() {
            let weights = &output.from_products[pass * AT_ONCE + place];
            for half in 0..2 {
                let ceiling = _mm256_set1_epi16(FIRST_ONE);
                let left = _mm256_min_epi16(_mm256_max_epi16(units[half], zero), ceiling);
                let right = _mm256_min_epi16(_mm256_max_epi16(units[half + 2], zero), ceiling);
                products[place][half] = _mm256_mulhrs_epi16(_mm256_slli_epi16::<4>(left), right);
                sum = _mm256_add_epi32(sum, _mm256_madd_epi16(products[place][half], load(&weights[half])));
            }
        }
        if let Some(weights) = stage.second.get(pass * AT_ONCE..(pass + 1) * AT_ONCE) {
            // Through memory, since a broadcast from there needs no shuffle port.
            for (products, weights) in std::hint::black_box(&products).iter().zip(weights) {
                // SAFETY: both types are 64 plain bytes.
                let pairs = unsafe { &*std::ptr::from_ref(products).cast::<[i32; LANES]>() };
                for (&pair, weights) in pairs.iter().zip(weights) {
                    for (unit, lanes) in second.iter_mut().zip(weights) {
                        *unit =
                            _mm256_add_epi32(*unit, _mm256_madd_epi16(_mm256_set1_epi32(pair), load(lanes)));
                    }
                }
            }
        }
    }
    if !stage.second.is_empty() {
        let ceiling = _mm256_set1_epi32(SECOND_CEILING * ACTIVE_ONE);
        for (unit, weights) in second.into_iter().zip(load_wide(&output.from_second)) {
            let active =
                _mm256_min_epi32(_mm256_max_epi32(_mm256_srai_epi32::<WEIGHT_SHIFT>(unit), zero), ceiling);
            // Each active value fits the low half of its lane, so the high halves add nothing.
            sum = _mm256_add_epi32(sum, _mm256_madd_epi16(active, weights));
        }
    }
    let sum = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
    let sum = _mm_add_epi32(sum, _mm_shuffle_epi32::<0b01_00_11_10>(sum));
    _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32::<0b10_11_00_01>(sum)))
}
