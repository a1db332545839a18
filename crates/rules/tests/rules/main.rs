//! Tests of the rules through the public interface.

mod every_game;
mod oware;
mod records;
mod support;
