//! Games to and from their rows.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use rusqlite::types::Type;
use rusqlite::{Connection, Params, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use siembra_rules::{Game, GameResult, Side, Variant};

use super::conduct::REASONS;
use super::{Ending, Heading, Match, Progress, Seat, Stage};
use crate::error::{Error, Refusal, Result};
use crate::ratings;
use crate::secret::Digest;
use crate::storage::{DAY, Desk, Sql, date};

const ABORTED_KEPT_FOR: i64 = 7 * DAY;

const SELECT: &str = "
    SELECT g.number, g.id, g.rules, g.start, g.pace, g.rated, g.audience, g.invitee, invited.name, g.created, g.stage, g.ended,
           g.result, g.reason, g.version, g.moves, g.to_move, g.south_score, g.north_score, g.progress,
           s.digest, s.player, south.name, s.rating, s.provisional, s.change,
           n.digest, n.player, north.name, n.rating, n.provisional, n.change
    FROM games g LEFT JOIN players invited ON invited.number = g.invitee
    LEFT JOIN seats s ON s.game = g.number AND s.side = 0 LEFT JOIN players south ON south.number = s.player
    LEFT JOIN seats n ON n.game = g.number AND n.side = 1 LEFT JOIN players north ON north.number = n.player";

/// A game as it is stored, which is enough for a list. Its moves have not been replayed.
pub(crate) struct Stored {
    pub number: i64,
    pub heading: Heading,
    pub rules: String,
    pub start: String,
    pub moves: String,
    pub to_move: Option<Side>,
    pub result: Option<GameResult>,
    pub reason: Option<String>,
    pub score: [i32; 2],
    invitee: Option<i64>,
    version: i64,
    progress: Progress,
}

/// An enum as the word that it has in JSON, or NULL.
fn word(value: impl Serialize) -> Option<String> {
    serde_json::to_value(value).ok()?.as_str().map(str::to_owned)
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data")
}

fn unreadable(column: usize) -> impl Fn(serde_json::Error) -> rusqlite::Error {
    move |error| rusqlite::Error::FromSqlConversionFailure(column, Type::Text, error.into())
}

fn read_word<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_value(row.get::<_, Option<String>>(column)?.map_or(Value::Null, Value::String))
        .map_err(unreadable(column))
}

fn read_json<T: DeserializeOwned>(row: &Row, column: usize) -> rusqlite::Result<T> {
    serde_json::from_str(&row.get::<_, String>(column)?).map_err(unreadable(column))
}

fn read_seat(row: &Row, first: usize) -> rusqlite::Result<Option<Seat>> {
    let Some(digest) = row.get::<_, Option<_>>(first)?.map(Digest) else { return Ok(None) };
    let (player, name, rating) = (row.get(first + 1)?, row.get(first + 2)?, row.get(first + 3)?);
    Ok(Some(Seat {
        digest,
        player,
        name,
        rating,
        provisional: row.get(first + 4)?,
        change: row.get(first + 5)?,
    }))
}

/// The games that the end of a query picks, in which the table of games is `g`.
pub(crate) fn select(db: &Connection, clauses: &str, values: impl Params) -> Result<Vec<Stored>> {
    db.all(&format!("{SELECT} {clauses}"), values, |row| {
        let heading = Heading {
            id: row.get(1)?,
            pace: read_json(row, 4)?,
            rated: row.get(5)?,
            audience: read_word(row, 6)?,
            invitee: row.get(8)?,
            created: row.get(9)?,
            stage: read_word(row, 10)?,
            ended: row.get(11)?,
            players: [read_seat(row, 20)?, read_seat(row, 26)?],
        };
        Ok(Stored {
            number: row.get(0)?,
            heading,
            rules: row.get(2)?,
            start: row.get(3)?,
            invitee: row.get(7)?,
            result: read_word(row, 12)?,
            reason: row.get(13)?,
            version: row.get(14)?,
            moves: row.get(15)?,
            to_move: read_word(row, 16)?,
            score: [row.get(17)?, row.get(18)?],
            progress: read_json(row, 19)?,
        })
    })
}

pub(super) fn by_id(db: &Connection, id: &str) -> Result<Stored> {
    Ok(select(db, "WHERE g.id = ?", [id])?.pop().ok_or(Refusal::NoSuchGame)?)
}

/// The games that need attention when the server starts: those with a rating or a clock.
pub(crate) fn to_resume(db: &Connection) -> Result<Vec<i64>> {
    db.all(
        "SELECT number FROM games WHERE stage = 'playing' AND (rated OR pace ->> 'kind' = 'clock')",
        [],
        |row| row.get(0),
    )
}

