//! The search below the root.

use siembra_rules::Side;
use siembra_rules::internal::{Isa, Repeated, Repetition, Rules};

use super::{Child, MAX_PLY, Path, Searcher, ending_value};
use crate::hash_table::{COMPLETE, Entry, LOWER, NO_PLACE, UPPER};
use crate::value::{BY_REPETITION, INFINITY, PROVEN, WIN, advanced, is_decisive};

/// What a search of one position is asked.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    /// Asks only whether the value is above `alpha`.
    pub(super) fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }
}

/// How many plies less to search a move that is not the first, given how far its estimate falls short of alpha.
#[inline(always)]
fn reduction(depth: i32, rank: usize, shortfall: i32, open: bool) -> i32 {
    let log = |number: u32| number.ilog2() as i32;
    let by_order = tune(2, 40) + log(depth as u32) * (tune(3, 30) + log(rank as u32) * tune(4, 20));
    let by_estimate = shortfall.clamp(-tune(5, 100), tune(6, 600)) * tune(7, 128) / 256;
    ((by_order + by_estimate - if open { tune(8, 100) } else { 0 }) / 128).max(0)
}

pub static TUNE: [std::sync::atomic::AtomicI32; 32] =
    [const { std::sync::atomic::AtomicI32::new(i32::MIN) }; 32];
#[inline(always)]
pub fn tune(index: usize, default: i32) -> i32 {
    let value = TUNE[index].load(std::sync::atomic::Ordering::Relaxed);
    if value == i32::MIN { default } else { value }
}

