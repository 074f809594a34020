#!/usr/bin/env node
// Serves the built page on loopback.

import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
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

const files = sirv(fileURLToPath(new URL("../dist", import.meta.url)), { dev: true, etag: true });

/** No request may end the server, so this guards what sirv does not. */
function respond(request: IncomingMessage, response: ServerResponse): void {
  // A server may ignore ranges, and sirv throws on one that runs backwards.
  delete request.headers.range;
  response.on("pipe", (file: Readable) => {
    file.on("error", () => response.destroy());
    // A download that is broken off would keep its file open.
    response.on("close", () => file.destroy());
  });
  try {
    files(request, response);
  } catch {
    response.destroy();
  }
}

function serve(port: string): void {
  if (!/^\d+$/.test(port) || Number(port) > 65535) fail(`--port takes a number from 0 to 65535, not "${port}".`);
  const server = createServer(respond);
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
