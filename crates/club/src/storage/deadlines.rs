//! When each unfinished game runs out of time.

use std::collections::{BTreeSet, HashMap};

#[derive(Default)]
pub(super) struct Deadlines {
    of_game: HashMap<i64, i64>,
    in_order: BTreeSet<(i64, i64)>,
}

impl Deadlines {
    pub(super) fn set(&mut self, game: i64, deadline: Option<i64>) {
        if let Some(old) = self.of_game.remove(&game) {
            self.in_order.remove(&(old, game));
        }
        if let Some(deadline) = deadline {
            self.of_game.insert(game, deadline);
            self.in_order.insert((deadline, game));
        }
    }

    pub(super) fn next(&self) -> Option<i64> {
        self.in_order.first().map(|&(deadline, _)| deadline)
    }

    pub(super) fn due(&self, now: i64) -> Vec<i64> {
        self.in_order.range(..=(now, i64::MAX)).map(|&(_, game)| game).collect()
    }

    pub(super) fn len(&self) -> usize {
        self.of_game.len()
    }
}
