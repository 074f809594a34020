// Throws of physical dice, as people type them and as spreadsheets save them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import init, { distribution } from "longrun";
import { runnerImport } from "vite";

await init();
const { readThrows } = (await runnerImport("./www/dice/throws.ts")).module;
const { openSheets } = (await runnerImport("./www/sheets/file.ts")).module;

/** `4×2 6×1` is two fours and a six. */
const written = (counts) => counts.map(([value, times]) => `${value}×${times}`).join(" ");
const outcomesOf = (dice) => (Array.isArray(dice) ? dice : distribution(dice).outcomes);
const readings = (text, dice = "d6") => readThrows(text, outcomesOf(dice)).map(({ counts }) => written(counts));

const FEW = "4×2 6×1";
const LOADED = "1×12 2×14 3×13 4×15 5×16 6×50";
const EVEN = "1×20 2×20 3×20 4×20 5×20 6×20";
const BOTH = "1×32 2×34 3×33 4×35 5×36 6×70";
const tally = (row) => [12, 14, 13, 15, 16, 50].map((times, index) => row(index + 1, times)).join("\n");

const CASES = JSON.parse(readFileSync("tests/data/throws-cases.json"));

for (const { about, dice, text, counts, offer } of CASES.hard) {
  test(`${about}, of ${dice}`, () => {
    const [offered, wanted] = [readings(text, dice), written(counts)];
    if (offer === "among") assert.ok(offered.length > 1 && offered.includes(wanted));
    if (offer === "first") assert.equal(offered[0], wanted);
    if (offer === "only or none") assert.ok(offered.every((reading) => reading === wanted));
  });
}

for (const { about, dice, text, readings: wanted } of CASES.sheets) {
  test(about, () => {
    const offered = readings(text, dice);
    assert.ok(offered.length <= 8);
    for (const counts of wanted) assert.ok(offered.includes(written(counts)), `${written(counts)} in ${offered}`);
  });
}

