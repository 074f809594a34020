import { expect } from "@playwright/test";
import { button, choose, disclose, downloaded, field, linkOf, problem, test, upload } from "./support.js";

const verdict = (page) => page.getByTestId("verdict");
const contest = (page) => page.locator(".duel details textarea");
const program = (page) => field(page, "AnyDice program");
const statistics = (page) => page.locator(".statistics tbody tr");
const csv = async (page, title) => String(await downloaded(page, button(page, `Download as CSV: ${title}`)));

test.beforeEach(({ page }) => page.goto("#/compare"));

test("entries are compared, a bad one leaves the chart to the rest, and the focus follows", async ({ page }) => {
  await expect(statistics(page).first()).toHaveAccessibleName("Greatsword 7.00 2.42 7 3 11 2 to 12");
  for (let entry = 3; entry < 9; entry++) await button(page, "Add dice").click();
  await expect(field(page, "Dice of entry 9")).toBeFocused();
  await expect(page.locator(".curve")).toHaveCount(9);
  await expect(page.getByText("Tick eight or fewer")).toBeVisible();
  await field(page, "Dice of entry 1").fill("2d");
  await expect(problem(page, "number of faces")).toBeVisible();
  await expect(page.locator(".curve")).toHaveCount(8);
  await button(page, "Remove entry 9").dblclick();
  await expect(page.locator(".contender")).toHaveCount(8);
  await button(page, "Add dice").click();
  await button(page, "Remove entry 9").click();
  await expect(button(page, "Remove entry 8")).toBeFocused();

  await button(page, "Try Efron's dice").click();
  await expect(page.getByText("A beats B beats C beats D beats A")).toBeVisible();
  await page.getByRole("checkbox", { name: "A", exact: true }).uncheck();
  await expect(page.locator(".matrix").getByRole("rowheader")).toHaveText(["B", "C", "D"]);
});

test("tables claim only what is known, and tests get bars", async ({ page }) => {
  await field(page, "Dice of entry 1").fill("d10");
  await field(page, "Dice of entry 2").fill("8d6");
  await field(page, "Dice of entry 3").fill("let n = 2 while d2 = 1 do n*2 in n");
  await expect(page.getByText("Daggers: No figure can be given")).toBeVisible();
  await expect(statistics(page).last()).toHaveAccessibleName(/^Daggers – – .* At least 2$/);
  await expect(page.locator(".matrix tbody tr")).toContainText(["<0.1%", ">99.9%"]);
  expect(await csv(page, "Statistics")).toMatch(/\nDaggers,,,2,2,32,2,,"No figure can be given/);
  expect(await csv(page, "Who beats whom")).toContain("Rolls higher than,Greatsword,Greataxe,Daggers");

  for (const entry of [1, 2, 3]) await field(page, `Dice of entry ${entry}`).fill(`d20+${entry} >= 12`);
  await expect(page.locator("svg.bars > g")).toHaveText(["Greatsword50.0%", "Greataxe55.0%", "Daggers60.0%"]);
  await expect(page.locator(".statistics, .curve")).toHaveCount(0);
});

test("errors show in the field that has them, and work goes on past the usual budget", async ({ page }) => {
  await button(page, "Share definitions").click();
  await page.keyboard.insertText("let n = 3\ndef hit = d20 + m");
  await expect(page.locator(".shared mark")).toHaveText("m");
  await expect(page.locator(".contender .problem")).toHaveCount(0);
  await field(page, "Shared definitions").fill("let n = 3\ndef hit = d20 + n");
  await field(page, "Dice of entry 1").fill("hit + bonus");
  await expect(page.locator(".contender mark")).toHaveText("bonus");
  await button(page, "let bonus = 1 in hit + bonus").click();
  await expect(statistics(page).first()).toHaveAccessibleName(/^Greatsword 14.50/);
  await field(page, "Dice of entry 1").fill("240d100kh120");
  await expect(statistics(page).first()).toHaveAccessibleName(/120 to 12,000$/, { timeout: 60_000 });
});

test("a pasted program runs with one click, marks its error, and goes into a link", async ({ page, context }) => {
  await field(page, "Dice of entry 1").fill('loop N over {1..300} { output d6+N named "plus [N]" }');
  await button(page, "Run it as AnyDice").click();
  await expect(statistics(page)).toHaveCount(300);
  await expect(page.locator(".curve")).toHaveCount(8);
  await page.getByRole("checkbox", { name: "Chart all" }).check();
  await expect(page.locator(".curve")).toHaveCount(300);
  await choose(page, "At least");
  await disclose(page, "Every outcome");
  const lines = (await csv(page, "Every outcome")).trim().split("\n");
  expect(lines).toHaveLength(306);
  expect(lines[4]).toMatch(/^5,0\.5,0\.6+7,0\.83+,1,1,/);

  await upload(page, "Open a file", `${"\\ a comment \\\r\n".repeat(3000)}6d6+24`);
  await expect(problem(page, /Line 3,?001/)).toBeVisible();
  await button(page, "Show me").click();
  await expect(page.locator(".lines-editor mark")).toHaveText("6d6+24");
  await expect(page.locator(".lines-editor mark")).toBeInViewport();
  await button(page, "output 6d6+24").click();
  const other = await context.newPage();
  await other.goto(await linkOf(page));
  await expect(statistics(other)).toHaveAccessibleName(/^output 1 45.00/);
  await upload(page, "Open a file", [0x80, 0xff, 0x00]);
  await expect(problem(page, "was not opened")).toBeVisible();
  await expect(program(page)).toHaveValue(/output 6d6\+24$/);
});

test("ticks keep to the outputs that a program has", async ({ page }) => {
  const outputs = (count) => program(page).fill(`loop N over {1..${count}} { output d6+N }`);
  const tick = (name) => page.getByRole("checkbox", { name, exact: true });
  await choose(page, "AnyDice");
  await tick("Chart all").uncheck();
  await expect(page.getByText("Tick a row")).toBeVisible();
  await outputs(12);
  await tick("output 10").check();
  await expect(page.locator(".curve")).toHaveCount(1);
  await outputs(3);
  await expect(page.locator(".curve")).toHaveCount(3);
  await outputs(12);
  await expect(statistics(page)).toHaveCount(12);
  await tick("Chart all").check();
  for (const count of [14, 10]) {
    await outputs(count);
    await expect(page.locator(".curve")).toHaveCount(count);
  }
  const [draft] = JSON.parse(await page.evaluate("localStorage['longrun-drafts']"));
  expect(draft.work.chosen).toHaveLength(10);
});

test("an error is not shown beside an earlier text's lack of output", async ({ page }) => {
  await choose(page, "AnyDice");
  await program(page).fill("X: 1");
  await expect(page.getByText("The program has no output.")).toBeVisible();
  await program(page).fill("X: 1 output");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByText("The program has no output.")).toHaveCount(0);
});

