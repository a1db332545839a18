//! The networks, weights and books inside the program.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use siembra_rules::Game;

use crate::{Analysis, Book, Evaluation};

#[derive(rust_embed::Embed)]
#[folder = "networks"]
struct Files;

/// Files that are read once each, by name.
struct Shelf<T>(Mutex<BTreeMap<String, Option<T>>>);

impl<T: Clone> Shelf<T> {
    const fn new() -> Shelf<T> {
        Shelf(Mutex::new(BTreeMap::new()))
    }

    fn get(&self, file: String, read: impl FnOnce(&[u8]) -> Option<T>) -> Option<T> {
        let mut files = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        files.entry(file).or_insert_with_key(|file| read(&Files::get(file)?.data)).clone()
    }
}

/// The network or weights in the file `name.ending`.
pub fn evaluation(name: &str, ending: &str) -> Option<Evaluation> {
    static EVALUATIONS: Shelf<Evaluation> = Shelf::new();
    EVALUATIONS.get(format!("{name}.{ending}"), |bytes| Evaluation::read(bytes).ok())
}

/// The book's move for this position, if the game has a book and the position is in it.
pub fn book_move(game: &Game) -> Option<Analysis> {
    static BOOKS: Shelf<Arc<Book>> = Shelf::new();
    let read = |bytes: &[u8]| Book::read(str::from_utf8(bytes).ok()?).map(Arc::new);
    BOOKS.get(format!("{}.book", game.variant().name()), read)?.look_up(game)
}
