//! Answers that need no estimate: the solver's proofs, and what the tables say of the position at hand.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use siembra_rules::internal::kalah::{Board, Position, SixPitKalah, WideKalah};
use siembra_rules::internal::tchuka_ruma::TchukaRuma;
use siembra_rules::internal::{Cpu, Isa, Plain};
use siembra_rules::{Game, Variant};
use siembra_solve::{Limit, Moves, Proof, Solver, advise};
use siembra_tables::{RuleSet, Tables};

use crate::value::WIN;
use crate::{Aim, Analysis, Evaluation, Evaluator, Limits, Score, Variation, Verdict};

/// The solver's memory, for its memo and a table.
const MEMORY: u64 = 32 << 20;
/// The nodes of a proof that is tried before a search.
const USUAL_NODES: u64 = 2_000_000;
/// The nodes for a proof in Bantumi or Kalah(6,4), before the top level settles for a search. Games from the start
/// stay far below this, thanks to the book. It bounds the wait in positions that were set up.
const PERFECT_NODES: u64 = 20_000_000;
/// The most seeds on a six-pit board for which a proof is tried under a limit, unless it is in the book.
const HOPEFUL_SEEDS: u16 = 48;

/// The shipped evaluation as a guide for the solver, if the game is six-pit Kalah.
pub fn kalah_guide(variant: Variant) -> Option<impl Fn(&Position) -> i32 + Sync> {
    let rules = SixPitKalah::of(variant)?;
    let (evaluator, cpu) = (Evaluator::new(rules, &Evaluation::Best), Cpu::best());
    Some(move |position: &Position| {
        // The solver knows no stores, and the network wants to see the seeds that have left the board.
        let (mut position, [mine, theirs]) = (*position, position.row_sums());
        (0..2).for_each(|side| {
            position.set(2 * Position::ROOM + side, HOPEFUL_SEEDS.saturating_sub(mine + theirs) / 2)
        });
        let estimate = match cpu {
            Cpu::Plain => evaluator.estimate(Plain, &position, Aim::Seeds),
            Cpu::Avx2(avx2) => avx2.run(
                #[inline(always)]
                || evaluator.estimate(avx2, &position, Aim::Seeds),
            ),
        };
        estimate * 100 / Aim::PER_SEED
    })
}

/// A try at a proof, before any search.
pub(crate) struct Attempt<'a> {
    pub game: &'a Game,
    pub tables: Option<&'a Tables>,
    pub uses_books: bool,
    pub threads: usize,
    /// Whether it is for the top level's move, which is worth waiting for and needs no line.
    pub to_play: bool,
    pub stop: &'a AtomicBool,
}

