import type { SquareIcon } from "../../ui/icon";
// The parts of a square's form that most squares do without.

import type { BoardFile, Square } from "longrun";
import { useState } from "preact/hooks";
import { Select, Switch, TextField } from "../../ui/fields";
import { words } from "../../words";
import { Unconfirmed } from "../parts/money";
import { fileBeforeTyping, type Manner } from "../store/changes";
import { colourOf, groupsOf, titleOf } from "../store/naming";
import { withName } from "./edits";
import { Amount, NumberList } from "./number-fields";

interface Props {
  file: BoardFile;
  index: number;
  square: Square;
  set(changes: Square, manner?: Manner): void;
}

const FIRST_STRIPE = "#2a8fc0";

export function Money({ file, square, set }: Props) {
  const said = words.editor;
  const [wantsPerPip, setWantsPerPip] = useState(false);
  const rents = square.rent ?? square.rentPerPip;
  const isPerPip = rents ? !square.rent : wantsPerPip;
  const setMoney = (changes: Square, field?: string) => set(changes, { field, kind: "cosmetic" });
  const setRents = (rents: number[] | undefined, perPip: boolean, field?: string) => {
    setWantsPerPip(perPip);
    setMoney({ rent: perPip ? undefined : rents, rentPerPip: perPip ? rents : undefined }, field);
  };
  return (
    <>
      <div class="fields">
        <Amount label={said.price} value={square.price} onChange={(price, field) => setMoney({ price }, field)} />
        <Amount
          label={said.houseCost}
          value={square.houseCost}
          onChange={(houseCost, field) => setMoney({ houseCost }, field)}
        />
      </div>
      <NumberList
        label={said.rents}
        kind="amounts"
        value={rents}
        onChange={(rents, field) => setRents(rents, isPerPip, field)}
      />
      <small class="muted">{square.houseCost === undefined ? said.rentsByGroup : said.rentsByBuilding}</small>
      <Unconfirmed file={file} />
      {file.moveBy === undefined && (
        <Switch label={said.isPerPip} value={isPerPip} onChange={(perPip) => setRents(rents, perPip)} />
      )}
    </>
  );
}

/** A square takes the colour of the group that it joins, but not of one whose name is passed while typing. */
export function Group({ file, index, square, set }: Props) {
  const said = words.editor;
  const join = (group: string) => {
    const before = fileBeforeTyping("group") ?? file;
    const color = colourOf(before, group) ?? before.squares[index].color;
    set({ group: group || undefined, color }, { field: "group" });
  };
  return <TextField label={said.group} placeholder={said.noGroup} value={square.group ?? ""} onChange={join} />;
}

/** Where cards move a token by colour, a square's group is its colour. */
export function Colour({ file, square, set }: Props) {
  const said = words.editor;
  const choices = groupsOf(file).map((group) => [group, titleOf(group)] as const);
  const paint = (group: string) => set({ group: group || undefined, color: colourOf(file, group) });
  return (
    <Select
      label={said.colour}
      value={square.group ?? ""}
      choices={[["", said.noGroup], ...choices]}
      onChange={paint}
    />
  );
}

export function Looks({ file, square, set }: Props) {
  const said = words.editor;
  const setLook = (changes: Square, field?: string) => set(changes, { field, kind: "cosmetic" });
  const titles: Record<string, string> = said.nameIn;
  const editions = [...new Set([...(file.race ? [] : Object.keys(titles)), ...Object.keys(square.names ?? {})])];
  const hasCodes = !file.race || square.code !== undefined;
  // A file may name an icon that the page does not draw.
  const icons = {
    ...(square.icon && { [square.icon]: square.icon }),
    ...(said.icons satisfies Record<SquareIcon, string>),
  };
  return (
    <>
      <div class="fields">
        <Select
          label={said.icon}
          value={square.icon ?? ""}
          choices={[["", said.noIcon], ...Object.entries(icons)]}
          onChange={(icon) => setLook({ icon: icon || undefined })}
        />
        {hasCodes && (
          <TextField
            label={said.code}
            value={square.code ?? ""}
            onChange={(code) => setLook({ code: code || undefined }, "code")}
          />
        )}
        {editions.map((edition) => (
          <TextField
            key={edition}
            label={Object.hasOwn(titles, edition) ? titles[edition] : said.nameInOther(edition)}
            value={square.names?.[edition] ?? ""}
            onChange={(name) => setLook(withName(square, edition, name), `name ${edition}`)}
          />
        ))}
      </div>
      <div class="row">
        <Switch
          label={said.stripe}
          value={!!square.color}
          onChange={(has) => setLook({ color: has ? FIRST_STRIPE : undefined })}
        />
        {square.color && (
          <input
            type="color"
            aria-label={said.stripeColour}
            value={square.color}
            onChange={(event) => setLook({ color: event.currentTarget.value }, "colour")}
          />
        )}
      </div>
    </>
  );
}
