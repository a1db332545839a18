//! Counts move sequences, to check move generation and to time it.

use std::hint::black_box;

use crate::Game;
use crate::catalogue::{Visitor, dispatch};
use crate::cpu::{Cpu, Isa, Plain};
use crate::line::Line;
use crate::rules::Rules;

/// What is done with the last move of each sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaves {
    /// It is only counted, so the compiler may leave out working out its position.
    Counted,
    /// It is played in full.
    Played,
}

/// The number of sequences of exactly `depth` moves from the game's position. Repetition is ignored.
pub fn perft(game: &Game, depth: u32, leaves: Leaves, cpu: Cpu) -> u64 {
    dispatch(game.variant(), Perft { game, depth, leaves, cpu })
}

struct Perft<'a> {
    game: &'a Game,
    depth: u32,
    leaves: Leaves,
    cpu: Cpu,
}

impl Visitor for Perft<'_> {
    type Output = u64;

    fn visit<R: Rules>(self, rules: R) -> u64 {
        let position = Line::of(rules, self.game).position();
        match (self.depth, self.cpu) {
            (0, _) => 1,
            (_, Cpu::Plain) => count(&rules, Plain, position, self.depth, self.leaves),
            (_, Cpu::Avx2(avx2)) => count(&rules, avx2, position, self.depth, self.leaves),
        }
    }
}

fn count<R: Rules>(rules: &R, isa: impl Isa, position: &R::Position, depth: u32, leaves: Leaves) -> u64 {
    isa.run(
        #[inline(always)]
        move || {
            if depth == 1 {
                return count_leaves(rules, isa, position, leaves);
            }
            let mut total = 0;
            if rules.outcome(position).is_none() {
                rules.successors(
                    isa,
                    position,
                    #[inline(always)]
                    |_, next| {
                        total += match depth {
                            2 => count_leaves(rules, isa, &next, leaves),
                            _ => count(rules, isa, &next, depth - 1, leaves),
                        }
                    },
                );
            }
            total
        },
    )
}

#[inline(always)]
fn count_leaves<R: Rules>(rules: &R, isa: impl Isa, position: &R::Position, leaves: Leaves) -> u64 {
    let mut total = 0;
    if rules.outcome(position).is_none() {
        match leaves {
            Leaves::Counted => rules.successors(isa, position, |_, _| total += 1),
            Leaves::Played => rules.successors(isa, position, |_, next| {
                black_box(next);
                total += 1;
            }),
        }
    }
    total
}
