//! The networks and weights inside the program.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use crate::Evaluation;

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
