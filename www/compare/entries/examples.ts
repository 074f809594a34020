import { words } from "../../words";
import type { Work } from "../../workbench/work";

const EFRON = [
  { name: "A", text: "d{4,4,4,4,0,0}" },
  { name: "B", text: "d{3,3,3,3,3,3}" },
  { name: "C", text: "d{6,6,2,2,2,2}" },
  { name: "D", text: "d{5,5,5,1,1,1}" },
];

const ATTACK = `let ac = 15
def attack(hit, damage) =
  let r = d20 in
  if r = 20 then 4d6+damage
  else if r > 1 and r+hit >= ac
  then 2d6+damage else 0`;

/** Each example's name, and its settings. */
export function examples(): [string, Omit<Work, "question">][] {
  const say = words.compare.examples;
  const { example } = words.presets;
  const attacks = {
    shared: example(ATTACK),
    entries: [
      { name: say.careful, text: example("attack(7, 4)") },
      { name: say.mighty, text: example("attack(2, 14)") },
    ],
    sweep: { name: example("ac"), from: 10, to: 25, step: 1 },
  };
  const pool = {
    shared: "let n = 5\nlet k = 2",
    entries: [{ name: say.successes, text: "count((n)d10, >=8) >= k" }],
    sweep: { name: "n", from: 1, to: 10, step: 1, by: { name: "k", from: 1, to: 5, step: 1 } },
  };
  return [
    [say.efron, { entries: EFRON }],
    [say.attacks, attacks],
    [say.pool, pool],
  ];
}