/** Sheets with one reading. */
const CERTAIN = [
  ["4 6 4", FEW],
  ["4,6,4,", FEW],
  ["4, 6\n4", FEW],
  ["My die\r\n\r\n4\r\n6\r\n4", FEW],
  ["Test of 1 die, 2026\n4\n6\n4\nTotal: 14", FEW],
  ["throw\tresult\n1\t4\n2\t6\n3\t4", FEW],
  ["Lancio;Risultato\n1;4,0\n2;6,0\n3;4,0\nMedia;4,67", FEW],
  ["date,roll\n46024,4\n46024,6\n46025,4", FEW],
  ["date,roll\n2026-01-02,#N/A\n2026-01-03,4\n2026-01-04,6\n2026-01-05,4\n2026-01-06,", FEW],
  ["Sides,6\nThrown,3\n\n#,Result\n1,4\n2,6\n3,4", FEW],
  ['roll,note\n4,"a 5 inch drop\n6,\n4,', FEW],
  ["| Throw | Result |\n|---|---|\n| 1 | 4 |\n| 2 | 6 |\n| 3 | 4 |", FEW],
  ["Roll,Modifier,Total\n4,3,7\n6,2,8\n4,5,9", FEW],
  ["Sides,Result\n6,4\n20,17\n6,6\n20,2\n6,4", FEW],
  ["Throw,1,2,3,4,5,6,7,8\nResult,4,6,4,4,6,4,4,4", "4×6 6×2"],
  ["[4, 6, 4]", FEW],
  ["d4,d6,d20\n3,4,17\n1,6,2\n2,4,11", FEW],
  ["Ones,Twos,Threes,Fours,Fives,Sixes\n12,14,13,15,16,50", LOADED],
  ["One,Two,Three\n4,5,6", "One×4 Three×6 Two×5", ["One", "Two", "Three"]],
  ["1 2 7", "1×1 2×1 7×1"],
  ["4: 1080\n6: 9", "4×1080 6×9"],
  ["\uFEFFCount;Face\n1.080;4\n9;6\n1089;Total", "4×1080 6×9"],
  ['face,count\n4,"1,000"\n6,9.0', "4×1000 6×9"],
  ["```\nface count\n4 1080\n6 9\n```", "4×1080 6×9"],
  ["1: 12, 2: 14, 3: 13, 4: 15, 5: 16, 6: 50", LOADED],
  [tally((face, times) => `${face}\t${times}`), LOADED],
  [tally((face, times) => `Face ${face},${times}`), LOADED],
  [`${tally((face, times) => `,${face},${times}`)}\n,,120`, LOADED],
  [`Face,Obs,Exp,(O-E)^2/E,%\n${tally((face, times) => `${face},${times},20,3,10`)}\nTotal,120,120,54,100`, LOADED],
  [`Esito;Frequenza attesa;Frequenza assoluta;Frequenza relativa\n${tally((f, t) => `${f};20;${t};0,1`)}`, LOADED],
  [`Face,Tally,Total\n${tally((face, times) => `${face},||||,${times}`)}`, LOADED],
  [`Face,N\n${tally((face, times) => `${face},${times}`)}`, LOADED],
  [`Percentuale;Frequenza;Faccia\n${tally((face, times) => `10,0%;${times};${face}`)}`, LOADED],
  ["1,2,3,4,5,6\n12,14,13,15,16,50", LOADED],
  ["1s 2s 3s 4s 5s 6s\n12 14 13 15 16 50", LOADED],
  ["My die\nFace,1,2,3,4,5,6,Total\nExpected,20,20,20,20,20,20,120\nObserved,12,14,13,15,16,50,120", LOADED],
  ["Somma;2;3;4\nVolte;10;21;9", "2×10 3×21 4×9", "2d2"],
  ["Die 1,Die 2,Total\n1,3,4\n5,1,6\n1,1,2\n3,1,4", "2×1 4×2 6×1", "2d6"],
  ["Die 1,Die 2\n1,3\n5,1\n1,1\n3,1", "2×1 4×2 6×1", "2d6"],
  ["−2\n+1\n0\n-2", "-2×2 0×1 1×1", "4dF"],
  ["0 9 0 3", "0×2 3×1 9×1", "d10-1"],
  ["Valore\n0,5\n1\n1,5\n0,5", "0.5×2 1×1 1.5×1", [0.5, 1, 1.5]],
  ["Toss\nheads\nTails\nHEADS", "Heads×2 Tails×1", ["Heads", "Tails"]],
  ["Heads,Tails\n48,52", "Heads×48 Tails×52", ["Heads", "Tails"]],
  ["Esito;Volte\nColpo critico;4\nMancato;9", "Colpo critico×4 Mancato×9", ["Colpo critico", "Mancato"]],
];

test("a sheet with one reading gives that alone", () => {
  for (const [text, wanted, dice] of CERTAIN) assert.deepEqual(readings(text, dice), [wanted], text);
});

