//! Glicko-2 ratings, one for each game of the catalogue. Each rated game is a rating period of its own.

use rusqlite::{Connection, params};
use serde::Serialize;
use siembra_rules::{GameResult, Side};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};
use utoipa::ToSchema;

use crate::club::Club;
use crate::error::Result;
use crate::matches::Match;
use crate::storage::{DAY, Sql, date};

const SYSTEM: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };
/// A rating with a larger deviation is provisional.
const SETTLED_DEVIATION: f64 = 110.0;
/// Each such time without a game makes a rating less sure.
const IDLE_PERIOD: i64 = 7 * DAY;
const LEADERS: i64 = 100;
const GRAPH_POINTS: usize = 200;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Rating(Glicko2Rating);

impl Rating {
    /// A player's rating today. A newcomer's is 1500, with a deviation of 350.
    pub(crate) fn of(db: &Connection, player: i64, game: &str) -> Result<Rating> {
        let sql =
            "SELECT rating, deviation, volatility, updated FROM ratings WHERE player = ? AND game_name = ?";
        let stored = db.first(sql, (player, game), |row| {
            let rating =
                Glicko2Rating { rating: row.get(0)?, deviation: row.get(1)?, volatility: row.get(2)? };
            Ok(Rating(rating).idle_for(date() - row.get::<_, i64>(3)?))
        });
        Ok(stored?.unwrap_or_default())
    }

    fn idle_for(self, time: i64) -> Rating {
        Rating((0..time / IDLE_PERIOD).fold(self.0, |rating, _| decay_deviation(&rating)))
    }

    fn after(self, results: &[(Glicko2Rating, Outcomes)]) -> Rating {
        Rating(glicko2_rating_period(&self.0, results, &SYSTEM))
    }

    pub(crate) fn rounded(self) -> i32 {
        self.0.rating.round() as i32
    }

    pub(crate) fn is_provisional(self) -> bool {
        self.0.deviation > SETTLED_DEVIATION
    }
}

/// Rates a game that has just ended, in the transaction that ends it, and notes the changes on its seats.
pub(crate) fn rate(db: &Connection, game: &mut Match, result: GameResult) -> Result<()> {
    let [Some(south), Some(north)] = game.players() else { return Ok(()) };
    let name = game.game.variant().name();
    let before = [Rating::of(db, south, name)?, Rating::of(db, north, name)?];
    for (side, player) in Side::BOTH.into_iter().zip([south, north]) {
        let (outcome, tally) = match result.winner() {
            Some(winner) if winner == side => (Outcomes::WIN, [1, 0, 0]),
            Some(_) => (Outcomes::LOSS, [0, 0, 1]),
            None => (Outcomes::DRAW, [0, 1, 0]),
        };
        let old = before[side.index()];
        let new = old.after(&[(before[side.opponent().index()].0, outcome)]);
        let Glicko2Rating { rating, deviation, volatility } = new.0;
        db.run(
            "INSERT INTO rating_history VALUES (?, ?, ?, ?, ?)",
            (player, name, game.number, date(), rating),
        )?;
        db.run(
            "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE SET rating = ?3,
             deviation = ?4, volatility = ?5, provisional = ?6, wins = wins + ?7, draws = draws + ?8, losses = losses + ?9, updated = ?10",
            params![player, name, rating, deviation, volatility, new.is_provisional(), tally[0], tally[1], tally[2], date()],
        )?;
        if let Some(seat) = &mut game.heading.players[side.index()] {
            (seat.rating, seat.provisional) = (Some(old.rounded()), old.is_provisional());
            seat.change = Some(new.rounded() - old.rounded());
        }
    }
    Ok(())
}

/// A rating, and the rated games behind it.
#[derive(Debug, Serialize, ToSchema)]
pub struct RatingRecord {
    /// Glicko-2, rounded.
    pub rating: i32,
    /// Whether its deviation was still over 110 after the last game.
    pub provisional: bool,
    /// Wins, draws and losses.
    pub results: [u32; 3],
}

const RECORD: &str = "CAST(round(rating) AS INTEGER), provisional, wins, draws, losses";

impl RatingRecord {
    fn read(row: &rusqlite::Row) -> rusqlite::Result<RatingRecord> {
        Ok(RatingRecord {
            rating: row.get(0)?,
            provisional: row.get(1)?,
            results: [row.get(2)?, row.get(3)?, row.get(4)?],
        })
    }
}

/// A line of a leaderboard.
#[derive(Debug, Serialize, ToSchema)]
pub struct Leader {
    /// The player's name.
    pub name: String,
    /// Their rating and results.
    #[serde(flatten)]
    pub record: RatingRecord,
}

/// How a player stands in one game of the catalogue.
#[derive(Debug, Serialize, ToSchema)]
pub struct PlayerRating {
    /// The game's name.
    pub game: String,
    /// Their rating and results.
    #[serde(flatten)]
    pub record: RatingRecord,
    /// Up to 200 pairs of a date and a rating, evenly spread over their games, the latest last.
    pub history: Vec<[i64; 2]>,
}

/// The most played game first.
pub(crate) fn ratings_of(db: &Connection, player: i64) -> Result<Vec<PlayerRating>> {
    let sql = format!(
        "SELECT {RECORD}, game_name FROM ratings WHERE player = ? ORDER BY wins + draws + losses DESC"
    );
    let with_history = |(record, game): (RatingRecord, String)| {
        let sql = "SELECT date, CAST(round(rating) AS INTEGER) FROM rating_history WHERE player = ? AND game_name = ? ORDER BY date DESC";
        let all = db.all(sql, (player, &game), |row| Ok([row.get(0)?, row.get(1)?]))?;
        let stride = all.len().div_ceil(GRAPH_POINTS).max(1);
        Ok(PlayerRating { game, record, history: all.into_iter().step_by(stride).rev().collect() })
    };
    db.all(&sql, [player], |row| Ok((RatingRecord::read(row)?, row.get(5)?)))?
        .into_iter()
        .map(with_history)
        .collect()
}

impl Club {
    /// The best hundred in the game of that name. Settled ratings come before provisional ones.
    pub async fn leaders(&self, game: &'static str) -> Result<Vec<Leader>> {
        let sql = format!(
            "SELECT {RECORD}, name FROM ratings JOIN players ON number = player WHERE game_name = ? ORDER BY provisional, rating DESC LIMIT ?"
        );
        self.read(move |db| {
            db.all(&sql, (game, LEADERS), |row| {
                Ok(Leader { name: row.get(5)?, record: RatingRecord::read(row)? })
            })
        })
        .await
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(rating: f64, deviation: f64) -> Glicko2Rating {
        Glicko2Rating { rating, deviation, volatility: 0.06 }
    }

    /// Mark Glickman, "Example of the Glicko-2 system". He rounds as he goes, so his last digits may be one off.
    #[test]
    fn glickmans_worked_example() {
        let games = [
            (rating(1400.0, 30.0), Outcomes::WIN),
            (rating(1550.0, 100.0), Outcomes::LOSS),
            (rating(1700.0, 300.0), Outcomes::LOSS),
        ];
        let Rating(after) = Rating(rating(1500.0, 200.0)).after(&games);
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn idle_weeks_make_a_rating_less_sure_but_never_less_than_a_newcomers() {
        let deviation = |days: i64| Rating(rating(1800.0, 60.0)).idle_for(days * DAY).0.deviation.round();
        // The root of 60 squared plus 52 times (0.06 x 173.7178) squared is 96.2.
        assert_eq!([-30, 6, 364, 36_500].map(deviation), [60.0, 60.0, 96.0, 350.0]);
    }
}