test("a chart downloads on white with its own title and no source text", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await field(page, "Dice of entry 3").fill("let secret = d4 in secret * 3");
  await field(page, "Name of entry 3").clear();
  await expect(statistics(page).last()).toHaveAccessibleName(/^Entry 3 7.50/);
  await button(page, "Download: The odds, side by side").click();
  await field(page, "Title of the picture").fill("Weapons <&> damage");
  const svg = String(await downloaded(page, button(page, "SVG")));
  expect(svg).toContain("Weapons &lt;&amp;&gt; damage");
  expect(svg).toContain("Greataxe");
  expect(svg).toContain('stroke="rgb(0, 114, 178)"');
  expect(svg).not.toMatch(/2d6|secret|class=|var\(/);
  const png = await downloaded(page, button(page, "PNG"));
  const colours = async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const pixels = new Uint32Array(canvas.getImageData(0, 0, image.width, image.height).data.buffer);
    return { corner: pixels[0], hasCurve: pixels.includes(0xffb27200) };
  };
  expect(await page.evaluate(colours, [...png])).toEqual({ corner: 0xffffffff, hasCurve: true });
});

test("a duel explains its verdict, and its match plays on request", async ({ page }) => {
  await choose(page, "Duel");
  await expect(page.locator(".duel")).toContainText(/Alice wins50\.0%Tie8\.33%Bob wins41\.7%Decided by symm/);
  await expect(page.locator(".verdict")).toHaveText("Alice is likelier to roll higher.");
  await field(page, "Dice of the first side").fill("d{0,0,0,0,0,100}");
  await field(page, "Dice of the second side").fill("d6");
  await expect(page.locator(".duel")).toContainText(/Bob is likelier.*Decided by the exact odds/);
  await button(page, "Play a simulated match").click();
  await expect(page.getByTestId("rounds")).toHaveText("1,000,000 rounds", { timeout: 60_000 });
  await expect(page.locator(".legend")).toContainText(/Bob wins 83\.[0-6]%/);

  await field(page, "Dice of the first side").fill("d4/0");
  await expect(problem(page, "divides by zero")).toBeVisible();
  await expect(page.locator(".duel [inert]")).toContainText("Bob is likelier");
  await expect(page.getByTestId("rounds")).toHaveCount(0);
  await field(page, "Dice of the first side").fill("d8");
  await field(page, "Name of the first side").fill("Bob");
  await expect(page.locator(".verdict")).toHaveText("Bob is likelier to roll higher.");
});

test("a contest is checked, asked about, and kept in the link", async ({ page, context }) => {
  await choose(page, "Duel");
  await disclose(page, "Paste a contest problem");
  await contest(page).fill("2 3\n6 6 6\n4 4");
  await expect(problem(page, "Line 2: Alice has 2 dice, but this line gives 3.")).toBeVisible();
  await expect(verdict(page)).toHaveCount(0);
  await contest(page).fill(`1000 1000\n${"1000000000 ".repeat(1999)}999999999`);
  await expect(verdict(page)).toHaveText("ALICE");
  await expect(page.getByText("too large to work out")).toBeVisible();
  await contest(page).fill("1 5 4 12\n1 4 1 6");
  await button(page, "Lowest and highest faces of two dice").click();
  const other = await context.newPage();
  await other.goto(await linkOf(page));
  await expect(other.locator(".duel")).toContainText(/ALICE.*Alice wins88\.9%/);
  await button(other, "Clear the problem").click();
  await expect(button(other, "Undo")).toBeVisible();
  await contest(other).fill("1 1\n4\n6");
  await expect(button(other, "Undo")).toHaveCount(0);
});
