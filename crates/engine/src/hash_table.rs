//! The transposition table, shared between threads without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use memmap2::MmapMut;
use siembra_rules::internal::mix;

/// The true value is at least the stored one.
pub const LOWER: u8 = 1;
/// The true value is at most the stored one.
pub const UPPER: u8 = 2;
/// The depth of an entry whose search met no horizon.
pub const COMPLETE: u8 = u8::MAX;
/// Stands for no move.
pub const NO_PLACE: u8 = u8::MAX;

/// What a search learnt about a position.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub value: i16,
    pub depth: u8,
    /// `LOWER`, `UPPER` or both.
    pub bound: u8,
    /// The best move's place among the successors.
    pub place: u8,
    /// The search that stored it, in 24 bits.
    pub generation: u32,
}

impl Entry {
    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.value as u16)
            | u64::from(self.depth) << 16
            | u64::from(self.bound) << 24
            | u64::from(self.place) << 32
            | u64::from(self.generation) << 40
    }

    #[inline(always)]
    fn unpack(data: u64) -> Entry {
        let byte = |shift: u32| (data >> shift) as u8;
        let generation = (data >> 40) as u32;
        Entry { value: data as i16, depth: byte(16), bound: byte(24), place: byte(32), generation }
    }
}

/// `check` is the key xor `data`, so that a slot torn by two writers matches no key.
#[repr(C)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

type Bucket = [Slot; 4];

/// Owns the table's memory.
pub struct HashTable {
    memory: MmapMut,
    generation: u32,
    /// Changing it hides all that is stored, which is quicker than wiping it.
    epoch: u64,
}

impl HashTable {
    pub fn new(megabytes: usize) -> std::io::Result<HashTable> {
        let mut memory = MmapMut::map_anon(megabytes.max(1) << 20)?;
        #[cfg(target_os = "linux")]
        let _only_a_hint = memory.advise(memmap2::Advice::HugePage);
        // The first touch of a page can take milliseconds, which must not come out of a search's time.
        memory.iter_mut().step_by(4096).for_each(|byte| *std::hint::black_box(byte) = 0);
        Ok(HashTable { memory, generation: 0, epoch: 0 })
    }

    pub fn clear(&mut self) {
        self.epoch += 1;
    }

    /// Starts a search that sees only what earlier ones with the same `subject` stored.
    pub fn begin(&mut self, subject: u64) -> Shared<'_> {
        self.generation = self.generation % 0xff_ffff + 1;
        let count = self.memory.len() / size_of::<Bucket>();
        // SAFETY: the map is page-aligned, holds `count` buckets and is borrowed exclusively for as long as
        // the slice lives. Any bytes are valid atomics.
        let buckets = unsafe { std::slice::from_raw_parts(self.memory.as_mut_ptr().cast(), count) };
        Shared { buckets, generation: self.generation, salt: mix(subject, self.epoch) }
    }
}

/// The table during one search.
#[derive(Clone, Copy)]
pub struct Shared<'a> {
    buckets: &'a [Bucket],
    pub generation: u32,
    salt: u64,
}

impl Shared<'_> {
    /// Ignores the salt, so that a search after `clear` runs as it would in a new table.
    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.buckets[((u128::from(key) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        let _address = self.bucket(key).as_ptr();
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 CPU has the instruction, and it never faults.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_address.cast());
        }
    }

    #[inline(always)]
    pub fn probe(&self, key: u64) -> Option<Entry> {
        for slot in self.bucket(key) {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key ^ self.salt {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    /// Replaces the position's own entry, else the oldest, else the shallowest.
    #[inline(always)]
    pub fn store(&self, key: u64, entry: Entry) {
        let bucket = self.bucket(key);
        let (mut victim, mut least) = (&bucket[0], u32::MAX);
        for slot in bucket {
            let data = slot.data.load(Relaxed);
            if slot.check.load(Relaxed) ^ data == key ^ self.salt {
                victim = slot;
                break;
            }
            let old = Entry::unpack(data);
            // Most complete entries are tiny endings, cheap to find again.
            let effort = if old.depth == COMPLETE { 6 } else { u32::from(old.depth) };
            let worth = old.generation << 8 | effort;
            if worth < least {
                (victim, least) = (slot, worth);
            }
        }
        let data = entry.pack();
        victim.check.store(key ^ self.salt ^ data, Relaxed);
        victim.data.store(data, Relaxed);
    }
}
