// Amounts, and the levels of ownership that set a rent.

import type { BoardFile } from "longrun";
import { words } from "../../words";
import { figure, whole } from "../../words/format";
import { amountText } from "../stage/heat";

/** A street's levels go: alone, its whole group, then each building. */
export const [ALONE, WHOLE_GROUP] = [0, 1];
/** A fifth building that is the last is a hotel. */
const HOTEL = 5;
/** In the name of the edition whose prices and rents are borrowed from the US one, and of its saved copies. */
const UNCONFIRMED = "Editrice Giochi";

const inCurrency = (amount: string, { currency }: BoardFile) =>
  currency ? words.inPlay.inCurrency(amount, currency) : amount;

export const money = (amount: number | undefined, file: BoardFile): string =>
  amount === undefined ? whole(amount) : inCurrency(figure(amount), file);

/** In opponents' rolls. What has no price or no rent has no payback. */
export const paybackText = (rolls?: number): string => (rolls === undefined ? whole(rolls) : amountText(rolls, 0));

/** A rent to expect, which is seldom whole. */
export const rentText = (rent: number, file: BoardFile): string => inCurrency(amountText(rent, 2), file);

export function buildingsName(buildings: number, most: number): string {
  const said = words.inPlay.owned;
  if (buildings === 0) return said.noHouses;
  return buildings === HOTEL && most === HOTEL ? said.hotel : said.houses(buildings);
}

export function levelName(level: number, mostBuildings: number): string {
  const said = words.inPlay.owned;
  if (level === ALONE) return said.alone;
  const buildings = Math.min(level - WHOLE_GROUP, mostBuildings);
  return buildings === 0 ? said.wholeGroup : buildingsName(buildings, mostBuildings);
}

export const unconfirmedNote = ({ name }: BoardFile): string | undefined =>
  name?.includes(UNCONFIRMED) ? words.inPlay.unconfirmedRents : undefined;

export function Unconfirmed({ file }: { file: BoardFile }) {
  const note = unconfirmedNote(file);
  return note ? <small class="muted">{note}</small> : null;
}
