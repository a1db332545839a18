//! Club time: milliseconds that pass only while the server runs and can write. Clocks and deadlines are in it,
//! so neither downtime nor a change of the system's date is charged to a player.

use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Instant, SystemTime};

pub(crate) const SECOND: i64 = 1000;
pub(crate) const MINUTE: i64 = 60 * SECOND;
pub(crate) const HOUR: i64 = 60 * MINUTE;
pub(crate) const DAY: i64 = 24 * HOUR;

pub(crate) struct ClubTime {
    started: Instant,
    offset: AtomicI64,
}

impl ClubTime {
    pub(crate) fn starting_at(time: i64) -> ClubTime {
        ClubTime { started: Instant::now(), offset: AtomicI64::new(time) }
    }

    pub(crate) fn now(&self) -> i64 {
        self.offset.load(Ordering::Relaxed) + self.started.elapsed().as_millis() as i64
    }

    pub(crate) fn shift(&self, by: i64) {
        self.offset.fetch_add(by, Ordering::Relaxed);
    }
}

/// Milliseconds since 1970.
pub(crate) fn date() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
}