/** Sheets that must be asked about, and readings that must be among those offered. */
const AMBIGUOUS = [
  ["1,4\n2,6", ["1×4 2×6", "4×1 6×1", "1×1 2×1 4×1 6×1"]],
  ["1,3\n2,3\n3,2\n4,2\n5,3\n6,6", ["1×3 2×3 3×2 4×2 5×3 6×6", "2×2 3×3 6×1"]],
  ["1 2 3 4 5 6\n3 3 2 2 3 6", ["1×3 2×3 3×2 4×2 5×3 6×6", "2×2 3×3 6×1", "1×1 2×3 3×4 4×1 5×1 6×2"]],
  [`Face,Red,Blue,Total\n${tally((face, times) => `${face},${times},20,${times + 20}`)}`, [LOADED, EVEN, BOTH]],
  [`Face,2025,2026\n${tally((face, times) => `${face},${times},20`)}`, [LOADED, EVEN, BOTH]],
  [`Face,Count,,Face,Count\n${tally((face, times) => `${face},${times},,${7 - face},20`)}`, [LOADED, EVEN]],
  [`Die,Face,Count\n${tally((f, t) => `red,${f},${t}`)}\n${tally((f) => `blue,${f},20`)}`, [LOADED, EVEN, BOTH]],
  [`Red\nFace,Count\n${tally((f, t) => `${f},${t}`)}\n\nBlue\nFace,Count\n${tally((f) => `${f},20`)}`, [LOADED, EVEN]],
  ["Dado;1;2;3;4;5;6\nRosso;12;14;13;15;16;50\nBlu;20;20;20;20;20;20\nTotale;32;34;33;35;36;70", [LOADED, EVEN, BOTH]],
  [",1,2,3,4,5,6\nRed,12,14,13,15,16,50\nBlue,20,20,20,20,20,20", [LOADED, EVEN, BOTH]],
  ["Anna,4,6,4\nMax,1,1,1", [FEW, "1×3", "1×3 4×2 6×1"]],
  ["Red: 4 6 4\nBlue: 1 1 1 1", [FEW, "1×4"]],
  ['Player,Rolls\nA,"4, 6, 4"\nB,"1, 1"', [FEW, "1×2"]],
  ["Red,Blue\n4,1\n6,1\n4,\n", [FEW, "1×2"]],
  ["Player,Roll\n1,4\n2,1\n1,6\n2,1\n1,4", [FEW, "1×2", "1×2 4×2 6×1"]],
  ["Die,Roll\nRed,4\n,6\n,4\nBlue,1\n,1", [FEW, "1×2"]],
  ["Red\n4\n6\n4\nBlue\n1\n1", [FEW, "1×2"]],
  [`Number,Rolled\n${tally((face, times) => `${face},${times}`)}`, [LOADED]],
  ["Throws,,Face,Count\n4,,4,2\n6,,6,1\n4\n4\n4", [FEW, "4×4 6×1"]],
  ["Table,Result\n2,17\n2,12\n1,9", ["9×1 12×1 17×1"]],
];

test("a sheet with several readings offers each", () => {
  const misread = AMBIGUOUS.map(([text, wanted]) => ({ text, wanted, offered: readings(text) })).filter(
    ({ wanted, offered }) => offered.length < 2 || !wanted.every((counts) => offered.includes(counts)),
  );
  assert.deepEqual(misread, []);
});

test("a grid of any size offers all its throws, among at most eight readings, each with its own description", () => {
  for (const [rows, columns] of [
    [1, 5000],
    [10, 10],
    [3, 40],
    [20_000, 5],
  ]) {
    const face = (row, column) => ((row * row + 5 * column * (row + column + 1) + (column >> 1)) % 6) + 1;
    const grid = Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, at) => face(row, at)));
    const all = [1, 2, 3, 4, 5, 6].map((value) => [value, grid.flat().filter((each) => each === value).length]);
    const offered = readThrows(grid.map((row) => row.join("\t")).join("\n"), [1, 2, 3, 4, 5, 6]);
    assert.ok(offered.some(({ counts }) => written(counts) === written(all.filter(([, times]) => times > 0))));
    assert.ok(offered.length <= 8);
    assert.equal(new Set(offered.map(({ description }) => description)).size, offered.length);
  }
});

test("a sheet that cannot be read is refused with the cause", () => {
  const slips = [
    ["face,count\n1,n/a\n2,95", /Line 2: “n\/a” is not a count/],
    ['face,count,note\n1,80,"two\nlines"\n2,-3,', /Line 4: “-3” is not a count/],
    ["face,count\n1,80\n2,70\n5+,95", /Line 4: “5\+” is not one result/],
    ["face,count\n,80\n2,95", /Line 2: the count “80” is of no result/],
    ["Die,?,2,3,4,5,6\nRed,12,14,13,15,16,50", /Line 2: the count “12” is of no result/],
    ["face;count\n1;1.000", /Line 2.*no separator/],
    ['[{"n": 1, "result": 4},\n{"n": 2, "result": 6},', /not valid JSON/],
  ];
  for (const [text, message] of slips) assert.throws(() => readings(text), message, text);
});

