use siembra_rules::Game;
use siembra_solve::{Limit, Moves, Solver};

use crate::{brute_force, near_its_end, solve_with};

fn bounded() -> Solver<'static> {
    Solver { limit: Limit { nodes: Some(30_000), ..Limit::default() }, ..Solver::default() }
}

#[test]
fn endings_of_other_games_have_the_value_that_playing_out_all_lines_gives() {
    let random = &mut fastrand::Rng::with_seed(2);
    let mut checked = 0;
    for name in ["trysse", "pallanguzhi", "adi", "o-an-quan", "kujifunza", "hus", "nsolo:columns=6"] {
        for attempt in 0..15 {
            let mut game = near_its_end(name, 1 + attempt % 3, random);
            let Some(worth) = brute_force(&mut game, &mut 300) else { continue };
            assert_eq!(
                solve_with(bounded(), &game, Moves::Best).proof.known.exact(),
                Some(worth),
                "{name} {:?}",
                game.moves()
            );
            checked += 1;
        }
    }
    assert!(checked >= 10, "{checked}");
}

#[test]
fn a_win_in_one_is_proven_in_the_four_row_games() {
    let random = &mut fastrand::Rng::with_seed(4);
    for name in ["bao", "kujifunza", "hus", "omweso", "nsolo:columns=6"] {
        let game = near_its_end(name, 1, random);
        let solver = Solver { limit: Limit { nodes: Some(1), ..Limit::default() }, ..Solver::default() };
        assert_eq!(
            solver.solve(&game, Moves::Best).unwrap().proof.known.verdict(),
            Some(siembra_solve::Verdict::Win),
            "{name}"
        );
    }
}

#[test]
fn endings_that_hang_on_repetition_agree_with_the_referee() {
    let random = &mut fastrand::Rng::with_seed(9);
    for name in ["oware", "oware:repetition=both-rows", "wari", "awari"] {
        let (mut checked, mut repetitions) = (0, 0);
        for _ in 0..60 {
            let (mut pits, seeds) = ([0; 12], random.usize(2..=3));
            (0..seeds).for_each(|_| pits[random.usize(..12)] += 1);
            let text = format!("{}23-{}-S", pits.map(|seeds| format!("{seeds}-")).concat(), 25 - seeds);
            let mut game = Game::from_position(name.parse().unwrap(), &text).unwrap();
            for _ in 0..random.usize(..12) {
                random.choice(game.legal()).inspect(|mv| game.play(mv).unwrap());
            }
            let Some(worth) = brute_force(&mut game, &mut 2000) else { continue };
            let proof = solve_with(Solver::default(), &game, Moves::Best).proof;
            assert_eq!(proof.known.exact(), Some(worth), "{name} {text} {:?}", game.moves());
            proof.line.iter().for_each(|mv| game.play(mv).unwrap());
            (checked, repetitions) =
                (checked + 1, repetitions + usize::from(game.outcome().unwrap().reason == "repetition"));
        }
        assert!(checked >= 5 && repetitions > 0, "{name}: {checked} {repetitions}");
    }
}
