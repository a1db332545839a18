use std::sync::atomic::AtomicBool;

use siembra_engine::{Engine, Level, Limits, Options, Score, Tables, Verdict};
use siembra_rules::{Game, Side};
use siembra_tables::{Builder, RuleSet};

static NEVER: AtomicBool = AtomicBool::new(false);

fn engine_with(tables: &Tables) -> Engine {
    let mut engine = Engine::new(Options { hash_megabytes: 1, threads: 1 });
    engine.use_tables(Some(tables.clone()));
    engine
}

#[test]
fn tables_are_used_as_soon_as_they_exist_and_never_by_lower_levels() {
    let data = tempfile::tempdir().unwrap();
    let tables = Tables::new(data.path(), |fault| panic!("{fault}"));
    let game = Game::from_position("awari".parse().unwrap(), "0-2-0-1-2-1-1-0-0-0-0-1-20-20-S").unwrap();
    let mut engine = engine_with(&tables);
    let mut scores = || {
        let level = engine.think(&game, Level::new(7).unwrap(), 1, &Limits::default(), &NEVER);
        (
            engine.analyse(&game, &Limits { depth: Some(1), ..Limits::default() }, &NEVER, &mut |_| {}).lines
                [0]
            .score,
            level.lines,
        )
    };
    let (guess, level) = scores();
    assert!(matches!(guess, Score::Estimate { .. }));
    Builder::default().build(&tables, RuleSet::of(game.variant()).unwrap(), 8).unwrap();
    assert_eq!(scores(), (Score::Proven { verdict: Verdict::Win, margin: None }, level));
}

#[test]
fn what_a_search_proves_with_a_small_table_agrees_with_a_larger_one() {
    let (data, random) = (tempfile::tempdir().unwrap(), &mut fastrand::Rng::with_seed(1));
    let (tables, awari) = (Tables::new(data.path(), |fault| panic!("{fault}")), "awari".parse().unwrap());
    let small = Builder::default().build(&tables, RuleSet::of(awari).unwrap(), 6).unwrap();
    let truth = Builder::default().extend(&small, 8).unwrap();
    let mut proofs = [0, 0];
    for _ in 0..200 {
        let mut pits = [0; 12];
        (0..8).for_each(|_| pits[random.usize(..12)] += 1);
        let game =
            Game::from_position(awari, &format!("{}20-20-S", pits.map(|seeds| format!("{seeds}-")).concat()))
                .unwrap();
        for (count, mut engine) in proofs
            .iter_mut()
            .zip([Engine::new(Options { hash_megabytes: 1, threads: 1 }), engine_with(&tables)])
        {
            let analysis = engine.analyse(&game, &Limits::nodes(1000), &NEVER, &mut |_| {});
            if let Some(Score::Proven { verdict, .. }) = analysis.lines.first().map(|line| line.score) {
                let sign = truth.probe_game(&game).unwrap().lower.signum();
                assert_eq!(
                    verdict,
                    [Verdict::Loss, Verdict::Draw, Verdict::Win][(sign + 1) as usize],
                    "{}",
                    game.position()
                );
                *count += 1;
            }
        }
    }
    assert!(proofs[1] > proofs[0], "{proofs:?}");
}

#[test]
fn the_top_level_never_lets_a_seed_slip_in_bantumi() {
    let (mut engine, random) = (Engine::new(Options::default()), &mut fastrand::Rng::with_seed(8));
    let (mut game, mut promised) = (Game::new("bantumi".parse().unwrap()), 2);
    while let Some(side) = game.to_move() {
        let mut mv = random.choice(game.legal()).unwrap();
        if side == Side::South {
            let best = engine.think(&game, Level::TOP, 0, &Limits::default(), &NEVER).lines.remove(0);
            let Score::Proven { margin: Some(margin), .. } = best.score else { panic!("{best:?}") };
            assert!(margin >= promised, "{:?}", game.moves());
            (promised, mv) = (margin, best.moves[0].clone());
        }
        game.play(&mv).unwrap();
    }
    assert!(game.score()[0] - game.score()[1] >= promised);
}
