//! Everything about a token that decides what can happen to it next. Each token is a state of the chain.

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token {
    pub square: usize,
    pub phase: Phase,
    pub turn: Turn,
    /// The position of each real pile, as the digits of one mixed-radix number.
    pub piles: u32,
}

/// What a token is doing.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Phase {
    /// In the middle of a roll, waiting for an independent draw from its square's deck.
    Drawing,
    /// Between rolls, and free to move.
    Free,
    /// Between rolls, as a prisoner.
    Jailed { failed_throws: u8 },
}

/// What follows once the roll has finished.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Turn {
    Over,
    /// Another roll. `doubles` is the run that counts towards jail, so it stays 0 without that rule.
    GoesOn {
        doubles: u8,
    },
}

impl Turn {
    pub fn doubles(self) -> u8 {
        match self {
            Self::Over => 0,
            Self::GoesOn { doubles } => doubles,
        }
    }
}

impl Token {
    pub const START: Self = Self::at(0);

    /// A free token about to begin its turn, with the piles untouched.
    pub const fn at(square: usize) -> Self {
        Self { square, phase: Phase::Free, turn: Turn::Over, piles: 0 }
    }

    pub fn is_jailed(self) -> bool {
        matches!(self.phase, Phase::Jailed { .. })
    }

    /// Sorts tokens along the board with prisoners last, so that most transitions lead to a later state.
    /// That keeps elimination sparse, and lets one sweep carry mass a whole lap.
    pub fn solving_order(self) -> impl Ord {
        let failed_throws = match self.phase {
            Phase::Jailed { failed_throws } => Some(failed_throws),
            Phase::Drawing | Phase::Free => None,
        };
        let has_drawn = self.phase != Phase::Drawing;
        (failed_throws, self.square, has_drawn, self.turn, self.piles)
    }
}
