//! The positions that some thread is searching, so that the others can take up something else first.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const SLOTS: usize = 1024;

/// Two positions may share a slot. That costs some work done twice, and changes no value.
pub struct Claims([AtomicU64; SLOTS]);

impl Claims {
    pub fn new() -> Claims {
        Claims([const { AtomicU64::new(0) }; _])
    }

    #[inline(always)]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[(key >> 32) as usize % SLOTS]
    }

    /// Claims the position with this key. False if another thread has it already.
    #[inline(always)]
    pub fn take(&self, key: u64) -> bool {
        self.slot(key).swap(key, Relaxed) != key
    }

    #[inline(always)]
    pub fn release(&self, key: u64) {
        self.slot(key).store(0, Relaxed);
    }
}
