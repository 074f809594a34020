//! The throws that a board can tell apart.

use super::exit::Faces;
use super::game::Game;
use crate::board::sorted_map::{SortedMap, entry};
use crate::dice::{BoardDice, Throw};
use crate::message::{BoardFault, Place};
use crate::odds::Weight;
use crate::random::Source;
use crate::sort::sort;
use crate::{Die, Result};
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

/// Stands in for a probability that underflows, so that what is possible stays possible.
const MIN_PROBABILITY: f64 = 1e-150;

/// A throw, standing for all that move a token as it does.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThrowClass {
    pub total: i64,
    pub double: bool,
    /// Which of the board's special throws it is.
    pub special: Option<usize>,
}

impl ThrowClass {
    fn of(Throw { total, double }: Throw, special: Option<usize>) -> Self {
        Self { total, double, special }
    }
}

/// Throws in equivalence classes that move a token alike: on a loop, totals a whole lap apart.
pub struct ThrowClasses {
    pub dice: BoardDice,
    /// In ascending order.
    pub representatives: Vec<ThrowClass>,
    pub probabilities: Vec<f64>,
    /// Each class's mean total, for rents that go by the throw.
    pub mean_totals: Vec<f64>,
    pub mean_total: f64,
    /// The classes' weights in lowest terms, if their sum fits.
    pub weights: Option<Vec<u32>>,
    /// The board's special throws, each with what it comes to.
    pub specials: Vec<(Throw, Faces)>,
    /// Absent where a rule asks for certain totals or faces, so that each is a class of its own.
    folding: Option<Folding>,
    /// On a board that moves by cards, the card for each face of the die that stands for them.
    cards: Option<Vec<usize>>,
}

/// Folds every total into the range from minus one board's length to two.
struct Folding {
    squares: i64,
    is_race: bool,
    /// The class of each folded throw, by `index`.
    classes: Vec<Option<u16>>,
}

impl Folding {
    fn new(game: &Game) -> Self {
        let totals = 3 * game.squares() + 1;
        Self { squares: game.squares() as i64, is_race: game.is_race(), classes: vec![None; 2 * totals] }
    }

    #[inline(always)]
    fn fold(&self, total: i64) -> i64 {
        match total {
            _ if (0..self.squares).contains(&total) => total,
            _ if self.is_race => total.clamp(-self.squares, 2 * self.squares),
            _ => total.rem_euclid(self.squares),
        }
    }

    #[inline(always)]
    fn index(&self, total: i64, double: bool) -> usize {
        2 * (self.fold(total) + self.squares) as usize + usize::from(double)
    }
}

/// The sums over the throws of one class.
#[derive(Default)]
struct ClassSums {
    weight: BigUint,
    /// Each total times its probability.
    moment: f64,
}

impl ThrowClasses {
    pub fn new(game: &Game) -> Result<Self> {
        let (dice, cards) = match game.move_deck.map(|deck| &game.decks[deck]) {
            None => (checked_dice(game)?, None),
            // A real pile takes no randomness: `Game::dealt` chooses its card.
            Some(deck) if deck.pile.is_some() => (BoardDice::new("1")?, Some(vec![0])),
            Some(deck) => (BoardDice::new(&format!("d{}", deck.size()))?, Some(deck.written_out.clone())),
        };
        let mut classes = Self {
            dice,
            representatives: vec![],
            probabilities: vec![],
            mean_totals: vec![],
            mean_total: 0.0,
            weights: None,
            specials: vec![],
            folding: (!game.asks_for_totals()).then(|| Folding::new(game)),
            cards,
        };
        let throws = classes.single_out_specials(game)?;
        let total_weight: BigUint = throws.iter().map(|(_, weight)| weight).sum();
        let sums = classes.sum_by_class(throws, &total_weight);
        classes.weights = lowest_terms(&sums, &total_weight);
        for (class, ClassSums { weight, moment }) in sums {
            let probability = weight.share_of(&total_weight).max(MIN_PROBABILITY);
            if let Some(folding) = &mut classes.folding {
                let index = folding.index(class.total, class.double);
                folding.classes[index] = Some(classes.representatives.len() as u16);
            }
            classes.representatives.push(class);
            classes.probabilities.push(probability);
            classes.mean_totals.push(moment / probability);
            classes.mean_total += moment;
        }
        Ok(classes)
    }

    /// The weight of every throw, with the special ones apart from the others of their total.
    fn single_out_specials(&mut self, game: &Game) -> Result<SortedMap<ThrowClass, BigUint>> {
        let mut weights: SortedMap<_, BigUint> = vec![];
        for (throw, weight) in &self.dice.throws {
            *entry(&mut weights, ThrowClass::of(self.as_card(*throw), None)) += weight;
        }
        for (special, faces) in game.specials.iter().enumerate() {
            let (throw, weight) = weigh_special(game, &self.dice, special)?;
            let others = entry(&mut weights, ThrowClass::of(throw, None));
            *others -= weight.clone().min(others.clone());
            *entry(&mut weights, ThrowClass::of(throw, Some(special))) = weight;
            self.specials.push((throw, faces.clone()));
        }
        Ok(weights)
    }

