//! What all requests share.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use siembra_engine::{Engine, Options};

use crate::error::ApiError;
use crate::extract::Client;
use crate::pool::Pool;

/// With these, the hash tables of all the engines together stay under 256 MB.
const MAX_THINKERS: usize = 12;
const ENGINE: Options = Options { hash_megabytes: 16, threads: 1 };

/// The state of the server. Cheap to clone.
#[derive(Clone)]
pub struct App {
    referees: Arc<Pool<()>>,
    thinkers: Arc<Pool<Engine>>,
}

impl App {
    pub fn new() -> App {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        // One core is left for everything else.
        let thinkers = (cores - 1).clamp(1, MAX_THINKERS);
        App {
            referees: Arc::new(Pool::new("referee", cores, || ())),
            thinkers: Arc::new(Pool::new("thinker", thinkers, || Engine::new(ENGINE))),
        }
    }

    /// Runs a search when the client's turn comes. The flag is raised if the client leaves.
    pub async fn think<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce(&mut Engine, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, ApiError> {
        self.thinkers.run(client, work).await
    }

    /// Runs work with the rules off the async threads. It has its own pool so as never to wait behind a search.
    pub async fn referee<T: Send + 'static>(
        &self,
        client: Client,
        work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.referees.run(client, |(), _| work()).await?
    }
}
