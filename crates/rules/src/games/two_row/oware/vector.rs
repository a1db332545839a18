//! Sowing and capture in one vector register. `sowing` is the plain twin.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::{GrandSlam, Sown};
use crate::cpu::Avx2;
use crate::games::two_row::packed::{PITS, Position, ROW, TURN};

/// A power of two above any count, so that masking replaces a bounds check.
const COUNTS: usize = 64;

struct Sowings {
    /// What sowing so many seeds from a pit adds to each byte. The origin's wraps round to empty it.
    added: [[Position; COUNTS]; 8],
    /// The pit that takes the last seed, as a bit, or 0 if it is one of the mover's.
    landing: [[u16; COUNTS]; 8],
}

static SOWINGS: Sowings = {
    let mut table = Sowings { added: [[Position([0; 16]); COUNTS]; 8], landing: [[0; COUNTS]; 8] };
    let mut origin = 0;
    while origin < ROW {
        let (mut seeds, mut last) = (1, origin);
        while seeds < COUNTS {
            last = (last + 1 + ((last + 1) % PITS == origin) as usize) % PITS;
            let mut added = table.added[origin][seeds - 1];
            added.0[last] += 1;
            added.0[origin] = (seeds as u8).wrapping_neg();
            table.added[origin][seeds] = added;
            table.landing[origin][seeds] = if last >= ROW { 1 << last } else { 0 };
            seeds += 1;
        }
        origin += 1;
    }
    table
};

/// For each set of the opponent's pits, a vector with all bits set in those pits.
static OPPONENT_PITS: [Position; 64] = {
    let mut table = [Position([0; 16]); 64];
    let mut entry = 0;
    while entry < 64 * ROW {
        let (set, pit) = (entry / ROW, entry % ROW);
        table[set].0[ROW + pit] = if set >> pit & 1 == 1 { 0xff } else { 0 };
        entry += 1;
    }
    table
};

#[inline(always)]
pub(super) fn filled_and_reaching(_: Avx2, position: &Position) -> (u32, u32) {
    // SAFETY: the `Avx2` shows that the CPU has these instructions, and none of them touches memory.
    unsafe {
        let board = position.vector();
        let stays_home = _mm_setr_epi8(5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0);
        let filled = _mm_movemask_epi8(_mm_cmpgt_epi8(board, _mm_setzero_si128()));
        let reaching = _mm_movemask_epi8(_mm_cmpgt_epi8(board, stays_home));
        (filled as u32 & 0x3f, reaching as u32 & 0x3f)
    }
}

#[inline(always)]
pub(super) fn sow(_: Avx2, position: &Position, origin: usize, rule: GrandSlam) -> Sown {
    let origin = origin % 8;
    let seeds = usize::from(position.0[origin]) % COUNTS;
    let landing = u32::from(SOWINGS.landing[origin][seeds]);
    // SAFETY: the `Avx2` shows that the CPU has these instructions, none of them touches memory,
    // and any sixteen bytes are a valid `Position`.
    unsafe {
        let zero = _mm_setzero_si128();
        let mut board = _mm_add_epi8(position.vector(), SOWINGS.added[origin][seeds].vector());
        let ripe = _mm_cmpeq_epi8(_mm_or_si128(board, _mm_set1_epi8(1)), _mm_set1_epi8(3));
        let ripe = _mm_movemask_epi8(ripe) as u32 & 0xfc0;
        let mut grand_slam = false;
        if ripe & landing != 0 {
            // The chain runs down from the landing pit to just above the nearest pit that is not ripe.
            let up_to_landing = 2 * landing - 1;
            let chain = up_to_landing & !(u32::MAX >> (!ripe & up_to_landing).leading_zeros());
            let filled = _mm_movemask_epi8(_mm_cmpgt_epi8(board, zero)) as u32 & 0xfc0;
            grand_slam = chain == filled;
            if !(grand_slam && rule == GrandSlam::CapturesNothing) {
                let taken = _mm_and_si128(board, OPPONENT_PITS[(chain >> ROW) as usize % 64].vector());
                let total = _mm_slli_si128::<12>(_mm_sad_epu8(_mm_srli_si128::<6>(taken), zero));
                board = _mm_add_epi8(_mm_sub_epi8(board, taken), total);
            }
        }
        let next = transmute::<__m128i, Position>(_mm_shuffle_epi8(board, Position(TURN).vector()));
        Sown { next, grand_slam }
    }
}
