import { words } from "../words";
import { gallery, reference } from "./examples.json";
import { setLine } from "./store/line";

const keysOf = <T extends object>(object: T) => Object.keys(object) as (keyof T)[];

function load(text: string): void {
  setLine(text);
  scrollTo({ top: 0 });
}

export function Gallery() {
  return (
    <div class="gallery">
      {keysOf(gallery).map((key) => (
        <button key={key} type="button" onClick={() => load(gallery[key].text)}>
          <small class="muted">{gallery[key].game}</small>
          <b>{words.dice.gallery[key]}</b>
          <code>{gallery[key].text}</code>
        </button>
      ))}
    </div>
  );
}

export function Reference() {
  return (
    <dl class="reference">
      {keysOf(reference).map((key) => (
        <div key={key}>
          <dt>{words.dice.reference[key]}</dt>
          <dd class="row">
            {reference[key].map((text) => (
              <button key={text} type="button" class="code" onClick={() => load(text)}>
                {text}
              </button>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
