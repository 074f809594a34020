//! Writes random programs that use every construct, with few enough dice to walk.

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};

const KEEPS: &str = "kh1|kh2|kl1|kl2|km1|km2|dl1|dh1";
const ENDING: &str = "kh1|kh2|kl1|kl2|km1|dl1|dh1|ro1|ro>=3|!o|!o<3|min2|max2|sd";
const ENDLESS: &str = "rr1|rr2|!|!1|!!|!!2|!p";
const TALLIES: &str = "cs>=2|cs<3|cs1|f1|t3";
const RELATIONS: &str = "=|!=|<|<=|>|>=";

pub struct Writer {
    rng: ChaCha20Rng,
    /// The names and calls in scope.
    numbers: Vec<String>,
    pools: Vec<String>,
    names: usize,
    /// How many more dice it may write.
    dice: u32,
    /// How many more modifiers it may write that could go on for ever.
    endless: u32,
}

impl Writer {
    pub fn new(seed: u64) -> Self {
        let rng = ChaCha20Rng::seed_from_u64(seed);
        Self {
            rng,
            numbers: vec![],
            pools: vec![],
            names: 0,
            dice: 6,
            endless: u32::from(seed.is_multiple_of(4)),
        }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.rng.next_u32() as usize % limit
    }

    fn any(&mut self, choices: &str) -> String {
        let choices: Vec<_> = choices.split('|').collect();
        choices[self.below(choices.len())].into()
    }

    fn name(&mut self) -> String {
        self.names += 1;
        // Few enough for inner names to hide outer ones of their own kind.
        (self.names % 4).to_string()
    }

    /// Fills each `N` with a number, `P` with a pool, `K` with a keep and `R` with a relation.
    fn fill(&mut self, forms: &str, depth: u32) -> String {
        let form = self.any(forms);
        let mut part = |letter: char| match letter {
            'N' => format!("({})", self.number(depth)),
            'P' => self.pool(depth),
            'K' => self.any(KEEPS),
            'R' => self.any(RELATIONS),
            other => other.to_string(),
        };
        form.chars().map(&mut part).collect()
    }

