use std::collections::HashMap;

use siembra_rules::internal::Rules;
use siembra_rules::internal::tchuka_ruma::{Position, TchukaRuma};
use siembra_rules::{Game, GameResult, Step};

use crate::support::{after, at, start, variant};

/// The most seeds that can reach the Ruma and the number of winning lines, by trying everything.
fn explore(rules: TchukaRuma, position: Position, known: &mut HashMap<Position, (u16, u64)>) -> (u16, u64) {
    if rules.outcome(&position).is_some() {
        return (position.ruma(), u64::from(!position.is_lost()));
    }
    if let Some(&found) = known.get(&position) {
        return found;
    }
    let each = rules.list_successors(&position).into_iter().map(|(_, next)| explore(rules, next, known));
    let found = each.fold((0, 0), |(best, lines), (seeds, more)| (best.max(seeds), lines + more));
    known.insert(position, found);
    found
}

fn can_win(rules: TchukaRuma, position: &Position) -> bool {
    match rules.outcome(position) {
        Some(outcome) => outcome.result == GameResult::Won,
        None => rules.list_successors(position).iter().rev().any(|(_, next)| can_win(rules, next)),
    }
}

fn sized(pits: u16, seeds: u16) -> TchukaRuma {
    TchukaRuma::of(variant(&format!("tchuka-ruma:pits={pits},seeds={seeds}"))).unwrap()
}

fn solve(pits: u16, seeds: u16) -> (u16, u64) {
    explore(sized(pits, seeds), sized(pits, seeds).start(), &mut HashMap::new())
}

#[test]
fn the_only_solution_has_six_choices_and_ten_sowings() {
    let mut game = start("tchuka-ruma");
    let boards = ["2-2-0-3-1", "3-0-1-1-3", "0-1-1-1-5", "0-1-1-0-6", "0-0-0-1-7", "0-0-0-0-8"];
    for (pit, board) in ["C", "D", "C", "D", "B", "D"].into_iter().zip(boards) {
        game.play(pit).unwrap();
        assert_eq!(game.position(), format!("{board}-S"));
    }
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.result, outcome.reason, outcome.score), (GameResult::Won, "all-in-ruma", [8, 0]));
    let steps = (0..6).flat_map(|ply| game.steps(ply).unwrap());
    assert_eq!(steps.filter(|step| matches!(step, Step::Lift { .. })).count(), 10);
}

#[test]
fn a_losing_choice_is_legal_and_can_be_taken_back() {
    let mut game = after(start("tchuka-ruma"), "ca");
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.result, outcome.reason, outcome.score), (GameResult::Lost, "empty-landing", [1, 0]));
    assert_eq!(game.position(), "0-3-1-3-1-S/lost");
    assert_eq!(at("tchuka-ruma", &game.position()).outcome(), game.outcome());
    game.undo();
    assert_eq!(game.legal(), ["A", "B", "D"]);
}

#[test]
fn impossible_positions_are_refused() {
    let cause = |text| Game::from_position(variant("tchuka-ruma"), text).unwrap_err().cause;
    assert_eq!(cause("2-2-2-2-0-N"), "there is only one player, so the side to move must be S");
    assert_eq!(cause("0-0-0-0-8-S/lost"), "a lost game has its last seed alone in a pit");
}

#[test]
fn which_starts_can_be_won() {
    let table = [
        "1 2 1 W W 7 W W 4 W 21 W",
        "W 4 2 1 W 17 W W W W W 9",
        "3 W 7 2 1 W W W W W W W",
        "3 7 14 6 2 1 W W W W W W",
        "3 10 15 W W 2 1 W W W W W",
        "5 W 19 27 W 13 2 1 W W W W",
        "5 12 W W W W 9 2 1 W W W",
    ];
    for (pits, row) in (2..).zip(table) {
        for (seeds, best) in (1..).zip(row.split(' ')) {
            match best.parse() {
                Ok(best) => assert_eq!(solve(pits, seeds), (best, 0), "{pits} pits of {seeds}"),
                Err(_) => {
                    assert!(can_win(sized(pits, seeds), &sized(pits, seeds).start()), "{pits}, {seeds}")
                }
            }
        }
    }
}

#[test]
fn numbers_of_winning_lines() {
    for (pits, seeds, lines) in
        [(4, 2, 1), (3, 5, 2), (4, 6, 3), (6, 4, 2), (8, 3, 2), (7, 5, 55), (5, 7, 118)]
    {
        assert_eq!(solve(pits, seeds), (pits * seeds, lines));
    }
}

#[test]
fn two_pits_are_lost_as_oeis_a007780_lists() {
    let lost: Vec<u16> = (1..=24).filter(|&seeds| solve(2, seeds).1 == 0).collect();
    assert_eq!(lost, [1, 2, 3, 6, 9, 11, 18, 20]);
}
