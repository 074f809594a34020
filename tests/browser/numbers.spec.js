// Numbers as the reader writes them, in fields, the history's filter and CSV.

import { expect } from "@playwright/test";
import { downloaded, test } from "./support.js";

const LOCALES = [
  { locale: "en-GB", thousand: "1,000", wrong: "1,00", total: "1,234.50", row: "0.5,0.25,1,0.25,4,1,4" },
  { locale: "it-IT", thousand: "1.000", wrong: "1.00", total: "1.234,5", row: "0,5;0,25;1;0,25;4;1;4" },
  { locale: "fr-FR", thousand: "1 000", wrong: "10,5", total: "1 234,5", row: "0,5;0,25;1;0,25;4;1;4" },
  { locale: "de-CH", thousand: "1'000", wrong: "1,000", total: "1'234.5", row: "0.5;0.25;1;0.25;4;1;4" },
];

for (const { locale, thousand, wrong, total, row } of LOCALES) {
  test.describe(locale, () => {
    test.use({ locale });

    test("fields, the filter and CSV follow the locale", async ({ page }) => {
      await page.goto("#/dice");
      const [why, table] = [page.locator(".more details").last(), page.locator(".more details").nth(2)];
      await why.locator("summary").click();
      const faces = why.getByRole("textbox");
      await faces.fill(wrong);
      await expect(faces).toHaveAttribute("aria-invalid", "true");
      await faces.clear();
      await faces.pressSequentially(thousand);
      await expect(faces).toHaveValue(thousand);
      await expect(why.getByRole("row", { name: /536/ }).first()).toBeVisible();

      const line = page.locator(".line textarea");
      for (const text of ["d1*2469*0.5", "d4*0.5"]) {
        await line.fill(text);
        await line.press("Enter");
        await expect(page.locator(".entries li").first()).toContainText(text);
      }
      await page.getByRole("searchbox").fill(total);
      await expect(page.locator(".entries li")).toHaveText([/2469/]);

      await table.locator("summary").click();
      const csv = String(await downloaded(page, table.getByRole("button", { name: /CSV/ })));
      expect(csv.split("\n")[1]).toBe(row);
    });
  });
}
