//! Endgame tables inside a search.

use std::any::{Any, TypeId};
use std::fmt;

use siembra_rules::Game;
use siembra_rules::internal::kalah::{Position, WideKalah, WidePosition};
use siembra_rules::internal::oware::{Oware, SEEDS};
use siembra_rules::internal::{Line, Rules};
use siembra_tables::{Bounds, RuleSet, Table, Tables};

use crate::Aim;

/// The table of one search.
pub(crate) struct Endgame {
    table: Table,
    tables: Tables,
    /// The table is asked once the scores add up to this.
    least_scored: i32,
}

/// 1 or -1 if the bounds decide the game, and 0 if they are sure of a draw whatever came before.
fn result(margin: Bounds, rules: RuleSet) -> Option<i32> {
    let sign = margin.lower.signum();
    (sign == margin.upper.signum() && (sign != 0 || rules.is_exact())).then_some(sign)
}

impl Endgame {
    /// The table for a search of `game`, if there is one.
    pub fn of(tables: &Tables, game: &Game) -> Option<Endgame> {
        let rules = RuleSet::of(game.variant())?;
        let table = tables.get(rules);
        let total = WideKalah::of(game.variant()).map_or(SEEDS.into(), |kalah| kalah.total());
        let mut least_scored = i32::from(total) - i32::from(table.seeds()?);
        if let Some(oware) = Oware::of(game.variant()) {
            // The way to a win leads only through won positions. If one of those has stood since the last
            // capture, it would now be a repetition, and the table holds only after the next capture.
            let scored = |position: &Position| oware.score(position).iter().sum::<i32>();
            let line = Line::of(oware, game);
            let mut stood = line
                .positions()
                .iter()
                .rev()
                .take_while(|earlier| scored(earlier) == scored(line.position()));
            let is_open = |position: &Position| {
                table
                    .probe_position(position)
                    .is_some_and(|bounds| result(bounds.plus(oware.margin(position)), rules).is_none())
            };
            if !stood.all(is_open) {
                least_scored = least_scored.max(scored(line.position()) + 1);
            }
        }
        Some(Endgame { table, tables: tables.clone(), least_scored })
    }

    /// The proven value for the side to move, where a win is worth `win`. For other games it compiles to nothing.
    #[inline(always)]
    pub fn value<R: Rules>(&self, rules: &R, position: &R::Position, aim: Aim, win: i32) -> Option<i32> {
        let kind = TypeId::of::<R::Position>();
        let has_tables = kind == TypeId::of::<Position>() || kind == TypeId::of::<WidePosition>();
        if !has_tables || rules.score(position).iter().sum::<i32>() < self.least_scored {
            return None;
        }
        self.look_up(position, rules.margin(position), aim, win)
    }

    #[inline(never)]
    fn look_up(&self, position: &dyn Any, lead: i32, aim: Aim, win: i32) -> Option<i32> {
        let margin = self.table.probe_position(position)?.plus(lead);
        match aim {
            Aim::Result => Some(result(margin, self.table.rules())? * win),
            Aim::Seeds => Some(margin.exact()? * Aim::PER_SEED),
        }
    }
}

impl Drop for Endgame {
    fn drop(&mut self) {
        self.tables.report(&self.table);
    }
}

impl fmt::Debug for Endgame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} table from {} seeds scored", self.table.rules(), self.least_scored)
    }
}
