//! The engine, from outside.

mod evaluation;
mod search;
mod support;
mod uci;
