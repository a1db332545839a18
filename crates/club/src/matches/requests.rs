//! Each change to a game, from loading it to storing it.

use std::sync::Arc;

use rusqlite::Connection;
use siembra_rules::Side;

use super::conduct::Sequel;
use super::store::by_id;
use super::{Action, Match, Proposal, Stage};
use crate::accounts::{Caller, Standing};
use crate::club::Club;
use crate::error::{Refusal, Result};
use crate::secret::Token;
use crate::storage::{Desk, SECOND, Sql};

/// For the players to find the server again after it has started.
const TIME_TO_RECONNECT: i64 = 10 * SECOND;

fn seat_of(caller: &Standing, game: &Match) -> Result<Side> {
    let has_credentials = caller.is_known() || caller.seat.is_some();
    Ok(game.heading.side_of(caller).ok_or(if has_credentials {
        Refusal::NotAPlayer
    } else {
        Refusal::NoCredentials
    })?)
}

fn unfinished_games(db: &Connection, player: i64) -> Result<Vec<i64>> {
    let sql = "SELECT game FROM seats WHERE player = ?1 AND stage IN ('waiting', 'playing')
               UNION SELECT number FROM games WHERE invitee = ?1 AND stage = 'waiting'";
    db.all(sql, [player], |row| row.get(0))
}

impl Desk<'_> {
    fn change(
        &mut self,
        mut game: Match,
        change: impl FnOnce(&mut Self, &mut Match) -> Result<()>,
    ) -> Result<Arc<Match>> {
        let was = game.heading.stage;
        change(self, &mut game)?;
        self.save(game, was)
    }

    fn amend(&mut self, number: i64, amend: impl FnOnce(&mut Match, i64)) -> Result<()> {
        let change = |desk: &mut Self, game: &mut Match| {
            amend(game, desk.now);
            Ok(())
        };
        self.change(self.load(number)?, change).map(drop)
    }

    pub(crate) fn expire(&mut self, number: i64) -> Result<()> {
        self.amend(number, |game, now| {
            if game.deadline().is_some_and(|deadline| deadline <= now) {
                game.run_out(now);
            }
        })
    }

    pub(crate) fn resume(&mut self, number: i64) -> Result<()> {
        self.amend(number, |game, now| {
            let since = &mut game.progress.clock.since;
            *since = (*since).min(now) + TIME_TO_RECONNECT;
        })
    }

    /// Lets those who follow a player's games see that their name has changed.
    pub(crate) fn announce_games_of(&mut self, player: i64) -> Result<()> {
        unfinished_games(self.db, player)?.into_iter().try_for_each(|number| self.amend(number, |_, _| {}))
    }

    /// Resigns a player's games, or aborts them where that is still possible.
    pub(crate) fn leave_games(&mut self, player: i64) -> Result<()> {
        let leave = |game: &mut Match, now| match game.both_have_moved() {
            true if game.players()[0] == Some(player) => game.end(Some(Side::North.into()), "resigned", now),
            true => game.end(Some(Side::South.into()), "resigned", now),
            false => game.end(None, "aborted", now),
        };
        unfinished_games(self.db, player)?.into_iter().try_for_each(|number| self.amend(number, leave))
    }

    fn act(&mut self, caller: &Standing, game: &mut Match, action: Action) -> Result<()> {
        let is_challenged =
            game.heading.stage == Stage::Waiting && caller.is_known() && caller.player == game.invitee;
        if is_challenged && action == Action::Decline {
            game.end(None, "declined", self.now);
        } else if game.act(seat_of(caller, game)?, action, self.now)? == Sequel::Rematch {
            game.progress.rematch = Some(self.start_rematch(game)?);
        }
        Ok(())
    }
}

impl Club {
    async fn write_game<T: Send + 'static>(
        &self,
        caller: Caller,
        id: &str,
        work: impl FnOnce(&mut Desk, Standing, Match) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let id = id.to_owned();
        self.write(move |desk| {
            let (caller, game) = (caller.look_up(desk.db)?, desk.revive(by_id(desk.db, &id)?)?);
            work(desk, caller, game)
        })
        .await
    }

    /// Makes a game and seats the caller in it. Returns the seat's token too.
    pub async fn create(&self, caller: Caller, proposal: Proposal) -> Result<(Arc<Match>, Token)> {
        self.write(move |desk| desk.create(caller.look_up(desk.db)?, proposal)).await
    }

    /// Takes the free seat. Returns its token too.
    pub async fn join(&self, caller: Caller, id: &str) -> Result<(Arc<Match>, Token)> {
        self.write_game(caller, id, |desk, caller, game| desk.join(caller, game)).await
    }

    /// Plays a move, provided that exactly `ply` have been played.
    pub async fn play(&self, caller: Caller, id: &str, text: String, ply: usize) -> Result<Arc<Match>> {
        self.write_game(caller, id, move |desk, caller, game| {
            desk.change(game, |desk, game| game.play(seat_of(&caller, game)?, &text, ply, desk.now))
        })
        .await
    }

    /// Does anything else that a player can.
    pub async fn act(&self, caller: Caller, id: &str, action: Action) -> Result<Arc<Match>> {
        self.write_game(caller, id, move |desk, caller, game| {
            desk.change(game, |desk, game| desk.act(&caller, game, action))
        })
        .await
    }

    /// The game as it is on disk.
    pub async fn game(&self, id: &str) -> Result<Arc<Match>> {
        let id = id.to_owned();
        self.read(move |db| Ok(Arc::new(by_id(db, &id)?.revive(None)?))).await
    }

    /// The game as the text of a file. `site` is its address.
    pub async fn record(&self, id: &str, site: String) -> Result<String> {
        let id = id.to_owned();
        self.read(move |db| {
            let game = by_id(db, &id)?.revive(None)?;
            let day: Option<String> = db.first(
                "SELECT strftime('%Y.%m.%d', ? / 1000, 'unixepoch')",
                [game.heading.created],
                |row| row.get(0),
            )?;
            let mut record = game.record(&day.unwrap_or_default());
            record.set_tag("Site", &site);
            Ok(record.to_string())
        })
        .await
    }
}
