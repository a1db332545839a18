//! Endgame tables, from outside. All are tiny.

mod files;
mod values;

use siembra_tables::RuleSet;

fn rules(name: &str) -> RuleSet {
    RuleSet::of(name.parse().unwrap()).unwrap()
}
