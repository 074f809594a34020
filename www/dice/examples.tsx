import { change } from "../links/settings";
import { gallery, reference } from "./examples.json";

function load(text: string): void {
  change("dice", { text });
  scrollTo({ top: 0 });
}

export function Gallery() {
  return (
    <div class="gallery">
      {gallery.map(({ name, game, text }) => (
        <button key={text} type="button" onClick={() => load(text)}>
          <small class="muted">{game}</small>
          <b>{name}</b>
          <code>{text}</code>
        </button>
      ))}
    </div>
  );
}

export function Reference() {
  return (
    <dl class="reference">
      {reference.map(({ about, texts }) => (
        <div key={about}>
          <dt>{about}</dt>
          <dd class="row">
            {texts.map((text) => (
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
