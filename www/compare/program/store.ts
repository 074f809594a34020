// The program, the odds of its outputs, and the ticks that choose among them.

import { computed, effect } from "@preact/signals";
import { cameFromLink } from "../../links/address";
import { settings } from "../../links/settings";
import { adjust } from "../../workbench/hand";
import { Compared } from "../display/store";

export const program = computed(() => settings.compare.value.program.text);
export const compared = new Compared(() => (program.value.trim() === "" ? undefined : { program: program.value }));

/** Keeps the ticks to the outputs that the program now has, until the function that it returns is called. */
export function followOutputs(): () => void {
  // The ticks that were last seen to be on every output. An edit keeps this very list, and other work has its own.
  let onEvery: number[] | undefined;
  return effect(() => {
    const { question, chosen } = settings.compare.value;
    const rows = compared.isCurrent.value ? compared.job.answer.value?.output.rows : undefined;
    if (question !== "anydice" || !chosen || !rows?.length) return;
    const fitted = [...rows.keys()].filter((place) => chosen === onEvery || chosen.includes(place));
    if (fitted.length === chosen.length) onEvery = fitted.length === rows.length ? chosen : undefined;
    // A link is left as it came, or Back could never get past it.
    else if (!cameFromLink(settings.compare.peek())) adjust({ chosen: fitted.length > 0 ? fitted : undefined });
  });
}
