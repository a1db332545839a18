//! What the tests of the four-row games share.

use siembra_rules::{Game, Step};

use crate::support::{at, outside, rows, stored_games};

/// Rows as the data files write them (`0 2 / 1 0`), in our own form (`0-2/1-0`).
pub fn rows_text(spaced: &str) -> String {
    spaced.trim().replace(" / ", "/").replace(' ', "-")
}

/// The four rows of the game's position.
pub fn board(game: &Game) -> String {
    game.position().split('/').take(4).collect::<Vec<_>>().join("/")
}

/// A board that leaves seeds out, with the missing ones heaped in `b8` so that it holds `total`.
pub fn filled(board: &str, total: u32) -> String {
    let counts: Vec<u32> = board.split(['-', '/']).map(|count| count.parse().unwrap()).collect();
    let (_, rest) = board.split_once('-').unwrap();
    format!("{}-{rest}", total - counts[1..].iter().sum::<u32>())
}

pub fn refusal(game: &Game, text: &str) -> &'static str {
    game.clone().play(text).unwrap_err().refusal.code
}

pub fn position_error(name: &str, position: &str) -> String {
    Game::from_position(name.parse().unwrap(), position).unwrap_err().cause
}

/// The choices open after `path`, each as its kind, its cell and the cell that it leads toward.
pub fn options(game: &Game, path: &[usize]) -> Vec<String> {
    let cells = game.layout().cells;
    let describe = |choice: siembra_rules::Choice| {
        let names = [choice.cell, choice.toward].into_iter().flatten().map(|cell| cells[cell].name.as_str());
        [choice.kind].into_iter().chain(names).collect::<Vec<_>>().join(" ")
    };
    game.decide(path).unwrap().options.into_iter().map(describe).collect()
}

/// The notes told in the last move.
pub fn notes(game: &Game) -> Vec<&'static str> {
    let steps = game.steps(game.moves().len() - 1).unwrap().into_iter();
    steps.filter_map(|step| if let Step::Note { code } = step { Some(code) } else { None }).collect()
}

#[test]
fn stored_games_end_as_recorded() {
    for (mut game, ending) in
        ["bao", "kujifunza", "omweso", "hus", "nsolo"].into_iter().flat_map(stored_games)
    {
        let winner = game.outcome().unwrap().result.to_string()[..1].to_uppercase();
        game.undo();
        assert_eq!([winner, board(&game)], [ending[0].clone(), rows_text(&ending[1])]);
    }
}

#[test]
fn moves_are_written_as_in_the_stored_games() {
    for name in ["bao", "kujifunza", "omweso", "hus", "nsolo"] {
        let path = format!("{}/tests/data/{name}-games.tsv", env!("CARGO_MANIFEST_DIR"));
        for ((game, _), row) in stored_games(name).into_iter().zip(rows(path.as_ref())) {
            assert_eq!(game.moves().join(" "), row[0]);
        }
    }
}

/// Positions from our own random play. The relays repeat after 71, 25,649,984 and 796 laps.
#[test]
fn never_ending_moves_are_illegal_whatever_their_period() {
    for (name, position, endless) in [
        ("bao", "1-0-0-1-2-1-0-1/1-0-0-0-10-10-1-1/3-3-0-6-0-2-1-0/8-3-2-1-0-3-2-1/S/0-0/-/-", "A1>"),
        ("kujifunza", "2-3-1-2-1-2-1-4/1-2-7-8-5-0-1-4/0-0-0-0-0-0-1-0/1-6-0-1-0-2-1-8/N", "a1<"),
        ("omweso", "0-0-0-1-0-0-0-0/0-0-0-0-2-3-1-1/2-5-6-5-1-9-10-6/1-2-1-2-3-2-1-0/S", "B4"),
    ] {
        assert_eq!(refusal(&at(name, position), endless), "never-ending", "{name}");
    }
}

#[test]
#[ignore = "needs SIEMBRA_OUTSIDE"]
fn published_never_ending_moves_are_illegal() {
    for row in rows(&outside("never_ending.txt")) {
        let [name, board, side, stock, endless, ..] = &row[..] else { panic!("seven columns") };
        let position = match name.as_str() {
            "bao" => format!("{}/{side}/{stock}-{stock}/-/-", rows_text(board)),
            "hus" => format!("{}/{side}", filled(&rows_text(board), 48)),
            _ => format!("{}/{side}", rows_text(board)),
        };
        let game = at(name, &position);
        assert_eq!(refusal(&game, endless), "never-ending", "{position}");
        if name == "hus" {
            assert_eq!(game.legal(), ["A2", "B1", "B2", "B3", "B6", "B8"]);
        }
    }
}
