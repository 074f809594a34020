// AnyDice programs of every kind that designers write.

export const PROGRAMS = {
  "Large sums": "output 40d20 + 30d12 - 25d8",
  "A table of keeps": `loop N over {4..14} { loop K over {1..4} { output [highest K of Nd10] named "[N]k[K]" } }`,
  "Keeps of exploding dice": "loop N over {3..7} { output [highest 3 of Nd[explode d10]] }",
  "Each of six ability scores": "SCORE: [highest 3 of 4d6] loop P over {1..6} { output P@6dSCORE }",
  "Middle dice": "loop N over {5..12} { output [middle 3 of Nd12] }",
  "The best of mixed dice": "output [highest 3 of 3d6 and 3d8 and 2d12]",
  "Counting successes": "loop N over {1..8} { output [count {8..10, 10} in Nd10] }",
  "Products of dice": "output (3d20 * 2d30) / d6",
  "A rolled number of dice": "output (3d10)d(2d6)",
  "Attacks against each armour": `
    function: attack ROLL:n plus BONUS:n against ARMOUR:n for DAMAGE:d {
      if ROLL = 20 { result: 2dDAMAGE + 4 }
      if ROLL > 1 & ROLL + BONUS >= ARMOUR { result: DAMAGE + 4 }
      result: 0
    }
    loop ARMOUR over {10..25} { output 3d[attack [highest 1 of 2d20] plus 5 + d4 against ARMOUR for 2d6 + 3d8] }`,
  "Three numbers at once": `
    function: A:n B:n C:n spread { result: [highest of A and [highest of B and C]] - [lowest of A and [lowest of B and C]] }
    output [(d30) (d30) (d30) spread]`,
  "Recursive explosions": `
    function: burst N:n { if N >= 5 { result: N + [burst d6] } result: N }
    output 4d[burst d6]`,
  "The largest set in a throw": `
    function: largest set in ROLL:s {
      BEST: 0
      loop FACE over {1..10} { if (ROLL = FACE) > BEST { BEST: ROLL = FACE } }
      result: BEST
    }
    output [largest set in 7d10]`,
  "Opposed pools, die by die": `
    function: ATTACK:s against DEFENCE:s {
      WINS: 0
      loop P over {1..#DEFENCE} { WINS: WINS + (P@ATTACK > P@DEFENCE) }
      result: WINS
    }
    output [5d6 against 4d6]`,
  "Sorting mixed throws": `
    function: best two of A:s B:s C:s { result: {1, 2}@[sort {A, B, C}] }
    output [best two of 2d6 2d8 2d10]`,
  "Drawing cards": `
    function: DECK:s without CARD:n {
      REST: {}
      loop OTHER over DECK { if OTHER != CARD { REST: {REST, OTHER} } }
      result: REST
    }
    function: draw N:n from DECK:s { if N = 0 { result: 0 } result: [keep dDECK and draw N - 1 from DECK] }
    function: keep CARD:n and draw N:n from DECK:s { result: CARD + [draw N from [DECK without CARD]] }
    output [draw 4 from {1..10}]`,
  "A fight, round by round": `
    function: wound HEALTH:n by HIT:n { result: [highest of 0 and HEALTH - HIT] }
    HEALTH: d{60}
    loop ROUND over {1..12} { HEALTH: [wound HEALTH by 2d6 * (d20 > 8)] output HEALTH = 0 }`,
};
