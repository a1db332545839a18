//! The networks, weights and books inside the program.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use siembra_rules::Game;

use crate::{Analysis, Book, Evaluation};

#[derive(rust_embed::Embed)]
#[folder = "networks"]
struct Files;

/// The file `name.ending`, read once.
pub fn evaluation(name: &str, ending: &str) -> Option<Evaluation> {
    static READ: Mutex<BTreeMap<String, Option<Evaluation>>> = Mutex::new(BTreeMap::new());
    let mut read = READ.lock().unwrap_or_else(PoisonError::into_inner);
    let entry = read.entry(format!("{name}.{ending}"));
    entry.or_insert_with_key(|file| Evaluation::read(&Files::get(file)?.data).ok()).clone()
}

/// The book's move for this position, if the game has a book and the position is in it.
pub fn book_move(game: &Game) -> Option<Analysis> {
    let file = Files::get(&format!("{}.book", game.variant().name()))?;
    Book::read(str::from_utf8(&file.data).ok()?)?.look_up(game)
}
