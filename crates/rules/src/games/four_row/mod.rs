//! The games on four rows, in which each player sows only round their own two.
//!
//! Inside this module a *pit* is a place on its owner's ring, counted clockwise from 0: with `n` columns,
//! `0..n` are `A1` to `An` and `n..2n` are `Bn` back to `B1`.

pub(crate) mod bao;
mod board;
mod grid;
pub(crate) mod hus;
mod inputs;
pub(crate) mod nsolo;
pub(crate) mod omweso;
mod ring;
mod sower;
mod threats;

use crate::rules::Features;
use crate::{Outcome, Refusal, Side};

/// A move that has made this many laps in a row without a capture, and would go on, is never-ending.
const LAP_LIMIT: u32 = 10_000;

const SINGLE_SEED: Refusal = Refusal::new("single-seed", "a single seed cannot be sown");
const NEVER_ENDING: Refusal = Refusal::new("never-ending", "that move would never end");

#[inline(always)]
fn lost_by(loser: Side, reason: &'static str, score: [i32; 2]) -> Outcome {
    Outcome { result: loser.opponent().into(), reason, score }
}

#[inline(always)]
fn padded<const N: usize>(values: [i16; N]) -> Features {
    let mut features = Features::default();
    features[..N].copy_from_slice(&values);
    features
}
