//! A UCI program in its own process.

use std::fmt::Write as _;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use siembra_engine::uci::move_list;
use siembra_engine::{Clock, Limits};
use siembra_rules::{Game, Side, Variant};

use super::Contender;

/// Longer lines are read in pieces, so that a program cannot fill our memory.
const MAX_LINE_BYTES: u64 = 1 << 16;
/// Enough for a program to load its tables.
const START_TIME: Duration = Duration::from_secs(10);

/// Both pipes have a thread of their own, so a program that neither reads nor writes cannot block the referee.
pub(super) struct Program {
    child: Child,
    commands: Sender<String>,
    answers: Receiver<String>,
    /// The names of its options, in lower case.
    options: Vec<String>,
    grace: Duration,
}

impl Program {
    pub fn start(words: &[String], contender: &Contender, variant: Variant) -> Result<Program, String> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().map_err(|error| format!("cannot be started: {error}"))?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or("has no pipes")?;
        let (commands, outbox) = mpsc::channel::<String>();
        thread::spawn(move || {
            outbox.into_iter().try_for_each(|lines| stdin.write_all((lines + "\n").as_bytes()))
        });
        let (inbox, answers) = mpsc::sync_channel(64);
        thread::spawn(move || {
            let (mut stdout, mut bytes) = (BufReader::new(stdout), Vec::new());
            while (&mut stdout)
                .take(MAX_LINE_BYTES)
                .read_until(b'\n', &mut bytes)
                .is_ok_and(|length| length > 0)
            {
                let line = String::from_utf8_lossy(&bytes).trim().to_owned();
                bytes.clear();
                let is_chatter = line.starts_with("info") && !line.starts_with("info string");
                if !is_chatter && inbox.send(line).is_err() {
                    break;
                }
            }
        });
        let mut program = Program { child, commands, answers, options: Vec::new(), grace: contender.grace };
        program.introduce(contender, variant).map(|()| program)
    }

    fn introduce(&mut self, contender: &Contender, variant: Variant) -> Result<(), String> {
        let mut options = Vec::new();
        self.ask("uci".to_owned(), "uciok", START_TIME, &mut |line| {
            let name = line.strip_prefix("option name ").and_then(|rest| rest.split(" type ").next());
            options.extend(name.filter(|_| options.len() < 1000).map(str::to_lowercase));
        })?;
        self.options = options;
        self.set("Game", &variant.to_string());
        self.set("OwnBook", "false");
        self.set("CurrentPosition", "true");
        for (name, value) in &contender.options {
            self.set(name, value).then_some(()).ok_or_else(|| format!("has no option {name}"))?;
        }
        // What a program says about its options is a refusal more often than not, and must not go unseen.
        self.ask("isready".to_owned(), "readyok", START_TIME, &mut |line| {
            eprintln!("{}: {line}", contender.name)
        })
        .map(drop)
    }

    fn has(&self, option: &str) -> bool {
        self.options.contains(&option.to_lowercase())
    }

    /// Sets an option, if the program has it.
    fn set(&self, name: &str, value: &str) -> bool {
        self.has(name) && self.commands.send(format!("setoption name {name} value {value}")).is_ok()
    }

    /// Sends `lines`, and gives the rest of the first answer whose first word is `awaited`.
    fn ask(
        &mut self,
        lines: String,
        awaited: &str,
        time: Duration,
        other: &mut dyn FnMut(&str),
    ) -> Result<String, String> {
        let (started, allowed) = (Instant::now(), time.saturating_add(self.grace));
        let _ = self.commands.send(lines);
        loop {
            let left = allowed.checked_sub(started.elapsed()).ok_or(RecvTimeoutError::Timeout);
            match left.and_then(|left| self.answers.recv_timeout(left)) {
                Ok(line) if line.split_whitespace().next() == Some(awaited) => {
                    return Ok(line[awaited.len()..].to_owned());
                }
                Ok(line) => other(&line),
                Err(RecvTimeoutError::Timeout) => {
                    return Err(format!("sent no {awaited} within {allowed:.1?}"));
                }
                Err(RecvTimeoutError::Disconnected) => return Err(format!("ended before it sent {awaited}")),
            }
        }
    }

    pub fn begin_game(&mut self, side: Side) -> Result<(), String> {
        self.set("EngineTurn", &side.to_string());
        self.ask("ucinewgame\nisready".to_owned(), "readyok", START_TIME, &mut |_| {}).map(drop)
    }

    pub fn choose(
        &mut self,
        game: &Game,
        limits: &Limits,
        clocks: [Option<Clock>; 2],
    ) -> Result<String, String> {
        let mut lines = match game.moves() {
            _ if self.has("CurrentPosition") => format!("position fen {}\ngo", game.position()),
            [] => "position startpos\ngo".to_owned(),
            moves => format!("position startpos moves {}\ngo", move_list(moves)),
        };
        let mut add =
            |word: &str, number: Option<u128>| number.map(|number| write!(lines, " {word} {number}"));
        add("depth", limits.depth.map(u128::from));
        add("nodes", limits.nodes.map(u128::from));
        add("movetime", limits.time.map(|time| time.as_millis()));
        if limits.clock.is_some() {
            for (clock, [time, increment]) in clocks.into_iter().zip([["wtime", "winc"], ["btime", "binc"]]) {
                add(time, clock.map(|clock| clock.left.as_millis()));
                add(increment, clock.map(|clock| clock.increment.as_millis()));
            }
        }
        if self.has("CurrentPosition") {
            lines += &format!(" searchmoves {}", game.legal().join(" "));
        }
        let time = limits.time.into_iter().chain(limits.clock.map(|clock| clock.left)).min();
        let answer = self.ask(lines, "bestmove", time.unwrap_or_default(), &mut |_| {})?;
        Ok(answer.split_whitespace().next().ok_or("sent bestmove without a move")?.to_owned())
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.commands.send("quit".to_owned());
        for _ in 0..100 {
            if matches!(self.child.try_wait(), Ok(None)) {
                thread::sleep(Duration::from_millis(5));
            }
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
