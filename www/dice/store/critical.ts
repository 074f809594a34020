// A natural 20, and the critical damage that it earns without the attack being thrown again.

import { computed } from "@preact/signals";
import { naturalOf } from "#page";
import { readingThread } from "../../history/observed";
import { looseDice } from "../../storage/packed";
import type { SingleRoll } from "../../storage/records";
import { Job } from "../../worker/job";
import { boostsOf, rollAside, tray } from "./rolling";

const records = computed(() => tray.value.rolls.map(({ record }) => record));

const keptD20s = (roll: SingleRoll) =>
  looseDice(roll.dice).filter(({ die, fates }) => die === "d20" && !fates.includes("dropped"));

/** The 20 or the 1 in the tray, where the line turns on a single d20. */
export const natural = computed(() => {
  const kept = records.value.flatMap(keptD20s);
  return kept.length === 1 ? naturalOf(kept[0]) : undefined;
});

/** The rolls beside a natural 20, as a line. It is blank if they were doubled already. */
const damage = computed(() => {
  if (natural.value !== 20 || boostsOf(records.value).includes("critical")) return "";
  const others = records.value.filter((roll) => !roll.isTest && keptD20s(roll).length === 0);
  return others.map(({ text }) => text).join("; ");
});

/** It has an answer only if the core finds dice to double. */
export const criticalDamage = new Job(
  "armedLine",
  () => (damage.value ? { line: damage.value, boosts: ["critical" as const] } : undefined),
  readingThread,
);

export const rollCriticalDamage = (): Promise<void> => rollAside(damage.peek(), ["critical"], records.peek()[0].name);
