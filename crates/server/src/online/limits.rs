//! How much one address, name or seat may ask for. A class of forty behind one address stays well under each.

use std::collections::HashMap;
use std::hash::Hash;
use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::http::StatusCode;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use siembra_club::{Digest, fold_name};

use crate::error::ApiError;
use crate::extract::Client;
use crate::guard::Arrival;

const MAX_SOCKETS: usize = 20_000;
const MAX_SOCKETS_PER_ADDRESS: usize = 1000;
const TIDY_EVERY: usize = 4096;

/// So many at once, and one more each time that a period has passed.
struct Allowance<K: Hash + Eq + Clone> {
    limiter: DefaultKeyedRateLimiter<K>,
    uses: AtomicUsize,
    of: &'static str,
}

impl<K: Hash + Eq + Clone> Allowance<K> {
    fn new(of: &'static str, at_once: u32, period: Duration) -> Allowance<K> {
        let quota = Quota::with_period(period)
            .zip(NonZero::new(at_once))
            .map(|(quota, burst)| quota.allow_burst(burst));
        Allowance {
            limiter: RateLimiter::keyed(quota.expect("no limit is zero")),
            uses: AtomicUsize::new(0),
            of,
        }
    }

    fn spend(&self, key: &K) -> Result<(), ApiError> {
        if self.uses.fetch_add(1, Ordering::Relaxed).is_multiple_of(TIDY_EVERY) {
            self.limiter.retain_recent();
        }
        self.limiter.check_key(key).map_err(|_| too_many(self.of))
    }
}

fn too_many(what: &str) -> ApiError {
    ApiError::new(
        StatusCode::TOO_MANY_REQUESTS,
        "too-many",
        format!("too many {what}. Wait a little and try again"),
    )
}

#[derive(Default)]
struct Sockets {
    of_address: HashMap<Client, usize>,
    total: usize,
}

pub struct Limits {
    requests: Allowance<Client>,
    creations: Allowance<Client>,
    passwords: Allowance<Client>,
    guesses_from_address: Allowance<(Client, String)>,
    guesses: Allowance<String>,
    messages: Allowance<Option<Digest>>,
    sockets: Arc<Mutex<Sockets>>,
}

impl Limits {
    pub fn new() -> Limits {
        let seconds = Duration::from_secs;
        Limits {
            requests: Allowance::new("requests", 4000, Duration::from_millis(5)),
            creations: Allowance::new("new games and guests", 1000, seconds(2)),
            passwords: Allowance::new("sign-ins from this address", 400, seconds(2)),
            guesses_from_address: Allowance::new("attempts at this account's password", 20, seconds(60)),
            guesses: Allowance::new("attempts at this account's password", 200, seconds(10)),
            messages: Allowance::new("offers and phrases", 30, seconds(3)),
            sockets: Arc::default(),
        }
    }

    pub fn request(&self, from: &Arrival) -> Result<(), ApiError> {
        if from.is_local { Ok(()) } else { self.requests.spend(&from.client.address()) }
    }

    pub fn creation(&self, from: &Arrival) -> Result<(), ApiError> {
        if from.is_local { Ok(()) } else { self.creations.spend(&from.client.address()) }
    }

    /// For a registration or an export, which cost as much as a guess.
    pub fn account_work(&self, from: &Arrival) -> Result<(), ApiError> {
        if from.is_local { Ok(()) } else { self.passwords.spend(&from.client.address()) }
    }

    /// One address is stopped long before the account is, so that it cannot lock the owner out.
    pub fn guess(&self, from: &Arrival, name: &str) -> Result<(), ApiError> {
        self.account_work(from)?;
        self.guesses_from_address.spend(&(from.client.address(), fold_name(name)))?;
        self.guesses.spend(&fold_name(name))
    }

    pub fn message(&self, from: &Arrival) -> Result<(), ApiError> {
        self.messages.spend(&from.caller.seat.or(from.caller.session))
    }

    pub fn socket(&self, from: &Arrival) -> Result<SocketPass, ApiError> {
        let (address, mut sockets) =
            (from.client.address(), self.sockets.lock().unwrap_or_else(PoisonError::into_inner));
        if sockets.total >= MAX_SOCKETS {
            return Err(ApiError::busy());
        }
        let open = sockets.of_address.entry(address).or_default();
        if *open >= MAX_SOCKETS_PER_ADDRESS && !from.is_local {
            return Err(too_many("sockets from this address"));
        }
        *open += 1;
        sockets.total += 1;
        Ok(SocketPass { address, sockets: Arc::clone(&self.sockets) })
    }
}

/// Counts as an open socket until it is dropped.
pub struct SocketPass {
    address: Client,
    sockets: Arc<Mutex<Sockets>>,
}

impl Drop for SocketPass {
    fn drop(&mut self) {
        let mut sockets = self.sockets.lock().unwrap_or_else(PoisonError::into_inner);
        sockets.total -= 1;
        if let Some(others @ 1..) = sockets.of_address.remove(&self.address).map(|open| open - 1) {
            sockets.of_address.insert(self.address, others);
        }
    }
}
