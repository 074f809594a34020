import type { BoardFile, Card } from "longrun";
import { useState } from "preact/hooks";
import { TextField, WholeField } from "../../ui/fields";
import { counted } from "../../ui/format";
import { IconButton } from "../../ui/icon";
import { Disclosure } from "../../ui/parts";
import { deckName } from "../words";
import { withDeck, withoutDeck } from "./edits";
import { EffectFields } from "./effect-fields";
import { edit } from "./session";

function Deck({ file, name, cards }: { file: BoardFile; name: string; cards: Card[] }) {
  const set = (index: number, field: string, changes: Card) =>
    edit(withDeck(file, name, cards.with(index, { ...cards[index], ...changes })), {
      field: `card ${name} ${index} ${field}`,
    });
  return (
    <>
      {cards.map((card, index) => (
        <div key={index} class="card-fields">
          <EffectFields
            label={`Card ${index}`}
            file={file}
            effect={card}
            onChange={({ move }) => set(index, "effect", { move })}
          />
          <WholeField
            label="Copies"
            value={card.copies ?? 1}
            min={1}
            max={10_000}
            onChange={(copies) => set(index, "copies", { copies })}
          />
          <IconButton
            icon="close"
            label={`Remove card ${index}`}
            onClick={() => edit(withDeck(file, name, cards.toSpliced(index, 1)))}
          />
        </div>
      ))}
      <div class="row">
        <button type="button" onClick={() => edit(withDeck(file, name, [...cards, {}]))}>
          Add a card
        </button>
        <button type="button" class="quiet" onClick={() => edit(withoutDeck(file, name))}>
          Remove this deck
        </button>
      </div>
    </>
  );
}

export function DeckEditor({ file }: { file: BoardFile }) {
  const [name, setName] = useState("");
  const add = (event: Event) => {
    event.preventDefault();
    edit(withDeck(file, name.trim(), [{}]), { isCosmetic: true });
    setName("");
  };
  return (
    <div class="stack">
      <div>
        {Object.entries(file.decks ?? {}).map(([deck, cards]) => (
          <Disclosure
            key={deck}
            title={`Deck: ${deckName(deck)}`}
            hint={counted(
              cards.reduce((sum, card) => sum + (card.copies ?? 1), 0),
              "card",
            )}
          >
            <Deck file={file} name={deck} cards={cards} />
          </Disclosure>
        ))}
      </div>
      <form class="row bottom" onSubmit={add}>
        <TextField label="A new deck's name" value={name} onChange={setName} />
        <button type="submit" disabled={!name.trim() || Object.hasOwn(file.decks ?? {}, name.trim())}>
          Add the deck
        </button>
      </form>
    </div>
  );
}
