//! Fits the worth of a game's named features.

use siembra_engine::Weights;
use siembra_engine::value::PER_LOGIT;
use siembra_rules::internal::{Feature, Features, MAX_FEATURES};

/// The features, then a constant for having the move.
const TERMS: usize = MAX_FEATURES + 1;

/// The log-odds that one unit of each feature adds, and last those of having the move: a logistic regression
/// of the chances on the features, by Newton's method.
pub fn logistic_fit(positions: &[(Features, f32)]) -> [f64; TERMS] {
    // Keeps a feature that never varies at zero.
    const RIDGE: f64 = 1.0;
    let mut fitted = [0.0; TERMS];
    for _ in 0..10 {
        // Each row is a row of the Hessian, then the gradient.
        let mut system = [[0.0; TERMS + 1]; TERMS];
        for (features, chance) in positions {
            let terms: [f64; TERMS] =
                std::array::from_fn(|term| features.get(term).map_or(1.0, |&count| count.into()));
            let log_odds: f64 = terms.iter().zip(fitted).map(|(term, weight)| term * weight).sum();
            let guess = 1.0 / (1.0 + (-log_odds).exp());
            for (row, term) in system.iter_mut().zip(terms).filter(|(_, term)| *term != 0.0) {
                row.iter_mut()
                    .zip(terms)
                    .for_each(|(cell, other)| *cell += guess * (1.0 - guess) * term * other);
                row[TERMS] += (f64::from(*chance) - guess) * term;
            }
        }
        for (term, row) in system.iter_mut().enumerate() {
            row[term] += RIDGE;
            row[TERMS] -= RIDGE * fitted[term];
        }
        // Gauss-Jordan elimination, which needs no pivoting on a positive definite matrix.
        for term in 0..TERMS {
            let pivot = system[term].map(|cell| cell / system[term][term]);
            for row in &mut system {
                let factor = row[term];
                row.iter_mut().zip(pivot).for_each(|(cell, pivot)| *cell -= factor * pivot);
            }
            system[term] = pivot;
        }
        fitted.iter_mut().zip(system).for_each(|(weight, row)| *weight += row[TERMS]);
    }
    fitted
}

/// The weights that best predict the chances, measured against the worth of one seed of margin.
pub fn fit_weights(features: &[Feature], positions: &[(Features, f32)]) -> Weights {
    let fitted = logistic_fit(positions);
    let value_per_seed = (fitted[0] * f64::from(PER_LOGIT)).round().max(1.0);
    let hundredths =
        |term: usize| (100.0 * fitted[term] * f64::from(PER_LOGIT) / value_per_seed).round() as i16;
    Weights {
        worths: std::array::from_fn(hundredths),
        turn: hundredths(MAX_FEATURES),
        value_per_seed: value_per_seed as i16,
        ..Weights::guessed(features)
    }
}
