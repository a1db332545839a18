//! Siembra's matches, self-play and training. Internal: it may change in any release.

pub mod matches;
pub mod train;
mod workers;
