//! Tries moves in a game and takes them back, to see what they do.

use std::ops::Add;

use siembra_rules::{CellId, CellKind, Game, Layout, Side, Step};

/// Kalah's chains of extra moves can branch without end. A search for the best one tries this many moves.
const MAX_TRIES_IN_A_TURN: usize = 200;

/// Seeds and big stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount {
    /// Seeds, or pebbles.
    pub seeds: u32,
    /// Big stones.
    pub stones: u32,
}

impl Amount {
    /// For comparing amounts. The one game with big stones counts each as ten.
    pub fn worth(self) -> i32 {
        (self.seeds + 10 * self.stones) as i32
    }
}

impl Add for Amount {
    type Output = Amount;

    fn add(self, other: Amount) -> Amount {
        Amount { seeds: self.seeds + other.seeds, stones: self.stones + other.stones }
    }
}

/// What a player gains by some moves: captures, and seeds sown into their store.
#[derive(Clone, Debug, Default)]
pub struct Haul {
    pub amount: Amount,
    /// The cells that are captured.
    pub cells: Vec<CellId>,
    pub moves: Vec<String>,
}

impl Haul {
    pub fn captures(&self) -> bool {
        !self.cells.is_empty()
    }

    /// The worth of a haul with a capture in it. Merely passing a store threatens nobody.
    pub fn captured_worth(&self) -> i32 {
        if self.captures() { self.amount.worth() } else { 0 }
    }

    pub fn then(mut self, next: Haul) -> Haul {
        self.amount = self.amount + next.amount;
        next.cells.into_iter().for_each(|cell| self.note(cell));
        self.moves.extend(next.moves);
        self
    }

    fn note(&mut self, cell: CellId) {
        if !self.cells.contains(&cell) {
            self.cells.push(cell);
        }
    }
}

/// What one move did.
#[derive(Clone, Debug)]
pub struct Effect {
    pub mover: Side,
    pub won: Haul,
    /// Some sowings complete a capture for the other player.
    pub given: Haul,
    pub extra_move: bool,
    /// Who has won, if the move ended the game with a winner.
    pub winner: Option<Side>,
    /// The seeds in the first handful.
    pub handful: u16,
    /// The cell of the first choice.
    pub from: Option<CellId>,
    /// The cell that took the last seed.
    pub landing: Option<CellId>,
    pub notes: Vec<&'static str>,
}

/// A game to try moves in.
pub struct Probe {
    pub game: Game,
    pub layout: Layout,
}

impl Probe {
    pub fn new(game: Game) -> Probe {
        Probe { layout: game.layout(), game }
    }

    /// The game before its last move, and that move.
    pub fn before_last(game: &Game) -> Option<(Probe, String)> {
        let mut game = game.clone();
        let last = game.undo()?;
        Some((Probe::new(game), last))
    }

    /// Plays a move that the rules listed, lets `look` see the result, and takes the move back.
    pub fn after<T>(&mut self, text: &str, look: impl FnOnce(&mut Probe, Effect) -> T) -> T {
        let effect = self.play(text).expect("a legal move");
        let seen = look(self, effect);
        self.game.undo();
        seen
    }

    pub fn effect(&mut self, text: &str) -> Effect {
        self.after(text, |_, effect| effect)
    }

    /// What each legal move does.
    pub fn effects(&mut self) -> Vec<Effect> {
        self.game.legal().iter().map(|text| self.effect(text)).collect()
    }

    /// What each move of a line does, as far as the line is legal. A search's line may run past a repetition.
    pub fn along(&mut self, line: &[String]) -> Vec<Effect> {
        let effects: Vec<_> = line.iter().map_while(|text| self.play(text)).collect();
        effects.iter().for_each(|_| drop(self.game.undo()));
        effects
    }

    /// The largest capture that `side` can make with one move, if it is their turn.
    pub fn best_capture(&mut self, side: Side) -> Option<Haul> {
        self.game.to_move().filter(|&mover| mover == side)?;
        let hauls = self.effects().into_iter().map(|effect| effect.won);
        hauls.filter(Haul::captures).max_by_key(Haul::captured_worth)
    }

    /// The largest haul with a capture in it that the side to move is found to have, extra moves included.
    pub fn best_turn(&mut self) -> Option<Haul> {
        let mut tries = MAX_TRIES_IN_A_TURN;
        self.best_turn_within(&mut tries)
    }

    fn best_turn_within(&mut self, tries: &mut usize) -> Option<Haul> {
        let legal = self.game.legal();
        let haul = |text: &String| {
            *tries = tries.saturating_sub(1);
            self.after(text, |probe, effect| {
                let rest = (effect.extra_move && *tries > 0).then(|| probe.best_turn_within(tries));
                effect.won.then(rest.flatten().unwrap_or_default())
            })
        };
        legal.iter().map(haul).filter(Haul::captures).max_by_key(Haul::captured_worth)
    }

    /// Whether the other player can capture nothing straight after this move.
    pub fn is_safe(&mut self, text: &str) -> bool {
        self.after(text, |probe, effect| probe.best_capture(effect.mover.opponent()).is_none())
    }

    fn play(&mut self, text: &str) -> Option<Effect> {
        let (mover, ply) = (self.game.to_move()?, self.game.moves().len());
        self.game.play(text).ok()?;
        let mut effect = Effect {
            mover,
            won: Haul { moves: self.game.moves()[ply..].to_vec(), ..Haul::default() },
            given: Haul::default(),
            extra_move: false,
            winner: self.game.outcome().and_then(|outcome| outcome.result.winner()),
            handful: 0,
            from: None,
            landing: None,
            notes: Vec::new(),
        };
        let is_movers = |cell: CellId| self.layout.cells[cell].side != Some(mover.opponent());
        for step in self.game.steps(ply)? {
            match step {
                Step::Choose { choice } => effect.from = effect.from.or(choice.cell),
                Step::Lift { seeds, .. } if effect.handful == 0 => effect.handful = seeds,
                Step::Drop { cell } => {
                    effect.landing = Some(cell);
                    effect.won.amount.seeds += u32::from(self.layout.cells[cell].kind == CellKind::Store);
                }
                Step::Capture { from, to, seeds, stones } => {
                    let haul = if to.is_none_or(is_movers) { &mut effect.won } else { &mut effect.given };
                    haul.amount = haul.amount + Amount { seeds: seeds.into(), stones: stones.into() };
                    haul.note(from);
                }
                Step::ExtraMove => effect.extra_move = self.game.to_move() == Some(mover),
                Step::Note { code } => effect.notes.push(code),
                _ => {}
            }
        }
        Some(effect)
    }
}
