//! What one side could capture, worked out for all sixteen pits at once.
//!
//! Until a relay has gone once round the ring it meets only untouched pits, so it can be followed without sowing.

use super::ring::{PITS, ROW, Ring, Way};
use crate::cpu::Isa;

/// What the moves of one side come to, as far as they are followed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Threats {
    /// The side's own front pits at which some move captures, as a set.
    pub columns: u8,
    /// The most seeds in a move's first capture.
    pub largest: u8,
    /// How many moves capture.
    pub captures: u8,
    /// How many moves go on further than they are followed.
    pub unsettled: u8,
}

impl Threats {
    /// Follows each move of `ring` for its first lap and up to `RELAYS` more. Byte `n` of `prey` is what a lap
    /// captures that ends in front pit `n`, if that is occupied.
    #[inline(always)]
    pub fn of<const RELAYS: usize>(isa: impl Isa, ring: Ring, prey: u64, way: Way) -> Threats {
        match isa.avx2() {
            #[cfg(target_arch = "x86_64")]
            Some(avx2) => vector::<RELAYS>(avx2, ring, prey, way),
            _ => plain::<RELAYS>(ring, prey, way),
        }
    }

    /// The threats of two sets of moves together.
    #[inline(always)]
    pub fn and(self, other: Threats) -> Threats {
        Threats {
            columns: self.columns | other.columns,
            largest: self.largest.max(other.largest),
            captures: self.captures + other.captures,
            unsettled: self.unsettled + other.unsettled,
        }
    }
}

#[inline(always)]
fn plain<const RELAYS: usize>(ring: Ring, prey: u64, way: Way) -> Threats {
    let (seeds, prey) = (ring.pits(), u128::from(prey).to_le_bytes());
    let hop = |pit: usize| if seeds[pit] == 0 || prey[pit] > 0 { 0 } else { seeds[pit] + 1 };
    let mut threats = Threats::default();
    for start in (0..PITS).filter(|&start| seeds[start] > 1) {
        let further = |way_gone: u8, _| way_gone.saturating_add(hop(way.advance(start, way_gone)));
        let way_gone = (0..RELAYS).fold(seeds[start], further);
        let end = way.advance(start, way_gone);
        if usize::from(way_gone) >= PITS || hop(end) > 0 {
            threats.unsettled += 1;
        } else if seeds[end] > 0 {
            let capture =
                Threats { columns: 1 << (end % ROW), largest: prey[end], captures: 1, unsettled: 0 };
            threats = threats.and(capture);
        }
    }
    threats
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn vector<const RELAYS: usize>(_: crate::cpu::Avx2, ring: Ring, prey: u64, way: Way) -> Threats {
    use std::arch::x86_64::*;
    // SAFETY: the `Avx2` shows that the CPU has these instructions, and none of them touches memory.
    unsafe {
        let (zero, one, last) = (_mm_setzero_si128(), _mm_set1_epi8(1), _mm_set1_epi8(PITS as i8 - 1));
        let pits = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let seeds = _mm_set_epi64x(ring.back as i64, ring.front as i64);
        let bare = _mm_cmpeq_epi8(seeds, zero);
        let prey = _mm_andnot_si128(bare, _mm_cvtsi64_si128(prey as i64));
        let hops =
            _mm_and_si128(_mm_andnot_si128(bare, _mm_add_epi8(seeds, one)), _mm_cmpeq_epi8(prey, zero));
        let (mut way_gone, mut ends) = (seeds, zero);
        for lap in 0..=RELAYS {
            if lap > 0 {
                way_gone = _mm_adds_epu8(way_gone, _mm_shuffle_epi8(hops, ends));
            }
            ends = match way {
                Way::Clockwise => _mm_and_si128(_mm_add_epi8(pits, way_gone), last),
                Way::Anticlockwise => _mm_and_si128(_mm_sub_epi8(pits, way_gone), last),
            };
        }
        let beyond = _mm_or_si128(_mm_subs_epu8(way_gone, last), _mm_shuffle_epi8(hops, ends));
        let (moves, settled) = (_mm_cmpgt_epi8(seeds, one), _mm_cmpeq_epi8(beyond, zero));
        let mut largest = _mm_and_si128(_mm_and_si128(moves, settled), _mm_shuffle_epi8(prey, ends));
        let captures = _mm_cmpgt_epi8(largest, zero);
        let bits = _mm_cvtsi64_si128(0x8040_2010_0804_0201_u64 as i64);
        let columns = _mm_and_si128(captures, _mm_shuffle_epi8(bits, ends));
        let mut columns = (_mm_cvtsi128_si64(columns) | _mm_extract_epi64::<1>(columns)) as u64;
        for half in [32, 16, 8] {
            columns |= columns >> half;
        }
        // The least of the complements gives the largest, and one instruction finds it among eight words.
        largest = _mm_xor_si128(_mm_max_epu8(largest, _mm_slli_epi16::<8>(largest)), _mm_set1_epi8(-1));
        Threats {
            columns: columns as u8,
            largest: !(_mm_extract_epi8::<1>(_mm_minpos_epu16(largest)) as u8),
            captures: _mm_movemask_epi8(captures).count_ones() as u8,
            unsettled: _mm_movemask_epi8(_mm_andnot_si128(settled, moves)).count_ones() as u8,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cpu::{Avx2, Plain};

    #[test]
    fn a_relay_is_followed_to_its_capture() {
        // A8 sows two to A6, whose three go on to A3. The two of A6 end in the empty A4.
        let ring = Ring::of_rows([0, 0, 1, 0, 0, 2, 0, 2], [0; ROW]);
        let prey = u64::from_le_bytes([0, 0, 7, 9, 0, 0, 0, 0]);
        let followed = Threats { columns: 0b100, largest: 7, captures: 1, unsettled: 0 };
        assert_eq!(Threats::of::<1>(Plain, ring, prey, Way::Anticlockwise), followed);
        let glimpsed = Threats { unsettled: 1, ..Threats::default() };
        assert_eq!(Threats::of::<0>(Plain, ring, prey, Way::Anticlockwise), glimpsed);
    }

    #[test]
    fn the_vector_code_sees_what_the_plain_code_sees() {
        let Some(avx2) = Avx2::detect() else { return };
        let random = &mut fastrand::Rng::with_seed(4);
        for _ in 0..20_000 {
            let mut row = || u64::from_le_bytes(std::array::from_fn(|_| random.u8(..=64) >> random.u8(..7)));
            let (ring, prey) = (Ring { front: row(), back: row() }, row());
            for way in [Way::Clockwise, Way::Anticlockwise] {
                assert_eq!(Threats::of::<0>(avx2, ring, prey, way), Threats::of::<0>(Plain, ring, prey, way));
                assert_eq!(Threats::of::<3>(avx2, ring, prey, way), Threats::of::<3>(Plain, ring, prey, way));
            }
        }
    }
}
