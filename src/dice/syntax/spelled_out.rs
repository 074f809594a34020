//! Modifiers that stand apart from their dice, in letters or in words: `6d10 t7 f1`, `4d6 drop lowest`.
//!
//! None is accepted, since rollers give them different meanings. Each is offered in Longrun's notation.

use super::Parser;
use super::expression::RELATIONS;
use crate::Span;
use crate::odds::value::Relation;

const KEEP: &str = "keep keeping take pick tieni prendi";
const DROP: &str = "drop dropping discard remove ignore scarta togli";
const HIGHEST: &str = "highest higher high best top largest alto alti migliore migliori maggiore maggiori";
const LOWEST: &str = "lowest lower low worst bottom smallest basso bassi peggiore peggiori minore minori";
const REROLL: &str = "reroll rerolls rerolled rerolling re-roll ritira rilancia";
const EXPLODE: &str = "explode explodes exploded exploding ace aces acing esplodi esplosivo esplosivi";
const ADVANTAGE: &str = "adv advantage vantaggio";
const DISADVANTAGE: &str = "dis disadv disadvantage svantaggio";
const AGAINST: &str = "vs vs. versus against dc ac contro cd ca";
const FILLERS: &str = "the and with at on die dice il i gli più piu con su dado dadi";
/// Words for rules that have no rewrite here. A comment must not swallow them either.
const OTHER_RULES: &str = "plus minus times twice double half halved each per min max minimum maximum crit crits \
    critical success successes fail failures count sum total above below over under once again or if target \
    round middle median unique open penetrat compound tripl squar maximi minimi più meno metà doppio successi";
const OPERATORS: [(&str, &str); 3] = [("plus più", " +"), ("minus meno", " -"), ("times", " *")];
/// From this length on, a listed word also stands for those that begin with it.
const SHORTEST_STEM: usize = 4;
const NUMBERS: [&str; 6] = ["one uno", "two due", "three tre", "four quattro", "five cinque", "six sei"];
/// The letters that modifiers are made of, here or in another roller.
const MODIFIER_LETTERS: &str = "k kh kl km d dl dh pl ph r ro rr ra ir e ie x xo p t f b cs cf sf df s sa sd mi ma \
    min max m mt ms u uo ul nr hsn hsk hsh ea cod wod";

fn is_one_of(word: &str, words: &str) -> bool {
    words.split_whitespace().any(|listed| listed == word)
}

/// Whether left-over text looks like a modifier or a rule, and not like a remark.
pub fn is_rule(text: &str) -> bool {
    let rules = [
        KEEP,
        DROP,
        HIGHEST,
        LOWEST,
        REROLL,
        EXPLODE,
        ADVANTAGE,
        DISADVANTAGE,
        AGAINST,
        OTHER_RULES,
        MODIFIER_LETTERS,
    ];
    let is_notation = |c: char| c.is_ascii_digit() || "<>=!+*/^".contains(c);
    let is_form_of =
        |word: &str, stem: &str| word == stem || stem.len() >= SHORTEST_STEM && word.starts_with(stem);
    let stems = || rules.iter().flat_map(|words| words.split_whitespace());
    let is_rule_word = |word: &str| stems().any(|stem| is_form_of(word, stem));
    text.contains(is_notation) || text.split(|c: char| !c.is_alphabetic()).any(is_rule_word)
}

/// A number in figures or in words: `3`, `three`.
fn as_number(word: &str) -> Option<u32> {
    let spelled = || NUMBERS.iter().position(|words| is_one_of(word, words)).map(|place| place as u32 + 1);
    word.parse().ok().or_else(spelled)
}

/// A number, or its plural: `1s`, `ones`, `sixes`. A plural is a face, and never a number of dice.
fn as_face(word: &str) -> Option<u32> {
    ["", "s", "'s", "es"].iter().find_map(|ending| as_number(word.strip_suffix(ending)?))
}

/// Dice Maiden's spaced modifiers, whose tests include the faces beyond the number.
fn from_dice_maiden(letters: &str, number: &str) -> Option<String> {
    let (modifier, relation) = match letters {
        "ie" => ("!", ">="),
        "e" => ("!o", ">="),
        "ir" => ("rr", "<="),
        "r" => ("ro", "<="),
        "f" => ("f", "<="),
        "d" => ("dl", ""),
        _ => return None,
    };
    let relation = if number.is_empty() || (relation == "<=" && number == "1") { "" } else { relation };
    Some(format!("{modifier}{relation}{number}"))
}

/// The words that come next, each with where it ends.
struct Words {
    words: Vec<(String, u32)>,
    passed: usize,
    /// The dice that they follow, as written.
    dice: String,
    /// Whether the last verb was to drop. It carries over, as in "drop the highest and the lowest".
    drops: bool,
}

