//! The scale that the search works in. Values are for the side to move.
//!
//! | Size | Means |
//! |---|---|
//! | up to [`MAX_ESTIMATE`] | an estimate: the log-odds of winning, times [`PER_LOGIT`] |
//! | near [`BY_REPETITION`] | won by a repetition, which depends on the path and so is no proof |
//! | from [`PROVEN`] | won for certain; [`WIN`] less the plies to the end |

/// What one unit of log-odds is worth.
pub const PER_LOGIT: i32 = 200;
/// The largest estimate.
pub const MAX_ESTIMATE: i32 = 8000;
/// A win by repetition at the root.
pub const BY_REPETITION: i32 = 12_000;
/// The least value that is a proof.
pub const PROVEN: i32 = 20_000;
/// A win at the root.
pub const WIN: i32 = 30_000;
/// Beyond every value.
pub const INFINITY: i32 = 31_000;

/// The expected share of the point: 1 for a win and a half for a draw.
pub fn chance(value: i32) -> f32 {
    1.0 / (1.0 + (-value as f32 / PER_LOGIT as f32).exp())
}

/// Whether the value comes from an ending and not from an evaluation.
#[inline(always)]
pub fn is_decisive(value: i32) -> bool {
    value.abs() > MAX_ESTIMATE
}

/// The value as seen from `plies` further down the line, where an ending is that much nearer.
#[inline(always)]
pub(crate) fn advanced(value: i32, plies: i32) -> i32 {
    if is_decisive(value) { value + value.signum() * plies } else { value }
}
