//! Tests of the rules through the public interface.

mod every_game;
mod kalah;
mod oware;
mod records;
mod support;
mod tchuka_ruma;