impl<R: Rules, I: Isa> Searcher<'_, R, I> {
    /// The value for `mover` of `child`, which is `ply` from the root.
    #[inline(always)]
    pub(super) fn descend(
        &mut self,
        mover: Side,
        child: &Child<R>,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        if window.is_open() {
            self.lines[ply].clear();
        }
        if child.over || depth <= 0 || ply >= MAX_PLY {
            self.guesses += u64::from(!child.over);
            child.value
        } else if self.rules.to_move(&child.position) == mover {
            self.search(&child.position, child.value, depth, ply, window)
        } else {
            let window = Window { alpha: -window.beta, beta: -window.alpha };
            -self.search(&child.position, -child.value, depth, ply, window)
        }
    }

    fn search(
        &mut self,
        position: &R::Position,
        estimate: i32,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        self.isa.run(
            #[inline(always)]
            || {
                let recurring = Path::key(&self.rules, position);
                if recurring.is_some_and(|key| self.path.repeats(key)) {
                    return self.repetition_value(position, ply);
                }
                let safe_lead = tune(0, 60) + tune(1, 60) * depth;
                if !window.is_open()
                    && depth <= tune(9, 6)
                    && estimate - safe_lead >= window.beta
                    && !is_decisive(window.beta)
                {
                    self.guesses += 1;
                    return estimate - safe_lead;
                }
                if depth == 1 && !window.is_open() {
                    return self.search_last_ply(position, estimate, ply, window.beta);
                }
                if self.meter.is_spent() {
                    return 0;
                }
                if let Some(key) = recurring {
                    self.path.push(key);
                }
                let lead =
                    if window.is_open() { 0 } else { (estimate - window.beta - tune(19, 0)).clamp(0, 600) };
                let depth = (depth - lead * tune(16, 0) / 4096).max(1);
                let value = self.search_with_table(position, estimate, depth, ply, window);
                if recurring.is_some() {
                    self.path.pop();
                }
                value
            },
        )
    }

    #[cold]
    pub(super) fn repetition_value(&mut self, position: &R::Position, ply: usize) -> i32 {
        self.guesses += 1;
        let mover = self.rules.to_move(position);
        match self.rules.on_repetition(position, &mut ()) {
            Repeated::Ends(outcome) => ending_value(&outcome, mover, self.aim, BY_REPETITION - ply as i32),
            Repeated::Continues(next) => self.judge(mover, &next, ply).0.clamp(-BY_REPETITION, BY_REPETITION),
        }
    }

    #[inline(always)]
    fn stuck_value(&self, position: &R::Position, ply: usize) -> i32 {
        ending_value(&self.rules.stuck(position), self.rules.to_move(position), self.aim, WIN - ply as i32)
    }

    /// So near the horizon, judging the children costs less than a look in the table.
    #[inline(always)]
    fn search_last_ply(&mut self, position: &R::Position, estimate: i32, ply: usize, beta: i32) -> i32 {
        let (rules, mover) = (self.rules, self.rules.to_move(position));
        let mut best = -INFINITY;
        rules.successors(
            self.isa,
            position,
            #[inline(always)]
            |_, next| {
                if best < beta {
                    let (value, over) = self.judge(mover, &next, ply + 1);
                    self.guesses += u64::from(!over);
                    best = best.max(if over { value } else { value + (estimate - value) * tune(18, 0) / 16 });
                }
            },
        );
        if best == -INFINITY { self.stuck_value(position, ply) } else { best }
    }

    #[inline(always)]
    fn search_with_table(
        &mut self,
        position: &R::Position,
        estimate: i32,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        let key = self.rules.key(position);
        let mut place = NO_PLACE;
        if let Some(entry) = self.table.probe(key) {
            place = entry.place;
            if let Some(value) = self.settled_by(entry, depth, ply, window) {
                return value;
            }
        }
        let (guesses, first) = (self.guesses, self.children.len());
        let (value, best_place) = self.search_children(
            position,
            estimate,
            place,
            depth - i32::from(place == NO_PLACE && depth >= tune(17, 99)),
            ply,
            window,
        );
        self.children.truncate(first);
        if !self.meter.spent {
            let bound =
                if value > window.alpha { LOWER } else { 0 } | if value < window.beta { UPPER } else { 0 };
            let entry = Entry {
                value: advanced(value, ply as i32) as i16,
                depth: if self.guesses == guesses { COMPLETE } else { depth as u8 },
                bound,
                place: if bound == UPPER { place } else { u8::try_from(best_place).unwrap_or(NO_PLACE) },
                generation: self.table.generation,
            };
            self.table.store(key, entry);
        }
        value
    }

    /// The stored value, if it answers the question.
    #[inline(always)]
    fn settled_by(&mut self, entry: Entry, depth: i32, ply: usize, window: Window) -> Option<i32> {
        let value = advanced(entry.value.into(), -(ply as i32));
        let side = if value >= window.beta { LOWER } else { UPPER };
        if window.is_open() || entry.bound & side == 0 {
            return None;
        }
        let proven = if side == LOWER { value >= PROVEN } else { value <= -PROVEN };
        // An earlier search knew less of the game, so its endings may pass through what is now a repetition.
        let stale = R::REPETITION != Repetition::Impossible && entry.generation != self.table.generation;
        if stale && (is_decisive(value) || entry.depth == COMPLETE)
            || !proven && i32::from(entry.depth) < depth
        {
            return None;
        }
        self.guesses += u64::from(entry.depth != COMPLETE);
        Some(value)
    }

    /// The best value and the place of the move that gives it. The move at `favourite` is tried first.
    #[inline(always)]
    fn search_children(
        &mut self,
        position: &R::Position,
        estimate: i32,
        favourite: u8,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> (i32, u16) {
        let (rules, mover, first) = (self.rules, self.rules.to_move(position), self.children.len());
        rules.successors(
            self.isa,
            position,
            #[inline(always)]
            |_, next| {
                let place = (self.children.len() - first) as u16;
                self.children.push(Child { position: next, value: 0, place, over: false });
            },
        );
        let count = self.children.len() - first;
        if count == 0 {
            return (self.stuck_value(position, ply), 0);
        }
        // The favourite often settles the matter, and then its siblings need no judging.
        let has_favourite = usize::from(favourite) < count;
        if has_favourite {
            self.children.swap(first, first + usize::from(favourite));
        }
        let mut best_estimate = -INFINITY;
        let (open, mut judged) = (window.is_open(), 0);
        let (mut best, mut best_place) = (-INFINITY, 0);
        for rank in 0..count {
            if rank == judged {
                judged = if has_favourite && rank == 0 { 1 } else { count };
                self.judge_children(mover, estimate, first + rank..first + judged, depth, ply + 1);
            }
            let child = self.take_best(first + rank..first + judged);
            best_estimate = best_estimate.max(child.value);
            let again = rules.to_move(&child.position) == mover;
            let free = count == 1 && tune(10, 1) == 1 || again && tune(11, 0) == 1;
            let full = if free && depth > 1 { depth } else { depth - 1 };
            let mut value = INFINITY;
            if rank > 0 {
                let reduced = (full
                    - reduction(depth, rank, window.alpha - child.value, open)
                    - (best_estimate - child.value).clamp(0, 600) * tune(14, 0) / 4096)
                    .max(0);
                value = self.descend(mover, &child, reduced, ply + 1, Window::above(window.alpha));
                if value > window.alpha && reduced < full {
                    value = self.descend(mover, &child, full, ply + 1, Window::above(window.alpha));
                }
            }
            if rank == 0 || window.is_open() && value > window.alpha && value < window.beta {
                value = self.descend(mover, &child, full, ply + 1, window);
            }
            if value > best {
                (best, best_place) = (value, child.place);
                if value >= window.beta {
                    break;
                }
                if value > window.alpha {
                    self.extend_line(ply, child.place);
                    window.alpha = value;
                }
            }
        }
        (best, best_place)
    }

    #[inline(always)]
    fn judge_children(
        &mut self,
        mover: Side,
        estimate: i32,
        range: std::ops::Range<usize>,
        depth: i32,
        ply: usize,
    ) {
        for index in range.clone() {
            let position = self.children[index].position;
            if depth > tune(20, 3) {
                self.table.prefetch(self.rules.key(&position));
            }
            let (value, over) = self.judge(mover, &position, ply);
            let child = &mut self.children[index];
            (child.value, child.over) =
                (if over { value } else { value + (estimate - value) * tune(18, 0) / 16 }, over);
        }
        if depth >= tune(15, 99) {
            for index in range {
                let child = &mut self.children[index];
                if let Some(entry) = self.table.probe(self.rules.key(&child.position)).filter(|_| !child.over)
                {
                    let own = self.rules.to_move(&child.position) == mover;
                    let value = i32::from(if own { entry.value } else { -entry.value }).clamp(-8000, 8000);
                    let side = if (value > child.value) == own { LOWER } else { UPPER };
                    if entry.bound & side != 0 {
                        child.value = value;
                    }
                }
            }
        }
    }

    /// Takes the most promising child out of the range, leaving the others after its first place.
    #[inline(always)]
    fn take_best(&mut self, range: std::ops::Range<usize>) -> Child<R> {
        let children = &mut self.children[range];
        let (mut best, mut most) = (0, i32::MIN);
        for (index, child) in children.iter().enumerate() {
            (best, most) =
                std::hint::select_unpredictable(child.value > most, (index, child.value), (best, most));
        }
        let child = children[best];
        children[best] = children[0];
        child
    }

    /// Makes the line at `ply` this move, then the line after it.
    pub(super) fn extend_line(&mut self, ply: usize, place: u16) {
        let (upper, lower) = self.lines.split_at_mut(ply + 1);
        upper[ply].clear();
        upper[ply].push(place);
        upper[ply].extend(&lower[0]);
    }
}
