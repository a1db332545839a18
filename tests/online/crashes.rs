//! Rated games played flat out, while the server is killed again and again.

use std::cell::Cell;
use std::io;
use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use siembra_rules::{Game, GameResult};

use crate::support::*;

#[derive(Default)]
struct Counts {
    acknowledged: Cell<u64>,
    /// Moves that got no answer, and were stored or were not.
    stored: Cell<u64>,
    unstored: Cell<u64>,
}

fn count(counter: &Cell<u64>) {
    counter.update(|count| count + 1);
}

/// Two accounts that play one game after another, and remember what they were told.
struct Pair {
    accounts: [usize; 2],
    dice: fastrand::Rng,
    current: Option<(Table, Game)>,
    unanswered: Option<String>,
    finished: Vec<(String, Game)>,
}

impl Pair {
    /// Checks what survived, and sends again the move that got no answer.
    async fn recover(&mut self, server: &Server, counts: &Counts) {
        let Some((table, game)) = &mut self.current else { return };
        table.seats = table.seats.each_ref().map(|seat| seat.moved_to(server.address));
        let found = server.client().get(&table.path).await.json()["moves"].clone();
        let was_stored = found != json!(game.moves());
        let Some(text) = self.unanswered.take() else { return assert!(!was_stored, "{found}") };
        let retry = table.play(game.to_move().unwrap().index(), &text, game.moves().len()).await.unwrap();
        game.play(&text).unwrap();
        assert!(!was_stored || found == json!(game.moves()), "{found} is not {:?}", game.moves());
        assert_eq!(retry.status, if was_stored { 409 } else { 200 });
        count(if was_stored { &counts.stored } else { &counts.unstored });
    }

    fn put_away_if_over(&mut self) {
        let over = self.current.take_if(|(_, game)| game.outcome().is_some());
        self.finished.extend(over.map(|(table, game)| (table.path, game)));
    }

    /// Plays until the server is gone.
    async fn play(&mut self, accounts: &[Client], counts: &Counts) -> io::Result<()> {
        loop {
            self.put_away_if_over();
            let Some((table, game)) = &mut self.current else {
                let [mut south, mut north] =
                    self.accounts.map(|account| accounts[account].moved_to(accounts[account].address));
                let terms = json!({"game": "bantumi", "rated": true, "pace": {"kind": "clock", "seconds": 3600, "increment": 5}});
                self.current = Some((
                    Table::between(&mut south, &mut north, &terms).await?,
                    Game::new("bantumi".parse().unwrap()),
                ));
                continue;
            };
            let text = self.unanswered.insert(self.dice.choice(game.legal()).unwrap()).clone();
            let answer = table.play(game.to_move().unwrap().index(), &text, game.moves().len()).await?;
            assert_eq!(answer.status, 200, "{answer:?}");
            game.play(&text).unwrap();
            self.unanswered = None;
            count(&counts.acknowledged);
        }
    }
}

/// Every finished game is as it was played, and each account's record and rating are the sum of its games.
async fn audit(server: &Server, pairs: &[Pair], accounts: usize) {
    let (mut expected, mut client) = (vec![(1500, [0; 3]); accounts], server.client());
    for pair in pairs {
        for (path, game) in &pair.finished {
            let (stored, result) = (client.get(path).await.json(), game.outcome().unwrap().result);
            assert_eq!((&stored["moves"], &stored["result"]), (&json!(game.moves()), &json!(result)));
            for (seat, win) in [GameResult::South, GameResult::North].into_iter().enumerate() {
                let (rating, results) = &mut expected[pair.accounts[seat]];
                *rating += stored["players"][seat]["change"].as_i64().unwrap();
                results[if result == GameResult::Draw { 1 } else { 2 * usize::from(result != win) }] += 1;
            }
        }
    }
    for (account, (rating, results)) in expected.into_iter().enumerate() {
        let stored = &client.get(&format!("/api/players/p{account}")).await.json()["ratings"][0];
        let unplayed = stored.is_null() && results == [0; 3];
        assert!(
            unplayed || (stored["rating"] == rating && stored["results"] == json!(results)),
            "{stored}: {rating} {results:?}"
        );
    }
}

async fn survive(kills: u64, players: usize, tables: usize) {
    let (data, counts, mut dice) =
        (tempfile::tempdir().unwrap(), Counts::default(), fastrand::Rng::with_seed(9));
    let mut server = Server::start(data.path(), &[]);
    let mut accounts =
        join_all((0..players).map(async |account| server.account(&format!("p{account}")).await)).await;
    let pair = |table| Pair {
        accounts: [table % players, (table + 1) % players],
        dice: dice.fork(),
        current: None,
        unanswered: None,
        finished: Vec::new(),
    };
    let mut pairs: Vec<_> = (0..tables).map(pair).collect();
    for _ in 0..kills {
        let target = counts.acknowledged.get() + tables as u64 * dice.u64(8..20);
        let kill = async {
            while counts.acknowledged.get() < target {
                tokio::time::sleep(Duration::from_millis(1)).await;
            }
            // Not just after an answer, but at any point of a batch.
            std::thread::sleep(Duration::from_micros(dice.u64(..1500)));
            drop(server);
        };
        tokio::join!(join_all(pairs.iter_mut().map(|pair| pair.play(&accounts, &counts))), kill);
        server = Server::start(data.path(), &[]);
        accounts = accounts.iter().map(|account| account.moved_to(server.address)).collect();
        join_all(pairs.iter_mut().map(|pair| pair.recover(&server, &counts))).await;
    }
    pairs.iter_mut().for_each(Pair::put_away_if_over);
    audit(&server, &pairs, players).await;
    drop(server);
    assert_undamaged(data.path());
    let finished: usize = pairs.iter().map(|pair| pair.finished.len()).sum();
    assert!(finished > 0);
    let [acknowledged, stored, unstored] =
        [counts.acknowledged, counts.stored, counts.unstored].map(Cell::into_inner);
    println!(
        "{kills} kills, {acknowledged} moves acknowledged and all kept, {finished} games rated once each"
    );
    println!(
        "unanswered moves: {stored} had been stored and their retry was refused, {unstored} had not and their retry was played"
    );
}

#[tokio::test]
async fn a_few_kills_lose_nothing_and_repeat_nothing() {
    survive(3, 2, 4).await;
}

#[tokio::test]
#[ignore = "a benchmark"]
async fn many_kills() {
    survive(setting("KILLS", 150, 300), 16, 32).await;
}
