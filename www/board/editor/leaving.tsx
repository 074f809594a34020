// A square's own rules for leaving it.

import type { BoardFile, Square } from "longrun";
import { useState } from "preact/hooks";
import { firstClickOnly } from "../../ui/clicks";
import { Select, Switch } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { words } from "../../words";
import type { Manner } from "../store/changes";
import { groupsOf, squareChoices, titleOf } from "../store/naming";
import { NumberList } from "./number-fields";

interface Props {
  file: BoardFile;
  square: Square;
  set(changes: Square, manner?: Manner): void;
}

type Throw = NonNullable<Square["throws"]>[number];

const someOrNone = <T,>(items: T[]) => (items.length > 0 ? items : undefined);

function SpecialThrows({ file, square: { throws = [] }, set }: Props) {
  const said = words.editor;
  // A new one joins the board only once it has both its faces and its square.
  const [draft, setDraft] = useState<Partial<Throw>>();
  const rows: Partial<Throw>[] = draft ? [...throws, draft] : throws;
  const change = (index: number, changes: Partial<Throw>, field?: string) => {
    const { faces, to } = { ...rows[index], ...changes };
    const isDraft = index === throws.length;
    const isWhole = to !== undefined && (faces !== undefined || !isDraft);
    if (isDraft) setDraft(isWhole ? undefined : { faces, to });
    if (isWhole) set({ throws: throws.toSpliced(index, 1, { faces: faces ?? [], to }) }, { field });
  };
  const remove = (index: number) =>
    index === throws.length ? setDraft(undefined) : set({ throws: someOrNone(throws.toSpliced(index, 1)) });
  const row = ({ faces, to }: Partial<Throw>, index: number) => (
    <div key={index} class="special-throw">
      <NumberList
        label={said.throwFaces}
        kind="wholes"
        value={faces}
        onChange={(faces, field) => change(index, { faces }, field)}
      />
      <Select
        label={said.throwTo}
        placeholder={words.board.choose}
        value={to}
        choices={squareChoices(file)}
        onChange={(to) => change(index, { to })}
      />
      <IconButton icon="close" label={said.removeThrow(index + 1)} onClick={firstClickOnly(() => remove(index))} />
    </div>
  );
  const add = ({ currentTarget }: MouseEvent) => {
    setDraft(draft ?? {});
    const holder = (currentTarget as HTMLElement).parentElement;
    setTimeout(() => holder?.previousElementSibling?.querySelector("input")?.focus());
  };
  return (
    <>
      {rows.map(row)}
      <div class="row">
        <button type="button" onClick={add}>
          {said.addThrow}
        </button>
      </div>
    </>
  );
}

function ByCard({ file, square: { leaveOn = [] }, set }: Props) {
  const setGroup = (group: string, frees: boolean) =>
    set({ leaveOn: someOrNone(frees ? [...leaveOn, group] : leaveOn.filter((other) => other !== group)) });
  const groups = new Set([...groupsOf(file), ...leaveOn.filter((group) => typeof group === "string")]);
  return (
    <fieldset class="row">
      <legend class="muted">{words.editor.leaveOnCards}</legend>
      {[...groups].map((group) => (
        <Switch
          key={group}
          label={titleOf(group)}
          value={leaveOn.includes(group)}
          onChange={(frees) => setGroup(group, frees)}
        />
      ))}
    </fieldset>
  );
}

export function Leaving(props: Props) {
  const { file, square, set } = props;
  if (file.moveBy !== undefined) return <ByCard {...props} />;
  return (
    <>
      <NumberList
        label={words.editor.leaveOn}
        kind="wholes"
        value={square.leaveOn?.filter((total) => typeof total === "number")}
        onChange={(leaveOn, field) => set({ leaveOn }, { field })}
      />
      <SpecialThrows {...props} />
    </>
  );
}
