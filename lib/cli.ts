#!/usr/bin/env node
// Serves the built page on loopback.

import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import sirv from "sirv";

// Browsers keep storage by port, so a steady default keeps people's history in reach.
const DEFAULT_PORT = 8084;
const HELP = `Usage: longrun [--port N]

Serves the Longrun page on this computer only, and prints its address.

  -p, --port N  the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  -h, --help    show this text`;

function fail(message: string): never {
  console.error(`longrun: ${message}`);
  process.exit(1);
}

function readArguments(): { port: string; help?: boolean } {
  try {
    const port = { type: "string", short: "p", default: String(DEFAULT_PORT) } as const;
    return parseArgs({ options: { port, help: { type: "boolean", short: "h" } } }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${HELP}`);
  }
}

function serve(port: string): void {
  if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`--port takes a number from 0 to 65535, not "${port}".`);
  const server = createServer(sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true, etag: true }));
  server.on("error", (error: NodeJS.ErrnoException) =>
    fail(error.code === "EADDRINUSE" ? `port ${port} is in use. Choose another with --port.` : error.message),
  );
  server.listen(Number(port), "127.0.0.1", () => {
    console.log(`Longrun is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  });
}

const { help, port } = readArguments();
if (help) console.log(HELP);
else serve(port);
