// Serves the built page on loopback.

import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { fail } from "./output.js";

// Browsers keep storage by port, so a steady default keeps people's history in reach.
export const DEFAULT_PORT = 8084;

const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)), { dev: true, etag: true });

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

export function serve(port = String(DEFAULT_PORT)): void {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  }
  const server = createServer(respond);
  server.on("error", (error: NodeJS.ErrnoException) =>
    fail(error.code === "EADDRINUSE" ? new Error(`port ${port} is in use. Choose another with --port.`) : error),
  );
  server.listen(Number(port), "127.0.0.1", () => {
    console.log(`Longrun is at http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  });
}