impl Words {
    /// Passes the next word that is no filler, if `read` makes something of it.
    fn take<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Option<T> {
        let skipped = self.words[self.passed..].iter().position(|(word, _)| !is_one_of(word, FILLERS))?;
        let found = read(&self.words[self.passed + skipped].0)?;
        self.passed += skipped + 1;
        Some(found)
    }

    fn takes(&mut self, words: &str) -> bool {
        self.take(|word| is_one_of(word, words).then_some(())).is_some()
    }

    fn follow_one_die(&self) -> bool {
        self.dice.starts_with('d') || self.dice.starts_with("1d")
    }

    /// The next modifier, in Longrun's notation.
    fn modifier(&mut self, as_dice_maiden: bool) -> Option<String> {
        let start = self.passed;
        let found = self.in_words().or_else(|| {
            self.passed = start;
            self.take(|word| in_letters(word, as_dice_maiden))
        });
        if found.is_none() {
            self.passed = start;
        }
        found
    }

    fn faces(&mut self) -> Vec<u32> {
        std::iter::from_fn(|| self.take(as_face)).collect()
    }

    fn explosion(&mut self) -> Option<String> {
        let faces = self.faces();
        match faces[..] {
            [] => Some("!".into()),
            [face] => Some(format!("!{face}")),
            [first, .., last] => {
                let runs_to_top =
                    faces.iter().copied().eq(first..=last) && self.dice.ends_with(&format!("d{last}"));
                runs_to_top.then(|| format!("!>={first}"))
            }
        }
    }

    fn in_words(&mut self) -> Option<String> {
        if self.takes(EXPLODE) {
            return self.explosion();
        }
        if self.takes(REROLL) {
            let faces = self.faces();
            let modifier = if self.takes("once") { "ro" } else { "rr" };
            return (!faces.is_empty())
                .then(|| faces.iter().map(|face| format!("{modifier}{face}")).collect());
        }
        let keeps = self.takes(KEEP);
        self.drops = !keeps && (self.takes(DROP) || self.drops);
        let drops = self.drops;
        let before = self.take(as_number);
        let end = if self.takes(HIGHEST) { Some('h') } else { self.takes(LOWEST).then_some('l') };
        let amount = before.or_else(|| self.take(as_number));
        let end = end.or(amount.filter(|_| keeps || drops).map(|_| if drops { 'l' } else { 'h' }))?;
        Some(format!("{}{end}{}", if drops { 'd' } else { 'k' }, amount.unwrap_or(1)))
    }
}

fn in_letters(word: &str, as_dice_maiden: bool) -> Option<String> {
    let (letters, argument) = word.split_at(word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len()));
    let is_number = argument.chars().all(|c| c.is_ascii_digit());
    match from_dice_maiden(letters, argument) {
        Some(modifier) if is_number && (as_dice_maiden || letters.starts_with('i')) => Some(modifier),
        // Alone, these multiply or begin another die.
        _ if is_one_of(letters, "x d") => None,
        _ => (is_one_of(letters, MODIFIER_LETTERS) || word.starts_with('!')).then(|| word.into()),
    }
}

