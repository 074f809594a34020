/** Common English words that are neither Italian nor keywords of the notation. */
const ENGLISH =
  /(?<![\p{L}\p{N}])(the|of|is|are|this|that|with|each|from|to|than|has|by|at|on|your|rolls?|dice|squares?|board|jail|chance|chest|odds|mean|cards?|undefined|NaN|object)(?![\p{L}\p{N}])/iu;

const OTHER_ROLLERS = /Roll20|rpg-dice-roller/g;

export const looksEnglish = (text) => ENGLISH.test(text.replace(OTHER_ROLLERS, ""));
