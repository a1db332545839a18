//! Where a position text keeps each cell's count, so that a page can edit positions without knowing any game.

use siembra_rules::{Game, Variant};

/// Enough random positions that no two cells hold the same in all of them.
const SAMPLES: usize = 120;

/// For each cell of the layout, which of the numbers in a position text is its count of seeds.
/// It is the number that most often equals that count in some random play.
pub fn slots(variant: Variant) -> Vec<usize> {
    let (mut game, mut random) = (Game::new(variant), fastrand::Rng::with_seed(1));
    let mut matches = vec![Vec::new(); game.contents().len()];
    for _ in 0..SAMPLES {
        let position = game.position();
        let numbers =
            position.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse::<i16>().ok());
        let numbers: Vec<_> = numbers.collect();
        for (tally, contents) in matches.iter_mut().zip(game.contents()) {
            tally.resize(numbers.len().max(tally.len()), 0);
            tally
                .iter_mut()
                .zip(&numbers)
                .for_each(|(count, &number)| *count += usize::from(number == contents.seeds));
        }
        let played = random.choice(game.legal()).map(|text| game.play(&text));
        if played.is_none() || game.outcome().is_some() {
            game = Game::new(variant);
        }
    }
    let mut slots: Vec<usize> = Vec::new();
    for tally in matches {
        let free = (0..tally.len()).rev().filter(|slot| !slots.contains(slot));
        slots.push(free.max_by_key(|&slot| tally[slot]).unwrap_or_default());
    }
    slots
}