impl Attempt<'_> {
    /// The proven analysis, if it can be had within a part of `limits`. If not, takes what was used from them.
    pub fn run(&self, limits: &mut Limits) -> Option<Analysis> {
        self.game.to_move()?;
        let started = Instant::now();
        let time = limits.soft_time(0).into_iter().chain(limits.hard_time()).min();
        // A solver's node takes about as long as four of the search's, and a depth is soon reached.
        let by_depth = limits.depth.map(|depth| 1 << depth.min(40));
        let by_time = time.map(|time| u64::try_from(time.as_micros() / 3).unwrap_or(u64::MAX));
        let nodes = limits.nodes.map(|nodes| nodes / 12).into_iter().chain(by_depth).chain(by_time).min();
        let limit =
            Limit { stop: self.stop, deadline: time.and_then(|time| started.checked_add(time / 3)), nodes };
        let mut used = 0;
        let lines = match RuleSet::of(self.game.variant()) {
            Some(rules @ RuleSet::Oware(_)) => {
                self.by_tables(rules, limits.lines, Limit { nodes: limits.nodes, ..limit })
            }
            _ => self.by_solver(limits.lines, limit, &mut used),
        };
        let spent = started.elapsed();
        limits.nodes = limits.nodes.map(|nodes| nodes.saturating_sub(used));
        limits.time = limits.time.map(|time| time.saturating_sub(spent));
        limits.clock.iter_mut().for_each(|clock| clock.left = clock.left.saturating_sub(spent));
        let lines = lines?;
        // A proof holds at any depth.
        let depth = limits.depth.unwrap_or(lines[0].moves.len() as u32);
        Some(Analysis { depth, nodes: used, seconds: spent.as_secs_f64(), lines })
    }

    fn by_tables(&self, rules: RuleSet, wanted: usize, limit: Limit) -> Option<Vec<Variation>> {
        let (tables, legal) = (self.tables?, self.game.legal());
        let table = tables.get(rules);
        let advice = advise(self.game, &table, wanted, limit);
        tables.report(&table);
        // A majority ends these games early, so the margin of the table is not the final one.
        let lines = advice?.into_iter().map(|advice| {
            let sure = if advice.verdict == siembra_solve::Verdict::Loss {
                advice.seeds.upper
            } else {
                advice.seeds.lower
            };
            variation(
                vec![legal[advice.place].clone()],
                advice.verdict,
                (advice.verdict == siembra_solve::Verdict::Draw).then_some(0),
                sure,
            )
        });
        Some(lines.collect())
    }

    /// The most nodes that a proof of this position deserves, if it deserves a try.
    fn most_nodes(&self) -> Option<u64> {
        let variant = self.game.variant();
        let Some(rules) = WideKalah::of(variant) else { return TchukaRuma::of(variant).map(|_| USUAL_NODES) };
        let hopeful =
            |seeds: u16| usize::from(seeds) * rules.pits() <= usize::from(HOPEFUL_SEEDS) * Position::ROOM;
        if hopeful(rules.total()) && rules.pits() <= Position::ROOM {
            return Some(PERFECT_NODES);
        }
        hopeful(rules.total() - self.game.score().iter().sum::<i32>() as u16 + 8).then_some(USUAL_NODES)
    }

    fn by_solver(&self, wanted: usize, limit: Limit, used: &mut u64) -> Option<Vec<Variation>> {
        let (most, guide) = (self.most_nodes()?, kalah_guide(self.game.variant()));
        let solver = Solver {
            threads: self.threads,
            memory: MEMORY,
            tables: self.tables,
            uses_book: self.uses_books,
            longest_line: if self.to_play { 1 } else { usize::MAX },
            guide: guide.as_ref().map(|guide| guide as _),
            limit: Limit { nodes: Some(limit.nodes.map_or(most, |nodes| nodes.min(most))), ..limit },
            ..Solver::default()
        };
        let solution = solver.solve(self.game, if wanted > 1 { Moves::All } else { Moves::Best }).ok()?;
        *used = solution.nodes;
        let mut proofs = if wanted > 1 { solution.moves } else { vec![solution.proof] };
        proofs.sort_by_key(|proof| std::cmp::Reverse(proof.known.upper));
        let proven = |Proof { known, line }| {
            let worth = known.exact().filter(|_| !line.is_empty())?;
            Some(variation(line, worth.verdict, Some(worth.margin), worth.margin))
        };
        proofs.into_iter().take(wanted.max(1)).map(proven).collect()
    }
}

fn variation(
    moves: Vec<String>,
    verdict: siembra_solve::Verdict,
    margin: Option<i32>,
    seeds: i32,
) -> Variation {
    let (verdict, sign) = match verdict {
        siembra_solve::Verdict::Win => (Verdict::Win, 1),
        siembra_solve::Verdict::Draw => (Verdict::Draw, 0),
        siembra_solve::Verdict::Loss => (Verdict::Loss, -1),
    };
    let value = sign * (WIN - moves.len().min(1000) as i32);
    Variation { moves, score: Score::Proven { verdict, margin }, value, seeds: seeds as f32 }
}
