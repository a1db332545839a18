//! What all requests share.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use siembra_club::Caller;
use siembra_engine::{Engine, Options, Tables};
use siembra_rules::Game;

use crate::background::give_way;
use crate::config::Config;
use crate::error::ApiError;
use crate::extract::Client;
use crate::online::Online;
use crate::pool::Pool;

/// With these, the hash tables of all the engines together stay under 256 MB.
const MAX_THINKERS: usize = 12;
const ENGINE: Options = Options { hash_megabytes: 16, threads: 1 };

/// The state of the server. Cheap to clone.
#[derive(Clone)]
pub struct App {
    pub config: Arc<Config>,
    pub online: Arc<Online>,
    referees: Arc<Pool<()>>,
    thinkers: Arc<Pool<Engine>>,
}

impl App {
    pub fn new(config: Config) -> Result<App, siembra_club::Error> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        // One core is left for everything else.
        let thinkers = (cores - 1).clamp(1, MAX_THINKERS);
        let tables = Tables::new(&config.data, |fault| tracing::warn!("{fault}"));
        let engine = move || {
            give_way();
            let mut engine = Engine::new(ENGINE);
            engine.use_tables(Some(tables.clone()));
            engine
        };
        Ok(App {
            online: Arc::new(Online::open(&config.data)?),
            config: Arc::new(config),
            referees: Arc::new(Pool::new("referee", cores, || ())),
            thinkers: Arc::new(Pool::new("thinker", thinkers, engine)),
        })
    }

    /// Runs a search of `game`, or of any position in it, when the client's turn comes. The flag is raised if the client
    /// leaves. It is refused if that would help someone in a rated game.
    pub async fn think<T: Send + 'static>(
        &self,
        client: Client,
        game: Game,
        work: impl FnOnce(&mut Engine, Game, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        let game = self.fair_to_judge(client, game).await?;
        self.thinkers.run(client.address(), |engine, stop| work(engine, game, stop)).await
    }

    /// Gives `game` back unless a rated game is being played along it. Call it before judging a position without `think`.
    pub async fn fair_to_judge(&self, client: Client, game: Game) -> Result<Game, ApiError> {
        let online = Arc::clone(&self.online);
        let asker = online.club.standing(Caller { session: client.session, seat: None }).await?;
        self.referee(client, move || Ok(online.club.allow_thinking(&asker, &game).map(|()| game)?)).await
    }

    /// Runs work with the rules off the async threads. It has its own pool so as never to wait behind a search.
    pub async fn referee<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.referees.run(client.address(), |(), _| work()).await?
    }
}