test("text with no throws has no reading", () => {
  for (const text of ["", "\n\n", "hello", "Face,Count", "# 1 2 3"]) assert.deepEqual(readings(text), [], text);
});

const LIST = "1×1 2×2 3×1 4×1 6×2";
const LOG = "1,4\n2,2\n3,6\n4,6\n5,1\n6,2\n7,2";
const LOGGED = "1×1 2×3 4×1 6×2";
const COUNTED = tally((face, times) => `${face},${times}`);
const LARGE = "1×1012 2×987 3×1003 4×995 5×1000 6×1203";
const large = (row, between = "\n") =>
  ["1,012", "987", "1,003", "995", "1,000", "1,203"].map((times, index) => row(index + 1, times)).join(between);
const SMALL = "1,5\n2,3\n3,4\n4,6\n5,1\n6,5";
const SMALL_BOTH_WAYS = ["1×5 2×3 3×4 4×6 5×1 6×5", "1×1 3×1 4×1 5×2 6×1"];
const many = (row) => Array.from({ length: 120 }, (_, index) => row(((index * 5) % 6) + 1, index)).join("\n");
const PAIRED = "1,4,5\n2,2,5\n3,4,6\n4,1,2\n5,5,6\n6,2,3\n7,6,6";
const PAIRED_APART = ["1×1 2×2 4×2 5×1 6×1", "2×1 3×1 5×2 6×3"];

