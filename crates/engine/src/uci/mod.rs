//! The UCI protocol, in Aualé's dialect and wider. `docs/protocol.md` describes it.
//!
//! One thread reads, so that `stop` and `isready` are heard during a search. Another obeys the rest in order.

mod go;
mod session;

use std::io::{self, BufRead, Read, Write};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError, Weak, mpsc};

use siembra_rules::Variant;

use crate::{Level, Tables};
use session::Session;

/// The longest line that is read: a game of a hundred thousand moves fits.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// A move list as Aualé writes it, without spaces, where each move is one letter.
pub fn move_list(moves: &[String]) -> String {
    moves.join(if moves.iter().all(|text| text.len() == 1) { "" } else { " " })
}

struct Output<'a>(Mutex<&'a mut (dyn Write + Send)>);

impl Output<'_> {
    /// Writes one line at once. If nobody listens any more, the end of the input soon follows.
    fn say(&self, line: &str) {
        let mut writer = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let line = line.replace(char::is_control, " ") + "\n";
        let _ = writer.write_all(line.as_bytes()).and_then(|()| writer.flush());
    }
}

/// How the reader ends a search.
#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// Whether only `stop` ends it.
    endless: bool,
}

enum Request {
    Line(String),
    Go(Result<go::Go, String>, Arc<Signals>),
    TooLong,
}

/// Answers commands until `quit` or the end of the input. Without a level it plays at full strength.
pub fn serve(
    variant: Variant,
    level: Option<Level>,
    tables: Option<Tables>,
    mut input: impl BufRead,
    output: &mut (dyn Write + Send),
) -> io::Result<()> {
    let output = &Output(Mutex::new(output));
    std::thread::scope(|scope| {
        let (requests, queue) = mpsc::sync_channel(4096);
        let worker = scope.spawn(move || {
            let mut session = Session::new(variant, level, tables, output);
            queue.into_iter().for_each(|request| session.obey(request));
        });
        let mut searches: Vec<Weak<Signals>> = Vec::new();
        let halt = |searches: &[Weak<Signals>], all: bool| {
            for signals in searches.iter().filter_map(Weak::upgrade).filter(|signals| all || signals.endless)
            {
                signals.stop.store(true, Relaxed);
            }
            worker.thread().unpark();
        };
        let ending = loop {
            let request = match read_line(&mut input) {
                Ok(Some(request)) => request,
                other => break other.map(drop),
            };
            searches.retain(|signals| signals.strong_count() > 0);
            let words: Vec<&str> = match &request {
                Request::Line(line) => line.split_whitespace().collect(),
                _ => Vec::new(),
            };
            match words[..] {
                ["stop" | "ponderhit", ..] => halt(&searches, true),
                ["quit", ..] => {
                    halt(&searches, true);
                    break Ok(());
                }
                ["isready", ..] if !searches.is_empty() => output.say("readyok"),
                ["go", ..] => {
                    halt(&searches, false);
                    let go = go::Go::read(&words[1..]);
                    let endless =
                        go.as_ref().is_ok_and(|go| go.endless || go.is_unlimited() && level.is_none());
                    let signals = Arc::new(Signals { endless, ..Signals::default() });
                    searches.push(Arc::downgrade(&signals));
                    let _ = requests.send(Request::Go(go, signals));
                }
                _ => drop(requests.send(request)),
            }
        };
        // Searches with limits run to their end, so that a script piped in gets its answers.
        halt(&searches, false);
        ending
    })
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<Request>> {
    let mut bytes = Vec::new();
    let length = input.take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes)?;
    if length as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Some(Request::TooLong));
    }
    Ok((length > 0).then(|| Request::Line(String::from_utf8_lossy(&bytes).replace('\u{feff}', ""))))
}
