// Other people's code that a build ships.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface Package {
  name: string;
  version: string;
  /** An SPDX expression. */
  license: string;
  folder: string;
}

const cargo = (line: string): string =>
  execFileSync(process.env.CARGO ?? "cargo", line.split(" "), { encoding: "utf8", maxBuffer: 2 ** 26 });

/** The crates that the WebAssembly is linked from: no macros, and nothing that only builds or tests it. */
export function linkedCrates(): Package[] {
  const target = "wasm32-unknown-unknown";
  const tree = cargo(`tree --package longrun --target ${target} --edges normal,no-proc-macro --prefix none`);
  const [_longrun, ...lines] = tree.split("\n");
  const linked = new Set(lines.map((line) => line.trim().split(" ", 2).join(" ")));
  const metadata = cargo(`metadata --format-version 1 --filter-platform ${target}`);
  const crates: (Package & { manifest_path: string })[] = JSON.parse(metadata).packages;
  return crates
    .filter(({ name, version }) => linked.has(`${name} v${version}`))
    .map(({ name, version, license, manifest_path }) => ({ name, version, license, folder: dirname(manifest_path) }));
}

export function npmPackage(folder: string): Package {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { name, version, license, folder };
}

/** The folder of the npm package that a bundled module comes from, if it is not ours. */
export function folderOf(moduleId: string): string | undefined {
  const bundler = moduleId.match(/^\0(vite|rolldown)\//)?.[1];
  if (bundler) return `node_modules/${bundler}`;
  return moduleId.match(/node_modules\/(.*\/node_modules\/)?(@[^/]+\/)?[^/]+/)?.[0];
}
