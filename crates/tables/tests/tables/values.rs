use siembra_rules::internal::oware::{Oware, Position};
use siembra_rules::internal::{Line, Rules};
use siembra_rules::{Game, Side};
use siembra_tables::{Board, Bounds, Builder, RuleSet, Table};

use crate::rules;

fn table(name: &str, seeds: u8) -> Table {
    Builder { threads: 2, ..Builder::default() }.extend(&Table::empty(rules(name)), seeds).unwrap()
}

/// Checks the listed values that the table reaches, and counts them.
fn check_listed_values(table: &Table) -> usize {
    let rows = include_str!("../data/awari-values.tsv").lines().filter_map(|row| row.split_once('\t'));
    let checked = rows.filter_map(|(position, value)| {
        let bounds =
            table.probe_game(&Game::from_position("awari".parse().unwrap(), position).unwrap()).ok()?;
        assert_eq!(bounds, Bounds::exactly(value.parse().unwrap()), "{position}");
        Some(())
    });
    checked.count()
}

#[test]
fn small_awari_boards_have_the_listed_values() {
    assert_eq!(check_listed_values(&table("awari", 9)), 30);
}

#[test]
#[ignore = "builds 30 million boards: run it with --release"]
fn awari_has_all_the_listed_values_and_the_published_ones() {
    let table = table("awari", 16);
    assert_eq!(check_listed_values(&table), 65);
    // From github.com/keesverstoep/Awari.
    let mut game = Game::from_position("awari".parse().unwrap(), "1-1-1-1-1-2-4-2-3-0-0-0-16-16-S").unwrap();
    assert_eq!(table.probe_game(&game), Ok(Bounds::exactly(0)));
    for (mv, value) in game.legal().into_iter().zip([-1, -1, -2, -2, -2, 0]) {
        game.play(&mv).unwrap();
        assert_eq!(
            table.probe_game(&game).unwrap().negated().plus(game.score()[0] - 16),
            Bounds::exactly(value),
            "{mv}"
        );
        game.undo();
    }
}

#[test]
fn every_rule_set_agrees_with_its_plain_rules() {
    for rules in RuleSet::all() {
        // Enough seeds on the small boards for sowings of more than a lap.
        let seeds = [0, 24, 16, 11, 9, 7, 7, 4, 4, 3, 3, 3, 3][rules.pits()];
        assert_eq!(Builder::default().verify(&table(&rules.to_string(), seeds)), Ok(()), "{rules}");
    }
}

fn boards(seeds: u8) -> Vec<Position> {
    let mut boards = vec![[0; 12]];
    for _ in 0..seeds {
        let with_one_more = |pits: [u8; 12]| {
            let first = pits.iter().rposition(|&seeds| seeds > 0).unwrap_or(0);
            (first..12).map(move |pit| std::array::from_fn(|place| pits[place] + u8::from(place == pit)))
        };
        boards = boards.into_iter().flat_map(with_one_more).collect();
    }
    boards.into_iter().map(|pits| Position::new(pits, [0, 0], Side::South)).collect()
}

/// Whether `side` gets `target` when the referee judges every line to its end, repetitions included.
/// The table only picks which of their own moves are worth trying.
fn gets(line: &mut Line<Oware>, table: &Table, side: Side, target: i32, plies: u32) -> bool {
    if let Some(outcome) = line.outcome() {
        return outcome.score[side.index()] - outcome.score[side.opponent().index()] >= target;
    }
    let (rules, ours) = (line.rules(), line.position().to_move() == side);
    let promise = |next: &Position| {
        table.probe(Board::<u64>::of(next).unwrap()).unwrap().plus(rules.margin(next)).negated().lower
    };
    let places =
        (0..line.successors().len()).filter(|&place| !ours || promise(&line.successors()[place].1) >= target);
    let mut results = places.collect::<Vec<_>>().into_iter().map(|place| {
        line.play(place);
        let result = plies > 0 && gets(line, table, side, target, plies - 1);
        line.undo();
        result
    });
    if ours { results.any(|result| result) } else { results.all(|result| result) }
}

#[test]
fn bounds_hold_when_every_line_is_played_out() {
    for name in ["oware", "oware:repetition=both-rows", "wari", "wari:reach=off"] {
        let (table, rules, mut played) = (table(name, 3), Oware::of(name.parse().unwrap()).unwrap(), 0);
        for (seeds, position) in
            (1..=3).flat_map(|seeds| boards(seeds).into_iter().map(move |board| (seeds, board)))
        {
            let bounds = table.probe(Board::<u64>::of(&position).unwrap()).unwrap();
            for (side, target) in [(Side::South, bounds.lower), (Side::North, -bounds.upper)] {
                if target > -i32::from(seeds) {
                    let holds = (0..60)
                        .any(|plies| gets(&mut Line::new(rules, position), &table, side, target, plies));
                    assert!(holds, "{name} {position:?} {side}");
                    played += 1;
                }
            }
        }
        assert!(played > 100, "{name}: {played}");
    }
}

#[test]
fn the_builder_agrees_with_plain_value_iteration() {
    let all: Vec<Position> = (0..=5).flat_map(boards).collect();
    for name in ["awari", "oware", "wari"] {
        let (table, rules) = (table(name, 5), Oware::of(name.parse().unwrap()).unwrap());
        let board = |position: &Position| Board::<u64>::of(position).unwrap();
        let number = |position: &Position| table.index().number(board(position)) as usize;
        let mut values = vec![Bounds::exactly(0); all.len()];
        for seeds in 0..=5 {
            let layer: Vec<_> =
                all.iter().filter(|position| i32::from(board(position).seeds()) == seeds).collect();
            let spread = if name == "awari" { 0 } else { seeds };
            layer
                .iter()
                .for_each(|position| values[number(position)] = Bounds { lower: -spread, upper: spread });
            let moves: Vec<_> = layer.iter().map(|position| rules.list_successors(position)).collect();
            loop {
                let mut next_values = values.clone();
                for (position, moves) in layer.iter().zip(&moves) {
                    let worths =
                        moves.iter().map(|(_, next)| values[number(next)].plus(rules.margin(next)).negated());
                    let rows = i32::from(position.rows()[0]) - i32::from(position.rows()[1]);
                    next_values[number(position)] =
                        worths.reduce(Bounds::or).unwrap_or(Bounds::exactly(rows));
                }
                if std::mem::replace(&mut values, next_values) == values {
                    break;
                }
            }
        }
        all.iter().for_each(|position| {
            assert_eq!(table.probe(board(position)), Some(values[number(position)]), "{name} {position:?}")
        });
    }
}
