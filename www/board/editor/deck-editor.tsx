import type { BoardFile, Card } from "longrun";
import { useState } from "preact/hooks";
import { firstClickOnly } from "../../ui/clicks";
import { TextField } from "../../ui/fields";
import { IconButton } from "../../ui/icon";
import { Disclosure } from "../../ui/parts";
import { words } from "../../words";
import { GameNumber } from "../game-number";
import { capitalised } from "../naming";
import { edit } from "../store/actions";
import { withDeck, withoutDeck } from "./edits";
import { EffectFields } from "./effect-fields";

function Deck({ file, name, cards }: { file: BoardFile; name: string; cards: Card[] }) {
  const said = words.board.editor;
  const set = (index: number, changes: Card, field?: string) =>
    edit(withDeck(file, name, cards.with(index, { ...cards[index], ...changes })), { field });
  return (
    <>
      {cards.map((card, index) => (
        <div key={index} class="card-fields">
          <EffectFields
            label={said.card(index)}
            file={file}
            effect={card}
            onChange={({ move }, field) => set(index, { move }, field)}
          />
          <GameNumber
            label={said.copies}
            value={card.copies ?? 1}
            min={1}
            max={10_000}
            onChange={(copies, field) => set(index, { copies }, field)}
          />
          <IconButton
            icon="close"
            label={said.removeCard(index)}
            onClick={firstClickOnly(() => edit(withDeck(file, name, cards.toSpliced(index, 1))))}
          />
        </div>
      ))}
      <div class="row">
        <button type="button" onClick={() => edit(withDeck(file, name, [...cards, {}]))}>
          {said.addCard}
        </button>
        <button type="button" class="quiet" onClick={() => edit(withoutDeck(file, name))}>
          {said.removeDeck}
        </button>
      </div>
    </>
  );
}

export function DeckEditor({ file }: { file: BoardFile }) {
  const said = words.board.editor;
  const [name, setName] = useState("");
  const add = (event: Event) => {
    event.preventDefault();
    edit(withDeck(file, name.trim(), [{}]), { kind: "cosmetic" });
    setName("");
  };
  return (
    <div class="stack">
      <div>
        {Object.entries(file.decks ?? {}).map(([deck, cards]) => (
          <Disclosure
            key={deck}
            title={said.deck(capitalised(deck))}
            hint={said.cards(cards.reduce((sum, card) => sum + (card.copies ?? 1), 0))}
          >
            <Deck file={file} name={deck} cards={cards} />
          </Disclosure>
        ))}
      </div>
      <form class="row bottom" onSubmit={add}>
        <TextField label={said.newDeck} value={name} onChange={setName} />
        <button type="submit" disabled={!name.trim() || Object.hasOwn(file.decks ?? {}, name.trim())}>
          {said.addDeck}
        </button>
      </form>
    </div>
  );
}
