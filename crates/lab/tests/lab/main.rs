//! Matches and training, from outside.

mod matches;
mod train;