impl Parser<'_> {
    /// Whole texts in which what comes next is attached to the dice that it seems meant for.
    pub(super) fn rewrites_of_stray_modifiers(&mut self) -> Vec<String> {
        let mut rewrites = vec![];
        rewrites.extend(self.rewrite_after_brackets());
        rewrites.extend(self.rewrite_of_operator());
        if let Some(pool) = self.last_pool {
            rewrites.extend(self.rewrite_of_advantage_or_target(pool));
            rewrites.extend(self.rewrite_of_target_for_each_die(pool));
            rewrites.extend(
                [true, false].into_iter().filter_map(|as_dice_maiden| self.attached_to(pool, as_dice_maiden)),
            );
        }
        rewrites
    }

    fn words(&mut self) -> Words {
        let next_word = |cursor: &mut super::Cursor| {
            while cursor.eat(" ") || cursor.eat(",") {}
            let word: String = cursor.rest().take_while(|c| !" ,+*/)};#[".contains(*c)).collect();
            // `DC15` is two words, where `kh3` is one.
            let letters = word.trim_end_matches(|c: char| c.is_ascii_digit());
            let word = if is_one_of(letters, AGAINST) { letters } else { &word };
            (!word.is_empty() && cursor.eat(word)).then(|| (word.to_string(), cursor.offset()))
        };
        let words =
            self.cursor.look_ahead(|cursor| std::iter::from_fn(|| next_word(cursor)).take(50).collect());
        let dice = self.last_pool.map(|pool| self.cursor.text.slice(pool).to_ascii_lowercase());
        Words { words, passed: 0, dice: dice.unwrap_or_default(), drops: false }
    }

    /// From the end of the last term to the end of the `words` passed.
    fn span_of(&self, words: &Words) -> Option<Span> {
        let before = self.cursor.text.slice([0, self.cursor.offset()]);
        let start = before.trim_end().encode_utf16().count() as u32;
        Some([start, words.words[..words.passed].last()?.1])
    }

    fn attached_to(&mut self, [pool_start, pool_end]: Span, as_dice_maiden: bool) -> Option<String> {
        let mut words = self.words();
        let modifiers: Vec<_> = std::iter::from_fn(|| words.modifier(as_dice_maiden)).collect();
        // Rollers that take spaced modifiers keep and drop last.
        let (keeps, others): (Vec<_>, Vec<_>) =
            modifiers.into_iter().partition(|modifier| modifier.starts_with(['k', 'd']));
        let attached = others.concat() + &keeps.concat();
        let (text, spelled) = (self.cursor.text, self.span_of(&words)?);
        if pool_start > 0 && words.follow_one_die() && others.is_empty() {
            // One die leaves nothing to choose, so the choice is among all the dice.
            return Some(text.edited(&[([0; 2], "{".into()), (spelled, format!("}}{attached}"))]));
        }
        Some(text.edited(&[([pool_end; 2], attached), (spelled, String::new())]))
    }

    fn rewrite_of_operator(&mut self) -> Option<String> {
        let mut words = self.words();
        let (_, sign) = OPERATORS.iter().find(|(names, _)| words.takes(names))?;
        Some(self.cursor.text.splice(self.span_of(&words)?, sign))
    }

    /// `5d10 vs 6` counts dice in games that throw pools.
    fn rewrite_of_target_for_each_die(&mut self, [_, pool_end]: Span) -> Option<String> {
        let mut words = self.words();
        let target = words.takes(AGAINST).then(|| words.take(as_number))??;
        let spelled = self.span_of(&words)?;
        let fits = spelled[0] == pool_end && !words.follow_one_die();
        fits.then(|| self.cursor.text.splice(spelled, &format!(">={target}")))
    }

    fn rewrite_of_advantage_or_target(&mut self, pool: Span) -> Option<String> {
        let (mut words, text) = (self.words(), self.cursor.text);
        if words.takes(AGAINST) {
            words.takes(AGAINST);
            return Some(text.splice(self.span_of(&words)?, " >="));
        }
        let keep = if words.takes(ADVANTAGE) { "kh1" } else { words.takes(DISADVANTAGE).then_some("kl1")? };
        // Advantage goes to the d20, wherever that stands, and otherwise to the last dice.
        let before = text.slice([0, pool[1]]).to_ascii_lowercase();
        let is_whole_die = |end: usize| !before[end..].starts_with(|c: char| c.is_ascii_digit());
        let die = match before.match_indices("d20").find(|(place, die)| is_whole_die(place + die.len())) {
            Some((place, _)) => {
                let start = before[..place].trim_end_matches(|c: char| c.is_ascii_digit()).len();
                [start, place + "d20".len()].map(|offset| before[..offset].encode_utf16().count() as u32)
            }
            None => pool,
        };
        let written = text.slice(die).to_ascii_lowercase();
        let (count, sides) = written.split_once('d')?;
        let twice = matches!(count, "" | "1" | "2").then(|| format!("2d{sides}{keep}"))?;
        Some(text.edited(&[(die, twice), (self.span_of(&words)?, String::new())]))
    }

    /// `(2d6)r<6` throws the total again, and Avrae's `(d6,d8)kh1` keeps among totals.
    fn rewrite_after_brackets(&mut self) -> Option<String> {
        let [start, end] = self.last_brackets.filter(|brackets| brackets[1] == self.cursor.offset())?;
        let text = self.cursor.text;
        let inside = text.slice([start + 1, end - 1]);
        let reroll = self.cursor.look_ahead(|cursor| {
            let once = cursor.eat_any(&[("ro", true), ("rr", false), ("r", false)])?;
            let relation = cursor.eat_any(&RELATIONS).unwrap_or(Relation::Equal);
            Some((once, relation, cursor.signed_number().ok()??, cursor.offset()))
        });
        let Some((once, relation, number, reroll_end)) = reroll else {
            return self
                .cursor
                .peek()?
                .is_alphabetic()
                .then(|| text.splice([start, end], &format!("{{{inside}}}")));
        };
        let stands = format!("total {} {number}", relation.negated().symbol());
        let rerolled = if once {
            format!("(let total = {inside} in if {stands} then total else {inside})")
        } else {
            format!("(let total = {inside} given {stands} in total)")
        };
        Some(text.splice([start, reroll_end], &rerolled))
    }
}
