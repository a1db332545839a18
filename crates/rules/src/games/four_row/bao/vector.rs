//! Tests all 32 first laps of a mtaji move at once. The loop in `starts` is the plain twin.

use std::arch::x86_64::*;

use crate::cpu::Avx2;
use crate::games::four_row::ring::{PITS, Ring};

/// The pits of 2 to 15 seeds whose lap ends in a front pit whose byte of `targets` is 1, by way.
#[inline(always)]
pub(super) fn laps_ending_in(_: Avx2, ring: Ring, targets: u64) -> [u32; 2] {
    // SAFETY: the `Avx2` shows that the CPU has these instructions, and none of them touches memory.
    unsafe {
        let seeds = _mm_set_epi64x(ring.back as i64, ring.front as i64);
        let targets = _mm_cvtsi64_si128((targets << 7) as i64);
        let pits = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let may_capture = _mm_and_si128(
            _mm_cmpgt_epi8(seeds, _mm_set1_epi8(1)),
            _mm_cmplt_epi8(seeds, _mm_set1_epi8(PITS as i8)),
        );
        // A shuffle reads the low four bits of each index. Adding a whole ring keeps the top bit clear.
        let clockwise = _mm_shuffle_epi8(targets, _mm_add_epi8(pits, seeds));
        let behind = _mm_sub_epi8(_mm_add_epi8(pits, _mm_set1_epi8(PITS as i8)), seeds);
        let anticlockwise = _mm_shuffle_epi8(targets, behind);
        [
            _mm_movemask_epi8(_mm_and_si128(clockwise, may_capture)) as u32,
            _mm_movemask_epi8(_mm_and_si128(anticlockwise, may_capture)) as u32,
        ]
    }
}
