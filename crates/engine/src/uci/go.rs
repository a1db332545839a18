//! The arguments of `go`.

use std::time::Duration;

use siembra_rules::Side;

use crate::{Clock, Limits};

#[derive(Default)]
pub struct Go {
    limits: Limits,
    /// South's, then North's.
    times: [Option<Duration>; 2],
    increments: [Duration; 2],
    moves_to_go: Option<u32>,
    /// Whether `bestmove` waits for `stop`.
    pub endless: bool,
}

impl Go {
    pub fn read(words: &[&str]) -> Result<Go, String> {
        let (mut go, mut words) = (Go::default(), words.iter());
        while let Some(&word) = words.next() {
            // A clock that has run out may be sent as a negative time.
            let mut number = || match words.next().map(|text| text.parse::<i64>()) {
                Some(Ok(number)) if number >= 0 || word.ends_with("time") => Ok(number.max(0) as u64),
                _ => Err(format!("{word} needs a whole number after it")),
            };
            let small = |number: u64| u32::try_from(number).unwrap_or(u32::MAX);
            match word {
                "infinite" | "ponder" => go.endless = true,
                "depth" => go.limits.depth = Some(small(number()?)),
                "nodes" => go.limits.nodes = Some(number()?),
                "movetime" => go.limits.time = Some(Duration::from_millis(number()?)),
                "movestogo" => go.moves_to_go = Some(small(number()?)),
                "wtime" | "btime" => {
                    go.times[usize::from(word == "btime")] = Some(Duration::from_millis(number()?))
                }
                "winc" | "binc" => {
                    go.increments[usize::from(word == "binc")] = Duration::from_millis(number()?)
                }
                _ => return Err(format!("go does not take {word:?}")),
            }
        }
        Ok(go)
    }

    pub fn is_unlimited(&self) -> bool {
        let Limits { time, depth, nodes, .. } = self.limits;
        time.is_none() && depth.is_none() && nodes.is_none() && self.times == [None, None]
    }

    pub fn limits(&self, mover: Side, lines: usize) -> Limits {
        if self.endless {
            return Limits { lines, ..Limits::default() };
        }
        // Given only the other side's clock, that is a better guide than thinking for ever.
        let left = self.times[mover.index()].or(self.times[mover.opponent().index()]);
        let (increment, moves_to_go) = (self.increments[mover.index()], self.moves_to_go);
        Limits { lines, clock: left.map(|left| Clock { left, increment, moves_to_go }), ..self.limits }
    }
}
