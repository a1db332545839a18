//! What the threads have proven so far, shared without locks.
//!
//! The key is the board's perfect number, scrambled one to one. Its high bits pick the bucket and its low ones
//! are kept in the slot, so two boards are never taken for each other, and a slot is one atomic word.
//!
//! | Bits | Hold |
//! |---|---|
//! | 0-7 | the seeds that the mover gets at least |
//! | 8-15 | 255 less the seeds that they get at most, so that an empty slot says nothing |
//! | 16-19 | one more than the pit that got the most, or 0 |
//! | 20-23 | how much work it took, as a logarithm |
//! | 24-63 | the low 40 bits of the key |

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use siembra_tables::TableError;
use siembra_tables::memory::{Block, prefetch};

const KEY_BITS: u32 = 58;
const CHECK_SHIFT: u32 = 24;
const WORK_SHIFT: u32 = 20;
/// With fewer buckets, the bucket and the slot together would not hold the whole key.
const LEAST_BUCKET_BITS: u32 = KEY_BITS - (64 - CHECK_SHIFT);

/// Boards with this number or a higher one are not remembered. Only those of seven or more pits get there.
pub const NUMBERS: u64 = 1 << KEY_BITS;

type Bucket = [AtomicU64; 4];

#[derive(Clone, Copy, Default)]
pub struct Entry(u64);

impl Entry {
    #[inline(always)]
    pub fn lower(self) -> i32 {
        i32::from(self.0 as u8)
    }

    #[inline(always)]
    pub fn upper(self) -> i32 {
        i32::from(!(self.0 >> 8) as u8)
    }

    /// The pit that got the most, or something that is no pit.
    #[inline(always)]
    pub fn pit(self) -> usize {
        (self.0 as usize >> 16 & 15).wrapping_sub(1)
    }

    #[inline(always)]
    fn work(self) -> u64 {
        self.0 >> WORK_SHIFT & 15
    }
}

pub struct Memo {
    block: Block,
    bucket_bits: u32,
}

impl Memo {
    /// At most `bytes` of memory, and less for a board that is quickly proven, since clearing it takes time.
    pub fn new(bytes: u64, seeds: u8, pits: usize) -> Result<Memo, TableError> {
        let wanted = u32::from(seeds) * pits as u32 / 13;
        let bucket_bits =
            (bytes / size_of::<Bucket>() as u64).max(1).ilog2().min(wanted).max(LEAST_BUCKET_BITS);
        Ok(Memo { block: Block::new(size_of::<Bucket>() << bucket_bits)?, bucket_bits })
    }

    pub fn slots(&mut self) -> Slots<'_> {
        Slots { buckets: self.block.words().as_chunks().0, shift: 64 - self.bucket_bits }
    }
}

#[derive(Clone, Copy)]
pub struct Slots<'a> {
    buckets: &'a [Bucket],
    shift: u32,
}

impl<'a> Slots<'a> {
    /// Where the board with this number belongs.
    #[inline(always)]
    pub fn spot(self, number: u64) -> Spot<'a> {
        // Multiplying by an odd number maps the keys one to one.
        let key = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        Spot {
            bucket: &self.buckets[(key << (64 - KEY_BITS) >> self.shift) as usize],
            check: key << CHECK_SHIFT,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Spot<'a> {
    bucket: &'a Bucket,
    check: u64,
}

impl Spot<'_> {
    #[inline(always)]
    pub fn prefetch(self) {
        prefetch(self.bucket);
    }

    #[inline(always)]
    fn holds(self, word: u64) -> bool {
        (word ^ self.check) < 1 << CHECK_SHIFT
    }

    #[inline(always)]
    pub fn read(self) -> Entry {
        let words = self.bucket.iter().map(|slot| slot.load(Relaxed));
        Entry(words.fold(0, |found, word| std::hint::select_unpredictable(self.holds(word), word, found)))
    }

    /// Adds a lower bound with the pit that gets it, or else an upper bound. It displaces the cheapest entry.
    #[inline(always)]
    pub fn write(self, share: i32, pit: Option<usize>, nodes: u64) {
        let ranked = self.bucket.iter().enumerate().map(|(place, slot)| {
            let word = slot.load(Relaxed);
            std::hint::select_unpredictable(self.holds(word), 0, Entry(word).work() + 1) << 2 | place as u64
        });
        let slot = &self.bucket[ranked.min().unwrap_or(0) as usize & 3];
        let word = slot.load(Relaxed);
        let old = std::hint::select_unpredictable(self.holds(word), word, 0);
        let bounds = match pit {
            Some(pit) => old & 0xff00 | (old & 0xff).max(share as u64) | (pit as u64 + 1) << 16,
            None => old & 0xf_00ff | (old & 0xff00).max((255 - share as u64) << 8),
        };
        let work = u64::from((nodes | 1).ilog2() * 2 / 3 + 1).min(15).max(Entry(old).work());
        slot.store(self.check | work << WORK_SHIFT | bounds, Relaxed);
    }
}
