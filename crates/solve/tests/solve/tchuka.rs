use siembra_solve::{Moves, Solver, Verdict, tchuka};

use crate::{game, solve_with};

/// For 2 to 8 pits and 1 to 12 seeds: W if it can be won, or else the most seeds that reach the Ruma.
const STARTS: [&str; 7] = [
    "1 2 1 W W 7 W W 4 W 21 W",
    "W 4 2 1 W 17 W W W W W 9",
    "3 W 7 2 1 W W W W W W W",
    "3 7 14 6 2 1 W W W W W W",
    "3 10 15 W W 2 1 W W W W W",
    "5 W 19 27 W 13 2 1 W W W W",
    "5 12 W W W W 9 2 1 W W W",
];

#[test]
fn every_start_of_the_table_comes_out_right() {
    for (pits, row) in (2..).zip(STARTS) {
        for (seeds, expected) in (1..).zip(row.split(' ')) {
            let start = game(&format!("tchuka-ruma:pits={pits},seeds={seeds}"));
            let known = solve_with(Solver::default(), &start, Moves::Best).proof.known;
            let verdict = if expected == "W" { Verdict::Win } else { Verdict::Loss };
            assert_eq!(
                (known.verdict(), known.value()),
                (Some(verdict), Some(expected.parse().unwrap_or(pits * seeds))),
                "{pits} {seeds}"
            );
        }
    }
}

#[test]
fn the_usual_size_has_its_one_solution() {
    let solution = solve_with(Solver::default(), &game("tchuka-ruma"), Moves::All);
    assert_eq!(solution.proof.line, ["C", "D", "C", "D", "B", "D"]);
    assert_eq!(
        solution.moves.iter().map(|proof| proof.known.value() == Some(8)).collect::<Vec<_>>(),
        [false, false, true, false]
    );
}

#[test]
fn the_ladder_has_the_known_numbers_of_solutions() {
    for (pits, seeds, wins) in [
        (4, 2, Some(1)),
        (4, 3, None),
        (4, 6, Some(3)),
        (6, 4, Some(2)),
        (8, 3, Some(2)),
        (7, 5, Some(55)),
        (5, 7, Some(118)),
    ] {
        let variant = game(&format!("tchuka-ruma:pits={pits},seeds={seeds}")).variant();
        assert_eq!(
            tchuka::ladder().iter().find(|rung| rung.variant == variant).map(|rung| rung.wins),
            wins,
            "{variant}"
        );
    }
    assert_eq!(tchuka::ladder()[0].variant, game("tchuka-ruma").variant());
}
