//! Six-pit sowing and capture in one vector register. `sowing` is the plain twin.

use std::arch::x86_64::*;
use std::mem::transmute;

use super::Capture;
use crate::cpu::Avx2;
use crate::games::two_row::packed::{MY_CAPTURES as STORE, PITS, Position, ROW, TURN};

/// The bytes that a sowing passes through, in order.
const RING: [usize; PITS + 1] = [0, 1, 2, 3, 4, 5, STORE, 6, 7, 8, 9, 10, 11];

/// What follows from where the last seed falls.
#[derive(Clone, Copy)]
struct Landing {
    /// The pit, as a bit, if it is one of the mover's.
    own_pit: u8,
    /// Whether it is the store.
    again: bool,
}

/// Indexed by pit and by seeds, with room for any byte so that no bounds are checked.
struct Sowings {
    /// What the sowing adds to each byte. The origin's wraps round to empty it.
    added: [[Position; 256]; 8],
    landing: [[Landing; 256]; 8],
}

static SOWINGS: Sowings = {
    let nowhere = Landing { own_pit: 0, again: false };
    let mut table = Sowings { added: [[Position([0; 16]); 256]; 8], landing: [[nowhere; 256]; 8] };
    let mut entry = 0;
    while entry < ROW * 255 {
        let (origin, seeds) = (entry / 255, entry % 255 + 1);
        let last = RING[(origin + seeds) % RING.len()];
        let mut added = table.added[origin][seeds - 1];
        added.0[origin] = added.0[origin].wrapping_sub(1);
        added.0[last] = added.0[last].wrapping_add(1);
        table.added[origin][seeds] = added;
        let own_pit = if last < ROW { 1 << last } else { 0 };
        table.landing[origin][seeds] = Landing { own_pit, again: last == STORE };
        entry += 1;
    }
    table
};

/// For each of the mover's pits, a vector with all bits set in it and in the pit that faces it.
static FACING_PAIRS: [Position; 8] = {
    let mut table = [Position([0; 16]); 8];
    let mut pit = 0;
    while pit < ROW {
        table[pit].0[pit] = 0xff;
        table[pit].0[PITS - 1 - pit] = 0xff;
        pit += 1;
    }
    table
};

/// The shuffles that pass the turn and that keep it.
static NEXT_MOVER: [Position; 2] =
    [Position(TURN), Position([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])];

#[inline(always)]
pub(super) fn sowings(
    avx2: Avx2,
    position: &Position,
    capture: Capture,
    mut visit: impl FnMut(u8, Position),
) {
    let mut filled = !pits_holding(avx2, position.vector(), 0) & 0x3f;
    while filled != 0 {
        let pit = filled.trailing_zeros();
        filled &= filled - 1;
        visit(pit as u8, sow(avx2, position, pit as usize % 8, capture));
    }
}

/// The bytes that hold exactly `seeds`, one bit each.
#[inline(always)]
fn pits_holding(_: Avx2, board: __m128i, seeds: i8) -> u32 {
    // SAFETY: the `Avx2` shows that the CPU has these instructions, and none of them touches memory.
    unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(board, _mm_set1_epi8(seeds))) as u32 }
}

#[inline(always)]
fn sow(avx2: Avx2, position: &Position, origin: usize, capture: Capture) -> Position {
    let seeds = usize::from(position.0[origin]);
    let Landing { own_pit, again } = SOWINGS.landing[origin][seeds];
    // SAFETY: the `Avx2` shows that the CPU has these instructions, none of them touches memory,
    // and any sixteen bytes are a valid `Position`.
    unsafe {
        let mut board = _mm_add_epi8(position.vector(), SOWINGS.added[origin][seeds].vector());
        if pits_holding(avx2, board, 1) & u32::from(own_pit) != 0 {
            let pair = _mm_and_si128(board, FACING_PAIRS[own_pit.trailing_zeros() as usize % 8].vector());
            let halves = _mm_sad_epu8(pair, _mm_setzero_si128());
            let total = _mm_add_epi8(halves, _mm_srli_si128::<8>(halves));
            if capture == Capture::Empty || _mm_cvtsi128_si32(total) > 1 {
                board = _mm_add_epi8(_mm_sub_epi8(board, pair), _mm_slli_si128::<12>(total));
            }
        }
        transmute::<__m128i, Position>(_mm_shuffle_epi8(board, NEXT_MOVER[usize::from(again)].vector()))
    }
}
