//! Keeps the engine out of rated games.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use siembra_rules::Game;

use crate::accounts::Standing;
use crate::club::Club;
use crate::error::{Refusal, Result, require};
use crate::matches::{Match, Stage};

/// Until so many moves are played, other people are likely to meet the same position in games of their own.
const OPENING: usize = 6;

/// A game's name and a position. The settings are left out, since most of them do not change the best move.
type Key = (&'static str, String);

struct Watched {
    number: i64,
    players: [Option<i64>; 2],
    plies: usize,
}

#[derive(Default)]
struct Index {
    at: HashMap<Key, Vec<Watched>>,
    of_game: HashMap<i64, Key>,
}

/// Where each rated game in progress stands.
#[derive(Default)]
pub(crate) struct RatedPositions(Mutex<Index>);

fn key(game: &Game) -> Key {
    (game.variant().name(), game.position())
}

impl RatedPositions {
    fn index(&self) -> MutexGuard<'_, Index> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn follow(&self, game: &Match) {
        if !game.heading.rated {
            return;
        }
        let (mut index, number) = (self.index(), game.number);
        if let Some(old) = index.of_game.remove(&number)
            && let Some(mut others) = index.at.remove(&old)
        {
            others.retain(|watched| watched.number != number);
            index.at.extend((!others.is_empty()).then_some((old, others)));
        }
        if game.heading.stage == Stage::Playing {
            let watched = Watched { number, players: game.players(), plies: game.game.moves().len() };
            index.at.entry(key(&game.game)).or_default().push(watched);
            index.of_game.insert(number, key(&game.game));
        }
    }
}

impl Club {
    /// Refuses a line that reaches or passes through the position of a rated game in progress. In that game's first six
    /// moves only its own players are refused. It walks the whole line, so keep it off async threads.
    pub fn allow_thinking(&self, asker: &Standing, line: &Game) -> Result<()> {
        if self.rated.index().at.is_empty() {
            return Ok(());
        }
        let mut earlier = line.clone();
        loop {
            let is_last = earlier.moves().len() == line.moves().len();
            // Every line passes through the start.
            let is_own = |game: &Watched| {
                asker.is_known() && game.players.contains(&asker.player) && (is_last || game.plies > 0)
            };
            let key = key(&earlier);
            let closed = self
                .rated
                .index()
                .at
                .get(&key)
                .into_iter()
                .flatten()
                .any(|game| game.plies >= OPENING || is_own(game));
            require(!closed, Refusal::RatedInProgress)?;
            if earlier.undo().is_none() {
                return Ok(());
            }
        }
    }
}
