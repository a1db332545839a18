//! The search of a position's moves: their order, and how deep each goes.

use std::hint::select_unpredictable;
use std::ops::Range;

use siembra_rules::internal::{Isa, Rules};

use super::claims::Sharing;
use super::node::{Node, Window};
use super::selectivity::Selectivity;
use super::{Child, Searcher};
use crate::hash_table::{LOWER, UPPER};
use crate::value::{INFINITY, MAX_ESTIMATE};

/// From this depth, what the hash table knows of a child is worth the wait for memory.
const SHALLOWEST_RECALL: i32 = 3;
/// From this depth, threads share out the moves. Nearer the horizon a move takes less time than a claim on it.
const SHALLOWEST_SHARED: i32 = 4;

impl<R: Rules, I: Isa> Searcher<'_, R, I> {
    /// The best value and the place of the move that gives it. The move at `favourite` is tried first.
    #[inline(always)]
    pub(super) fn search_children(
        &mut self,
        position: &R::Position,
        node: Node,
        favourite: u8,
        mut window: Window,
    ) -> (i32, u16) {
        let (rules, first, ply) = (self.rules, self.children.len(), node.ply + 1);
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
            return (self.stuck_value(position, node), 0);
        }
        // The favourite often settles the matter, and then its siblings need no judging.
        let has_favourite = usize::from(favourite) < count.min(u8::MAX.into());
        if has_favourite {
            self.children.swap(first, first + usize::from(favourite));
        }
        let is_forced = count == 1 && node.depth > 1;
        let full = node.depth - i32::from(!is_forced);
        let (mut best, mut best_place, mut judged) = (-INFINITY, 0, 0);
        let mut sharing = Sharing::new(self.claims.filter(|_| node.depth >= SHALLOWEST_SHARED));
        for turn in 0.. {
            let (rank, child) = if turn < count {
                if turn == judged {
                    judged = if has_favourite && turn == 0 { 1 } else { count };
                    self.judge_children(node, first + turn..first + judged);
                }
                let child = self.take_best(first + turn..first + judged);
                if !sharing.claim(turn, || rules.key(&child.position)) {
                    self.children[first + turn] = child;
                    continue;
                }
                (turn, child)
            } else if let Some(rank) = sharing.next_put_off() {
                (rank, self.children[first + rank])
            } else {
                break;
            };
            let (scouts, mut value) = (rank > 0 || !window.is_open(), INFINITY);
            if scouts {
                let shortfall = window.alpha - child.value;
                let reduced =
                    (full - Selectivity::of::<R>().reduction_for_move(node.depth, rank, shortfall)).max(0);
                value = self.descend(node.mover, &child, reduced, ply, Window::above(window.alpha));
                // A move that earns a deeper search is likely to settle the matter, so the others had better help.
                sharing.release();
                if value > window.alpha && reduced < full {
                    value = self.descend(node.mover, &child, full, ply, Window::above(window.alpha));
                }
            }
            if !scouts || value > window.alpha && value < window.beta {
                value = self.descend(node.mover, &child, full, ply, window);
            }
            if value > best {
                (best, best_place) = (value, child.place);
                if value >= window.beta {
                    break;
                }
                if value > window.alpha {
                    self.extend_line(node.ply, child.place);
                    window.alpha = value;
                }
            }
        }
        (best, best_place)
    }

    #[inline(always)]
    fn judge_children(&mut self, node: Node, range: Range<usize>) {
        let recalls = node.depth >= SHALLOWEST_RECALL;
        for index in range.clone() {
            let position = self.children[index].position;
            if recalls {
                self.table.prefetch(self.rules.key(&position));
            }
            let (value, over) = self.judge_child(node, &position);
            let child = &mut self.children[index];
            (child.value, child.over) = (value, over);
        }
        if !recalls {
            return;
        }
        // A stored bound replaces an estimate that it contradicts. It is clamped, since it may not pass for a proof.
        for child in self.children[range].iter_mut().filter(|child| !child.over) {
            let Some(entry) = self.table.probe(self.rules.key(&child.position)) else { continue };
            let again = self.rules.to_move(&child.position) == node.mover;
            let value = i32::from(if again { entry.value } else { -entry.value });
            if entry.bound & if (value > child.value) == again { LOWER } else { UPPER } != 0 {
                child.value = value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
            }
        }
    }

    /// Takes the most promising child out of the range, leaving the others after its first place.
    #[inline(always)]
    fn take_best(&mut self, range: Range<usize>) -> Child<R> {
        let children = &mut self.children[range];
        let (mut best, mut most) = (0, i32::MIN);
        for (index, child) in children.iter().enumerate() {
            (best, most) = select_unpredictable(child.value > most, (index, child.value), (best, most));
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
