//! Position keys.

/// Mixes two words into a key whose bits all depend on both. Chain it for longer positions.
#[inline(always)]
pub fn mix(first: u64, second: u64) -> u64 {
    // Digits of pi and of the golden ratio: any dense constants would do.
    let fold = |a: u64, b: u64| {
        let product = u128::from(a) * u128::from(b);
        product as u64 ^ (product >> 64) as u64
    };
    fold(fold(first ^ 0x243f_6a88_85a3_08d3, 0x9e37_79b9_7f4a_7c15) ^ second, 0xa409_3822_299f_31d1)
}
