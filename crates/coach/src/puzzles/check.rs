//! Whether a move is the only good one.

use std::sync::atomic::AtomicBool;

use siembra_engine::{Engine, Limits, Options, Score, Variation};
use siembra_rules::{Game, Variant};

use super::Puzzle;

/// The only good move keeps at least this share of the point, so a draw will do.
const LEAST_CHANCE: f32 = 0.45;
/// The next best move must get this much less for a puzzle to stand.
pub(super) const GAP: f32 = 0.3;

/// What a puzzle's uniqueness rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmed {
    /// At each of the solver's turns, the solution and the next best move have proven results that differ.
    ByProof,
    /// Some of it is the search's estimate.
    BySearch,
}

/// Searches puzzles. The same arguments always give the same answer.
pub struct Examiner {
    pub(super) engine: Engine,
}

impl Default for Examiner {
    fn default() -> Examiner {
        Examiner { engine: Engine::new(Options { hash_megabytes: 4, threads: 1 }) }
    }
}

impl Examiner {
    /// Searches each of the solver's turns with `nodes`, or says at which the solution is not the only good move.
    pub fn check(&mut self, variant: Variant, puzzle: &Puzzle, nodes: u64) -> Result<Confirmed, String> {
        let mut game = Game::from_position(variant, &puzzle.position).map_err(|error| error.to_string())?;
        let (solver, mut confirmed) = (game.to_move(), Confirmed::ByProof);
        self.engine.forget();
        for (number, text) in (1..).zip(&puzzle.line) {
            if game.to_move() == solver && game.legal().len() > 1 {
                let lines = self.search(&game, Limits { lines: 2, ..Limits::nodes(nodes) });
                if lines[0].moves[0] != *text || !stands_out(&lines, GAP) {
                    let found = lines.iter().map(|line| format!("{} ({})", line.moves[0], line.score));
                    let found = found.collect::<Vec<_>>().join(" and ");
                    return Err(format!(
                        "move {number}, {text}, is not the only good one: the best are {found}"
                    ));
                }
                if lines.iter().any(|line| matches!(line.score, Score::Estimate { .. })) {
                    confirmed = Confirmed::BySearch;
                }
            }
            game.play(text).map_err(|error| error.to_string())?;
        }
        Ok(confirmed)
    }

    pub(super) fn search(&mut self, game: &Game, limits: Limits) -> Vec<Variation> {
        self.engine.analyse(game, &limits, &AtomicBool::new(false), &mut |_| {}).lines
    }
}

/// Whether the first of two best lines is good, and better than the second by `gap`.
pub(super) fn stands_out(lines: &[Variation], gap: f32) -> bool {
    let [best, second] = lines else { return false };
    let (best, second) = (best.score.chance(), second.score.chance());
    best >= LEAST_CHANCE && best - second >= gap
}