/** By kind: a sheet, and either its one reading or those that must be among several. */
const KINDS = {
  "a typed list loses no throw to the words around it": [
    ["Rolls: 4, 2, 3, 6, 6, 1, 2", LIST],
    ["Lanci: 4; 2; 3; 6; 6; 1; 2", LIST],
    ["Rolls:4,2,3,6,6,1,2", LIST],
    ["4, 2, 3, 6, 6, 1, 2.", LIST],
    ["4, 2, 3, 6, 6, 1, and 2!", LIST],
    ["4 2 3 6 6 1 e 2.", LIST],
    ["I rolled 7 times: 4, 2, 3, 6, 6, 1, 2.", LIST],
    ["Die 1: 4 2 3 6 6 1 2", LIST],
    ["My die, 2nd try\nRolls: 4, 2, 3, 6, 6, 1, 2", LIST],
    ["My rolls were 4, 2, 3, 6, 6, 1 and 2", [LIST]],
    ["(4, 2, 3, 6, 6, 1, 2)", LIST],
    ["Rolls - 4, 2, 3, 6, 6, 1, 2", [LIST]],
    ["rolls <- c(4, 2, 3, 6, 6, 1, 2)", [LIST]],
    ["Table 3, 4, 2, 3, 6, 6, 1, 2", [LIST]],
    ["I rolled 6 times and got 4 2 3 6 6 1 2", [LIST]],
    ["Red: 4, 6, 4\nBlue: 1, 1", [FEW, "1×2"]],
    ["Player 1,4,6,4\nPlayer 2,1,1,1", [FEW, "1×3"]],
  ],
  "a footer is no throw": [
    [`Trial,Roll\n${LOG}\nCount,5`, LOGGED],
    ["Trial,Roll\n1,4\n2,2\n3,6\n4,1\n5,3\nCount,5", "1×1 2×1 3×1 4×1 6×1"],
    [`Trial,Roll\n${LOG}\nSixes,2\nMax,6`, LOGGED],
    ["Trial,Roll\n1,4\n2,6\nBest so far,6\n3,4", FEW],
    ["Date,Roll\n2026-01-02,4\n2026-01-03,6\n2026-01-04,4\nCount,3", FEW],
    ["Player,Roll\nAnna,4\nBob,6\nCleo,4\nMin,4\nMax,6", FEW],
    ["Player,Roll\nAnna,4\nBob,6\nCleo,4\nCount,3", FEW],
    ["Face,1,2,3,4,5,6\nObserved,12,14,13,15,16,50\nMean,20,20,20,20,20,20", LOADED],
    [`Bin,Frequency\n${COUNTED}\nMore,0`, LOADED],
    [`Face,Observed\n${COUNTED}\ndf,5\np-value,0.0001`, LOADED],
    [`Face,Count\n${COUNTED.replace("6,50", "Six,50")}`, LOADED],
  ],
  "no die or player is left out for its name": [
    ["Die,Roll\nStd,4\nStd,6\nStd,4\nCasino,1\nCasino,1", [FEW, "1×2"]],
    ["Player,Roll\nSam,1\nSam,1\nMin,4\nMin,6\nMin,4", [FEW, "1×2"]],
    ["Min,4,6,4\nMax,1,1,1\nAnna,2,2,2", [FEW, "1×3", "2×3"]],
    ["Anna,1,1,1\nMin,4,6,4", [FEW, "1×3"]],
    ["Chi;Risultato\nAnna;4\nAnna;6\nAnna;4\nLuca;1\nLuca;1", [FEW, "1×2"]],
    ["Die,1,2,3,4,5,6\nCasino,20,20,20,20,20,20\nStd,12,14,13,15,16,50", [LOADED, EVEN]],
    [`Roll,Std die,Casino die\n${PAIRED}`, PAIRED_APART],
    [`Trial,First time,Second time\n${PAIRED}`, PAIRED_APART],
    [`Trial,Red,Second time\n${PAIRED}`, PAIRED_APART],
    [`Faccia;Prima media;Seconda;Totale\n${tally((f, t) => `${f};${t};20;${t + 20}`)}`, [LOADED, EVEN]],
    ["Name,Roll\nA,1\nB,2\nC,3\nD,4\nE,6", "1×1 2×1 3×1 4×1 6×1"],
    [`Trial,Roll Number\n${LOG}`, LOGGED],
  ],
  "a tally is known by its list of faces, whatever its headings": [
    [`Face,Count (expected 20)\n${COUNTED}`, LOADED],
    [`Face,Count (%)\n${tally((face, times) => `${face},${times} (10%)`)}`, LOADED],
    [`Face,Count (expected),Count (observed)\n${tally((face, times) => `${face},20,${times}`)}`, LOADED],
    [`Facce,Frequenza\n${COUNTED}`, LOADED],
    [`Sides,Count\n${COUNTED}`, LOADED],
    [`Face,Count\n${tally((face, times) => `${"⚀⚁⚂⚃⚄⚅"[face - 1]},${times}`)}`, LOADED],
    [`Face,No.\n${COUNTED}`, LOADED],
    [`Face,Time(s)\n${COUNTED}`, LOADED],
    [`Roll,Rolled\n${SMALL}`, SMALL_BOTH_WAYS],
    [`Roll,#\n${SMALL}`, SMALL_BOTH_WAYS],
    [`No.,Rolled\n${SMALL}`, SMALL_BOTH_WAYS],
    ["Roll,Rolled\n1,5\n2,3\n4,6\n5,1\n6,5", ["1×5 2×3 4×6 5×1 6×5"]],
    [`Name:,Anna,Class:,3\nFace,Count\n${COUNTED}`, LOADED],
    ["Face,1,2,3,4,5,6\nTotal,12,14,13,15,16,50\nExpected,20,20,20,20,20,20", LOADED],
  ],
  "counts that are worked out are not offered": [
    [`x,O,E,O-E\n${tally((face, times) => `${face},${times},20,${times - 20}`)}`, LOADED],
    [`Face,Actual,Ideal\n${tally((face, times) => `${face},${times},20`)}`, LOADED],
    [`Face,Predicted frequency,Actual\n${tally((face, times) => `${face},20,${times}`)}`, LOADED],
    [`Faccia;Freq. ass.;Freq. rel.;Freq. cum.\n${tally((f, t) => `${f};${t};0,1;${f * 20}`)}`, LOADED],
  ],
  "a comma of thousands parts no cells": [
    [large((face, times) => `${face} ${times}`), LARGE],
    [large((face, times) => `${times} ${face}`), [LARGE]],
    [large((face, times) => `${face}: ${times}`), LARGE],
    [large((face, times) => `Face ${face}: ${times}`), LARGE],
    [large((face, times) => `${face}: ${times}`, ", "), LARGE],
    ["Face 4,120\nFace 5,130\nFace 6,140", "4×120 5×130 6×140"],
  ],
  "what programs print is read": [
    ['{"1": 12, "2": 14, "3": 13, "4": 15, "5": 16, "6": 50}', LOADED],
    ["Counter({6: 50, 5: 16, 4: 15, 2: 14, 3: 13, 1: 12})", LOADED],
    ["[1] 4 2 3 6 6 1 2", LIST],
    [`   face  count\n${tally((face, times) => `${face - 1}     ${face}     ${times}`)}`, LOADED],
    [`"","Var1","Freq"\n${tally((face, times) => `"${face}","${face}",${times}`)}`, LOADED],
  ],
  "a tally may wrap": [
    ["1,2,3,4\n5,7,4,6\n5,6,7,8\n3,5,8,20", "1×5 2×7 3×4 4×6 5×3 6×5 7×8 8×20", "d8"],
    ["My d8\nFace,1,2,3,4,5\nCount,5,7,4,6,3\nFace,6,7,8,,\nCount,5,8,2,,", ["1×5 2×7 3×4 4×6 5×3 6×5 7×8 8×2"], "d8"],
  ],
  "as many bare numbers as outcomes may be counts": [
    ["12, 14, 13, 15, 16, 50", [LOADED]],
    ["12\n14\n13\n15\n16\n50\nTotal 120", [LOADED]],
    ["12 14 13\n15 16 50", [LOADED]],
    ["Counts: 12 14 13 15 16 50", [LOADED]],
    // Its heading settles it, so there is nothing to ask.
    ["Frequenza\n12\n14\n13\n15\n16\n50", LOADED],
    ["[12, 14, 13, 15, 16, 50]", [LOADED]],
    ["Red: 12 14 13 15 16 50\nBlue: 20 20 20 20 20 20", [LOADED, EVEN]],
    [`Red,Blue\n${tally((_, times) => `${times},20`)}`, [LOADED, EVEN]],
    ["5 3 4 6 1 5", SMALL_BOTH_WAYS],
    ["5 3 0 6 1 5", ["1×5 2×3 4×6 5×1 6×5"]],
    ["1012 987 1003 995 1000 1203", [LARGE]],
    ["10\n12\n15\n17\n20\n26", ["1×10 2×12 3×15 4×17 5×20 6×26"]],
    ["Result\n5\n3\n4\n6\n1\n5", SMALL_BOTH_WAYS[1]],
  ],
  "a column parts the throws only if it names dice": [
    [`Result,Odd or even\n${many((face) => `${face},${face % 2 ? "odd" : "even"}`)}`, EVEN],
    [`Colour,Result\n${many((face) => `${face % 2 ? "red" : "black"},${face}`)}`, EVEN],
    [many((face) => `${face > 3 ? "hit" : "miss"},${face}`), EVEN],
    [`Result,Weather\n${many((face, row) => `${face},${row < 60 ? "sun" : "rain"}`)}`, EVEN],
    [`Session,Result\n${many((face, row) => `${row < 60 ? 1 : 2},${face}`)}`, EVEN],
    [`Result,Half\n${many((face) => `${face},${face > 3 ? 2 : 1}`)}`, EVEN],
    ["Which die was used,Result\nA,4\nA,6\nB,1\nA,4\nB,1", [FEW, "1×2"]],
    ["Würfel,Augen\nred,4\nred,6\nblue,1\nred,4\nblue,1", [FEW, "1×2"]],
  ],
  "JSON records are rows": [
    ['[{"result": 4, "at": 1700000000}, {"at": 1700000060, "result": 6}, {"result": 4}]', FEW],
    ['{"sides": 6, "rolls": [{"roll": {"value": 4}}, {"roll": {"value": 6}}, {"roll": {"value": "4"}}]}', FEW],
    ['{"result": 4}\n{"result": 6}\n{"result": null}\n{"result": 4}\n', FEW],
    ['[{"results": [4, 6], "bonus": 2}, {"results": [4], "bonus": 3}]', FEW],
    [`[${tally((face, times) => `{"face": ${face}, "count": ${times}}`).replaceAll("\n", ",\n")}]`, LOADED],
    [`[${tally((face, times) => `[${face}, ${times}]`).replaceAll("\n", ",")}]`, LOADED],
    ['```json\n[{"result": 4}, {"result": 6}, {"result": 4}]\n```', FEW],
    ['{"red": [4, 6, 4], "blue": [1, 1]}', [FEW, "1×2"]],
  ],
  "a log is read only by a headed column of results": [
    ["Formula,Bonus,Natural,Total\n1d6+2,2,4,6\n1d6+3,3,6,9\n1d6+1,1,4,5", FEW],
    ["Attacks with d6+2\n4 6 4", FEW],
  ],
  "numbered titles part blocks": [
    ["Session 1\n4 6 4\nSession 2\n1 1 1", [FEW, "1×3", "1×3 4×2 6×1"]],
    ["Dado 1\n4\n6\n4\nDado 2\n1\n1", [FEW, "1×2"]],
  ],
  "the dice of a total are added up, even if each could be a total": [
    ["a,b,c,d\n1,-1,-1,-1\n1,0,1,-1\n-1,-1,0,0", ["-2×2 1×1"], "4dF"],
    ["Die 1,Die 2\n3,4\n5,2\n6,6\n2,3", ["5×1 7×2 12×1"], "2d6"],
  ],
};

