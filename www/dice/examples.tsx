import type { VariationRange } from "../links/fields";
import { words } from "../words";
import { games, lessons, reference } from "./examples.json";
import { showExample } from "./store/line";

interface Example {
  text: string;
  variation?: VariationRange;
}

const keysOf = <T extends object>(object: T) => Object.keys(object) as (keyof T)[];

function load({ text, variation }: Example): void {
  const { example } = words.presets;
  showExample(example(text), variation && { ...variation, name: example(variation.name) });
  scrollTo({ top: 0 });
}

function Card({ about, title, example }: { about: string; title: string; example: Example }) {
  return (
    <button type="button" onClick={() => load(example)}>
      <small class="muted">{about}</small>
      <b>{title}</b>
      <code>{words.presets.example(example.text)}</code>
    </button>
  );
}

export function Gallery() {
  const { galleryGroups, gallery, topics } = words.dice;
  const topicOf = ({ topic }: { topic: string }) => topics[topic as keyof typeof topics];
  return (
    <>
      <h3>{galleryGroups.games}</h3>
      <div class="gallery">
        {keysOf(games).map((key) => (
          <Card key={key} about={games[key].game} title={gallery[key]} example={games[key]} />
        ))}
      </div>
      <h3>{galleryGroups.lessons}</h3>
      <div class="gallery">
        {keysOf(lessons).map((key) => (
          <Card key={key} about={topicOf(lessons[key])} title={gallery[key]} example={lessons[key]} />
        ))}
      </div>
    </>
  );
}

export function Reference() {
  return (
    <>
      <p class="muted">{words.dice.keys}</p>
      <dl class="reference">
        {keysOf(reference).map((key) => (
          <div key={key}>
            <dt>{words.dice.reference[key]}</dt>
            <dd class="row">
              {reference[key].map((text) => (
                <button key={text} type="button" class="code" onClick={() => load({ text })}>
                  {words.presets.example(text)}
                </button>
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
