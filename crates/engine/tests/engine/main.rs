//! The engine, from outside.

mod evaluation;
mod exact;
mod search;
mod support;
mod uci;