for (const [kind, sheets] of Object.entries(KINDS)) {
  test(kind, () => {
    const isRight = ({ wanted, offered }) =>
      Array.isArray(wanted)
        ? offered.length > 1 && wanted.every((counts) => offered.includes(counts))
        : offered.length === 1 && offered[0] === wanted;
    const read = sheets.map(([text, wanted, dice]) => ({ text, wanted, offered: readings(text, dice) }));
    const misread = read.filter((sheet) => !isRight(sheet));
    assert.deepEqual(misread, []);
  });
}

test("what may be a throw is not left out without a word", () => {
  for (const text of [
    "4, 6x, 6, 4",
    "4, 6, 4, then a 5",
    `Trial,Roll\n${LOG}\nReroll,5`,
    `Face,Count\n${COUNTED}\nMore,3`,
  ])
    assert.match(readThrows(text, outcomesOf("d6"))[0].description, /unreadable/, text);
});

test("the counts of a tally are never taken for its throws", () => {
  const bands = [12, 9, 11, 10, 8, 10, 13, 9, 8, 10].map(
    (times, band) => `${10 * band + 1}-${10 * band + 10},${times}`,
  );
  assert.deepEqual(readings(`Roll,Count\n${bands.join("\n")}`, "d100"), []);
});

test("a coin's tally is read", () => {
  for (const gap of [" ", ",", "\t", ": "]) {
    assert.equal(readings(`Heads${gap}52\nTails${gap}48`, 'd{"Heads","Tails"}')[0], "Heads×52 Tails×48");
  }
});

