//! The engine, from outside.

mod evaluation;
mod exact;
mod search;
mod stored_networks;
mod support;
mod uci;
