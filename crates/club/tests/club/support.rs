use std::fmt::Debug;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use siembra_club::{
    Action, Caller, Club, Error, Match, OfferKind, Pace, Password, Proposal, Refusal, Result,
};
use siembra_rules::{GameResult, Side};
use tempfile::TempDir;

pub const SECRET: &str = "cuarenta y ocho semillas";
static PASSWORD: LazyLock<Password> = LazyLock::new(|| Password::new(SECRET).unwrap());

pub const BLITZ: Pace = Pace::Clock { seconds: 60, increment: 2 };

pub fn open() -> (Club, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    (reopen(&folder), folder)
}

pub fn reopen(folder: &TempDir) -> Club {
    Club::open(folder.path(), |_| {}).unwrap()
}

pub fn proposal(game: &str) -> Proposal {
    Proposal::new(game.parse().unwrap())
}

pub fn rated() -> Proposal {
    Proposal { rated: true, lobby: true, pace: BLITZ, ..proposal("wari") }
}

pub async fn register_as(club: &Club, caller: Caller, name: &str) -> Result<Caller> {
    Ok(Caller::signed_in(&club.register(caller, name, PASSWORD.clone()).await?.1))
}

pub async fn register(club: &Club, name: &str) -> Caller {
    register_as(club, Caller::default(), name).await.unwrap()
}

pub async fn guest(club: &Club) -> Caller {
    Caller::signed_in(&club.welcome().await.unwrap())
}

pub async fn skip(club: &Club, seconds: u64) {
    club.skip(Duration::from_secs(seconds)).await.unwrap();
}

#[track_caller]
pub fn refusal<T: Debug>(result: Result<T>) -> Refusal {
    match result {
        Err(Error::Refused(refusal)) => refusal,
        other => panic!("not refused: {other:?}"),
    }
}

pub fn ending(game: &Match) -> Option<(Option<GameResult>, &'static str)> {
    game.ending.map(|ending| (ending.result, ending.reason))
}

/// A game with both seats taken.
pub struct Table<'a> {
    pub club: &'a Club,
    pub id: String,
    pub seats: [Caller; 2],
}

impl Table<'_> {
    pub async fn between(club: &Club, [south, north]: [Caller; 2], proposal: Proposal) -> Table<'_> {
        let (game, first) = club.create(south, proposal).await.unwrap();
        let (game, second) = club.join(north, &game.heading.id).await.unwrap();
        Table { club, id: game.heading.id.clone(), seats: [&first, &second].map(Caller::seated) }
    }

    pub async fn of(club: &Club, proposal: Proposal) -> Table<'_> {
        Table::between(club, [Caller::default(); 2], proposal).await
    }

    pub async fn now(&self) -> Arc<Match> {
        self.club.game(&self.id).await.unwrap()
    }

    pub async fn play(&self, moves: &str) -> Arc<Match> {
        let mut game = self.now().await;
        for text in moves.split(' ') {
            let mover = self.seats[game.game.to_move().unwrap().index()];
            game = self.club.play(mover, &self.id, text.to_owned(), game.game.moves().len()).await.unwrap();
        }
        game
    }

    pub async fn act(&self, side: Side, action: Action) -> Result<Arc<Match>> {
        self.club.act(self.seats[side.index()], &self.id, action).await
    }

    /// `side` offers, and the other accepts.
    pub async fn agree(&self, side: Side, offer: OfferKind) -> Result<Arc<Match>> {
        self.act(side, Action::Offer { offer }).await?;
        self.act(side.opponent(), Action::Accept { offer }).await
    }
}
