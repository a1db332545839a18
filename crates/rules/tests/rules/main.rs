//! Tests of the rules through the public interface.

mod adi;
mod every_game;
mod kalah;
mod o_an_quan;
mod oware;
mod pallanguzhi;
mod records;
mod support;
mod tchuka_ruma;
mod trysse;
