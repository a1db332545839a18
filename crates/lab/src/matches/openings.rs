//! Varied openings that leave both sides a chance.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use siembra_engine::{Engine, Limits, Options};
use siembra_rules::{Game, Variant};

/// How far from even an opening's chances may be.
const TOLERANCE: f32 = 0.15;
/// After so many tries, the most even opening will do.
const TRIES: usize = 30;

/// `count` games of `moves` random moves each, all different as far as the game allows.
pub fn choose(variant: Variant, count: usize, moves: usize, seed: u64) -> Vec<Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut engine = Engine::new(Options { hash_megabytes: 1, threads: 1 });
    let mut used = HashSet::new();
    let mut choose_one = || {
        let mut best = (f32::INFINITY, Game::new(variant));
        for _ in 0..TRIES {
            let mut game = Game::new(variant);
            for _ in 0..moves {
                random.choice(game.legal()).map(|mv| game.play(&mv));
            }
            let analysis = engine.analyse(&game, &Limits::nodes(3000), &AtomicBool::new(false), &mut |_| {});
            let Some(line) = analysis.lines.first() else { continue };
            let flaw = (line.score.chance() - 0.5).abs() + f32::from(used.contains(&game.position()));
            if flaw < best.0 {
                best = (flaw, game);
            }
            if flaw <= TOLERANCE || moves == 0 {
                break;
            }
        }
        used.insert(best.1.position());
        best.1
    };
    (0..count).map(|_| choose_one()).collect()
}
