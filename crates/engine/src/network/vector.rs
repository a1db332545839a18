//! The network in AVX2. `plain` is its twin, and gives the same to the last bit.

use std::arch::x86_64::*;
use std::mem::transmute;

use siembra_rules::internal::Avx2;

use super::{
    ACTIVE_ONE, Block, FIRST_ONE, LANES, Lanes, Output, SECOND, SECOND_CEILING, Stage, WEIGHT_SHIFT,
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
pub(super) fn forward(_: Avx2, first: &[Vec<Block>], stage: &Stage, output: &Output, inputs: &[u16]) -> i32 {
    // SAFETY: the `Avx2` shows that the CPU has these instructions.
    unsafe { forward_with_avx2(first, stage, output, inputs) }
}

/// One copy serves every game: inlining it gains no speed, and costs minutes of compiling.
#[target_feature(enable = "avx2")]
#[inline(never)]
fn forward_with_avx2(first: &[Vec<Block>], stage: &Stage, output: &Output, inputs: &[u16]) -> i32 {
    // SAFETY: `Network::arrange` gives each block a number of rows that is a power of two, so a masked input
    // is one of them. Any 64 bytes are valid integers.
    unsafe {
        let zero = _mm256_setzero_si256();
        let (mut sum, mut second) = (zero, load_wide(&stage.second_biases));
        for (block, (rows, weights)) in first.iter().zip(&output.from_products).enumerate() {
            let mut units = [zero; 4];
            for &input in inputs {
                let row = &rows.get_unchecked(usize::from(input) & (rows.len() - 1)).0;
                for (unit, lanes) in units.iter_mut().zip(row) {
                    *unit = _mm256_add_epi16(*unit, load(lanes));
                }
            }
            for unit in &mut units {
                *unit = _mm256_min_epi16(_mm256_max_epi16(*unit, zero), _mm256_set1_epi16(FIRST_ONE));
            }
            let mut products = [zero; 2];
            for half in 0..2 {
                products[half] = _mm256_mulhrs_epi16(_mm256_slli_epi16::<4>(units[half]), units[half + 2]);
                sum = _mm256_add_epi32(sum, _mm256_madd_epi16(products[half], load(&weights[half])));
            }
            if let Some(weights) = stage.second.get(block) {
                // Through memory, since a broadcast from there needs no shuffle port.
                let pairs = transmute::<[__m256i; 2], [i32; LANES]>(products);
                for (&pair, weights) in std::hint::black_box(&pairs).iter().zip(weights) {
                    for (unit, lanes) in second.iter_mut().zip(weights) {
                        *unit =
                            _mm256_add_epi32(*unit, _mm256_madd_epi16(_mm256_set1_epi32(pair), load(lanes)));
                    }
                }
            }
        }
        if !stage.second.is_empty() {
            let ceiling = _mm256_set1_epi32(SECOND_CEILING * ACTIVE_ONE);
            for (unit, weights) in second.into_iter().zip(load_wide(&output.from_second)) {
                let active = _mm256_min_epi32(
                    _mm256_max_epi32(_mm256_srai_epi32::<WEIGHT_SHIFT>(unit), zero),
                    ceiling,
                );
                // Each active value fits the low half of its lane, so the high halves add nothing.
                sum = _mm256_add_epi32(sum, _mm256_madd_epi16(active, weights));
            }
        }
        let sum = _mm_add_epi32(_mm256_castsi256_si128(sum), _mm256_extracti128_si256::<1>(sum));
        let sum = _mm_add_epi32(sum, _mm_shuffle_epi32::<0b01_00_11_10>(sum));
        _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32::<0b10_11_00_01>(sum)))
    }
}
