//! The program's commands, run as a user runs them.

mod engines;
mod positions;
mod serve;
mod support;