    fn sum_by_class(
        &self,
        throws: SortedMap<ThrowClass, BigUint>,
        total_weight: &BigUint,
    ) -> SortedMap<ThrowClass, ClassSums> {
        let mut sums = SortedMap::<ThrowClass, ClassSums>::new();
        for (throw, weight) in throws.into_iter().filter(|(_, weight)| !weight.is_zero()) {
            let total = self.folding.as_ref().map_or(throw.total, |folding| folding.fold(throw.total));
            let class = entry(&mut sums, ThrowClass { total, ..throw });
            class.moment += throw.total as f64 * weight.share_of(total_weight);
            class.weight += weight;
        }
        sums
    }

    /// Throws the dice, and gives the class. `faces` is scratch space.
    ///
    /// `None` for a throw beyond an explosion's cut-off, which the odds leave out and which is thrown again.
    #[inline(always)]
    pub fn throw(&self, source: &mut Source, faces: &mut Faces) -> Result<Option<usize>> {
        if self.specials.is_empty() {
            return Ok(self.class_of(self.dice.throw(source)?, &mut []));
        }
        faces.clear();
        let throw = self.dice.throw_noting(source, |face| faces.push(face))?;
        Ok(self.class_of(throw, faces))
    }

    /// As `throw`, until there is a class, and tells what was thrown.
    pub fn throw_shown(&self, source: &mut Source) -> Result<(usize, Throw, Vec<Die>)> {
        loop {
            let (throw, dice) = self.dice.throw_shown(source)?;
            let mut faces: Faces = dice.iter().map(|die| die.value as i64).collect();
            if let Some(class) = self.class_of(throw, &mut faces) {
                return Ok((class, throw, dice));
            }
        }
    }

    /// The class of a plain sum's `faces`.
    pub fn class_of_faces(&self, faces: &mut [i64]) -> Option<usize> {
        self.class_of(self.dice.throw_of(faces)?, faces)
    }

    #[inline(always)]
    fn class_of(&self, throw: Throw, faces: &mut [i64]) -> Option<usize> {
        match &self.folding {
            Some(folding) => folding.classes[folding.index(throw.total, throw.double)].map(usize::from),
            None => {
                let class = ThrowClass::of(self.as_card(throw), self.special(throw, faces));
                self.representatives.binary_search(&class).ok()
            }
        }
    }

    /// Where the board moves by cards, puts the card in the place of the total.
    fn as_card(&self, throw: Throw) -> Throw {
        let total = self.cards.as_ref().map_or(throw.total, |cards| cards[throw.total as usize - 1] as i64);
        Throw { total, ..throw }
    }

    fn special(&self, throw: Throw, faces: &mut [i64]) -> Option<usize> {
        // Most throws are ruled out by their total, without sorting.
        self.specials.iter().find(|(special, _)| *special == throw)?;
        sort(faces);
        self.specials.iter().position(|(_, special)| special == faces)
    }
}

/// The dice in force, unless a rule asks for a total that they cannot throw.
fn checked_dice(game: &Game) -> Result<BoardDice> {
    let text = &game.settings.dice;
    let dice = BoardDice::new(text).map_err(|error| error.within(Place::BoardDice))?;
    let mut possible: Vec<_> = dice.throws.iter().map(|(throw, _)| throw.total).collect();
    sort(&mut possible);
    let impossible =
        |totals: &[i64]| totals.iter().copied().find(|total| possible.binary_search(total).is_err());
    for (square, exit) in game.exits.iter().enumerate() {
        if let Some(total) = impossible(&exit.totals) {
            return Err(game
                .file
                .error_at(square, BoardFault::ImpossibleTotal { total, dice: text.clone() }));
        }
    }
    match impossible(&game.settings.again_on) {
        Some(total) => Err(BoardFault::ImpossibleAgainOn { total, dice: text.clone() }.into()),
        None => Ok(dice),
    }
}

/// Refuses a special throw that cannot be thrown, on the first square that has it.
fn weigh_special(game: &Game, dice: &BoardDice, special: usize) -> Result<(Throw, BigUint)> {
    let faces = &game.specials[special];
    let fault = match dice.weigh(faces) {
        Some((throw, weight)) if !weight.is_zero() => return Ok((throw, weight)),
        Some(_) => BoardFault::ImpossibleFaces { faces: faces.clone(), dice: game.settings.dice.clone() },
        None => BoardFault::DiceWithoutFaces { dice: game.settings.dice.clone() },
    };
    let square = game.exits.iter().position(|exit| exit.shortcut(special).is_some());
    Err(game.file.error_at(square.unwrap_or(0), fault))
}

fn lowest_terms(sums: &[(ThrowClass, ClassSums)], total_weight: &BigUint) -> Option<Vec<u32>> {
    let divisor = sums.iter().fold(total_weight.clone(), |divisor, (_, class)| divisor.gcd(&class.weight));
    let reduce = |weight: &BigUint| (weight / &divisor).to_u32();
    reduce(total_weight)?;
    sums.iter().map(|(_, class)| reduce(&class.weight)).collect()
}
