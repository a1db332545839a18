//! The one thread that changes the database.
//!
//! It takes whatever jobs are waiting, runs them in order in one transaction, and answers and announces them only
//! after the commit. So racing requests have one winner, and a thousand moves a second need far fewer flushes.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use rusqlite::Connection;
use tokio::sync::oneshot;

use super::deadlines::Deadlines;
use super::{ClubTime, HOUR, MINUTE, SECOND, Sql, date};
use crate::error::{Error, Result};
use crate::matches::{self, Match, Stage};

const MAX_BATCH: usize = 256;
const MAX_REMEMBERED: usize = 5000;
const SWEEP_EVERY: i64 = HOUR;

/// What a job works with.
pub(crate) struct Desk<'a> {
    pub db: &'a Connection,
    /// In club time.
    pub now: i64,
    /// How many games were unfinished at the last commit.
    pub unfinished: usize,
    /// Games by number, which spare a replay where their moves are still the stored ones.
    pub remembered: &'a HashMap<i64, Arc<Match>>,
    /// The games to announce after the commit.
    pub changed: Vec<Arc<Match>>,
}

/// Work for the writer.
pub(crate) trait Job: Send {
    /// On an error, whatever it wrote is undone.
    fn run(&mut self, desk: &mut Desk) -> Result<()>;

    fn answer(self: Box<Self>, outcome: Result<()>);
}

struct Asked<F, T> {
    work: Option<F>,
    value: Option<T>,
    asker: oneshot::Sender<Result<T>>,
}

impl<T: Send, F: FnOnce(&mut Desk) -> Result<T> + Send> Job for Asked<F, T> {
    fn run(&mut self, desk: &mut Desk) -> Result<()> {
        self.value = self.work.take().map(|work| work(desk)).transpose()?;
        Ok(())
    }

    fn answer(self: Box<Self>, outcome: Result<()>) {
        let Asked { value, asker, .. } = *self;
        let _may_have_left = asker.send(outcome.map(|()| value.expect("a job that ran has a value")));
    }
}

impl dyn Job {
    pub(crate) fn asking<T: Send + 'static>(
        work: impl FnOnce(&mut Desk) -> Result<T> + Send + 'static,
    ) -> (Box<dyn Job>, oneshot::Receiver<Result<T>>) {
        let (asker, answer) = oneshot::channel();
        (Box::new(Asked { work: Some(work), value: None, asker }), answer)
    }
}

pub(crate) enum Message {
    Job(Box<dyn Job>),
    Stop,
}

type Announce = Box<dyn Fn(&Arc<Match>) + Send>;

pub(crate) struct Writer {
    db: Connection,
    time: Arc<ClubTime>,
    /// The club time of the last commit.
    committed: i64,
    swept: i64,
    deadlines: Deadlines,
    remembered: HashMap<i64, Arc<Match>>,
    announce: Announce,
}

impl Writer {
    /// Picks up the unfinished games.
    pub(crate) fn new(db: Connection, time: Arc<ClubTime>, announce: Announce) -> Result<Writer> {
        let (now, mut deadlines) = (time.now(), Deadlines::default());
        let sql = "SELECT number, deadline FROM games WHERE stage IN ('waiting', 'playing')";
        for (game, deadline) in db.all(sql, [], |row| Ok((row.get(0)?, row.get(1)?)))? {
            deadlines.set(game, deadline);
        }
        let remembered = HashMap::new();
        let mut writer =
            Writer { db, time, committed: now, swept: now - SWEEP_EVERY, deadlines, remembered, announce };
        let resume = |game| <dyn Job>::asking(move |desk| desk.resume(game).inspect_err(report)).0;
        writer.serve(matches::to_resume(&writer.db)?.into_iter().map(resume).collect());
        Ok(writer)
    }

    pub(crate) fn work(mut self, messages: &Receiver<Message>) {
        loop {
            let first = match messages.recv_timeout(self.patience()) {
                Err(RecvTimeoutError::Timeout) => None,
                received => Some(received.unwrap_or(Message::Stop)),
            };
            let (mut jobs, mut stop) = (Vec::new(), false);
            for message in first.into_iter().chain(messages.try_iter()).take(MAX_BATCH) {
                match message {
                    Message::Job(job) => jobs.push(job),
                    Message::Stop => stop = true,
                }
            }
            self.serve(jobs);
            if stop {
                return;
            }
        }
    }

