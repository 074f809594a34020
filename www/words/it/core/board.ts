// A square goes by its number alone, because the core knows its name in one edition only.

import type { BoardFault, Concern } from "#page";
import { whole } from "../../format";
import { list, plural } from "../grammar";
import { presetName } from "../presets";
import { byKind, type Wordings } from "./wording";

const facesList = (faces: number[]) => list(faces.map(String));
const wrongSize = ({ squares, least, most }: { squares: number; least: number; most: number }) =>
  `Un tabellone ha da ${least} a ${whole(most)} caselle, e questo ne ha ${whole(squares)}.`;

/** A sentence in lower case follows its square or card, and a colon. */
export const boardFaults: Wordings<BoardFault> = {
  boardNotJson: ({ line, column }) => `Non è JSON valido: l’errore è alla riga ${line}, colonna ${column}.`,
  boardNotAnObject: "Il file di un tabellone è un oggetto JSON con le chiavi «format» e «squares».",
  boardTooLarge: ({ megabytes }) => `Il file di un tabellone occupa al massimo ${megabytes} MB.`,
  unknownBoardFormat: ({ format, known }) =>
    `Questo tabellone ha il formato ${format}, e questa versione di Longrun legge i formati da 1 a ${known}.`,
  unknownMoveDeck: ({ deck }) => `Su questo tabellone si avanza con «${deck}», ma questo mazzo non esiste.`,
  needsDice: ({ key }) => `«${key}» non ha senso su un tabellone in cui si avanza con le carte.`,
  tooFewSquares: wrongSize,
  tooManySquares: wrongSize,
  jailOffBoard: ({ jail, last }) => `La prigione è la casella ${jail}, ma l’ultima casella è la ${last}.`,

  badColor: "un colore si scrive nella forma #1f77b4.",
  badRents: "una proprietà ha rent oppure rentPerPip, con almeno un importo.",
  negativeMoney: "prezzi e affitti non possono essere negativi.",
  moveAndDraw: "ha sia move sia draw, ma può averne uno solo.",
  unknownDeck: ({ deck }) => `fa pescare da «${deck}», ma questo mazzo non esiste.`,
  noJailToSendTo: "manda in prigione, ma nessuna casella di questo tabellone è la prigione.",
  moveOffBoard: ({ to, last }) => `manda alla casella ${to}, ma l’ultima è la ${last}.`,
  emptyGroup: ({ group }) =>
    `manda alla prossima casella del gruppo «${presetName(group)}», ma quel gruppo non ha caselle.`,
  emptyDeck: ({ deck }) => `Il mazzo «${presetName(deck)}» è vuoto.`,
  tooManyCards: ({ deck, most }) => `Il mazzo «${presetName(deck)}» ha più di ${whole(most)} carte.`,
  noCopies: "le copie devono essere almeno 1.",
  badTimes: ({ times, most }) => `una mossa conta da 1 a ${whole(most)} caselle di un gruppo, non ${whole(times)}.`,
  tooManyMisses: ({ misses, most }) => `si possono saltare al massimo ${most} turni, non ${whole(misses)}.`,
  noTotalToLeaveOn: "serve almeno un totale, o un gruppo, con cui ripartire.",
  impossibleTotal: ({ total, dice }) => `si riparte con ${total}, che con ${dice} non può mai uscire.`,
  totalWithoutDice: ({ total }) =>
    `si riparte con ${total}, ma qui si avanza con le carte, quindi va indicato un gruppo.`,
  impossibleGroup: ({ group }) =>
    `si riparte con «${presetName(group)}», ma non si avanza con nessuna carta che mandi a quel gruppo.`,
  impossibleFaces: ({ faces, dice }) =>
    `il suo lancio speciale richiede le facce ${facesList(faces)}, che con ${dice} non possono mai uscire.`,
  repeatedFaces: ({ faces }) => `ha due lanci speciali con le facce ${facesList(faces)}.`,
  diceWithoutFaces: ({ dice }) => `un lancio speciale richiede dadi semplicemente sommati, e non è il caso di ${dice}.`,
  tooManySpecialThrows: ({ most, mostFaces }) =>
    `un tabellone ha al massimo ${most} lanci speciali diversi, ciascuno di non più di ${mostFaces} facce.`,

  unknownPreset: ({ name }) => `Il tabellone «${name}» non esiste. Quelli predefiniti sono euler84 e official.`,
  tooManyDoubles: ({ doubles, most }) =>
    `I doppi di fila che mandano in prigione possono essere al massimo ${most}, non ${whole(doubles)}.`,
  doublesWithoutJail: ({ doubles }) =>
    `Una serie di doppi (${doubles}) manda in prigione, ma nessuna casella di questo tabellone è la prigione.`,
  impossibleAgainOn: ({ total, dice }) => `Con ${total} si tira di nuovo, ma con ${dice} non può mai uscire.`,
  unknownPile: ({ deck }) => `piles nomina «${deck}», ma il tabellone non ha questo mazzo.`,
  badPile: ({ deck, last }) => `Il mazzo «${presetName(deck)}» deve elencare una sola volta ogni carta da 0 a ${last}.`,
  monopolyFaces: ({ faces, least, most }) =>
    `I dadi devono avere da ${least} a ${whole(most)} facce, non ${whole(faces)}.`,
  notARace: "Questo tabellone è un anello, non una corsa: non ha la chiave «race».",
  playerCount: ({ players, most }) => `Una corsa ha da 1 a ${most} giocatori, non ${whole(players)}.`,

  startOffBoard: ({ square, last }) => `La pedina parte dalla casella ${square}, ma l’ultima è la ${last}.`,
  targetOffBoard: ({ square, last }) => `La casella ${square} è un obiettivo, ma l’ultima è la ${last}.`,
  noJailToStartIn: "La pedina parte in prigione, ma nessuna casella di questo tabellone è la prigione.",
  prisonerOutsideJail: ({ square, jail }) =>
    `Un prigioniero parte dalla prigione, che è la casella ${jail}, non la ${square}.`,
  rollsOrTurns: "Indica rolls oppure turns, uno solo dei due.",
  horizonTooFar: ({ most }) => `Si può guardare avanti al massimo di ${whole(most)} lanci o turni.`,

  endlessMoves: "le sue mosse si ripetono all’infinito.",
  endlessRace: "da qui la corsa non può mai finire, perché nessun lancio porta all’ultima casella.",
  endlessTurn: "Non si possono contare i turni: con questi dadi e queste regole, un turno può durare all’infinito.",

  tooManyPileStates: ({ most }) =>
    `Questi mazzi reali hanno troppi stati: caselle × doppi × carte dei mazzi può valere al massimo ${whole(most)}.`,
  tooManyTransitions: ({ most }) =>
    `Questo tabellone ha troppi stati, lanci e carte per essere risolto: oltre ${whole(most)} passaggi tra stati.`,
  matrixTooLarge: ({ most }) => `La matrice di transizione si può scrivere per ${whole(most)} stati al massimo.`,
  missesPileUp: ({ most }) => `un lancio che arriva qui può accumulare più di ${most} turni da saltare.`,
  tooManyRollsToFollow: "Seguire così tanti lanci richiede più calcoli di quelli consentiti.",
  tooManyTurnsToFollow: "Seguire così tanti turni richiede più calcoli di quelli consentiti.",
  settlesTooSlowly: "Questo tabellone si stabilizza troppo lentamente per risolverlo con i calcoli consentiti.",
};

export const concern = byKind<Concern>({
  unreachable: ({ square }) => `La casella ${square.index} non si può mai raggiungere.`,
  ignoredFinish: ({ square }) => `La casella ${square.index} conclude la corsa, quindi il suo effetto è ignorato.`,
  ignoredStop: ({ square }) => `La casella ${square.index} ferma solo i lanci di dadi, e qui si avanza con le carte.`,
  trap: ({ square, size }) =>
    plural(size, {
      one: `La casella ${square.index} è una trappola: una pedina che ci arriva non si muove più.`,
      other: `La casella ${square.index} è in una trappola: una pedina che ci arriva resta per sempre tra ${whole(size)} caselle.`,
    }),
  heldSpecialThrow: ({ square, total }) =>
    `Dalla casella ${square.index} non si riparte con ${total}, quindi il suo lancio speciale con quel totale non ha effetto.`,
  unusedDeck: ({ deck }) => `Nessuna casella fa pescare dal mazzo «${presetName(deck)}».`,
});
