//! Plays one game between a match's two players.

use std::time::Instant;

use siembra_engine::Clock;
use siembra_rules::{Game, Record, Side};

use super::player::Player;
use super::{Match, MatchError};

/// A finished game.
#[derive(Clone, Debug)]
pub struct Played {
    /// The game, with its players named.
    pub record: Record,
    /// The first contender's: 0, 1 or 2.
    pub half_points: usize,
    /// Who forfeited and why, in a sentence.
    pub forfeit: Option<String>,
}

pub(super) struct Referee<'a> {
    terms: &'a Match,
    /// A player that forfeits is ended, and started anew for the next game.
    players: [Option<Player>; 2],
}

/// The contender who failed, and how.
type Forfeit = (usize, String);

impl<'a> Referee<'a> {
    pub fn new(terms: &'a Match) -> Referee<'a> {
        Referee { terms, players: [None, None] }
    }

    /// Plays on from `opening`, with the first contender as `first`.
    pub fn play(&mut self, opening: &Game, first: Side, seed: u64) -> Result<Played, MatchError> {
        let contenders = &self.terms.contenders;
        let mut start = |who: usize| match self.players[who].take() {
            Some(player) => Ok(player),
            None => Player::start(&contenders[who], self.terms.variant)
                .map_err(|cause| MatchError::Start { name: contenders[who].name.clone(), cause }),
        };
        let (mut players, mut game) = ([start(0)?, start(1)?], opening.clone());
        let forfeit = self.play_out(&mut players, &mut game, first, seed).err();
        self.players = players.map(Some);

        let winner = game.outcome().and_then(|outcome| outcome.result.winner());
        let mut half_points = winner.map_or(1, |winner| 2 * usize::from(winner == first));
        let mut termination =
            game.outcome().is_none().then(|| format!("drawn after {} moves", game.moves().len()));
        let forfeit = forfeit.map(|(who, cause)| {
            self.players[who] = None;
            half_points = 2 * who;
            termination.insert(format!("{} forfeits: it {cause}", contenders[who].name)).clone()
        });
        let mut record = Record::new(game);
        record.set_tag("South", &contenders[first.index()].name);
        record.set_tag("North", &contenders[first.opponent().index()].name);
        if let Some(termination) = termination {
            record.set_tag("Termination", &termination);
        }
        Ok(Played { record, half_points, forfeit })
    }

    fn play_out(
        &self,
        players: &mut [Player; 2],
        game: &mut Game,
        first: Side,
        seed: u64,
    ) -> Result<(), Forfeit> {
        let who = |side: Side| usize::from(side != first);
        let pace = |side: Side| self.terms.contenders[who(side)].pace;
        for side in Side::BOTH {
            players[who(side)].begin_game(side).map_err(|cause| (who(side), cause))?;
        }
        let mut clocks = Side::BOTH.map(|side| {
            pace(side).clock.map(|(left, increment)| Clock { left, increment, moves_to_go: None })
        });
        while let Some(side) = game.to_move().filter(|_| game.moves().len() < self.terms.max_moves) {
            let (started, fail) = (Instant::now(), |cause: String| (who(side), cause));
            let text = players[who(side)]
                .choose(game, pace(side), clocks, seed ^ side.index() as u64)
                .map_err(fail)?;
            if let Some(clock) = &mut clocks[side.index()] {
                let left = clock.left.checked_sub(started.elapsed());
                clock.left =
                    left.ok_or_else(|| fail("ran out of time".to_owned()))?.saturating_add(clock.increment);
            }
            let position = game.position();
            game.play(&text)
                .map_err(|error| fail(format!("played an illegal move in {position}: {error}")))?;
        }
        Ok(())
    }
}
