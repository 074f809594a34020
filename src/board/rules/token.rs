//! Everything about a token that decides what can happen to it next. Each token is a state of the chain.

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Token {
    pub square: usize,
    pub phase: Phase,
    pub turn: Turn,
    /// The position of each real pile, as the digits of one mixed-radix number.
    pub piles: u32,
    /// The turns to miss before the next roll. `u8::MAX` stands for any more too.
    pub misses: u8,
    /// Whether the latest roll earned another by its total, a square or a card.
    pub again: bool,
    /// The total of a roll in progress, on a board where something moves by it. Otherwise 0.
    pub thrown: i64,
    /// Whether that roll has bounced off the end.
    pub has_bounced: bool,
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
        Self {
            square,
            phase: Phase::Free,
            turn: Turn::Over,
            piles: 0,
            misses: 0,
            again: false,
            thrown: 0,
            has_bounced: false,
        }
    }

    /// The token as its roll ends. Missing a turn wins over rolling again.
    pub fn settled(self) -> Self {
        let again = self.again && self.misses == 0;
        let turn = match self.turn {
            _ if self.misses > 0 => Turn::Over,
            Turn::Over if again => Turn::GoesOn { doubles: 0 },
            turn => turn,
        };
        Self { turn, again, thrown: 0, has_bounced: false, ..self }
    }

    /// `None` unless its next turn is missed.
    pub fn after_missed_turn(self) -> Option<Self> {
        Some(Self { misses: self.misses.checked_sub(1)?, ..self })
    }

    /// `None` unless it is a prisoner.
    pub fn failed_throws(self) -> Option<u8> {
        match self.phase {
            Phase::Jailed { failed_throws } => Some(failed_throws),
            Phase::Drawing | Phase::Free => None,
        }
    }

    pub fn is_jailed(self) -> bool {
        self.failed_throws().is_some()
    }

    /// Sorts tokens along the board with prisoners last, so that most transitions lead to a later state.
    /// That keeps elimination banded, and lets one iteration carry mass a whole lap.
    pub fn solving_order(self) -> impl Ord {
        let has_drawn = self.phase != Phase::Drawing;
        let roll = (self.misses, self.again, self.thrown, self.has_bounced);
        (self.failed_throws(), self.square, has_drawn, self.turn, self.piles, roll)
    }
}
