use std::sync::atomic::AtomicBool;

use siembra_engine::{Analysis, Engine, Limits, Options};
use siembra_rules::{Game, Variant, catalogue};

pub fn engine() -> Engine {
    Engine::new(Options { hash_megabytes: 1, threads: 1 })
}

pub fn analyse(engine: &mut Engine, game: &Game, limits: Limits) -> Analysis {
    engine.analyse(game, &limits, &AtomicBool::new(false), &mut |_| {})
}

pub fn every_game() -> impl Iterator<Item = Variant> {
    catalogue().iter().map(|entry| entry.name.parse().unwrap())
}

/// A random game, stopped after `moves` or at its end.
pub fn random_game(variant: Variant, moves: usize, seed: u64) -> Game {
    let (mut game, mut random) = (Game::new(variant), fastrand::Rng::with_seed(seed));
    while let Some(mv) = random.choice(game.legal()).filter(|_| game.moves().len() < moves) {
        game.play(&mv).unwrap();
    }
    game
}
