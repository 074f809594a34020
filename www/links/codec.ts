// A link's fragment: `#/open?v=3&view=dice&text=3d6&end`. Texts are plain parameters. All else is JSON, deflated, in
// `data`. No beginning of a link is itself a link: it needs its `end`, and `open` does not begin the name of a view.

import * as v from "valibot";
import { defaults, FROM_VERSION_2, SCHEMAS, type Settings, VIEWS, type View } from "./settings";

const VERSION = 3;
const START = `#/open?v=${VERSION}&`;
/** Whatever follows it, such as a sentence's full stop, is no part of the link. */
const END = /&end\b/;
const MOST_CHARACTERS = 200_000;
const MOST_BYTES = 2 ** 21;

export type Opened = { view: View; settings: Settings<View> };
export type LinkFault = "cutOff" | "damaged" | "tooLong" | "newer";

async function pack(json: Blob): Promise<string> {
  const stream = json.stream().pipeThrough(new CompressionStream("deflate-raw"));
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

/** The beginning of a view's link, which on its own opens as cut off. */
export const stub = (view: View): string => `${START}view=${view}`;

/** `undefined` if the settings are too large for a link. */
export async function encode({ view, settings }: Opened): Promise<string | undefined> {
  if (!v.is(SCHEMAS[view], settings)) return undefined;
  const usual: Record<string, unknown> = defaults(view);
  const changed = Object.entries(settings).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(usual[key]),
  );
  const texts = changed.filter((entry): entry is [string, string] => typeof entry[1] === "string");
  const others = changed.filter(([, value]) => typeof value !== "string");
  const json = new Blob([JSON.stringify(Object.fromEntries(others))]);
  if (json.size > MOST_BYTES) return undefined;
  const parameters = new URLSearchParams([["view", view], ...texts]);
  if (others.length > 0) parameters.set("data", await pack(json));
  const fragment = `${START}${parameters}&end`;
  return fragment.length <= MOST_CHARACTERS ? fragment : undefined;
}

/** The parameters of a link of any version, with its view among them. A view's bare path has its defaults of today. */
function parametersOf(fragment: string): Record<string, string> | LinkFault {
  if (START.startsWith(fragment)) return "cutOff";
  const [, path, query] = /^#\/(\w+)(?:\?(.*))?$/.exec(fragment) ?? [];
  if (query === undefined) return { v: `${VERSION}`, view: path };
  const parameters = Object.fromEntries(new URLSearchParams(query.split(END)[0]));
  if (Number(parameters.v) > VERSION) return "newer";
  if (path !== "open") return parameters.v === "1" ? { ...parameters, view: path } : "damaged";
  if (!END.test(query)) return "cutOff";
  return ["2", "3"].includes(parameters.v) ? parameters : "damaged";
}

export async function decode(fragment: string): Promise<Opened | LinkFault> {
  if (fragment.length > MOST_CHARACTERS) return "tooLong";
  const parameters = parametersOf(fragment);
  if (typeof parameters === "string") return parameters;
  const { v: version, view: name, data, ...texts } = parameters;
  try {
    const view = v.parse(v.picklist(VIEWS), name);
    const held = { ...(data === undefined ? {} : await unpack(data)), ...texts };
    return { view, settings: v.parse(SCHEMAS[view], Number(version) < 3 ? FROM_VERSION_2[view](held) : held) };
  } catch {
    return "damaged";
  }
}
