//! Varied openings that leave both sides a chance.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use siembra_engine::{Engine, Limits, Options};
use siembra_rules::{Game, Variant};

/// How far from even an opening's chances may be.
const TOLERANCE: f32 = 0.15;
/// The nodes of the searches that must all find it even. In the relay games a glance passes many that are decided.
const LOOKS: [u64; 3] = [1000, 8000, 60_000];
/// After so many tries, the most even opening will do.
const TRIES: usize = 200;

/// Worse than any opening that is new.
const REPEATED: f32 = LOOKS.len() as f32 + 1.0;

/// How far from even the chances are, plus one for each deeper search that they did not earn.
fn flaw(engine: &mut Engine, game: &Game) -> f32 {
    let mut flaw = f32::INFINITY;
    for (to_come, &nodes) in (0..LOOKS.len()).rev().zip(&LOOKS) {
        let analysis = engine.analyse(game, &Limits::nodes(nodes), &AtomicBool::new(false), &mut |_| {});
        let Some(line) = analysis.lines.first() else { break };
        let uneven = (line.score.chance() - 0.5).abs();
        flaw = uneven + to_come as f32;
        if uneven > TOLERANCE {
            break;
        }
    }
    flaw
}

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
            let flaw = if used.contains(&game.position()) { REPEATED } else { flaw(&mut engine, &game) };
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
