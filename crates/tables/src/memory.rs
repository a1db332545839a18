//! Large blocks of memory that are read at random, for tables and solvers.

use std::sync::atomic::{AtomicI8, AtomicU16, AtomicU64};

use memmap2::MmapMut;

use crate::TableError;

/// A type for which any bytes are a value, and whose alignment is below a page's.
///
/// # Safety
/// Both of those must hold.
pub unsafe trait Word {}

macro_rules! words {
    ($($word:ty),+) => {$(
        // SAFETY: it is a plain integer, or an atomic one.
        unsafe impl Word for $word {}
    )+};
}

words!(u16, AtomicI8, AtomicU16, AtomicU64);

/// Zeroed memory, in huge pages where the system has them. Pages cost nothing until they are touched.
pub struct Block(pub(crate) MmapMut);

impl Block {
    /// Asks the system for `bytes`.
    pub fn new(bytes: usize) -> Result<Block, TableError> {
        let refused = |error: std::io::Error| TableError::System {
            what: format!("asking for {} of memory", size(bytes as u64)),
            cause: error.to_string(),
        };
        let map = MmapMut::map_anon(bytes).map_err(refused)?;
        #[cfg(target_os = "linux")]
        let _only_a_hint = map.advise(memmap2::Advice::HugePage);
        Ok(Block(map))
    }

    /// The memory, as words.
    pub fn words<W: Word>(&mut self) -> &mut [W] {
        // SAFETY: any bytes are valid words, and the map starts at a page, so no bytes come before the first.
        unsafe { self.0.align_to_mut().1 }
    }
}

/// Starts to fetch `value` into the cache.
#[inline(always)]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has the instruction, and it never faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(_value).cast());
    }
}

/// The bytes that could be used without swapping, within a container's limit if there is one.
pub fn available() -> u64 {
    if !sysinfo::IS_SUPPORTED_SYSTEM {
        return u64::MAX;
    }
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let allowed =
        system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory.saturating_sub(limits.rss));
    system.available_memory().min(allowed)
}

/// Such as `1.3 GB`.
pub fn size(bytes: u64) -> String {
    let units = ["kB", "MB", "GB", "TB", "PB", "EB"];
    let power = (bytes.max(1000).ilog10() / 3) as usize;
    format!("{:.1} {}", bytes as f64 / 1000f64.powi(power as i32), units[power - 1])
}