test("the faces of a tally are never taken for its throws", () => {
  assert.deepEqual(readings(`Face,%\n${COUNTED}`), []);
  assert.deepEqual(readings(tally((face) => `${face},lots`)), []);
  assert.throws(() => readings(`Face,Tally\n${tally((face) => `${face},IIII`)}`), /Line 2: “IIII” is not a count/);
  assert.throws(() => readings(`Face,Count\n${COUNTED.replace("6,50", "Crit,50")}`), /“Crit” is not one result/);
});

test("the bonuses and totals of a log are never offered as throws", () => {
  assert.deepEqual(readings("Who,Formula,Total\nA,1d6+1,4\nB,1d6+1,6\nA,1d6+1,2"), []);
  assert.deepEqual(readings("Roll,Bonus,Total\n4,1,5\n1,2,3\n4,2,6"), readings("Roll\n4\n1\n4"));
  const logs = [
    (face, row) => `${9000 + row}, a, 1d6 (${face})\n${9500 + row}, b, 4d6 (2, 5, 3, 6)`,
    (face) => `Climb: 1d6 + 5 => (${face}) + 5 = ${face + 5}`,
    (face) => `Anna rolled ${face} + 2 for Stealth`,
    (face) => `[10:04] Anna: Attack +3: ${face + 3}`,
    (face) => `Anna: rolling 1d6+2\n(\n${face}\n)+2\n=\n${face + 2}`,
    (face) => `Anna rolls 1d6: ${face}\nLuca rolls 1d4: 2`,
    (face) => `Anna rolls Stealth: ${face + 2} (natural ${face})`,
    (face) => `Luca tira 1d6-1: ${face} - 1 = ${face - 1}`,
  ];
  for (const line of logs) assert.deepEqual(readings(many(line)), [], line(1, 0));
  assert.deepEqual(readings(`Formula,Bonus,Result\n${many((face) => `1d6+3,3,${face + 3}`)}`), []);
});