    /// How long to wait for a job. Each commit notes the time, and a crash gives back what has passed since the last:
    /// at most a second while a clock may be running.
    fn patience(&self) -> Duration {
        let wait = match self.deadlines.next().map(|deadline| deadline - self.time.now()) {
            Some(left) if left < 4 * HOUR => left.clamp(0, SECOND),
            Some(_) => MINUTE,
            None => SWEEP_EVERY,
        };
        Duration::from_millis(wait as u64)
    }

    fn serve(&mut self, mut jobs: Vec<Box<dyn Job>>) {
        match self.commit(&mut jobs) {
            Ok((outcomes, changed)) => {
                changed.into_iter().for_each(|game| self.publish(game));
                jobs.into_iter().zip(outcomes).for_each(|(job, outcome)| job.answer(outcome));
            }
            Err(error) => {
                report(&error);
                let _may_be_undone_already = self.db.execute_batch("ROLLBACK");
                jobs.into_iter().for_each(|job| job.answer(Err(error.clone())));
                // An overdue game would otherwise make this a busy loop.
                std::thread::sleep(Duration::from_millis(100));
                // Nobody can move while nothing can be written, so that time does not count.
                self.time.shift(self.committed - self.time.now());
            }
        }
    }

    #[expect(clippy::type_complexity, reason = "each job's outcome, and the games that changed")]
    fn commit(&mut self, jobs: &mut [Box<dyn Job>]) -> Result<(Vec<Result<()>>, Vec<Arc<Match>>)> {
        let now = self.time.now();
        self.db.run("BEGIN IMMEDIATE", [])?;
        let (unfinished, remembered) = (self.deadlines.len(), &self.remembered);
        let mut desk = Desk { db: &self.db, now, unfinished, remembered, changed: Vec::new() };
        // Flags fall first, so that no job meets a game that is out of time.
        for game in self.deadlines.due(now) {
            if let Err(error) = desk.attempt(|desk| desk.expire(game))? {
                report(&error);
                self.deadlines.set(game, Some(now + MINUTE));
            }
        }
        let outcomes =
            jobs.iter_mut().map(|job| desk.attempt(|desk| job.run(desk))).collect::<Result<_>>()?;
        if now - self.swept >= SWEEP_EVERY {
            self.swept = now;
            desk.attempt(|desk| desk.forget_sessions(date()).and_then(|()| desk.forget_aborted(date())))?
                .unwrap_or_else(|error| report(&error));
        }
        // A batch of refusals has nothing to flush.
        let notes_time = !desk.changed.is_empty() || jobs.is_empty() || now - self.committed >= SECOND;
        if notes_time {
            self.db.run("UPDATE club SET time = ?", [now])?;
        }
        self.db.run("COMMIT", [])?;
        if notes_time {
            self.committed = now;
        }
        Ok((outcomes, desk.changed))
    }

    fn publish(&mut self, game: Arc<Match>) {
        self.deadlines.set(game.number, game.deadline());
        (self.announce)(&game);
        self.remembered.remove(&game.number);
        if game.heading.stage == Stage::Playing {
            if self.remembered.len() >= MAX_REMEMBERED {
                self.remembered.extract_if(|_, _| true).next();
            }
            self.remembered.insert(game.number, game);
        }
    }
}

impl Desk<'_> {
    /// Does all of `work` or none. The inner error is the work's own; the outer one has lost the whole transaction.
    fn attempt(&mut self, work: impl FnOnce(&mut Self) -> Result<()>) -> Result<Result<()>> {
        let changed = self.changed.len();
        self.db.run("SAVEPOINT job", [])?;
        let outcome = catch_unwind(AssertUnwindSafe(|| work(self)));
        let outcome = outcome.unwrap_or_else(|_| Err(Error::Damaged("a job panicked".to_owned())));
        if let Err(error) = &outcome {
            if self.db.is_autocommit() {
                return Err(error.clone());
            }
            self.db.run("ROLLBACK TO job", [])?;
            self.changed.truncate(changed);
        }
        self.db.run("RELEASE job", [])?;
        Ok(outcome)
    }
}

fn report(error: &Error) {
    tracing::error!(%error, "a write failed");
}
