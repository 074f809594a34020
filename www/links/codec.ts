// A link's fragment: `#/dice?v=1&text=2d6`. Texts are plain parameters. All else is JSON, deflated, in `data`.

import * as v from "valibot";
import { defaults, SCHEMAS, type Settings, type View } from "./settings";

const VERSION = "1";
const MOST_CHARACTERS = 200_000;
const MOST_BYTES = 2 ** 21;

async function pack(data: object): Promise<string> {
  const stream = new Blob([JSON.stringify(data)]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<object> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new Error("It unpacks to too much.");
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(limit);
  return JSON.parse(await new Response(stream).text(), (_, value) => value ?? undefined);
}

/** `undefined` if the settings are too large for a link. */
export async function encode<V extends View>(view: V, settings: Settings<V>): Promise<string | undefined> {
  const usual: Record<string, unknown> = defaults(view);
  const changed = Object.entries(settings).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(usual[key]),
  );
  const texts = changed.filter((entry): entry is [string, string] => typeof entry[1] === "string");
  const others = changed.filter(([, value]) => typeof value !== "string");
  const parameters = new URLSearchParams([["v", VERSION], ...texts]);
  if (others.length > 0) parameters.set("data", await pack(Object.fromEntries(others)));
  const fragment = `#/${view}?${parameters}`;
  return fragment.length <= MOST_CHARACTERS ? fragment : undefined;
}

/** Throws an error that says, for people, what is wrong with the link. */
export async function decode(fragment: string): Promise<[View, Settings<View>]> {
  if (fragment.length > MOST_CHARACTERS) throw new Error("That link is too long");
  const [, name, query = `v=${VERSION}`] = /^#\/(\w+)(?:\?(.*))?$/.exec(fragment || "#/board") ?? [];
  const { v: version, data, ...texts } = Object.fromEntries(new URLSearchParams(query));
  if (Number(version) > Number(VERSION)) throw new Error("That link was made by a newer version of Longrun");
  try {
    v.parse(v.literal(VERSION), version);
    const view = v.parse(v.picklist(Object.keys(SCHEMAS) as View[]), name);
    return [view, v.parse(SCHEMAS[view], { ...(data === undefined ? {} : await unpack(data)), ...texts })];
  } catch {
    throw new Error("That link is damaged");
  }
}