/// Reading a name compares it with every game's, which costs more than all the rest of a move.
fn variant(rules: &str) -> Option<Variant> {
    static KNOWN: LazyLock<Mutex<HashMap<String, Option<Variant>>>> = LazyLock::new(Mutex::default);
    *KNOWN
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .entry(rules.to_owned())
        .or_insert_with(|| rules.parse().ok())
}

impl Stored {
    fn replay(&self) -> Option<Game> {
        let mut game = Game::from_position(variant(&self.rules)?, &self.start).ok()?;
        self.moves.split_whitespace().try_for_each(|text| game.play(text)).ok()?;
        Some(game)
    }

    /// `known` is an earlier state of this game, which may spare the replay.
    pub(super) fn revive(self, known: Option<&Game>) -> Result<Match> {
        let known = known.filter(|game| game.moves().iter().eq(self.moves.split_whitespace()));
        let game = known.cloned().or_else(|| self.replay());
        let game = game.ok_or_else(|| Error::Damaged(format!("game {} cannot be replayed", self.number)))?;
        let Stored { number, heading, invitee, version, progress, result, reason, score, .. } = self;
        let ending = reason.map(|stored| {
            let mut reasons = REASONS.into_iter().chain(game.outcome().map(|outcome| outcome.reason));
            Ending { result, reason: reasons.find(|&reason| reason == stored).unwrap_or("recorded"), score }
        });
        Ok(Match { number, invitee, progress, heading, game, ending, version })
    }
}

impl Desk<'_> {
    pub(super) fn revive(&self, stored: Stored) -> Result<Match> {
        let known = self.remembered.get(&stored.number);
        stored.revive(known.map(|known| &known.game))
    }

    pub(super) fn load(&self, number: i64) -> Result<Match> {
        self.revive(select(self.db, "WHERE g.number = ?", [number])?.pop().ok_or(Refusal::NoSuchGame)?)
    }

    pub(super) fn insert(&self, Match { heading, game, invitee, .. }: &Match) -> Result<i64> {
        let (rules, start) = (game.variant().spelled_out(), game.start_position());
        self.db.number(
            "INSERT INTO games (id, rules, start, pace, rated, audience, invitee, created, stage)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, 'waiting') RETURNING number",
            params![
                heading.id,
                rules,
                start,
                json(&heading.pace),
                heading.rated,
                word(heading.audience),
                invitee,
                heading.created
            ],
        )
    }

    /// Stores a game that was at the stage `was` when it was loaded. A game ends once, and is rated then.
    pub(super) fn save(&mut self, mut game: Match, was: Stage) -> Result<Arc<Match>> {
        game.version += 1;
        if game.heading.stage != was {
            self.save_stage(&mut game)?;
        }
        let [south, north] = game.ending.map_or_else(|| game.game.score(), |ending| ending.score);
        let to_move = word(game.game.to_move().filter(|_| game.ending.is_none()));
        self.db.run(
            "UPDATE games SET version = ?, moves = ?, to_move = ?, south_score = ?, north_score = ?, deadline = ?, progress = ? WHERE number = ?",
            params![game.version, game.game.moves().join(" "), to_move, south, north, game.deadline(), json(&game.progress), game.number],
        )?;
        let game = Arc::new(game);
        self.changed.push(Arc::clone(&game));
        Ok(game)
    }

    fn save_stage(&self, game: &mut Match) -> Result<()> {
        let (result, reason) =
            (game.ending.and_then(|ending| ending.result), game.ending.map(|ending| ending.reason));
        game.heading.ended = game.ending.map(|_| date());
        if let Some(result) = result.filter(|_| game.heading.rated) {
            ratings::rate(self.db, game, result)?;
        }
        let (number, stage) = (game.number, word(game.heading.stage));
        let sql = "UPDATE games SET stage = ?, ended = ?, result = ?, reason = ? WHERE number = ?";
        self.db.run(sql, (&stage, game.heading.ended, word(result), reason, number))?;
        for (side, seat) in (0..).zip(&game.heading.players) {
            let Some(Seat { rating, provisional, change, .. }) = seat else { continue };
            let sql = "UPDATE seats SET stage = ?, rating = ?, provisional = ?, change = ? WHERE game = ? AND side = ?";
            self.db.run(sql, (&stage, rating, provisional, change, number, side))?;
        }
        Ok(())
    }

    pub(crate) fn forget_aborted(&self, date: i64) -> Result<()> {
        self.db
            .run("DELETE FROM games WHERE stage = 'aborted' AND ended < ?", [date - ABORTED_KEPT_FOR])
            .map(drop)
    }
}