    fn with<T>(&mut self, numbers: &[&str], pools: &[&str], write: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.numbers.len(), self.pools.len());
        // Twice, so that the newest names are the likeliest.
        self.numbers.extend(numbers.repeat(2).into_iter().map(String::from));
        self.pools.extend(pools.repeat(2).into_iter().map(String::from));
        let written = write(self);
        self.numbers.truncate(outer.0);
        self.pools.truncate(outer.1);
        written
    }

    /// For what is rolled this many times.
    fn repeated(&mut self, times: u32, write: impl FnOnce(&mut Self) -> String) -> String {
        let (before, endless) = (self.dice, std::mem::take(&mut self.endless));
        self.dice /= times;
        let written = write(self);
        self.dice = before - times * (before / times - self.dice);
        self.endless = endless;
        written
    }

    pub fn dice(&mut self) -> String {
        let most = self.dice.min(4);
        if most == 0 {
            return self.any("{1, 2, 2}|{3, 1}|{2, 4, 3, 4}");
        }
        let count = 1 + self.below(most as usize) as u32;
        self.dice -= count;
        let count = match self.below(12) {
            0 if count > 1 => self.any("(d2)|(d3-1)|0"),
            1 => return format!("draw({count}, {})", self.any("d4|d{2x 1..3}|d{3x 1, 2, 2x 4}")),
            _ => count.to_string(),
        };
        let mut dice = format!("{count}d{}", self.any("2|3|3|3|4|4|F|{2x 1,3}|{-1,2..3,0.5}|(d2+2)"));
        for _ in 0..self.below(5).saturating_sub(2) {
            let is_endless = self.endless > 0;
            self.endless = 0;
            self.dice = self.dice.saturating_sub(if is_endless { 4 } else { 1 });
            dice += &self.any(if is_endless { ENDLESS } else { ENDING });
        }
        dice
    }

    pub fn pool(&mut self, depth: u32) -> String {
        if !self.pools.is_empty() && self.below(2) == 0 {
            let place = self.below(self.pools.len());
            return self.pools[place].clone();
        }
        let Some(depth) = depth.checked_sub(1) else { return self.dice() };
        match self.below(14) {
            0..=2 => self.dice(),
            3..=5 => self
                .fill("sets(P)|without(P, P)|{P+P}K|{P}K|{N, N}|{N, N, N}K|(if N then P else P)|P[a]", depth),
            6 => format!(
                "{{2x {}, 1}}{}",
                self.repeated(2, |writer| writer.number(depth)),
                self.any("|kh2|kl1")
            ),
            7 => format!("({})", self.declared(depth, Self::pool)),
            8..=11 => self.comprehension(depth),
            12 => self.dealt(depth),
            _ => self.pool_loop(),
        }
    }

    fn deck(&mut self) -> String {
        self.dice = self.dice.saturating_sub(2);
        format!("faces({})", self.any("d4|d{2x 1..2}|d{3x 1, 2, 4}|d(d2+2)"))
    }

    fn dealt(&mut self, depth: u32) -> String {
        let forms = "D|draw(2, D)|draw(1, P)|draw(d2, {P+D}s)|(let deck = D in draw(2, without(deck, draw(1, deck))))|\
            (let deck = D in let hand = draw(2, deck) in {hand + draw(1, without(deck, hand))}K)";
        self.fill(forms, depth).replace('D', &self.deck())
    }

    /// A loop whose state is a pool, and which is sure to end.
    fn pool_loop(&mut self) -> String {
        let forms = "(let s = D while count(s, 1) > 0 do without(s, draw(1, s)) in s)|\
            (let s = D while count(s) > 2 and s R 5 do draw(count(s) - 1, s) in s)|(let s = 2d2 while s < 4 do 2d{2,3} in s)";
        self.fill(forms, 0).replace('D', &self.deck())
    }

    fn comprehension(&mut self, depth: u32) -> String {
        let source = if self.below(4) == 0 { self.any("1..3|2..4|0..1") } else { self.pool(depth) };
        let v = format!("v{}", self.name());
        let part = |writer: &mut Self, forms: &str| {
            writer.repeated(4, |writer| writer.fill(forms, 0)).replace('V', &v)
        };
        self.with(&[&v], &[], |writer| {
            let body = part(writer, "V|V|V|V*V|V%2|N + V|count(P, RV)|count(P, RV) - count(P, >=V)|V+d2");
            let filter = part(writer, "|| if V R 2| if V R N| if count(P, RV) R 1| if d2 = 1");
            format!("{{{body} for {v} in {source}{filter}}}")
        })
    }

    fn declared(&mut self, depth: u32, body: fn(&mut Self, u32) -> String) -> String {
        let id = self.name();
        let (n, m, p) = (format!("n{id}"), format!("m{id}"), format!("p{id}"));
        let rest = |writer: &mut Self, numbers: &[&str], pools: &[&str]| {
            writer.with(numbers, pools, |writer| body(writer, depth + 1))
        };
        match self.below(12) {
            0..=2 => format!("let {n} = {} in {}", self.number(depth), rest(self, &[&n], &[])),
            3..=6 => format!("let {p} = {} in {}", self.pool(depth), rest(self, &[&p], &[&p])),
            7 => format!(
                "let {p} = {{{}}}{} in {}",
                self.dice(),
                self.any("cs>=2|t3f1"),
                rest(self, &[&p], &[&p])
            ),
            8 => format!("let ({n}, {m}) = {} in {}", self.tuple(depth), rest(self, &[&n, &m], &[])),
            9 => {
                let meaning =
                    self.repeated(3, |writer| writer.with(&[&n], &[&p], |writer| writer.number(depth)));
                let calls =
                    [0, 1].map(|_| format!("f{id}({})", self.repeated(3, |writer| writer.fill("N, P", 0))));
                format!("def f{id}({n}, {p}) = {meaning} in {}", rest(self, &[&calls[0], &calls[1]], &[]))
            }
            10 => format!(
                "def g{id} = {} in {}",
                self.repeated(3, |writer| writer.pool(depth)),
                rest(self, &[], &[&format!("g{id}")])
            ),
            _ => {
                let step =
                    self.repeated(2, |writer| writer.with(&[&n, &m], &[], |writer| writer.number(depth)));
                let step = format!("{}({step})", self.any("|N + |N - ").replace('N', &n));
                let test =
                    self.any("M < 2|M < 2 and N < 3|M < 2 and d2 = 1").replace('M', &m).replace('N', &n);
                format!(
                    "let ({n}, {m}) = (1, 0) while {test} do ({step}, {m}+1) in {}",
                    rest(self, &[&n, &m], &[])
                )
            }
        }
    }

    pub fn number(&mut self, depth: u32) -> String {
        if !self.numbers.is_empty() && self.below(3) == 0 {
            let place = self.below(self.numbers.len());
            return self.numbers[place].clone();
        }
        let Some(depth) = depth.checked_sub(1) else {
            return self.fill("1|2|1.5|P|highest(P)|count(P, R2)|lowest(P)|matches(P)", 0);
        };
        match self.below(20) {
            0..=6 => self.fill(
                "P|count(P)|count(P, R2)|count(P, RN)|count(P, Rlowest(P))|highest(P)|highest(P, 2)|lowest(P, 2)|lowest(P, d2)|nth(P, 2)|nth(P, 1, 3)|\
                 matches(P)|straight(P)|product(P)|product(P)|beats(P, P)|beats(P, P)",
                depth + 1,
            ),
            7..=12 => self.fill(
                "N + N|N - N + N|N * N|N R N|N and N|N or N or N|min(N, N)|max(N, N, N)|if N R 2 then N else N|\
                 if N then 1 else if N > 1 then N else N|round(N/2) - abs(N)|(not N) + ceil(N)|N // 2 + N % 3|-N - N|N / N|2 ^ N",
                depth,
            ),
            13 => format!("{}{}", self.dice(), self.any(TALLIES)),
            _ => format!("({})", self.declared(depth, Self::number)),
        }
    }

    fn tuple(&mut self, depth: u32) -> String {
        self.fill("(N, N)|(N, N) - (1, N)|2d{(0,0), 2x (1,0), (0,-1)} + (N, 0)|if N then (1, 2) else (N, N)|{(v, 1) for v in P}", depth)
    }

    fn text(&mut self) -> String {
        let pool = self.any("2d{'h', 't'}|draw(3, d{2x 'r', 'h', 2x 'g'})|{2x d{'t', 'h'}, 'e'}|without(3d{'b', 'h'}, d{'h', 'c'})|(d2-1)d{'h', 1}");
        self.fill("T|matches(T)|count(T, 'h') + N|count(sets(T), >1)|let t = T in (count(t, !='h'), matches(t))|if N then T else 'no'|{v = 'h' for v in T}", 0).replace('T', &pool)
    }

    pub fn program(&mut self) -> String {
        match self.below(20) {
            0 => self.text(),
            1 => self.tuple(1),
            2..=9 => self.declared(1, Self::number),
            _ => self.number(2),
        }
    }

    /// The value, the test and the body of a `let p = ... given ... in ...`.
    pub fn given(&mut self) -> [String; 3] {
        (self.dice, self.endless) = (3, 0);
        let value = self.pool(1);
        self.with(&["p"], &["p"], |writer| {
            [
                value,
                writer.fill("N R 2|N >= N|N > 1 or p > 2|p > 3 or N R N|N R 2 or d3 = 1", 1),
                writer.number(2),
            ]
        })
    }
}
