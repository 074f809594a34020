// The token's square and the targets, for those who would rather not press the board.

import { Select, Switch } from "../../ui/fields";
import { words } from "../../words";
import type { Model } from "../store/model";
import { colourOf, groupsOf, membersOf, squareChoices, titleOf } from "../store/naming";
import * as store from "./store";

type Props = { model: Model; reach: store.Reach };

function Groups({ model, reach: { targets } }: Props) {
  const chip = (group: string) => {
    const members = membersOf(model.file, group);
    const color = colourOf(model.file, group);
    const isChosen = members.every((square) => targets.includes(square));
    return (
      <button key={group} type="button" aria-pressed={isChosen} onClick={() => store.toggleTargets(members)}>
        {color && <i style={{ background: color }} />}
        {titleOf(group)}
      </button>
    );
  };
  return (
    <fieldset class="row groups" aria-label={words.inPlay.fromHere.targets}>
      {groupsOf(model.file).map(chip)}
      <button type="button" class="quiet" onClick={store.clearTargets}>
        {words.inPlay.fromHere.clear}
      </button>
    </fieldset>
  );
}

export function Choices({ model, reach }: Props) {
  const said = words.inPlay.fromHere;
  const { file } = model;
  return (
    <>
      <div class="opening">
        <Select label={said.from} value={reach.from} choices={squareChoices(file)} onChange={store.placeToken} />
        {reach.from === file.jailSquare && (
          <Switch label={said.inJail} value={reach.inJail} onChange={store.setInJail} />
        )}
      </div>
      <Groups model={model} reach={reach} />
    </>
  );
}
