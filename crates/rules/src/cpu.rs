//! Chooses, once and at run time, between the vector code and its plain twin.

/// An instruction set that hot code is compiled for.
pub trait Isa: Copy + Send + Sync + 'static {
    /// Proof that AVX2 may be used. Known at compile time, so testing it costs nothing.
    fn avx2(self) -> Option<Avx2>;

    /// Runs `work` with this instruction set. Only code inlined into `work` gains from it, so mark the
    /// closure and what it calls `#[inline(always)]`, and call this again inside a recursive function.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;
}

/// What every CPU can do.
#[derive(Clone, Copy, Debug)]
pub struct Plain;

impl Isa for Plain {
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        None
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Exists only on a CPU with AVX2, BMI1, BMI2, FMA, LZCNT and POPCNT.
#[derive(Clone, Copy, Debug)]
pub struct Avx2(());

impl Avx2 {
    /// Asks the CPU.
    pub fn detect() -> Option<Avx2> {
        #[cfg(target_arch = "x86_64")]
        {
            use std::arch::is_x86_feature_detected as has;
            if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("fma") && has!("lzcnt") && has!("popcnt")
            {
                return Some(Avx2(()));
            }
        }
        None
    }
}

impl Isa for Avx2 {
    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self)
    }

    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2,bmi1,bmi2,fma,lzcnt,popcnt"))]
        #[inline]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: an `Avx2` is made only by `detect`, which saw each of these features.
        unsafe { enabled(work) }
    }
}

/// The instruction set to use.
#[derive(Clone, Copy, Debug)]
pub enum Cpu {
    /// Plain code.
    Plain,
    /// Vector code.
    Avx2(Avx2),
}

impl Cpu {
    /// The fastest that this CPU has, unless `SIEMBRA_CPU=plain` is set.
    pub fn best() -> Cpu {
        let forced = std::env::var_os("SIEMBRA_CPU").is_some_and(|value| value == "plain");
        Avx2::detect().filter(|_| !forced).map_or(Cpu::Plain, Cpu::Avx2)
    }

    /// `plain` or `avx2`.
    pub const fn name(self) -> &'static str {
        match self {
            Cpu::Plain => "plain",
            Cpu::Avx2(_) => "avx2",
        }
    }
}