test("a run of digits is told to add spaces", () => {
  for (const text of ["3625142365", "362\n514", "Rolls: 36251 42365", "4, 6, 6151, 3"]) {
    assert.throws(() => readings(text), /add spaces/, text);
  }
});

test("no number is left out without a word", () => {
  assert.deepEqual(readings("14, 19, 21, 16, 6, 24, 3"), ["3×1 6×1 14×1 16×1 19×1 21×1 24×1"]);
  const grid = ["4,14", "6,19", "2,8", "1,11", "4,20"].join("\n");
  assert.ok(readings(grid).includes("1×1 2×1 4×2 6×1 8×1 11×1 14×1 19×1 20×1"));
  const [{ description }] = readThrows("Roll,Bonus\n4,1\n6,2\n4,1", outcomesOf("d6"));
  assert.equal(description, "Throws in “Roll”. The numbers in “Bonus” are not used.");
});

test("a line of 200,000 throws is read", () => {
  const throws = Array.from({ length: 200_000 }, (_, index) => (index % 4) + 1);
  assert.deepEqual(readings(throws.join(", "), "d4"), ["1×50000 2×50000 3×50000 4×50000"]);
});

const textOf = async (name, bytes) => (await openSheets({ name, bytes })).worksheets[0].text;

test("a sheet reads alike in every encoding that Excel saves", async () => {
  const sheets = [
    [`BM;Quantità;Faccia\r\n${tally((face, times) => `sì;${times};${face}`)}`, LOADED],
    ["Esito\ncaffè\nTè\ncaffè", "caffè×2 tè×1", ["caffè", "tè"]],
  ];
  for (const [text, wanted, dice] of sheets) {
    for (const bytes of [Buffer.from(text), Buffer.from(text, "latin1"), Buffer.from(`\uFEFF${text}`, "utf16le")]) {
      assert.deepEqual(readings(await textOf("dadi.csv", bytes), dice), [wanted]);
    }
  }
});

test("a workbook gives each worksheet that is not empty", async () => {
  const { worksheets } = await openSheets({ name: "Dice.XLSX", bytes: readFileSync("tests/data/throws.xlsx") });
  const read = worksheets.map(({ name, text }) => [name, readings(text)]);
  assert.deepEqual(read, [
    ["Tally", [LOADED]],
    ["Log", [FEW]],
  ]);
});

test("a file that holds no sheet is refused with the cause", async () => {
  const files = [
    ["empty.csv", Buffer.from(" \n"), "empty"],
    ["icon.png", readFileSync("www/public/icon-192.png"), "notText"],
    ["cut.xlsx", readFileSync("tests/data/throws.xlsx").subarray(0, 900), "brokenWorkbook"],
    ["dice.ods", Buffer.from("PK"), "otherWorkbook"],
  ];
  for (const [name, bytes, refusal] of files) assert.deepEqual(await openSheets({ name, bytes }), { refusal });
});
