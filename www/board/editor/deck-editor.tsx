import type { BoardFile, Card } from "longrun";
import { useState } from "preact/hooks";
import { firstClickOnly } from "../../ui/clicks";
import { Select, TextField } from "../../ui/fields";
import { Disclosure } from "../../ui/parts";
import { words } from "../../words";
import { GameNumber } from "../parts/game-number";
import { edit } from "../store/actions";
import type { Manner } from "../store/changes";
import { titleOf } from "../store/naming";
import { cardWords } from "../store/narration";
import { withDeck, withDeckRenamed, withoutDeck } from "./edits";
import { EffectFields } from "./effect-fields";
import { Amount } from "./number-fields";

const COPIES = { min: 1, max: 10_000 };

interface CardProps {
  file: BoardFile;
  card: Card;
  onChange(card: Card, manner: Manner): void;
}

function CardFields({ file, card, onChange }: CardProps) {
  const said = words.editor;
  const set = (changes: Card, field?: string) => onChange({ ...card, ...changes }, { field });
  const setCosmetic = (changes: Card, field: string) => onChange({ ...card, ...changes }, { field, kind: "cosmetic" });
  return (
    <div class="fields">
      <TextField
        label={said.cardText}
        value={card.text ?? ""}
        onChange={(text) => setCosmetic({ text: text || undefined }, "text")}
      />
      <GameNumber
        label={said.copies}
        value={card.copies ?? 1}
        {...COPIES}
        onChange={(copies, field) => set({ copies }, field)}
      />
      <EffectFields file={file} effect={card} onChange={set} />
      {!file.race && (
        <Amount
          label={said.rentTimes}
          value={card.rentTimes}
          onChange={(rentTimes, field) => setCosmetic({ rentTimes }, field)}
        />
      )}
      {!file.race && file.moveBy === undefined && (
        <Amount
          label={said.rentPerPip}
          value={card.rentPerPip}
          onChange={(rentPerPip, field) => setCosmetic({ rentPerPip }, field)}
        />
      )}
    </div>
  );
}

interface NameProps {
  file: BoardFile;
  label: string;
  action: string;
  onSubmit(name: string): void;
}

/** Squares find a deck by its name, so a name takes effect only once it is whole, and no other deck has it. */
function DeckName({ file, label, action, onSubmit }: NameProps) {
  const [text, setText] = useState("");
  const name = text.trim();
  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(name);
    setText("");
  };
  return (
    <form class="row bottom" onSubmit={submit}>
      <TextField label={label} value={text} onChange={setText} />
      <button type="submit" disabled={!name || Object.hasOwn(file.decks ?? {}, name)}>
        {action}
      </button>
    </form>
  );
}

function Deck({ file, name, cards }: { file: BoardFile; name: string; cards: Card[] }) {
  const said = words.editor;
  const [chosen, choose] = useState(0);
  const index = Math.min(chosen, cards.length - 1);
  const setCards = (cards: Card[], manner?: Manner) => edit(withDeck(file, name, cards), manner);
  const choices = cards.map((card, index) => [index, said.listedCard(index, cardWords(file, card))] as const);
  const add = () => {
    setCards([...cards, {}]);
    choose(cards.length);
  };
  return (
    <>
      <div class="stack card">
        {cards.length > 0 && (
          <>
            <Select label={said.card} value={index} choices={choices} onChange={choose} />
            <CardFields
              key={index}
              file={file}
              card={cards[index]}
              onChange={(card, manner) => setCards(cards.with(index, card), manner)}
            />
          </>
        )}
        <div class="row">
          <button type="button" onClick={add}>
            {said.addCard}
          </button>
          <button
            type="button"
            disabled={cards.length === 0}
            onClick={firstClickOnly(() => setCards(cards.toSpliced(index, 1)))}
          >
            {said.removeCard}
          </button>
        </div>
      </div>
      <DeckName
        file={file}
        label={said.newName}
        action={said.rename}
        onSubmit={(newName) => edit(withDeckRenamed(file, name, newName), { kind: "cosmetic" })}
      />
      {name !== file.moveBy && (
        <div class="row">
          <button type="button" onClick={() => edit(withoutDeck(file, name))}>
            {said.removeDeck}
          </button>
        </div>
      )}
    </>
  );
}

export function DeckEditor({ file }: { file: BoardFile }) {
  const said = words.editor;
  return (
    <>
      {Object.entries(file.decks ?? {}).map(([deck, cards], place) => (
        <Disclosure
          key={place}
          title={said.deck(titleOf(deck))}
          hint={said.cards(cards.reduce((sum, card) => sum + (card.copies ?? 1), 0))}
        >
          <Deck file={file} name={deck} cards={cards} />
        </Disclosure>
      ))}
      <Disclosure title={said.newDeck}>
        <DeckName
          file={file}
          label={said.deckName}
          action={said.addDeck}
          onSubmit={(name) => edit(withDeck(file, name, [{}]), { kind: "cosmetic" })}
        />
      </Disclosure>
    </>
  );
}
