//! The program's commands, run as a user runs them.

mod engines;
mod exact;
mod learning;
mod positions;
mod serve;
mod support;
