/** Common English words that are neither Italian nor keywords of the notation. */
const ENGLISH =
  /(?<![\p{L}\p{N}])(the|of|is|are|this|that|with|each|from|to|than|has|by|at|on|your|rolls?|dice|squares?|board|jail|chance|chest|odds|mean|cards?|undefined|NaN|object)(?![\p{L}\p{N}])/iu;

const OTHER_ROLLERS = /Roll20|rpg-dice-roller/g;

export const looksEnglish = (text) => ENGLISH.test(text.replace(OTHER_ROLLERS, ""));

/** All that is shown or read out, but for dice texts and the games' own titles. */
function sentencesOnPage() {
  const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!parentElement.closest("code, .code, .gallery small")) texts.push(data);
  }
  const spoken = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((element) => element.getAttribute(name)),
  );
  return [...texts, ...spoken];
}

export const englishOn = async (page) => (await page.evaluate(sentencesOnPage)).filter(looksEnglish);
